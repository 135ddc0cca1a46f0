module LogicNormalForm where

data Prop = Atom Char | Not Prop | And Prop Prop | Or Prop Prop | Imp Prop Prop

nnf :: Prop -> Prop
nnf (And p q) = And (nnf p) (nnf q)
nnf (Or p q) = Or (nnf p) (nnf q)
nnf (Imp p q) = nnf (Or (Not p) q)
nnf (Not (Not p)) = nnf p
nnf (Not (And p q)) = Or (nnf (Not p)) (nnf (Not q))
nnf (Not (Or p q)) = And (nnf (Not p)) (nnf (Not q))
nnf (Not (Imp p q)) = And (nnf p) (nnf (Not q))
nnf p = p

instance Show Prop where
  show (Atom c) = [c]
  show (Not p) = '~' : show p
  show (And p q) = infixed "&" p q
  show (Or p q) = infixed "|" p q
  show (Imp p q) = infixed ">" p q

infixed :: String -> Prop -> Prop -> String
infixed o p q = "(" ++ show p ++ o ++ show q ++ ")"

a, b :: Prop
a = Atom 'a'
b = Atom 'b'
