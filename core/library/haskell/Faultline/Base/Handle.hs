-- | What a handle is made of.
module Faultline.Base.Handle where

import Faultline.Base.Exception
import Faultline.Base.IO

data BufferMode = NoBuffering | LineBuffering | BlockBuffering (Maybe Int)
  deriving (Eq, Ord, Show, Read)

data Handle = Handle
  { handleName :: FilePath
  , handleInput :: Maybe Input
  , handleOutput :: Maybe (String -> IO ())
  , handleOpen :: IORef Bool
  , handleBuffering :: IORef BufferMode
  }

instance Eq Handle where
  left == right = handleOpen left == handleOpen right

instance Show Handle where
  show target = "{handle: " ++ handleName target ++ "}"

newHandle :: FilePath -> Maybe Input -> Maybe (String -> IO ()) -> IO Handle
newHandle name input output = Handle name input output <$> newIORef True <*> newIORef (BlockBuffering Nothing)

{-# NOINLINE stdin #-}
{-# NOINLINE stdout #-}
{-# NOINLINE stderr #-}
stdin, stdout, stderr :: Handle
stdin = unsafePerformIO (newHandle "<stdin>" (Just standardInput) Nothing)
stdout = unsafePerformIO (newHandle "<stdout>" Nothing (Just (emitString 1)))
stderr = unsafePerformIO (newHandle "<stderr>" Nothing (Just (emitString 2)))

readFrom :: String -> Handle -> (Input -> IO a) -> IO a
readFrom operation source use = opened operation "reading" source (handleInput source) >>= use

writeTo :: String -> Handle -> String -> IO ()
writeTo operation target text = opened operation "writing" target (handleOutput target) >>= \write -> write text

-- | One side of a handle, or the error that says why the operation cannot use it.
opened :: String -> String -> Handle -> Maybe a -> IO a
opened operation purpose target side = do
  open <- readIORef (handleOpen target)
  if open then maybe (refuse ("handle is not open for " ++ purpose)) pure side else refuse "handle is closed"
  where
    refuse reason = ioError (IOError IllegalOperation operation reason (Just (handleName target)))
