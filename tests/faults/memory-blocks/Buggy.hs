module MemoryBlocks where

data Block = Free Int | Used Char Int
  deriving (Eq, Show)

alloc :: Char -> Int -> [Block] -> Maybe [Block]
alloc _ _ [] = Nothing
alloc tag n (Free m : bs)
  | m == n = Just (Used tag n : bs)
  | m > n = Just (Used tag n : Free (m - n) : bs)
alloc tag n (b:bs) = fmap (b :) (alloc tag n bs)

release :: Char -> [Block] -> [Block]
release tag = foldr (join . clear) []
  where
    clear (Used t n) | t == tag = Free n
    clear b = b
    join b bs = b : bs

largest :: [Block] -> Int
largest bs = maximum (0 : [n | Free n <- bs])
