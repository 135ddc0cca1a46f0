import Control.Applicative
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.Identity
import Control.Monad.RWS (RWS, runRWS)
import Control.Monad.Reader
import Control.Monad.State
import qualified Control.Monad.State.Strict as Strict
import Control.Monad.Trans.Maybe
import Control.Monad.Writer
import Control.Exception

-- | Prints a value, or the first line of what it throws.
attempt :: Show a => a -> IO ()
attempt x = (evaluate (length (show x)) >> print x) `catch` \e -> putStrLn ("threw " ++ takeWhile (/= '\n') (show (e :: SomeException)))

newtype App a = App (ReaderT Int (StateT [Int] (ExceptT String (Writer String))) a)
  deriving (Functor, Applicative, Monad, MonadReader Int, MonadState [Int], MonadError String, MonadWriter String)

step :: (MonadReader Int m, MonadState [Int] m, MonadWriter String m) => m Int
step = do
  n <- ask
  modify (n :)
  (_, said) <- listen (censor reverse (tell (show n ++ "!")))
  gets ((+ length said) . sum)

main :: IO ()
main = do
  let run (App action) = runWriter (runExceptT (runStateT (runReaderT action 10) []))
  print (run (step >> local (+ 1) step))
  print (run ((step >> throwError "no") `catchError` \e -> tell e >> gets length))
  print (runRWS (step >> step :: RWS Int String [Int] Int) 7 [1])
  print (take 5 (evalState (mapM (\x -> state (\s -> (s + x, s + x))) [1 :: Int ..]) 0), take 3 (execWriter (forever (tell "ab"))))
  attempt (evalState (error "skipped" >> put 1 >> get) (0 :: Int))
  attempt (Strict.evalState (error "reached" >> put 1 >> get) (0 :: Int))
  attempt (Strict.evalState (modify' (error "forced") >> put 1 >> get) (0 :: Int))
  print (runStateT (do { x <- lift [1, 2, 3]; guard (odd x); modify (+ x); pure x } <|> pure 0) (10 :: Int))
  runMaybeT (do { Just x <- pure (Just 'a'); liftIO (print x); mzero } <|> pure 'b') >>= print
  print (runCont (callCC (\exit -> forM_ [1 ..] (\n -> when (n * n > 50) (exit n)) >> pure 0)) (id :: Int -> Int))
  print (MaybeT [Just 'a'], ExceptT (Identity (Left 'e')) :: Except Char (), writer ('a', "w") :: Writer String Char, runExcept (throwError "a" <|> throwError "b" :: Except String ()))
  print (runReader (asks (* 2) >>= \x -> withReader show (asks (++ show x))) (4 :: Int), execState (zipWithM_ (\a b -> modify (+ a * b)) [1, 2] [3, 4]) (0 :: Int))
