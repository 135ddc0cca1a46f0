-- | Call stacks, which are always empty.
module GHC.Stack
  ( HasCallStack, CallStack, SrcLoc (..), callStack, emptyCallStack, getCallStack, prettyCallStack
  , withFrozenCallStack
  ) where

import Faultline.Base.Core (HasCallStack)

data CallStack = EmptyCallStack

data SrcLoc = SrcLoc
  { srcLocPackage, srcLocModule, srcLocFile :: String
  , srcLocStartLine, srcLocStartCol, srcLocEndLine, srcLocEndCol :: Int
  }
  deriving (Eq, Show)

callStack, emptyCallStack :: CallStack
callStack = EmptyCallStack
emptyCallStack = EmptyCallStack

getCallStack :: CallStack -> [(String, SrcLoc)]
getCallStack EmptyCallStack = []

prettyCallStack :: CallStack -> String
prettyCallStack EmptyCallStack = ""

withFrozenCallStack :: a -> a
withFrozenCallStack x = x
