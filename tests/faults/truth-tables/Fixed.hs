module TruthTables where

import Data.List (nub)

data Prop = Atom Char | Not Prop | And Prop Prop | Or Prop Prop | Implies Prop Prop
type Valuation = [(Char, Bool)]

atoms :: Prop -> String
atoms (Atom c) = [c]
atoms (Not p) = atoms p
atoms (And p q) = atoms p ++ atoms q
atoms (Or p q) = atoms p ++ atoms q
atoms (Implies p q) = atoms p ++ atoms q

holds :: Valuation -> Prop -> Bool
holds v (Atom c) = lookup c v == Just True
holds v (Not p) = not (holds v p)
holds v (And p q) = holds v p && holds v q
holds v (Or p q) = holds v p || holds v q
holds v (Implies p q) = not (holds v p) || holds v q

valuations :: String -> [Valuation]
valuations [] = [[]]
valuations (c : cs) = [(c, b) : v | b <- [False, True], v <- valuations cs]

column :: Prop -> [Bool]
column p = map (`holds` p) (valuations (nub (atoms p)))

tautology :: Prop -> Bool
tautology = and . column

models :: Prop -> Int
models = length . filter id . column
