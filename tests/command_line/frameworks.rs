//! Suites as courses write them: hspec, HUnit, tasty and QuickCheck.

use serde_json::{Value, json};

use crate::folder::{Folder, column};

/// Line 6 drops an element that is already there.
const SORTED: &str = "module Sorted where
insert :: Int -> [Int] -> [Int]
insert x [] = [x]
insert x (y : ys)
  | x < y = x : y : ys
  | x == y = y : ys
  | otherwise = y : insert x ys
";

fn tests_of(suite: &str) -> Value {
    let folder = Folder::with(&[("Sorted.hs", SORTED), ("Tests.hs", &format!("import Sorted\n{suite}"))]);
    let (_, report) = folder.json("test Sorted.hs Tests.hs");
    assert_eq!(report["diagnostics"], json!([]));
    report["tests"].clone()
}

#[test]
fn hspec_runs_every_example_even_when_told_to_fail_fast() {
    let tests = tests_of(
        "import Test.Hspec
import Test.Hspec.Runner
main = hspecWith defaultConfig {configFailFast = True, configFastFail = True} $ do
  describe \"repeats\" $ it \"keeps both\" $ insert 1 [1] `shouldBe` [1, 1]
  describe \"others\" $ do
    it \"empty\" $ insert 1 [] == [1]
    xit \"later\" False
",
    );
    assert_eq!(column(&tests, "verdict"), json!(["fail", "pass", "skip"]));
    assert_eq!(column(&tests, "group"), json!(["repeats", "others", "others"]));
    assert_eq!((&tests[0]["expected"], &tests[0]["actual"]), (&json!("[1,1]"), &json!("[1]")));
}

#[test]
fn hspec_hooks_run_round_each_example_from_the_outside_in() {
    let tests = tests_of(
        "import Test.Hspec
main = hspec $ before_ (putStr \"outer \") $ after_ (putStr \"done\") $ before (pure \"inner \") $ do
  it \"passes\" putStr
  it \"fails\" $ \\text -> putStr text >> expectationFailure \"no\"
",
    );
    assert_eq!(column(&tests, "verdict"), json!(["pass", "fail"]));
    assert_eq!(column(&tests, "output"), json!(["outer inner done", "outer inner done"]));
}

#[test]
fn hunit_names_a_test_by_its_labels_or_else_its_position() {
    let tests = tests_of(
        "import Test.HUnit
main = runTestTT $ test [\"empty\" ~: insert 1 [] ~?= [1], \"more\" ~: [[1, 1] ~=? insert 1 [1], True ~? \"no\"]]
",
    );
    assert_eq!(column(&tests, "name"), json!(["empty", "more / test 0", "more / test 1"]));
    assert_eq!(column(&tests, "verdict"), json!(["pass", "fail", "pass"]));
}

#[test]
fn tasty_records_each_kind_and_passes_options_down() {
    let tests = tests_of(
        "import Test.Tasty
import Test.Tasty.Golden.Advanced
import Test.Tasty.HUnit
import Test.Tasty.QuickCheck
main = defaultMain $ localOption (QuickCheckTests 3) $ testGroup \"all\"
  [ testCase \"unit\" $ insert 1 [1] @?= [1, 1]
  , testProperty \"property\" $ \\() -> putStr \".\"
  , goldenTest \"golden\" (pure 'a') (pure 'b') (\\a b -> pure (Just [a, b])) (\\_ -> pure ())
  ]
",
    );
    assert_eq!(column(&tests, "kind"), json!(["unit", "property", "golden"]));
    assert_eq!(column(&tests, "verdict"), json!(["fail", "pass", "fail"]));
    assert_eq!((&tests[1]["output"], &tests[2]["detail"]), (&json!("..."), &json!("ab")));
}

#[test]
fn a_failing_property_covers_only_what_its_shrunk_counterexample_does() {
    let tests = tests_of(
        "import Test.QuickCheck
main = quickCheck $ \\xs -> length (insert 7 xs) == length xs + 1
",
    );
    assert_eq!(column(&tests, "cause"), json!(["wrong"]));
    assert!(tests[0]["detail"].as_str().unwrap().ends_with(":\n[7]"));
    assert_eq!(tests[0]["covered_lines"], json!([5, 6]));
}

#[test]
fn a_property_that_throws_has_crashed_on_its_smallest_input() {
    let tests = tests_of(
        "import Test.QuickCheck
main = quickCheck $ \\xs -> length xs < 2 || error \"too long\" (insert 0 xs)
",
    );
    assert_eq!(column(&tests, "cause"), json!(["crashed"]));
    let detail = tests[0]["detail"].as_str().unwrap();
    assert!(detail.contains("too long") && detail.ends_with(":\n[0,0]"), "{detail}");
}

#[test]
fn a_property_that_loops_names_its_input_and_covers_only_that_trial() {
    let tests = tests_of(
        "import Test.QuickCheck
main = quickCheck $ forAll (elements [1 .. 30]) $ \\n ->
  if n == 17 then insert n [] === let xs = xs in xs else property (insert 0 [n] == [0, n])
",
    );
    assert_eq!(column(&tests, "cause"), json!(["looped"]));
    assert!(tests[0]["detail"].as_str().unwrap().contains("It was trying:\n17"), "{}", tests[0]["detail"]);
    assert_eq!(tests[0]["covered_lines"], json!([3]));
}

#[test]
fn at_the_console_a_suite_can_stop_at_its_first_failure() {
    let suite = "import Test.Hspec
import Test.Hspec.Runner
main = hspecWith defaultConfig {configFailFast = True} $ it \"a\" True >> it \"b\" ('x' `shouldBe` 'y') >> it \"c\" True
";
    let ran = Folder::with(&[("Tests.hs", suite)]).run("run Tests.hs");
    assert_eq!(ran.out, "a: ok\nb: FAILED\n  expected: 'y'\n   but got: 'x'\n2 tests, 1 failure\n");
    assert_eq!(ran.status, 1);
}
