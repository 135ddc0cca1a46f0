{-# LANGUAGE FunctionalDependencies #-}

-- | What a list literal can stand for under @OverloadedLists@.
module Faultline.Base.IsList where

class IsList l item | l -> item where
  fromList :: [item] -> l
  fromListN :: Int -> [item] -> l
  toList :: l -> [item]
  fromListN _ items = fromList items

instance IsList [a] a where
  fromList items = items
  toList items = items
