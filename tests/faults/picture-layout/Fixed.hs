module PictureLayout where

type Picture = [String]

width :: Picture -> Int
width = maximum . (0 :) . map length

padTo :: Int -> Picture -> Picture
padTo h p = map fill (take h (p ++ repeat ""))
  where fill row = take (width p) (row ++ repeat ' ')

square :: Picture -> Picture
square p = padTo (length p) p

beside :: Picture -> Picture -> Picture
beside a b = zipWith (++) (padTo h a) (padTo h b)
  where h = max (length a) (length b)

mirror :: Picture -> Picture
mirror = map reverse . square

frame :: Picture -> Picture
frame p = [edge] ++ map (\row -> "|" ++ row ++ "|") (square p) ++ [edge]
  where edge = replicate (width p + 2) '-'

butterfly :: Picture -> Picture
butterfly p = p `beside` mirror p
