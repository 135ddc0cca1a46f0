module SpriteTransforms where

import Data.List (transpose)

data Edit = FlipH | FlipV | Turn | Crop Int

type Sprite = [String]

edit :: Edit -> Sprite -> Sprite
edit FlipH = map reverse
edit FlipV = reverse
edit Turn = map reverse . transpose
edit (Crop n) = take n . map (take n)

script :: [Edit] -> Sprite -> Sprite
script = foldr (\e rest -> rest . edit e) id

symmetric :: Sprite -> Bool
symmetric s = script [FlipH] s == s
