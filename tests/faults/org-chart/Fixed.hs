module OrgChart where

data Staff = Staff { name :: String, salary :: Int, reports :: [Staff] }

firm :: Staff
firm = Staff "ada" 90
  [ Staff "bob" 60 [Staff "cy" 30 [Staff "gus" 10 []], Staff "di" 35 []]
  , Staff "eve" 55 [Staff "fay" 25 []] ]

everyone :: Staff -> [Staff]
everyone s = s : concatMap everyone (reports s)

findStaff :: String -> Staff -> Maybe Staff
findStaff n s = case filter ((== n) . name) (everyone s) of
  [] -> Nothing
  x : _ -> Just x

payroll :: Staff -> Int
payroll s = salary s + sum (map payroll (reports s))

headcount :: Staff -> Int
headcount = length . everyone

costPerHead :: String -> Maybe Int
costPerHead n = do
  boss <- findStaff n firm
  return (payroll boss `div` headcount boss)

overBudget :: Int -> [String]
overBudget limit = [name s | s <- everyone firm, payroll s > limit]
