-- Threads, MVars, channels and transactions, in programs whose output does not depend on scheduling.
import Control.Concurrent
import Control.Concurrent.STM
import Control.Exception
import Control.Monad
import System.Timeout

main :: IO ()
main = do
  total <- newMVar 0
  done <- newEmptyMVar
  forM_ [1 .. 10] (\n -> forkIO (modifyMVar_ total (\before -> yield >> return (before + n)) >> putMVar done ()))
  replicateM_ 10 (takeMVar done)
  readMVar total >>= print

  channel <- newChan
  forM_ [3, 1, 2] (\n -> forkIO (threadDelay (n * 200000) >> writeChan channel n))
  replicateM 3 (readChan channel) >>= print

  started <- newEmptyMVar
  outcome <- newEmptyMVar
  sleeper <- forkFinally (putMVar started () >> forever (threadDelay 1000000)) (putMVar outcome)
  takeMVar started >> killThread sleeper
  takeMVar outcome >>= \result -> print (result :: Either SomeException ())

  timeout 1000 (threadDelay 5000000) >>= print
  timeout 5000000 (return 1) >>= print
  try (newEmptyMVar >>= takeMVar) >>= \result -> print (result :: Either BlockedIndefinitelyOnMVar ())

  balance <- newTVarIO 0
  replicateM_ 5 (forkIO (atomically (modifyTVar' balance (+ 10))))
  atomically (readTVar balance >>= check . (== 50))
  atomically ((writeTVar balance 0 >> retry) `orElse` readTVar balance) >>= print
  try (atomically (writeTVar balance 1 >> throwSTM Overflow)) >>= \result -> print (result :: Either ArithException ())
  atomically (catchSTM (writeTVar balance 2 >> throwSTM Overflow) (\Overflow -> readTVar balance)) >>= print

  queue <- newTQueueIO
  box <- newEmptyTMVarIO
  _ <- forkIO (atomically (mapM_ (writeTQueue queue) "abc") >> atomically (putTMVar box ()))
  atomically (takeTMVar box >> (,) <$> readTQueue queue <*> flushTQueue queue) >>= print
