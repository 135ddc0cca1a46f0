module PageFrames where

import Data.List
import Data.Ord (comparing)

data Policy = Fifo | Optimal

nextUse :: [Int] -> Int -> Int
nextUse future p = length (takeWhile (/= p) future)

victim :: Policy -> [Int] -> [Int] -> Int
victim Fifo frames _ = head frames
victim Optimal frames future = maximumBy (comparing (nextUse future)) frames

faults :: Policy -> Int -> [Int] -> Int
faults policy size refs = go [] refs
  where
    go _ [] = 0
    go frames (p:ps)
      | p `elem` frames = go frames ps
      | length frames < size = 1 + go (frames ++ [p]) ps
      | otherwise = 1 + go (delete (victim policy frames refs) frames ++ [p]) ps
