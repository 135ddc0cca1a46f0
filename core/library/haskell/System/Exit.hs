-- | Ending the program.
module System.Exit (ExitCode (..), exitWith, exitFailure, exitSuccess, die) where

import Faultline.Base.Exception
import Faultline.Base.IO (emitString)

exitWith :: ExitCode -> IO a
exitWith (ExitFailure 0) = ioError (IOError InvalidArgument "exitWith" "invalid argument" Nothing)
exitWith code = throwIO code

exitFailure, exitSuccess :: IO a
exitFailure = exitWith (ExitFailure 1)
exitSuccess = exitWith ExitSuccess

die :: String -> IO a
die message = emitString 2 (message ++ "\n") >> exitFailure
