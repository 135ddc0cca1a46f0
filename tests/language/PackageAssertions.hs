import Control.Exception hiding (assert)
import Test.HUnit
import Test.Hspec

-- | Prints only the verdict, since a failure's wording is the runner's own.
verdict :: IO () -> IO ()
verdict action = try action >>= putStrLn . either (\(SomeException _) -> "fails") (const "passes")

main :: IO ()
main = mapM_ verdict
  [ 'a' `shouldBe` 'a', 'a' `shouldBe` 'b', 'a' `shouldNotBe` 'a', 'a' `shouldSatisfy` (< 'b')
  , "abc" `shouldMatchList` "cab", "abb" `shouldMatchList` "aab", "abc" `shouldContain` "bc", "abc" `shouldStartWith` "b"
  , pure 'a' `shouldReturn` 'a', evaluate (error "x") `shouldThrow` errorCall "x", evaluate (error "y") `shouldThrow` errorCall "x"
  , pure () `shouldThrow` anyException, evaluate (1 `div` 0 :: Int) `shouldThrow` anyErrorCall, expectationFailure "no"
  , 'a' @?= 'a', 'a' @=? 'b', assertBool "" True, False @? "no", assert (pure True :: IO Bool), assertString "no"
  , testCaseCount (test ["a" ~: 'a' ~?= 'a', "b" ~: [True ~? "", 'a' ~=? 'b']]) @?= 3
  ]
