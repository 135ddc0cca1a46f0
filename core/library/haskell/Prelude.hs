{-# LANGUAGE NoImplicitPrelude #-}

-- | What every module sees. The names are those of GHC 9.0, so that none added since clashes with a learner's own.
module Prelude
  ( -- * Types
    Bool (..), Maybe (..), Either (..), Ordering (..), Char, String, Int, Integer, Float, Double, Word, Rational, IO
    -- * Classes
  , Eq (..), Ord (..), Enum (..), Bounded (..)
  , Num (..), Real (toRational), Integral (..), Fractional ((/), recip, fromRational), Floating (..), RealFrac (..)
  , RealFloat
      ( floatRadix, floatDigits, floatRange, decodeFloat, encodeFloat, exponent, significand, scaleFloat
      , isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE, atan2
      )
  , Semigroup ((<>)), Monoid (..)
  , Functor (..), Applicative (pure, (<*>), (*>), (<*)), Monad (..), MonadFail (..)
  , Foldable (foldMap, foldr, foldl, foldr1, foldl1, null, length, elem, maximum, minimum, sum, product)
  , Traversable (..)
  , Show (..), Read (readsPrec, readList)
    -- * Functions
  , (&&), (||), not, otherwise, maybe, either, fst, snd, curry, uncurry
  , id, const, (.), flip, ($), ($!), seq, until, asTypeOf, error, errorWithoutStackTrace, undefined
  , subtract, even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac
  , (<$>), (=<<), mapM_, sequence_
    -- * Lists
  , map, (++), filter, head, last, tail, init, (!!), reverse, and, or, any, all, concat, concatMap
  , scanl, scanl1, scanr, scanr1, iterate, repeat, replicate, cycle
  , take, drop, takeWhile, dropWhile, span, break, splitAt, notElem, lookup
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, lines, words, unlines, unwords
    -- * Text
  , ShowS, shows, showChar, showString, showParen, ReadS, reads, readParen, read, lex
    -- * Input and output
  , putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , FilePath, readFile, writeFile, appendFile, readIO, readLn, IOError, ioError, userError
  ) where

import Faultline.Base.Compare
import Faultline.Base.Core
import Faultline.Base.Enum
import Faultline.Base.Exception
import Faultline.Base.Floating
import Faultline.Base.Foldable
import Faultline.Base.IO
import Faultline.Base.Lex
import Faultline.Base.List
import Faultline.Base.Monad
import Faultline.Base.Monoid
import Faultline.Base.Number
import Faultline.Base.Read
import Faultline.Base.Show
import Faultline.Base.Word
