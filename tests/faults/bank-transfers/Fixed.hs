module BankTransfers where

import Control.Monad (foldM)
import qualified Data.Map as Map

data Op = Pay String Int | Take String Int | Move String String Int
type Bank = Map.Map String Int

balance :: String -> Bank -> Either String Int
balance who = maybe (Left "unknown") Right . Map.lookup who

perform :: Bank -> Op -> Either String Bank
perform bank (Pay who n) = Right (Map.insertWith (+) who n bank)
perform bank (Take who n) = do
  b <- balance who bank
  if b >= n
    then return (Map.insert who (b - n) bank)
    else Left "funds"
perform bank (Move from to n) = do
  bank' <- perform bank (Take from n)
  perform bank' (Pay to n)

ledger :: [Op] -> Either String [(String, Int)]
ledger = fmap Map.toList . foldM perform (Map.fromList [("a", 10)])
