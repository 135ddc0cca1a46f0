module BodyMass where

data Patient = Patient { name :: String, kilos :: Int, centimetres :: Int }

metres :: Patient -> Double
metres p = fromIntegral (centimetres p `div` 100)

bmi :: Patient -> Double
bmi p = fromIntegral (kilos p) / (metres p * metres p)

category :: Double -> String
category b
  | b < 18.5 = "under"
  | b < 25 = "normal"
  | b < 30 = "over"
  | otherwise = "obese"

assess :: Patient -> (Int, String)
assess p = (round (bmi p), category (bmi p))

followUp :: [Patient] -> [String]
followUp ps =
  [ name p
  | p <- ps
  , snd (assess p) /= "normal" ]
