module DhondtSeats where

type Party = (String, Int)

quotients :: Int -> Party -> [(Double, String)]
quotients n party = take n (map share [1 ..])
  where share divisor = (fromIntegral (snd party) / divisor, fst party)

winners :: Int -> [Party] -> [String]
winners n parties = award (map (quotients n) parties) n
  where
    award queues left
      | left <= 0 || null queues = []
      | otherwise =
          let top = maximum (map (fst . head) queues)
              (before, (best : later) : after) = break ((== top) . fst . head) queues
          in snd best : award (before ++ later : after) (left - 1)

allocate :: Int -> [Party] -> [Int]
allocate n parties = map (\party -> sum [1 | w <- elected, w == fst party]) parties
  where elected = winners n parties
