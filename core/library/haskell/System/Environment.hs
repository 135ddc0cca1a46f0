-- | The program's arguments and variables. Both start empty: the real environment is out of reach.
module System.Environment
  (getArgs, withArgs, getProgName, withProgName, getEnv, lookupEnv, setEnv, unsetEnv, getEnvironment) where

import Control.Exception (finally)
import Faultline.Base.Effect
import Faultline.Base.Exception

{-# NOINLINE arguments #-}
arguments :: IORef [String]
arguments = unsafePerformIO (newIORef [])

{-# NOINLINE programName #-}
programName :: IORef String
programName = unsafePerformIO (newIORef "main")

{-# NOINLINE variables #-}
variables :: IORef [(String, String)]
variables = unsafePerformIO (newIORef [])

getArgs :: IO [String]
getArgs = readIORef arguments

getProgName :: IO String
getProgName = readIORef programName

withArgs :: [String] -> IO a -> IO a
withArgs = temporarily arguments

withProgName :: String -> IO a -> IO a
withProgName = temporarily programName

temporarily :: IORef b -> b -> IO a -> IO a
temporarily setting value action = do
  before <- readIORef setting
  writeIORef setting value
  action `finally` writeIORef setting before

getEnvironment :: IO [(String, String)]
getEnvironment = readIORef variables

lookupEnv :: String -> IO (Maybe String)
lookupEnv name = lookup name <$> getEnvironment

getEnv :: String -> IO String
getEnv name =
  lookupEnv name >>= maybe (ioError (IOError NoSuchThing "getEnv" "no environment variable" (Just name))) pure

setEnv :: String -> String -> IO ()
setEnv name value = unsetEnv name >> modifyIORef variables (++ [(name, value) | not (null value)])

unsetEnv :: String -> IO ()
unsetEnv name = modifyIORef variables (filter ((/= name) . fst))
