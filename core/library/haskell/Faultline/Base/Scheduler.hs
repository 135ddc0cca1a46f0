-- | Cooperative threads on a simulated clock.
--
-- Invariant: a thread runs until it waits, yields or ends, and the next is the one that has been ready longest.
-- Time passes only when none is ready. So every run of a program takes the same course.
module Faultline.Base.Scheduler
  (ThreadId, myThreadId, forkIO, yield, threadDelay, throwTo, WaitQueue, newWaitQueue, waitOn, wakeAll) where

import Control.Exception
import Control.Monad
import Faultline.Base.IO
import Faultline.Primitive

data ThreadId = ThreadId {threadNumber :: Int, threadStatus :: IORef Status}

data Status
  = Running
  | -- | With the exception it must throw on waking, if any.
    Ready (Maybe SomeException)
  | -- | With how to withdraw it from what it waits for, and what it throws if nothing can wake it.
    Waiting (IO ()) SomeException
  | Finished

instance Eq ThreadId where
  left == right = threadNumber left == threadNumber right

instance Ord ThreadId where
  compare left right = compare (threadNumber left) (threadNumber right)

instance Show ThreadId where
  showsPrec precedence thread = showParen (precedence > 10) (showString "ThreadId " . shows (threadNumber thread))

-- | First in, first out: the front, and the back reversed.
newtype WaitQueue = WaitQueue (IORef ([ThreadId], [ThreadId]))

data Scheduler = Scheduler
  { mainThread :: ThreadId
  , current :: IORef ThreadId
  , ready :: WaitQueue
  , sleeping :: IORef [(Int, ThreadId)]
  , clock :: IORef Int
  , forked :: IORef [ThreadId]
  }

{-# NOINLINE scheduler #-}
scheduler :: Scheduler
scheduler = unsafePerformIO $ do
  first <- ThreadId 0 <$> newIORef Running
  Scheduler first <$> newIORef first <*> newWaitQueue <*> newIORef [] <*> newIORef 0 <*> newIORef []

-- * Threads

myThreadId :: IO ThreadId
myThreadId = readIORef (current scheduler)

forkIO :: IO () -> IO ThreadId
forkIO action = do
  status <- newIORef (Ready Nothing)
  let body = catch (resume >> action) report >> writeIORef status Finished >> runNext
  number <- IO (primNewThread (runIO body))
  let thread = ThreadId number status
  modifyIORef (forked scheduler) (thread :)
  thread <$ enqueue (ready scheduler) thread

-- | A thread that is killed or stuck ends quietly.
report :: SomeException -> IO ()
report problem
  | Just ThreadKilled <- fromException problem = pure ()
  | Just BlockedIndefinitelyOnMVar <- fromException problem = pure ()
  | Just BlockedIndefinitelyOnSTM <- fromException problem = pure ()
  | otherwise = emitString 2 (displayException problem ++ "\n")

yield :: IO ()
yield = myThreadId >>= makeReady Nothing >> runNext >> resume

threadDelay :: Int -> IO ()
threadDelay microseconds = do
  self <- myThreadId
  due <- (+ max 0 microseconds) <$> readIORef (clock scheduler)
  modifyIORef' (sleeping scheduler) $ \others ->
    case span ((<= due) . fst) others of (sooner, later) -> sooner ++ (due, self) : later
  suspend (modifyIORef' (sleeping scheduler) (filter ((/= self) . snd))) (toException NonTermination)

throwTo :: Exception e => ThreadId -> e -> IO ()
throwTo target problem = readIORef (threadStatus target) >>= \status -> case status of
  Running -> throwIO problem
  Ready _ -> writeIORef (threadStatus target) (Ready (Just (toException problem))) >> yield
  Waiting withdraw _ -> withdraw >> makeReady (Just (toException problem)) target >> yield
  Finished -> pure ()

-- * Waiting

newWaitQueue :: IO WaitQueue
newWaitQueue = WaitQueue <$> newIORef ([], [])

-- | Waits to be woken. The exception is thrown instead if every thread is waiting.
waitOn :: Exception e => e -> WaitQueue -> IO ()
waitOn deadlock queue@(WaitQueue threads) = do
  self <- myThreadId
  enqueue queue self
  let withdraw (front, back) = (filter (/= self) front, filter (/= self) back)
  suspend (modifyIORef' threads withdraw) (toException deadlock)

wakeAll :: WaitQueue -> IO ()
wakeAll queue = dequeue queue >>= mapM_ (\thread -> makeReady Nothing thread >> wakeAll queue)

enqueue :: WaitQueue -> ThreadId -> IO ()
enqueue (WaitQueue threads) thread = modifyIORef' threads (\(front, back) -> (front, thread : back))

dequeue :: WaitQueue -> IO (Maybe ThreadId)
dequeue queue@(WaitQueue threads) = readIORef threads >>= \waiting -> case waiting of
  ([], []) -> pure Nothing
  ([], back) -> writeIORef threads (reverse back, []) >> dequeue queue
  (thread : front, back) -> Just thread <$ writeIORef threads (front, back)

-- * Switching

makeReady :: Maybe SomeException -> ThreadId -> IO ()
makeReady pending thread = writeIORef (threadStatus thread) (Ready pending) >> enqueue (ready scheduler) thread

suspend :: IO () -> SomeException -> IO ()
suspend withdraw deadlock = do
  self <- myThreadId
  writeIORef (threadStatus self) (Waiting withdraw deadlock)
  runNext
  resume

-- | What a thread does first whenever it gets its turn.
resume :: IO ()
resume = do
  status <- threadStatus <$> myThreadId
  before <- readIORef status
  writeIORef status Running
  case before of
    Ready (Just problem) -> throwIO problem
    _ -> pure ()

-- | Returns when this thread's turn comes again.
runNext :: IO ()
runNext = dequeue (ready scheduler) >>= maybe (advance >> runNext) switchTo
  where
    switchTo thread = do
      self <- myThreadId
      writeIORef (current scheduler) thread
      when (thread /= self) (IO (primSwitchThread (threadNumber thread)))

-- | With no thread ready, wakes the first sleeper; with none asleep either, all are in deadlock.
advance :: IO ()
advance = readIORef (sleeping scheduler) >>= \sleepers -> case sleepers of
  (due, thread) : later -> do
    writeIORef (clock scheduler) due
    writeIORef (sleeping scheduler) later
    makeReady Nothing thread
  [] -> readIORef (forked scheduler) >>= mapM_ breakDeadlock . (mainThread scheduler :)
  where
    breakDeadlock thread = readIORef (threadStatus thread) >>= \status -> case status of
      Waiting withdraw deadlock -> withdraw >> makeReady (Just deadlock) thread
      _ -> pure ()
