-- Data.Text: splitting, joining and ordering words.
import Data.List (sortOn)
import qualified Data.Map as Map
import qualified Data.Text as Text

line :: Int -> Text.Text
line n = Text.unwords [Text.pack (spell (n * k `mod` 499)) | k <- [1 .. 12]]
  where
    spell = map (\digit -> "etaOinShrd" !! (fromEnum digit - fromEnum '0')) . show

main :: IO ()
main = mapM_ (putStrLn . Text.unpack . entry) (take 3 (sortOn (negate . length . snd) (Map.toList index)))
  where
    document = Text.replace (Text.pack "ta") (Text.pack "at") (Text.unlines (map line [1 .. 2500]))
    index =
      Map.fromListWith (++) [(word, [n]) | (n, text) <- zip [1 :: Int ..] (Text.lines document), word <- terms text]
    terms = Text.words . Text.toLower . Text.strip
    entry (word, places) = Text.concat [Text.justifyLeft 6 '.' word, Text.pack (show (sum places))]
