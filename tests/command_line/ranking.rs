//! The ranking that tries edits, on faults that coverage cannot tell apart from the lines around them.

use serde_json::{Value, json};

use crate::folder::{Folder, column};

fn locate(module: &str, tests: &str, options: &str) -> Value {
    Folder::with(&[("M.hs", module), ("tests.txt", tests)]).json(&format!("locate M.hs tests.txt {options}")).1
}

/// The first suspect's line and expression.
fn first(report: &Value, module: &str) -> (u64, String) {
    let at = |field: &str| report["ranking"][0]["expression"][field].as_u64().unwrap() as usize;
    let line = module.lines().nth(at("line") - 1).unwrap();
    (report["ranking"][0]["line"].as_u64().unwrap(), line[at("column") - 1..at("end_column") - 1].into())
}

const SPREAD: &str = "\
spread :: [Int] -> Int
spread xs = highest - lowest
  where
    highest = foldr1 max xs
    lowest = foldr1 max xs
";
const SPREAD_TESTS: &str = "spread [4] == 0\nspread [1, 5, 2] == 4\nspread [9, 3] == 6\n";

#[test]
fn a_wrong_name_is_found_among_lines_that_always_run_together() {
    assert_eq!(first(&locate(SPREAD, SPREAD_TESTS, ""), SPREAD), (5, "max".into()));
}

#[test]
fn no_passing_test_is_needed() {
    let report = locate(SPREAD, "spread [1, 5, 2] == 4\nspread [9, 3] == 6\n", "");
    assert_eq!(first(&report, SPREAD), (5, "max".into()));
}

#[test]
fn the_evidence_does_not_give_the_fix_away() {
    let report = locate(SPREAD, SPREAD_TESTS, "");
    assert_eq!(report["ranking"][0]["evidence"], "A small change here puts both failing tests right and breaks none.");
}

#[test]
fn the_same_input_gives_the_same_ranking() {
    assert_eq!(locate(SPREAD, SPREAD_TESTS, ""), locate(SPREAD, SPREAD_TESTS, ""));
}

#[test]
fn comments_and_names_are_not_evidence() {
    let renamed = SPREAD.replace("highest", "theFault").replace("max xs\n    lowest", "max xs -- BUG\n    lowest");
    let scores = |module| column(&locate(module, SPREAD_TESTS, "")["ranking"], "line");
    assert_eq!(scores(&renamed), scores(SPREAD));
}

#[test]
fn the_mutation_formulas_rank_every_line_that_an_edit_affects() {
    let module = "double x = x + x\nsucc' x = x - 1\nboth x = succ' (double x)\n";
    let tests = "double 3 == 6\ndouble 5 == 10\nboth 2 == 5\nboth 4 == 9\nsucc' 1 == 2\n";
    for method in ["metallaxis", "muse"] {
        assert_eq!(locate(module, tests, &format!("--method {method}"))["ranking"][0]["line"], 2, "{method}");
    }
}

#[test]
fn a_missing_clause_is_a_suspect_with_the_value_that_fell_through() {
    let module = "pairs :: [Int] -> [Int]\npairs [] = []\npairs (a:b:rest) = a * b : pairs rest\n";
    let report = locate(module, "pairs [2, 3] == [6]\npairs [2, 3, 7] == [6, 7]\n", "");
    assert_eq!(report["ranking"][0]["line"], 3);
    assert_eq!(report["ranking"][0]["witness"], "No case matches `[7]`.");
}

#[test]
fn two_faults_take_the_first_two_places() {
    let module = "area w h = w + h\nedge w h = 2 * (w - h)\nname = \"box\"\nall' w h = (name, area w h, edge w h)\n";
    let tests = "area 2 2 == 4\narea 3 5 == 15\narea 1 7 == 7\nedge 3 0 == 6\nedge 4 1 == 10\nedge 7 2 == 18\nname == \"box\"\n";
    let mut lines: Vec<_> = (0..2).map(|place| locate(module, tests, "")["ranking"][place]["line"].as_u64()).collect();
    lines.sort();
    assert_eq!(lines, [Some(1), Some(2)]);
}

#[test]
fn an_instance_method_is_edited_like_any_function() {
    let module = "\
newtype Total = Total Int deriving (Eq, Show)
instance Semigroup Total where
  Total a <> Total b = Total (a - b)
total :: [Int] -> Total
total xs = foldr1 (<>) (map Total xs)
";
    let report = locate(module, "total [3] == Total 3\ntotal [3, 0] == Total 3\ntotal [1, 2, 8] == Total 11\n", "");
    assert_eq!(first(&report, module), (3, "-".into()));
}

#[test]
fn the_tests_of_a_test_module_guide_edits_too() {
    let tests = "\
import Spread
import Test.Hspec
main = hspec $ do
  it \"one\" $ spread [4] `shouldBe` 0
  it \"three\" $ spread [1, 5, 2] `shouldBe` 4
  it \"two\" $ spread [9, 3] `shouldBe` 6
";
    let module = format!("module Spread where\n{SPREAD}");
    let report = Folder::with(&[("Spread.hs", &module), ("Tests.hs", tests)]).json("locate Spread.hs Tests.hs").1;
    assert_eq!(first(&report, &module), (6, "max".into()));
}

#[test]
fn bare_tests_point_at_an_edit_that_changes_only_the_wrong_values() {
    let module =
        "fee :: Int -> Int\nfee age = base + extra\n  where\n    base = 10\n    extra = if age > 18 then 5 else 0\n";
    let folder =
        Folder::with(&[("M.hs", module), ("pass.txt", "fee 3\nfee 17\nfee 19\nfee 40\n"), ("fail.txt", "fee 18\n")]);
    assert_eq!(first(&folder.json("locate M.hs --pass pass.txt --fail fail.txt").1, module), (5, ">".into()));
}

#[test]
fn a_property_that_no_edit_can_satisfy_is_itself_doubted() {
    let module = "\
-- >>> twice [1, 2]
-- [1,2,1,2]
twice :: [Int] -> [Int]
twice xs = xs ++ xs

prop_twice :: [Int] -> Bool
prop_twice xs = length (twice xs) == length xs + 2 * sum xs
";
    let report = Folder::with(&[("M.hs", module)]).json("locate M.hs").1;
    assert_eq!(column(&report["tests"], "verdict"), json!(["pass", "fail"]));
    assert!(report["tests"][1].to_string().contains("check that the property says what you mean"), "{report}");
}

#[test]
fn an_assertion_in_a_test_module_is_sliced() {
    let module = "module Pair where\npair :: Int -> (Int, String)\npair n =\n  ( n + 1\n  , show n\n  )\n";
    let tests = "\
import Pair
import Test.Hspec
main = hspec $ do
  it \"digits\" $ pair 5 `shouldBe` (6, \"5\")
  it \"words\" $ do
    fst (pair 0) `shouldBe` 1
    pair 1 `shouldBe` (2, \"first of many, in words\")
";
    let report = Folder::with(&[("Pair.hs", module), ("Tests.hs", tests)]).json("locate Pair.hs Tests.hs").1;
    let place = |line: u64| report["ranking"].as_array().unwrap().iter().position(|suspect| suspect["line"] == line);
    assert!(place(5) < place(4), "{report}");
}

#[test]
fn only_tests_in_a_loop_that_has_used_the_whole_cap_are_given_up_sooner() {
    let module = "spin :: Int -> Int\nspin n = if n < 0 then 0 else spin (n + 1)\n\
        count :: Int -> Int\ncount n = if n == 0 then 0 else count (n - 1)\n";
    let folder = Folder::with(&[("M.hs", module), ("tests.txt", "spin 1 == 0\nspin 2 == 0\ncount 15000000 == 0\n")]);
    let tests = &folder.json("test M.hs tests.txt").1["tests"];
    assert_eq!(column(tests, "verdict"), json!(["fail", "fail", "pass"]));
    assert!(tests[0].to_string().contains("50 million") && tests[1].to_string().contains("10 million"), "{tests}");
}
