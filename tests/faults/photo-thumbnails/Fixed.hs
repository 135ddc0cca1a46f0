module PhotoThumbnails where

import Data.Char (toLower)

extension :: String -> String
extension name
  | '.' `notElem` name = ""
  | otherwise = map toLower (reverse (takeWhile (/= '.') (reverse name)))

isImage :: String -> Bool
isImage = (`elem` ["jpg", "png"]) . extension

fit :: Int -> (Int, Int) -> (Int, Int)
fit box (w, h)
  | w <= box && h <= box = (w, h)
  | w >= h = (box, h * box `div` w)
  | otherwise = (w * box `div` h, box)

thumbs :: Int -> [(String, (Int, Int))] -> [(Int, Int)]
thumbs box files = [fit box size | (name, size) <- files, isImage name]
