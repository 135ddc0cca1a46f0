module AuctionBids where

import Data.List (sortOn)

type Bid = (String, Int)

eligible :: Int -> [Bid] -> [Bid]
eligible reserve = sortOn (negate . snd) . filter ((>= reserve) . snd)

settle :: Int -> [Bid] -> Maybe Bid
settle reserve bids = case eligible reserve bids of
  ((who, _):(_, second):_) -> Just (who, second)
  [(who, _)] -> Just (who, reserve)
  _ -> Nothing

commission price = max 2 (price `div` 10)

income :: [(Int, [Bid])] -> Int
income lots = sum [commission p | Just (_, p) <- map (uncurry settle) lots]
