module AuctionBids where

type Bid = (String, Int)

eligible :: Int -> [Bid] -> [Bid]
eligible _ [] = []
eligible least (b : bs)
  | snd b < least = ranked
  | otherwise = above ++ b : below
  where
    ranked = eligible least bs
    (above, below) = span (\other -> snd other > snd b) ranked

settle :: Int -> [Bid] -> Maybe Bid
settle least offers
  | null ranked = Nothing
  | otherwise = Just (fst (head ranked), maximum (least : map snd (tail ranked)))
  where ranked = eligible least offers

commission :: Int -> Int
commission amount = if amount < 20 then 2 else amount `div` 10

income :: [(Int, [Bid])] -> Int
income [] = 0
income ((least, offers) : others) = maybe 0 (commission . snd) (settle least offers) + income others
