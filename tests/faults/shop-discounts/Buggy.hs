module ShopDiscounts where

data Item = Item { label :: String, pence :: Int, quantity :: Int }
data Offer = Percent Int | Voucher Int Int | ThreeForTwo String

basket :: [Item]
basket = [Item "tea" 200 3, Item "jam" 150 1, Item "egg" 30 7]

lineTotal :: Item -> Int
lineTotal i = pence i * quantity i

subtotal :: [Item] -> Int
subtotal = sum . map lineTotal

saving :: [Item] -> Offer -> Int
saving items (Percent p) = subtotal items * p `div` 100
saving items (Voucher least off)
  | off > subtotal items = subtotal items
  | otherwise = off
saving items (ThreeForTwo name) =
  sum [pence i * (quantity i `div` 3) | i <- items, label i == name]

bestSaving :: [Item] -> [Offer] -> Int
bestSaving items = foldr (max . saving items) 0

toPay :: [Item] -> [Offer] -> Int
toPay items offers = subtotal items - bestSaving items offers
