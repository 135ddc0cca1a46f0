module FreeVariables where

import Data.List (nub, sort)

data Term = Var Char | Num Int | Plus Term Term | Let Char Term Term | IfZero Term Term Term

free :: Term -> String
free (Var x) = [x]
free (Num _) = []
free (Plus a b) = free a ++ free b
free (Let x e body) = free e ++ filter (/= x) (free body)
free (IfZero c t e) = free t ++ free e

inputs :: Term -> String
inputs = sort . nub . free

closed :: Term -> Bool
closed = null . free

unused :: Term -> String
unused (Let x e body) = [x | x `notElem` free body] ++ unused e ++ unused body
unused (Plus a b) = unused a ++ unused b
unused (IfZero c t e) = concatMap unused [c, t, e]
unused _ = []

lint :: Term -> [String]
lint t = map (: " unbound") (inputs t) ++ map (: " unused") (unused t)
