import Data.List (sort)
import qualified Data.Map as Map
import Test.QuickCheck
import Test.QuickCheck.Monadic

-- | Prints only what does not depend on the seed.
check :: Testable p => p -> IO ()
check p = quickCheckWithResult stdArgs {chatty = False} p >>= \result -> case result of
  Failure {} -> print (failingTestCase result)
  GaveUp {} -> putStr (output result)
  NoExpectedFailure {} -> putStrLn "no expected failure"
  Success {} -> print (numTests result)

main :: IO ()
main = do
  quickCheck (\xs -> reverse (reverse xs) == (xs :: [Int]))
  quickCheck (1 + 1 == (2 :: Int))
  quickCheck (withMaxSuccess 7 (\(Positive n) -> label "positive" (n > (0 :: Int))))
  check (\n -> n < (10 :: Int))
  check (\xs -> length (xs :: [Bool]) < 3)
  check (\xs -> sort xs === (xs :: [Bool]))
  check (\(NonEmpty xs) (Positive n) -> length (xs :: [()]) > 100 + n)
  check (\xs -> head xs == (head xs :: Int))
  check (\m -> Map.size (m :: Map.Map Bool ()) < 2)
  check (\n -> n > (1000 :: Int) ==> True)
  check (expectFailure (\b -> b || not b))
  check (forAll (choose (1, 6 :: Int)) (\n -> n >= 1 .&&. n <= 6))
  check (conjoin [property True, counterexample "second" (\n -> abs n < (3 :: Integer))])
  check (\b -> b .||. not b)
  check (\f -> applyFun (f :: Fun Int Bool) 1 == applyFun f 1)
  check (monadicIO (pick (elements "a") >>= run . pure >>= assert . (== 'b')))
  check (forAll (vectorOf 4 (arbitrary `suchThat` even) >>= shuffle) (\ns -> length ns == 4 && all even (ns :: [Int])))
  print (shrink (-9 :: Int), shrink [1, 2, 3 :: Int], shrink 'Z', shrink (Just True, LT), shrink (Positive (4 :: Int)))
