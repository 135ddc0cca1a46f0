{-# LANGUAGE NoImplicitPrelude #-}

-- | The console, and files.
--
-- Invariant: files exist only in a store in the program's own heap, which starts empty.
module Faultline.Base.IO (module Faultline.Base.IO, module Faultline.Base.Effect) where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Effect
import Faultline.Base.Exception
import Faultline.Base.Foldable
import Faultline.Base.List
import Faultline.Base.Monad
import Faultline.Base.Read
import Faultline.Base.Show
import Faultline.Primitive

-- * Output

-- | Writes to one of the machine's numbered channels.
emitString :: Int -> String -> IO ()
emitString channel text = IO (emitAll channel text)

emitAll :: Int -> String -> World -> Done ()
emitAll _ [] _ = Done ()
emitAll channel (c : rest) world = case primEmit channel c world of Done _ -> emitAll channel rest world

putChar :: Char -> IO ()
putChar c = IO (\world -> primEmit 1 c world)

putStr, putStrLn :: String -> IO ()
putStr text = emitString 1 text
putStrLn text = putStr text >> putChar '\n'

print :: Show a => a -> IO ()
print x = putStrLn (show x)

-- * Input

-- | What is left of a source of text, under the name that errors give it. Nothing is left once it is closed.
data Input = Input FilePath (IORef (Either String String))

{-# NOINLINE standardInput #-}
standardInput :: Input
standardInput = Input "<stdin>" (unsafePerformIO (suppliedInput >>= \text -> newIORef (Right text)))

suppliedInput :: IO String
suppliedInput = unsafeInterleaveIO (IO primReadChar >>= continue)
  where
    continue code = if code < 0 then pure [] else fmap (primIntToChar code :) suppliedInput

-- | The text still to be read, for the named operation.
remaining :: String -> Input -> IO String
remaining operation (Input name state) = readIORef state >>= either refuse pure
  where
    refuse reason = ioError (IOError IllegalOperation operation reason (Just name))

-- | Splits something off the front of the input, which must not be at its end.
consume :: String -> (String -> (a, String)) -> Input -> IO a
consume operation split input@(Input name state) = remaining operation input >>= \text -> case text of
  [] -> ioError (IOError EOF operation "" (Just name))
  _ -> case split text of (x, rest) -> writeIORef state (Right rest) >> pure x

inputChar :: Input -> IO Char
inputChar = consume "hGetChar" (\text -> (head text, tail text))

inputLine :: Input -> IO String
inputLine = consume "hGetLine" (go [])
  where
    go done [] = (reverse done, [])
    go done (c : rest) = if c == '\n' then (reverse done, rest) else go (c : done) rest

inputContents :: Input -> IO String
inputContents input@(Input _ state) = remaining "hGetContents" input <* writeIORef state (Left "handle is semi-closed")

getChar :: IO Char
getChar = inputChar standardInput

getLine, getContents :: IO String
getLine = inputLine standardInput
getContents = inputContents standardInput

interact :: (String -> String) -> IO ()
interact respond = getContents >>= \text -> putStr (respond text)

readIO :: Read a => String -> IO a
readIO text = either (\complaint -> fail ("Prelude.readIO" ++ dropWhile (/= ':') complaint)) pure (readEither text)

readLn :: Read a => IO a
readLn = getLine >>= readIO

-- * Files

-- | A file's characters, last first, so that appending is cheap.
type File = IORef String

{-# NOINLINE fileStore #-}
fileStore :: IORef [(FilePath, File)]
fileStore = unsafePerformIO (newIORef [])

findOrCreateFile :: FilePath -> IO File
findOrCreateFile path = readIORef fileStore >>= \files -> case lookup path files of
  Just file -> pure file
  Nothing -> newIORef [] >>= \file -> file <$ writeIORef fileStore ((path, file) : files)

emptiedFile :: FilePath -> IO File
emptiedFile path = findOrCreateFile path >>= \file -> file <$ writeIORef file []

appendTo :: File -> String -> IO ()
appendTo file text = mapM_ (\ !c -> modifyIORef' file (c :)) text

readFile :: FilePath -> IO String
readFile path = readIORef fileStore >>= \files -> case lookup path files of
  Just file -> fmap reverse (readIORef file)
  Nothing -> ioError (IOError NoSuchThing "openFile" "No such file or directory" (Just path))

writeFile, appendFile :: FilePath -> String -> IO ()
writeFile path text = emptiedFile path >>= \file -> appendTo file text
appendFile path text = findOrCreateFile path >>= \file -> appendTo file text
