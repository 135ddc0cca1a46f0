module ShapeCollisions where

data Shape = Circle Point Int | Box Point Point
type Point = (Int, Int)

distanceSq :: Point -> Point -> Int
distanceSq (a, b) (c, d) = (a - c) ^ 2 + (b - d) ^ 2

clamp :: Int -> Int -> Int -> Int
clamp lo hi = max lo . min hi

nearest :: Point -> Point -> Point -> Point
nearest (x0, y0) (x1, y1) (x, y) = (clamp x0 x1 x, clamp y0 y1 y)

collide :: Shape -> Shape -> Bool
collide (Circle p r) (Circle q s) = distanceSq p q <= r + s
collide (Circle p r) (Box lo hi) = distanceSq p (nearest lo hi p) <= r * r
collide b@(Box _ _) c@(Circle _ _) = collide c b
collide (Box (a, b) (c, d)) (Box (e, f) (g, h)) = a <= g && e <= c && b <= h && f <= d

hits :: Shape -> [Shape] -> [Int]
hits s others = [i | (i, o) <- zip [0 ..] others, collide s o]

scene :: [Shape]
scene = [Circle (0, 0) 2, Box (5, 5) (8, 8), Circle (10, 0) 3]
