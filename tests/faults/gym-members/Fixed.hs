module GymMembers where

data Plan = Basic | Plus deriving (Eq, Show)
data Member = Member { age :: Int, plan :: Plan, frozen :: Bool, guests :: Int }

baseFee :: Plan -> Int
baseFee Basic = 20
baseFee Plus = 40

discount :: Member -> Int
discount m
  | age m < 18 = 50
  | age m >= 65 = 25
  | otherwise = 0

guestFee :: Member -> Int
guestFee m = case plan m of
  Basic -> 5 * guests m
  Plus -> 5 * max 0 (guests m - 2)

monthly :: Member -> Int
monthly m = baseFee (plan m) * (100 - discount m) `div` 100 + guestFee m

revenue :: [Member] -> Int
revenue = sum . map monthly . filter (not . frozen)
