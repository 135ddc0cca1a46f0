//! Tables II and III of "HaskellFL: A Tool for Detecting Logical Errors in Haskell", and that tool's command line.

use serde_json::json;

use crate::folder::{Folder, column};

const MID: &str = "module Main where
  mid x y z = if y < z
    then if x < y
      then y
      else if x < z
        then x
        else z
    else if x > y
      then y
      else if x > z
        then x
        else z
";

fn version(number: u32) -> Folder {
    let (code, pass, fail) = match number {
        1 => (MID.replace("y < z", "y < z - 1"), "mid 3 3 5\nmid 3 2 1\nmid 5 5 5\nmid 2 1 3", "mid 1 2 3\nmid 5 3 4"),
        _ => {
            (MID.replacen("then x", "then y", 1), "mid 3 3 5\nmid 1 2 3\nmid 3 2 1\nmid 5 5 5\nmid 5 3 4", "mid 2 1 3")
        }
    };
    Folder::with(&[("mid.hs", &code), ("pass.txt", pass), ("fail.txt", fail)])
}

/// In hundredths, for lines 1 to 12.
fn scores(number: u32, method: &str) -> [u32; 12] {
    let (status, report) =
        version(number).json(&format!("locate mid.hs --pass pass.txt --fail fail.txt --method {method}"));
    assert_eq!(status, 0);
    let mut scores = [0; 12];
    for suspect in report["ranking"].as_array().unwrap() {
        scores[suspect["line"].as_u64().unwrap() as usize - 1] =
            (suspect["score"].as_f64().unwrap() * 100.0).round() as u32;
    }
    scores
}

#[test]
fn table_two_has_these_scores() {
    assert_eq!(scores(1, "tarantula"), [0, 50, 0, 0, 0, 0, 0, 67, 67, 67, 0, 67]);
    assert_eq!(scores(1, "ochiai"), [0, 58, 0, 0, 0, 0, 0, 71, 50, 50, 0, 50]);
    assert_eq!(scores(2, "tarantula"), [0, 50, 63, 0, 71, 83, 0, 0, 0, 0, 0, 0]);
    assert_eq!(scores(2, "ochiai"), [0, 41, 50, 0, 58, 71, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn table_two_has_this_coverage() {
    let (_, report) = version(2).json("locate mid.hs --pass pass.txt --fail fail.txt");
    let expected = json!([[2, 3, 5, 6], [2, 3, 4], [2, 8, 9], [2, 8, 10, 12], [2, 3, 5, 7], [2, 3, 5, 6]]);
    assert_eq!(column(&report["tests"], "covered_lines"), expected);
    assert_eq!(column(&report["tests"], "verdict"), json!(["pass", "pass", "pass", "pass", "pass", "fail"]));
}

#[test]
fn table_three_has_these_exam_scores() {
    let exam = |number, fault: usize, method| {
        let scores = scores(number, method);
        let read = scores.iter().filter(|&&score| score >= scores[fault - 1]).count();
        (read as f64 * 100.0 / 12.0).round()
    };
    assert_eq!([exam(1, 2, "tarantula"), exam(1, 2, "ochiai")], [42.0, 17.0]);
    assert_eq!([exam(2, 6, "tarantula"), exam(2, 6, "ochiai")], [8.0, 8.0]);
}

#[test]
fn haskellfl_form_prints_its_rows() {
    let ran = version(2).run("mid.hs pass.txt fail.txt Ochiai");
    let ranked = "Line = 6, Score = 0.707\nLine = 5, Score = 0.577\nLine = 3, Score = 0.5\nLine = 2, Score = 0.408\n";
    let others = [12, 10, 9, 8, 7, 4].map(|line| format!("Line = {line}, Score = 0.0\n")).concat();
    assert_eq!((ran.status, ran.out), (0, format!("\"## HaskellFL ##\"\n\"Ochiai: \"\n{ranked}{others}\n")));
}

#[test]
fn haskellfl_form_asks_for_a_method_or_takes_ochiai_when_nobody_answers() {
    let asked = version(2).feed(&["mid.hs", "pass.txt", "fail.txt"], "1\n3\n").out;
    assert!(asked.contains("Line = 6, Score = 0.833") && !asked.contains("0.707"), "{asked}");
    assert!(version(2).run("mid.hs pass.txt fail.txt").out.contains("Line = 6, Score = 0.707"));
}

#[test]
fn haskellfl_form_runs_an_ill_typed_program_and_says_so() {
    let folder =
        Folder::with(&[("a.hs", "half :: Int -> Bool\nhalf n = n / 2"), ("pass", "half 8"), ("fail", "half 7")]);
    let ran = folder.run("a.hs pass fail run half");
    assert_eq!(ran.out, "\"## HaskellFL ##\"\n\"Passing Tests:\"\nOutput: 4\n\n\"Failing Tests:\"\nOutput: 3\n\n");
    assert!(ran.status == 0 && ran.err.contains("a.hs:2:"), "{}", ran.err);
}
