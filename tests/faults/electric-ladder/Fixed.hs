module ElectricLadder where

data Circuit = Resistor Double | Series [Circuit] | Parallel [Circuit]

resistance :: Circuit -> Double
resistance (Resistor r) = r
resistance (Series cs) = sum (map resistance cs)
resistance (Parallel cs) = recip (sum (map recip rs))
  where rs = map resistance cs

parts :: Circuit -> Int
parts (Resistor _) = 1
parts (Series cs) = sum (map parts cs)
parts (Parallel cs) = sum (map parts cs)

bank :: [Double] -> Circuit
bank = Parallel . map Resistor

milliamps :: Double -> Circuit -> Int
milliamps volts c = round (1000 * volts / resistance c)
