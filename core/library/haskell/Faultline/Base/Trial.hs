-- | Running a test against an edited program, and running only as much of it as its wrong part needs.
--
-- One compiled variant holds many alternatives for an expression, and picks among them by the choices here.
module Faultline.Base.Trial where

import Faultline.Base.Exception
import Faultline.Base.IO
import Faultline.Base.Reflect
import Faultline.Base.Testing
import Faultline.Primitive

-- * Variants

firstChoice, secondChoice :: Int
firstChoice = maybe 0 fst (unsafePerformIO (readIORef choices))
secondChoice = maybe 0 snd (unsafePerformIO (readIORef choices))

tryTest :: Int -> Int -> Test -> IO ()
tryTest first second test = writeIORef choices (Just (first, second)) >> runTest test

-- | For a test module whose tests are listed already.
tryCase :: Int -> Int -> Int -> IO ()
tryCase first second number = writeIORef choices (Just (first, second)) >> runCase number

-- | For a test module that runs the student's code while listing its tests.
tryListing :: Int -> Int -> Test -> IO ()
tryListing first second main = writeIORef choices (Just (first, second)) >> discoverTests main

-- | The second argument, at the type of the first.
like :: a -> a -> a
like _ replacement = replacement

impossible :: a
impossible = error "there is no such choice"

-- | Ends the test, to show that it came this way, with these variables and values.
reached :: [(String, String)] -> a
reached witness = throw (Pending (unlines [name ++ " " ++ take 60 value | (name, value) <- witness]))

-- | A value as an argument is written.
argument :: Display a => a -> String
argument value = showsPrec 11 value ""

-- * Slices

-- | Writes the fields to follow, one character each, to the first place where the two sides differ or evaluation fails.
findDifference :: Test -> IO ()
findDifference (Compared actual expected _) = differs [] actual expected >>= mapM_ (emitString valueChannel . ('=' :) . reverse)
findDifference _ = pure ()

-- | The same for the first comparison that fails in a test module's test, after a dot for each one before it.
findCaseDifference :: Int -> IO ()
findCaseDifference number = writeIORef inspector inspect >> runCase number
  where
    inspect test = try (perform test) >>= either (failed test) (\() -> emitString valueChannel ".")
    failed test (SomeException _) = findDifference test >> throwIO (Pending "")

differs :: String -> a -> a -> IO (Maybe String)
differs path actual expected = try (evaluate (alike actual expected)) >>= \outcome -> case outcome of
  Left (SomeException _) -> pure (Just path)
  Right False -> pure (Just path)
  Right True
    | sortOf actual == Constructed -> fields (zip3 ['A' ..] (fieldsOf actual) (fieldsOf expected))
    | otherwise -> pure Nothing
  where
    fields [] = pure Nothing
    fields ((step, one, other) : rest) = differs (step : path) one other >>= maybe (fields rest) (pure . Just)

-- | Whether two values agree at the top.
alike :: a -> a -> Bool
alike one other
  | sortOf one /= sortOf other = False
  | otherwise = case sortOf one of
      Constructed -> primConstructorTag one == primConstructorTag other
      WholeNumber -> (primCoerce one :: Integer) == primCoerce other
      DoubleNumber -> (primCoerce one :: Double) == primCoerce other
      FloatNumber -> (primCoerce one :: Float) == primCoerce other
      Character -> (primCoerce one :: Char) == primCoerce other
      _ -> True

-- | Evaluates the actual value along the path in the input and nowhere else. Laziness makes the coverage a slice.
followPath :: Test -> IO ()
followPath test = judge "P" (follow test)

followCasePath :: Int -> IO ()
followCasePath number = writeIORef inspector follow >> runCase number

follow :: Test -> IO ()
follow (Compared actual _ _) = getChar >>= \mark -> if mark == '.' then pure () else do
  path <- getContents
  evaluate (foldl field actual path) >> throwIO (Pending "")
  where
    field value step = fieldsOf value !! (fromEnum step - fromEnum 'A')
follow _ = pure ()
