module TfWeights where

import Data.Char (toLower)
import Data.List (nub)
import qualified Data.Map as M

terms :: String -> [String]
terms = words . map toLower

tally :: [String] -> M.Map String Int
tally ws = M.fromListWith (+) [(w, 1) | w <- ws]

docFreq :: [String] -> String -> Int
docFreq docs w = M.findWithDefault 0 w (tally (concatMap vocabulary docs))

vocabulary :: String -> [String]
vocabulary = nub . terms

distinctive :: [String] -> [String]
distinctive docs = [w | w <- vocabulary (unwords docs), docFreq docs w == 1]
