module RedBlack where

data Colour = R | B deriving (Eq, Show)
data Tree = E | T Colour Tree Int Tree deriving (Eq, Show)

red :: Tree -> Bool
red (T R _ _ _) = True
red _ = False

paint :: Tree -> Tree
paint E = E
paint (T _ small key large) = T B small key large

balance :: Colour -> Tree -> Int -> Tree -> Tree
balance R small key large = T R small key large
balance B small key large = case (small, large) of
  (T R outer k inner, _)
    | red outer -> T R (paint outer) k (T B inner key large)
    | T R p m q <- inner -> T R (T B outer k p) m (T B q key large)
  (_, T R inner k outer)
    | T R p m q <- inner -> T R (T B small key p) m (T B q k outer)
    | red outer -> T R (T B small key inner) k (paint outer)
  _ -> T B small key large

place :: Int -> Tree -> Tree
place new E = T R E new E
place new (T colour small key large) = case compare new key of
  EQ -> T colour small key large
  LT -> balance colour (place new small) key large
  GT -> balance colour small key (place new large)

insert :: Int -> Tree -> Tree
insert new tree = paint (place new tree)

build :: [Int] -> Tree
build keys = foldr insert E (reverse keys)

toList :: Tree -> [Int]
toList tree = collect tree []
  where
    collect E later = later
    collect (T _ small key large) later = collect small (key : collect large later)
