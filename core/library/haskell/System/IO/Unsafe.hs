-- | Effects outside the order that 'IO' imposes.
module System.IO.Unsafe (unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeFixIO) where

import Faultline.Base.Effect

unsafeDupablePerformIO :: IO a -> a
unsafeDupablePerformIO = unsafePerformIO

unsafeFixIO :: (a -> IO a) -> IO a
unsafeFixIO f = do
  cell <- newIORef (error "cyclic evaluation in fixIO")
  result <- unsafeInterleaveIO (readIORef cell) >>= f
  result <$ writeIORef cell result
