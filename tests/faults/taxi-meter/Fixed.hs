module TaxiMeter where

data Trip = Trip { hour :: Int, metres :: Int, bags :: Int }

flagFall :: Int
flagFall = 300

units :: Int -> Int
units m = (max 0 (m - 500) + 199) `div` 200

rate :: Trip -> Int
rate t
  | hour t >= 22 || hour t < 6 = 30
  | hour t `elem` [8, 17] = 25
  | otherwise = 20

fare :: Trip -> Int
fare t = flagFall + units (metres t) * rate t + 50 * bags t

takings :: [Trip] -> Int
takings = sum . map fare
