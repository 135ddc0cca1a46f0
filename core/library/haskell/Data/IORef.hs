-- | Mutable references in 'IO'.
module Data.IORef
  ( IORef, newIORef, readIORef, writeIORef, modifyIORef, modifyIORef'
  , atomicModifyIORef, atomicModifyIORef', atomicWriteIORef
  ) where

import Faultline.Base.Effect

atomicModifyIORef, atomicModifyIORef' :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef reference f = do
  (new, result) <- fmap f (readIORef reference)
  result <$ writeIORef reference new
atomicModifyIORef' reference f = do
  (!new, result) <- fmap f (readIORef reference)
  writeIORef reference new
  pure $! result

atomicWriteIORef :: IORef a -> a -> IO ()
atomicWriteIORef = writeIORef
