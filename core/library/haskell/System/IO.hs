-- | Handles on the console and on the files in the program's own store.
--
-- Nothing is buffered: a handle only remembers the mode it was given.
module System.IO
  ( IO, FilePath, fixIO, Handle, stdin, stdout, stderr, IOMode (..), withFile, openFile, hClose
  , readFile, readFile', writeFile, appendFile, hIsEOF, isEOF, BufferMode (..), hSetBuffering, hGetBuffering, hFlush
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsTerminalDevice, hSetEcho, hGetEcho, hReady, hWaitForInput
  , hGetChar, hGetLine, hLookAhead, hGetContents, hGetContents', hPutChar, hPutStr, hPutStrLn, hPrint
  , interact, putChar, putStr, putStrLn, print, getChar, getLine, getContents, getContents', readIO, readLn
  , TextEncoding, utf8, latin1, hSetEncoding, hSetBinaryMode, openTempFile
  ) where

import Control.Exception (bracket)
import Faultline.Base.Handle
import Faultline.Base.IO
import System.IO.Unsafe

fixIO :: (a -> IO a) -> IO a
fixIO = unsafeFixIO

-- * Opening

data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Enum, Show, Read)

openFile :: FilePath -> IOMode -> IO Handle
openFile path mode = case mode of
  ReadMode -> reader >>= \input -> newHandle path (Just input) Nothing
  WriteMode -> emptiedFile path >>= newHandle path Nothing . Just . appendTo
  AppendMode -> findOrCreateFile path >>= newHandle path Nothing . Just . appendTo
  ReadWriteMode -> do
    file <- findOrCreateFile path
    input <- reader
    newHandle path (Just input) (Just (appendTo file))
  where
    reader = Input path <$> (readFile path >>= newIORef . Right)

-- | Numbers the template so that its name is new to the store.
openTempFile :: FilePath -> String -> IO (FilePath, Handle)
openTempFile folder template = do
  taken <- map fst <$> readIORef fileStore
  let (stem, extension) = break (== '.') template
      path = head (filter (`notElem` taken) [folder ++ "/" ++ stem ++ show n ++ extension | n <- [0 :: Int ..]])
  (,) path <$> openFile path ReadWriteMode

withFile :: FilePath -> IOMode -> (Handle -> IO a) -> IO a
withFile path mode = bracket (openFile path mode) hClose

hClose :: Handle -> IO ()
hClose target = do
  writeIORef (handleOpen target) False
  mapM_ (\(Input _ state) -> writeIORef state (Left "handle is closed")) (handleInput target)

hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsTerminalDevice, hGetEcho :: Handle -> IO Bool
hIsOpen = readIORef . handleOpen
hIsClosed = fmap not . hIsOpen
hIsReadable = pure . not . null . handleInput
hIsWritable = pure . not . null . handleOutput
hIsTerminalDevice _ = pure False
hGetEcho _ = pure False

-- * Settings

hSetBuffering :: Handle -> BufferMode -> IO ()
hSetBuffering = writeIORef . handleBuffering

hGetBuffering :: Handle -> IO BufferMode
hGetBuffering = readIORef . handleBuffering

hFlush :: Handle -> IO ()
hFlush target = writeTo "hFlush" target ""

-- | Input is never a terminal, and streams hold characters, so these have nothing to change.
hSetEcho, hSetBinaryMode :: Handle -> Bool -> IO ()
hSetEcho _ _ = pure ()
hSetBinaryMode _ _ = pure ()

newtype TextEncoding = TextEncoding String

instance Show TextEncoding where
  show (TextEncoding name) = name

utf8, latin1 :: TextEncoding
utf8 = TextEncoding "UTF-8"
latin1 = TextEncoding "ISO-8859-1"

hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding _ _ = pure ()

-- * Reading

hIsEOF, hReady :: Handle -> IO Bool
hIsEOF source = readFrom "hIsEOF" source (fmap null . remaining "hIsEOF")
hReady source = hWaitForInput source 0

hWaitForInput :: Handle -> Int -> IO Bool
hWaitForInput source _ = True <$ peek "hWaitForInput" source

isEOF :: IO Bool
isEOF = hIsEOF stdin

hGetChar, hLookAhead :: Handle -> IO Char
hGetChar source = readFrom "hGetChar" source inputChar
hLookAhead = peek "hLookAhead"

peek :: String -> Handle -> IO Char
peek operation source = readFrom operation source (consume operation (\text -> (head text, text)))

hGetLine, hGetContents, hGetContents' :: Handle -> IO String
hGetLine source = readFrom "hGetLine" source inputLine
hGetContents source = readFrom "hGetContents" source inputContents
hGetContents' source = hGetContents source <* hClose source

getContents' :: IO String
getContents' = hGetContents' stdin

readFile' :: FilePath -> IO String
readFile' = readFile

-- * Writing

hPutChar :: Handle -> Char -> IO ()
hPutChar target c = writeTo "hPutChar" target [c]

hPutStr, hPutStrLn :: Handle -> String -> IO ()
hPutStr = writeTo "hPutStr"
hPutStrLn target text = hPutStr target (text ++ "\n")

hPrint :: Show a => Handle -> a -> IO ()
hPrint target x = hPutStrLn target (show x)
