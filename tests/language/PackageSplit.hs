import Data.List.Split

main :: IO ()
main = do
  let texts = ["", ":", "a", "::a::b:c::", "a:::b", "a;:b:"]
      strategies = [id, dropDelims, keepDelimsL, keepDelimsR, condense, dropInitBlank, dropFinalBlank, dropInnerBlanks, dropBlanks]
  mapM_ (\strategy -> print [split (strategy splitter) text | splitter <- [oneOf ":;", onSublist "::"], text <- texts]) strategies
  print [split (first (second (oneOf ":;"))) ":a;:b::" | first <- strategies, second <- strategies]
  mapM_ (\f -> print (map f texts)) [splitOn ":", splitOn "", splitOn "::", splitOneOf ":;", endBy ":", wordsBy (== ':'), linesBy (== ':'), chunksOf 2, divvy 2 1, divvy 3 2]
  mapM_ (\splitter -> print (map (split splitter) texts)) [startsWith ":", endsWithOneOf ":;"]
  print (splitPlaces [2, 3, 4 :: Int] "abcdef", splitPlaces [2, 3, 4 :: Int] "ab", splitPlacesBlanks [2, 3, 4 :: Int] "abc", chop (\s -> (head s, drop 2 s)) "abcde")
  print (take 2 (splitOn ", " (cycle "ab, ")), take 3 (head (splitOn "," (repeat 'x'))), take 2 (chunksOf 2 [1 :: Int ..]), take 2 (chunksOf 0 "a"))
