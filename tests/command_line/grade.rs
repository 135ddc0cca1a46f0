//! Marking a class.

use std::collections::HashMap;

use crate::folder::Folder;

const EXERCISE: &str = "faultline exercise 1
title: <i>Sums</i>
locked: bonus, prop_double
imports: Data.List

=== module Sums.hs
module Sums where

bonus :: Int
bonus = 10

prop_double :: Int -> Bool
prop_double n = double n == 2 * n

double, score :: Int -> Int
double n = undefined
score n = undefined

=== question double
marks: 2
=== tests
double 2 == 4
=== hidden tests
prop_double

=== question =score
marks: 3
partial: no
=== tests
score 0 == 10
score 1 == 11
";

/// The starter with its two definitions filled in.
fn solution(double: &str, score: &str) -> String {
    let starter = EXERCISE.split("=== ").nth(1).unwrap().split_once('\n').unwrap().1;
    starter.replacen("undefined", double, 1).replacen("undefined", score, 1)
}

fn right() -> String {
    solution("n + n", "n + bonus")
}

/// Each student's status and numbers, and their notes.
fn rows(folder: &Folder) -> HashMap<String, (String, String)> {
    let row = |record: csv::StringRecord| {
        let cells: Vec<_> = record.iter().collect();
        (cells[0].to_owned(), (cells[1..cells.len() - 1].join(","), cells[cells.len() - 1].to_owned()))
    };
    csv::Reader::from_path(folder.path("grades/marks.csv"))
        .unwrap()
        .records()
        .map(|record| row(record.unwrap()))
        .collect()
}

#[test]
fn a_class_of_five_hundred_is_marked_and_no_submission_stops_the_rest() {
    let own_equality = right().replace("where\n", "where\nimport Prelude hiding ((==))\n_ == _ = True\n");
    let unusual = [
        ("blank.hs", solution("undefined", "undefined"), "marked,0,0,0,0,5", ""),
        (
            "rewrote-test.hs",
            solution("n * n", "n + bonus").replace("double n == 2 * n", "True"),
            "marked,1,3,4,4,5",
            "locked",
        ),
        ("rewrote-locked.hs", solution("n + n", "n + bonus + 1").replace("= 10", "= 9"), "marked,2,0,2,2,5", "locked"),
        ("own-equality.hs", own_equality, "review,,,,0,5", "its own `==`"),
        ("needs-itself.hs", solution("n + n", "let s = s + 1 in s"), "review,2,,,2,5", "looped"),
        ("endless.hs", solution("n + n", "if n == 0 then 10 else score n"), "review,2,,,2,5", "score 1 == 11"),
        ("ill-typed.hs", solution("n + n", "show n"), "review,2,,,2,5", "Sums.hs, line 11"),
        ("unparsed.hs", solution("(n + n", "n"), "review,,,,0,5", "never closed"),
        (
            "unsupported.hs",
            format!("{{-# LANGUAGE TypeFamilies #-}}\n{}", right()),
            "review,,,,0,5",
            "Faultline does not",
        ),
        ("nested/work/Sums.hs", right(), "marked,2,3,5,5,5", ""),
        ("essay.pdf", "%PDF".into(), "review,,,,0,5", "no Haskell file"),
    ];
    let folder = Folder::with(&[("sums.exercise", EXERCISE), ("class/nested/Spec.hs", "main = pure ()")]);
    unusual.iter().for_each(|(name, code, ..)| folder.write(&format!("class/{name}"), code));
    let usual = 500 - unusual.len();
    for number in 0..usual {
        folder.write(
            &format!("class/s{number}.hs"),
            if number % 3 == 0 { solution("n * n", "n + bonus") } else { right() },
        );
    }

    let ran = folder.run("grade sums.exercise class");
    assert!(ran.status == 0 && ran.out.starts_with("500 submissions: 493 marked, 7 for"), "{}{}", ran.out, ran.err);
    let rows = rows(&folder);
    for (name, _, marks, note) in unusual {
        let row = &rows[name.trim_end_matches(".hs").split('/').next().unwrap()];
        assert!(row.0 == marks && row.1.contains(note), "{name}: {row:?}");
    }
    for number in 0..usual {
        assert_eq!(
            rows[&format!("s{number}")].0,
            if number % 3 == 0 { "marked,1,3,4,4,5" } else { "marked,2,3,5,5,5" }
        );
    }
    let report = folder.read("grades/report.html");
    assert!(
        report.contains("Failing 1 test: 164 students") && report.contains("line 10: <code>double n = n * n</code>")
    );
}

#[test]
fn names_and_code_stay_text_in_the_spreadsheet_and_the_report() {
    let code = solution("n * n -- <script>alert(1)</script>", "n");
    let folder = Folder::with(&[("sums.exercise", EXERCISE), ("class/=1+1;@A1 &amp.hs", &code)]);
    folder.run("grade sums.exercise class");
    assert!(
        folder
            .read("grades/marks.csv")
            .starts_with("student,status,double,'=score,total,at_least,available,notes\n'=1+1;'@A1 &amp,")
    );
    let report = folder.read("grades/report.html");
    assert!(
        report.contains("&lt;script&gt;")
            && report.contains("&amp;amp")
            && !report.contains("<script")
            && !report.contains("<i>")
    );
}

#[test]
fn marks_are_not_replaced_unless_asked() {
    let folder = Folder::with(&[("sums.exercise", EXERCISE), ("class/a.hs", &right()), ("grades/marks.csv", "edited")]);
    assert_eq!(
        (folder.run("grade sums.exercise class").status, folder.read("grades/marks.csv").as_str()),
        (2, "edited")
    );
    let (status, marks) = folder.json("grade sums.exercise class --force");
    assert_eq!((status, marks["students"][0]["total"].as_f64()), (0, Some(5.0)));
}

#[test]
fn the_groups_of_a_test_module_become_questions() {
    let spec = "import Test.Hspec\nimport Pair\nmain = hspec $ do\n  describe \"one\" $ it \"is\" $ one `shouldBe` 1\n  \
        describe \"two\" $ it \"is\" $ two `shouldBe` 2";
    let pair = |one: u8, two: u8| format!("module Pair where\none, two :: Int\none = {one}\ntwo = {two}\n");
    let exercise = format!(
        "faultline exercise 1\ntitle: Pair\n=== module Pair.hs\n{}=== test module Spec.hs\n{spec}\n=== question two\nmarks: 4",
        pair(0, 0)
    );
    let folder = Folder::with(&[
        ("pair.exercise", &exercise),
        ("class/a/Pair.hs", &pair(0, 2)),
        ("class/a/Spec.hs", "main = pure ()"),
    ]);
    folder.run("grade pair.exercise class");
    assert_eq!(
        folder.read("grades/marks.csv"),
        "student,status,two,one,total,at_least,available,notes\na,marked,4,0,4,4,5,\n"
    );
}
