-- | Input and output of lazy text.
module Data.Text.Lazy.IO where

import Data.Text.Lazy (Text, pack, unpack)
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle)
import qualified System.IO as IO

putStr, putStrLn :: Text -> IO ()
putStr a = IO.putStr (unpack a)
putStrLn a = IO.putStrLn (unpack a)

getLine, getContents :: IO Text
getLine = fmap pack IO.getLine
getContents = fmap pack IO.getContents

interact :: (Text -> Text) -> IO ()
interact f = IO.interact (unpack . f . pack)

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr x a = IO.hPutStr x (unpack a)
hPutStrLn x a = IO.hPutStrLn x (unpack a)

hGetLine, hGetContents :: Handle -> IO Text
hGetLine x = fmap pack (IO.hGetLine x)
hGetContents x = fmap pack (IO.hGetContents x)

readFile :: FilePath -> IO Text
readFile x = fmap pack (IO.readFile x)

writeFile, appendFile :: FilePath -> Text -> IO ()
writeFile x a = IO.writeFile x (unpack a)
appendFile x a = IO.appendFile x (unpack a)
