module PegJumps where

import qualified Data.Set as S

type Board = S.Set Int

parse :: String -> Board
parse s = S.fromList [i | (i, 'o') <- zip [0 ..] s]

moves :: Int -> Board -> [Board]
moves n b = do
  from <- S.toList b
  d <- [-1, 1]
  let over = from + d
      to = over + d
  if to >= 0 && over < n && S.member over b && S.notMember to b
    then return (S.insert to (S.delete over (S.delete from b)))
    else []

fewest :: String -> Int
fewest s = go (parse s)
  where go b = minimum (S.size b : map go (moves (length s) b))
