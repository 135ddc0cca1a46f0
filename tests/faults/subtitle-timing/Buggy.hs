module SubtitleTiming where

type Cue = (Int, Int, String)

pad :: Int -> String
pad n = if n < 10 then '0' : show n else show n

stamp :: Int -> String
stamp t = pad (t `div` 3600) ++ ":" ++ pad minutes ++ ":" ++ pad (t `mod` 60)
  where minutes = t `div` 60

shift :: Int -> [Cue] -> [Cue]
shift d cues =
  [ (from + d, to + d, text)
  | (from, to, text) <- cues
  , to + d > 0 ]

showing :: Int -> [Cue] -> [String]
showing t cues = [text | (from, to, text) <- cues, from <= t, t < to]
