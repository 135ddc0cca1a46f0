module TenPin where

data Frame = Strike Int Int | Spare Int | Open Int Int
  deriving (Eq, Show)

frames :: [Int] -> [Frame]
frames (10:a:b:rest) = Strike a b : frames (a:b:rest)
frames (a:b:c:rest)
  | a + b == 10 = Spare c : frames (c:rest)
frames (a:b:rest) = Open a b : frames rest
frames _ = []

value :: Frame -> Int
value (Strike a b) = 10 + a + b
value (Spare a) = 10 + a
value (Open a b) = a + b

score :: [Int] -> Int
score = sum . map value . take 10 . frames
