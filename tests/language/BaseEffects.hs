-- Exceptions, references, files and handles.
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Data.IORef
import Data.STRef
import System.Environment
import System.Exit
import System.IO
import System.IO.Error

data Custom = Custom Int
  deriving (Show)

instance Exception Custom

attempt :: Show a => IO a -> IO ()
attempt action = try action >>= putStrLn . either (\problem -> "! " ++ takeWhile (/= '\n') (show (problem :: SomeException))) show

classify :: IO a -> IO ()
classify action =
  void action
    `catches` [ Handler (\(Custom n) -> print n)
              , Handler (\problem -> print (problem == DivideByZero))
              , Handler (\(ErrorCall message) -> putStrLn message)
              , Handler (\(PatternMatchFail _) -> putStrLn "pattern")
              , Handler (\problem -> print (isUserError problem, ioeGetErrorString problem))
              , Handler (\code -> print (code :: ExitCode))
              ]

total :: [Int] -> Int
total numbers = runST $ do
  running <- newSTRef 0
  forM_ numbers (\n -> modifySTRef' running (+ n))
  readSTRef running

main :: IO ()
main = do
  mapM_ classify [throwIO (Custom 1), evaluate (div 1 0), error "message", evaluate (let f 0 = 0 in f 1), fail "no", exitFailure]
  attempt (bracket (putStrLn "open") (\_ -> putStrLn "close") (\_ -> evaluate (throw (Custom 2) :: Int)))
  attempt (putStrLn "body" `finally` putStrLn "finally")
  attempt (tryJust (\(Custom n) -> guard (n > 5)) (throwIO (Custom 3) :: IO ()))
  attempt (() <$ return (error "never forced"))
  attempt (mzero `mplus` return 1)
  attempt (readIO "x" :: IO Int)
  attempt (evaluate (assert False ()))
  counter <- newIORef 0
  replicateM_ 3 (modifyIORef counter (+ 1))
  atomicModifyIORef' counter (\n -> (n * 2, n)) >>= print
  readIORef counter >>= print
  print (total [1 .. 100], total [1 .. 10])
  attempt (readFile "missing.txt")
  writeFile "notes.txt" "one\n"
  appendFile "notes.txt" "two"
  withFile "notes.txt" AppendMode (\file -> hPrint file 3 >> attempt (hGetLine file))
  file <- openFile "notes.txt" ReadMode
  attempt ((,,) <$> hLookAhead file <*> hGetChar file <*> replicateM 2 (hGetLine file))
  attempt (hIsEOF file)
  attempt (hGetLine file)
  attempt (hPutStr file "x")
  hClose file
  attempt (hGetLine file)
  attempt isEOF
  attempt getLine
  attempt (void getContents)
  attempt getChar
  attempt (withArgs ["a"] getArgs)
  attempt (getEnv "FAULTLINE_UNSET")
  print (stdout, mkIOError doesNotExistErrorType "here" Nothing (Just "path"))
