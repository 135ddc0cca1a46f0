{-# LANGUAGE DeriveAnyClass #-}

import Control.Exception

data Stop = Stop deriving (Show, Exception)

data Carrying a = Carrying a deriving (Show, Exception)

main :: IO ()
main = do
  throwIO Stop `catch` \Stop -> putStrLn "stopped"
  throwIO (Carrying 'x') `catch` \(Carrying c) -> putStrLn [c]
