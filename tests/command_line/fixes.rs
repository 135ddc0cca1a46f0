//! `fix`, and `--reference`.

use serde_json::{Value, json};

use crate::folder::{Folder, column};

const SIGN: &str = "-- The sign of a number.\nsign :: Int -> Int\nsign n\n  | n <= 0    = -1  -- below zero\n  | n == 0    = 0\n  | otherwise = 1\n";
const SIGN_TESTS: &str = "sign 0 == 0\nsign 1 == 1\nsign 5 == 1\nsign (-1) == -1\nsign (-7) == -1\n";
const TOTAL: &str = "total :: [Int] -> Int\ntotal [] = 0\ntotal (x : xs) = abs x + total xs\n";
const TOTAL_REFERENCE: &str = "total :: [Int] -> Int\ntotal = foldl (+) 0\n";

fn folder(module: &str, tests: &str) -> Folder {
    Folder::with(&[("M.hs", module), ("tests.txt", tests)])
}

fn fix(module: &str, tests: &str) -> (i32, Value) {
    folder(module, tests).json("fix M.hs tests.txt")
}

#[test]
fn a_fix_is_shown_as_a_diff_and_written_only_when_asked() {
    let folder = folder(SIGN, SIGN_TESTS);
    let ran = folder.run("fix M.hs tests.txt");
    assert!(ran.out.contains("-  | n <= 0    = -1  -- below zero\n+  | n < 0    = -1  -- below zero\n"), "{}", ran.out);
    assert_eq!((ran.status, folder.read("M.hs")), (0, SIGN.into()));
    assert_eq!(folder.run("fix M.hs tests.txt --write").status, 0);
    assert_eq!(folder.read("M.hs"), SIGN.replace("<=", "<"));
    let again = folder.run("fix M.hs tests.txt");
    assert!(again.status == 0 && again.out.contains("nothing to fix"));
}

#[test]
fn writing_keeps_the_byte_order_mark_and_refuses_to_change_other_bytes() {
    let marked = format!("\u{feff}{}", SIGN.replace('\n', "\r\n"));
    let folder = folder(&marked, SIGN_TESTS);
    folder.run("fix M.hs tests.txt --write");
    assert_eq!(folder.read("M.hs"), marked.replace("<=", "<"));
    let latin = [b"-- caf\xe9\n", SIGN.as_bytes()].concat();
    folder.write("M.hs", &latin);
    assert_eq!(folder.run("fix M.hs tests.txt --write").status, 2);
    assert_eq!(std::fs::read(folder.path("M.hs")).unwrap(), latin);
}

#[test]
fn three_independent_faults_take_three_steps() {
    let right = "area :: Int -> Int -> Int\narea w h = w * h\nsize :: [a] -> Int\nsize [] = 0\nsize (_ : xs) = 1 + size xs\nlarger :: Int -> Int -> Int\nlarger a b = max a b\n";
    let wrong = right.replace("w * h", "w + h").replace("= 0", "= 1").replace("max", "min");
    let tests = "area 3 4 == 12\narea 5 7 == 35\nsize [] == 0\nsize \"abc\" == 3\nlarger 1 2 == 2\nlarger 9 4 == 9\n";
    let (status, report) = fix(&wrong, tests);
    assert_eq!((status, &report["fixes"][0]["source"]), (0, &json!(right)));
    assert_eq!(column(&report["fixes"][0]["steps"], "multiplicity"), json!([1, 1, 1]));
    assert_eq!((&report["repair"]["density"], &report["repair"]["depth"]), (&json!(3), &json!(3)));
}

#[test]
fn a_fault_that_neither_edit_helps_alone_has_multiplicity_two() {
    let right = "box :: Int -> Int -> (Int, Int)\nbox w h =\n  ( w * h\n  , 2 * (w + h)\n  )\n";
    let wrong = right.replace("w + h", "w - h").replace("w * h", "w + h");
    let folder = folder(&wrong, "box 3 5 == (15, 16)\nbox 7 4 == (28, 22)\nbox 9 6 == (54, 30)\n");
    let (_, report) = folder.json("fix M.hs tests.txt");
    assert_eq!(report["fixes"][0]["source"], right);
    assert_eq!(column(&report["fixes"][0]["steps"], "multiplicity"), json!([2]));
    assert_eq!(report["repair"]["depth"], 1);
    assert_eq!(folder.run("fix M.hs tests.txt --sites 1").status, 1);
}

#[test]
fn a_fault_that_hides_another_makes_depth_exceed_density() {
    let right = "area :: Int -> Int -> Int\narea w h = w * h\nlabel :: Int -> Int -> Int -> String\nlabel w h cost = if cost == 0 then \"free\" else show (area w h)\n";
    let wrong = right.replace("w * h", "w + h").replace("==", "/=");
    let tests = "label 3 4 0 == \"free\"\nlabel 2 5 0 == \"free\"\nlabel 5 7 1 == \"35\"\nlabel 9 4 2 == \"36\"\n";
    let (_, report) = fix(&wrong, tests);
    assert_eq!(report["fixes"][0]["source"], right);
    assert_eq!((&report["repair"]["density"], &report["repair"]["depth"]), (&json!(1), &json!(2)));
}

#[test]
fn a_fix_has_only_the_brackets_that_it_needs() {
    let right = "mean :: Int -> Int -> Int\nmean a b = (a + b) `div` (2)\n";
    let (_, report) = fix(&right.replace("(a + b)", "a + b"), "mean 2 4 == 3\nmean 10 20 == 15\nmean 0 8 == 4\n");
    assert_eq!(report["fixes"][0]["source"], right);
}

#[test]
fn a_stub_is_left_alone_and_the_fix_is_partial() {
    let module = format!("{SIGN}zero :: Int\nzero = undefined\n");
    let (status, report) = fix(&module, &format!("{SIGN_TESTS}zero == 0\n"));
    assert_eq!((status, &report["fixes"][0]["source"]), (1, &json!(module.replace("<=", "<"))));
    assert_eq!((&report["fixes"][0]["complete"], &report["fixes"][0]["failing"]), (&json!(false), &json!([5])));
    assert_eq!(fix(&module, "zero == 0\n").1["fixes"], json!([]));
}

#[test]
fn a_test_that_contradicts_the_rest_gets_no_special_case() {
    let (status, report) = fix(
        "double :: Int -> Int\ndouble n = n * 2\n",
        "double 36 == 72\ndouble 37 == 0\ndouble 38 == 76\ndouble 1 == 2\ndouble 35 == 70\n",
    );
    assert_eq!((status, &report["fixes"]), (1, &json!([])));
}

#[test]
fn fixes_that_the_tests_cannot_tell_apart_lead_to_a_question() {
    let (_, report) = fix("combine :: Int -> Int -> Int\ncombine a b = a - b\n", "combine 2 2 == 4\n");
    let question = &report["repair"]["question"];
    assert!(question["input"].as_str().unwrap().starts_with("combine "));
    assert_ne!(question["values"][0], question["values"][1]);
    assert_eq!(report["fixes"][1]["complete"], false);
}

#[test]
fn a_change_to_a_value_that_was_only_marked_wrong_is_a_guess_and_is_not_written() {
    let folder = Folder::with(&[("M.hs", SIGN), ("pass.txt", "sign 1\nsign (-1)\n"), ("fail.txt", "sign 0\n")]);
    let (status, report) = folder.json("fix M.hs --pass pass.txt --fail fail.txt --write");
    assert!(report["fixes"][0]["doubt"].as_str().unwrap().contains("marked wrong"));
    assert_eq!((status, folder.read("M.hs")), (1, SIGN.into()));
}

#[test]
fn a_reference_gives_the_smallest_differing_input_a_ranking_and_a_fix() {
    let folder = Folder::with(&[("M.hs", TOTAL), ("R.hs", TOTAL_REFERENCE)]);
    let (_, report) = folder.json("locate M.hs --reference R.hs");
    let first = &report["tests"][0];
    assert_eq!([&first["name"], &first["expected"], &first["actual"]], ["total [(-1)]", "-1", "1"]);
    assert_eq!(report["ranking"][0]["line"], 3);
    let (status, report) = folder.json("fix M.hs --reference R.hs");
    assert_eq!((status, &report["fixes"][0]["source"]), (0, &json!(TOTAL.replace("abs ", ""))));
}

#[test]
fn inputs_on_which_the_reference_fails_are_outside_the_specification() {
    let reference = "total :: [Int] -> Int\ntotal xs | all (>= 0) xs = sum xs\n";
    let folder = Folder::with(&[("M.hs", TOTAL), ("R.hs", reference)]);
    assert_eq!(folder.run("test M.hs --reference R.hs").status, 0);
}

#[test]
fn a_reference_with_nothing_to_compare_is_refused() {
    let folder = Folder::with(&[("M.hs", SIGN), ("tests.txt", SIGN_TESTS), ("R.hs", TOTAL_REFERENCE)]);
    let ran = folder.run("test M.hs tests.txt --reference R.hs");
    assert!(ran.status == 2 && ran.err.contains("`R.hs` exports no function"), "{}", ran.err);
}

#[test]
fn a_reference_that_does_not_compile_is_named() {
    let folder = Folder::with(&[("M.hs", TOTAL), ("R.hs", "\ntotal = summ\n")]);
    let ran = folder.run("test M.hs --reference R.hs");
    assert!(ran.status == 2 && ran.err.contains("the reference `R.hs` does not compile: on line 2"), "{}", ran.err);
}

#[test]
fn a_missing_guard_is_made_from_its_neighbour() {
    let right = "inside :: Int -> Int -> Bool\ninside row col\n  | row * 3 > 20 = False\n  | col * 3 > 20 = False\n  | otherwise = True\n";
    let wrong = right.replace("  | col * 3 > 20 = False\n", "");
    let tests = "inside 1 6\ninside 6 1\ninside 6 6\ninside 0 0\nnot (inside 0 8)\nnot (inside 9 0)\nnot (inside 7 1)\nnot (inside 1 7)\nnot (inside 6 9)\n";
    let source = fix(&wrong, tests).1["fixes"][0]["source"].as_str().unwrap().to_owned();
    assert!(source.contains("col * 3 > 20"), "{source}");
}

#[test]
fn a_let_that_was_meant_to_shadow_gets_another_name() {
    let wrong = "net :: Int -> Int\nnet pay = let pay = pay - 15 in max 0 pay\n";
    let (_, report) = fix(wrong, "net 20 == 5\nnet 100 == 85\nnet 3 == 0\n");
    assert_eq!(report["fixes"][0]["source"], "net :: Int -> Int\nnet pay = let pay' = pay - 15 in max 0 pay'\n");
}

#[test]
fn a_reference_lends_a_phrase_in_the_students_own_names() {
    let wrong = "boxes :: Int -> Int -> Int\nboxes items size = items `div` size\n";
    let reference =
        "boxes :: Int -> Int -> Int\nboxes n k | k > 0 && n >= 0 = whole\n  where whole = (n + k - 1) `div` k\n";
    let (_, report) = Folder::with(&[("M.hs", wrong), ("R.hs", reference)]).json("fix M.hs --reference R.hs");
    let best = &report["fixes"][0];
    assert!(best["complete"] == true && best["source"].as_str().unwrap().contains("items + size - 1"), "{best}");
}

#[test]
fn a_suggested_input_reaches_code_that_no_test_does() {
    let (_, report) =
        folder(SIGN.replace("<=", "<").as_str(), "sign 1 == 1\nsign (-2) == -1\n").json("suggest M.hs tests.txt");
    assert_eq!(report["suggestions"], json!(["sign 0 -- reaches code on line 5 that no test does"]));
}
