#!/usr/bin/env runghc
{-# LANGUAGE LambdaCase, MultiWayIf, -- two at once
             BlockArguments, ViewPatterns, RecordWildCards #-}
{-# language NumDecimals, ParallelListComp, UnicodeSyntax, LexicalNegation, StrictData, NoStarIsType #-}
{-# OPTIONS_GHC -Wall -XFunctionalDependencies -XDerivingStrategies -XDefaultSignatures -XNondecreasingIndentation #-}
lambdaCase = \case 0 -> 1
                   _ -> 2
multiWay = if | a -> if | b -> 1
                        | c -> 2
              | d -> 3
blocks = when a do b
           `finally` for xs \x -> x
views (f . g -> Just (length -> 1), \x -> x -> y) T {a, ..} = T {..}
decimals = (1e3, 2.50e1, 2.5)
parallel = [(a, b) | a <- xs, p a | b <- ys]
unicode ∷ ∀ a. Eq a ⇒ a → a
negation = f -1 (- 1) (-x) - y
data S = S Int ~Int deriving stock Eq deriving anyclass (C)
class C a b | a -> b, b -> a where
  default m :: a
deriving newtype instance Num N
aligned = do
  when a $ do
  b
  c
