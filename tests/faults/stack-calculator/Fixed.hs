module StackCalculator where

import Control.Monad (foldM)
import Data.Char (isDigit)

data Token = Number Int | Op Char | Dup

token :: String -> Maybe Token
token "dup" = Just Dup
token [c] | c `elem` "+-*/" = Just (Op c)
token s
  | all isDigit s = Just (Number (read s))
  | otherwise = Nothing

arith :: Char -> Int -> Int -> Maybe Int
arith '+' a b = Just (a + b)
arith '-' a b = Just (a - b)
arith '*' a b = Just (a * b)
arith _ _ 0 = Nothing
arith _ a b = Just (a `div` b)

step :: [Int] -> Token -> Maybe [Int]
step st (Number n) = Just (n : st)
step (x : st) Dup = Just (x : x : st)
step (b : a : st) (Op c) = fmap (: st) (arith c a b)
step _ _ = Nothing

calculate :: String -> Maybe Int
calculate line = do
  ts <- mapM token (words line)
  [answer] <- foldM step [] ts
  return answer
