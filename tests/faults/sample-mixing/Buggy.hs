module SampleMixing where

clip :: Int -> Int
clip = max (-128) . min 127

gain :: Int -> [Int] -> [Int]
gain percent = map (\s -> clip (s * (percent `quot` 100)))

mix :: [Int] -> [Int] -> [Int]
mix [] ys = ys
mix xs [] = xs
mix (x:xs) (y:ys) = clip (x + y) : mix xs ys

delay :: Int -> [Int] -> [Int]
delay n xs = replicate n 0 ++ xs

echo :: Int -> Int -> [Int] -> [Int]
echo n percent xs = mix xs (delay n (gain percent xs))
