-- | Making and examining the errors of input and output.
module System.IO.Error
  ( IOError, IOErrorType, userError, mkIOError, annotateIOError, ioError, catchIOError, tryIOError, modifyIOError
  , isAlreadyExistsError, isDoesNotExistError, isAlreadyInUseError, isFullError, isEOFError, isIllegalOperation
  , isPermissionError, isUserError
  , ioeGetErrorType, ioeGetLocation, ioeGetErrorString, ioeGetFileName
  , ioeSetErrorType, ioeSetLocation, ioeSetErrorString, ioeSetFileName
  , alreadyExistsErrorType, doesNotExistErrorType, alreadyInUseErrorType, fullErrorType, eofErrorType
  , illegalOperationErrorType, permissionErrorType, userErrorType
  ) where

import Faultline.Base.Alternative
import Faultline.Base.Exception
import Faultline.Base.Handle

mkIOError :: IOErrorType -> String -> Maybe Handle -> Maybe FilePath -> IOError
mkIOError kind = annotateIOError (IOError kind "" "" Nothing)

annotateIOError :: IOError -> String -> Maybe Handle -> Maybe FilePath -> IOError
annotateIOError problem location source path =
  problem {ioErrorLocation = location, ioErrorPath = path <|> ioErrorPath problem <|> fmap handleName source}

catchIOError :: IO a -> (IOError -> IO a) -> IO a
catchIOError = catch

tryIOError :: IO a -> IO (Either IOError a)
tryIOError = try

modifyIOError :: (IOError -> IOError) -> IO a -> IO a
modifyIOError change action = catch action (ioError . change)

isAlreadyExistsError, isDoesNotExistError, isAlreadyInUseError, isFullError :: IOError -> Bool
isAlreadyExistsError = hasKind AlreadyExists
isDoesNotExistError = hasKind NoSuchThing
isAlreadyInUseError = hasKind ResourceBusy
isFullError = hasKind ResourceExhausted

isEOFError, isIllegalOperation, isPermissionError, isUserError :: IOError -> Bool
isEOFError = hasKind EOF
isIllegalOperation = hasKind IllegalOperation
isPermissionError = hasKind PermissionDenied
isUserError = hasKind UserError

hasKind :: IOErrorType -> IOError -> Bool
hasKind kind problem = ioErrorKind problem == kind

ioeGetErrorType :: IOError -> IOErrorType
ioeGetErrorType = ioErrorKind

ioeGetLocation, ioeGetErrorString :: IOError -> String
ioeGetLocation = ioErrorLocation
ioeGetErrorString problem = if isUserError problem then ioErrorDescription problem else show (ioErrorKind problem)

ioeGetFileName :: IOError -> Maybe FilePath
ioeGetFileName = ioErrorPath

ioeSetErrorType :: IOError -> IOErrorType -> IOError
ioeSetErrorType problem kind = problem {ioErrorKind = kind}

ioeSetLocation, ioeSetErrorString, ioeSetFileName :: IOError -> String -> IOError
ioeSetLocation problem location = problem {ioErrorLocation = location}
ioeSetErrorString problem description = problem {ioErrorDescription = description}
ioeSetFileName problem path = problem {ioErrorPath = Just path}

alreadyExistsErrorType, doesNotExistErrorType, alreadyInUseErrorType, fullErrorType :: IOErrorType
alreadyExistsErrorType = AlreadyExists
doesNotExistErrorType = NoSuchThing
alreadyInUseErrorType = ResourceBusy
fullErrorType = ResourceExhausted

eofErrorType, illegalOperationErrorType, permissionErrorType, userErrorType :: IOErrorType
eofErrorType = EOF
illegalOperationErrorType = IllegalOperation
permissionErrorType = PermissionDenied
userErrorType = UserError
