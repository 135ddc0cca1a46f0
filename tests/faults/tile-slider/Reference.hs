module TileSlider where

import Data.List (group, transpose)

data Dir = L | R | U | D deriving (Eq, Show)

combine :: [Int] -> [Int]
combine = concatMap pairUp . group
  where
    pairUp same =
      let (pairs, single) = length same `divMod` 2
      in replicate pairs (2 * head same) ++ take single same

slide :: [Int] -> [Int]
slide line = packed ++ replicate (length line - length packed) 0
  where packed = combine [tile | tile <- line, tile /= 0]

move :: Dir -> [[Int]] -> [[Int]]
move way board = orient [facing (slide (facing line)) | line <- orient board]
  where
    orient = if way `elem` [U, D] then transpose else id
    facing = if way `elem` [R, D] then reverse else id

stuck :: [[Int]] -> Bool
stuck board = null [way | way <- [L, R, U, D], move way board /= board]
