module PizzaOrders where

data Topping = Cheese | Olive | Ham | Anchovy | Pepper deriving (Eq, Show)
data Pizza = Pizza { inches :: Int, toppings :: [Topping] }

meatFree :: Topping -> Bool
meatFree t = t `notElem` [Ham, Anchovy]

vegetarian :: Pizza -> Bool
vegetarian = any meatFree . toppings

toppingPrice :: Topping -> Int
toppingPrice t
  | meatFree t = 50
  | otherwise = 120

price :: Pizza -> Int
price p = 60 * inches p + sum (map toppingPrice (toppings p))

mondayPrice :: Pizza -> Int
mondayPrice p
  | vegetarian p = price p - 100
  | otherwise = price p

orderTotal :: String -> [Pizza] -> Int
orderTotal "mon" = sum . map mondayPrice
orderTotal _ = sum . map price
