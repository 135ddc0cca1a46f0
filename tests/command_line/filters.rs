//! Levels, spectrum filters and exports.

use faultline_report::{FILTER_CODES, MEASURES};
use serde_json::{Value, json};

use crate::folder::{Folder, column, repository};

const MODULE: &str = "total :: [Int] -> Int
total [] = 1
total (x : xs) = x + total xs

scale :: Bool -> [Int] -> [Int]
scale up xs = if up then map negate xs else xs
";
const TESTS: &str =
    "total [5, 6] == 11\n-total [] == 0\nscale True [1] == [-1]\nnull (scale False []) || \"é1,=\" == \"\"\nTrue";

fn folder() -> Folder {
    Folder::with(&[("M.hs", MODULE), ("tests.txt", TESTS)])
}

fn locate(options: &str) -> Value {
    folder().json(&format!("locate M.hs tests.txt --method ochiai {options}")).1
}

/// The text of each expression that the filter keeps.
fn kept(filter: &str) -> Vec<String> {
    let ran = folder().feed(&["locate", "M.hs", "tests.txt", "--export", "csv", "--filter", filter], "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    let place = |record: csv::Result<csv::StringRecord>| {
        let record = record.unwrap();
        Some((record[4].parse::<usize>().ok()?, record[5].parse::<usize>().ok()?, record[7].parse::<usize>().ok()?))
    };
    let places: std::collections::BTreeSet<_> =
        csv::Reader::from_reader(ran.out.as_bytes()).records().filter_map(place).collect();
    places
        .into_iter()
        .map(|(line, start, end)| MODULE.lines().nth(line - 1).unwrap()[start - 1..end - 1].into())
        .collect()
}

#[test]
fn every_code_keeps_what_its_rule_says() {
    let lines: Vec<_> = FILTER_CODES.iter().map(|(code, ..)| format!("{code}: {}", kept(code).join(" | "))).collect();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn rules_combine_as_in_haskell() {
    assert_eq!(kept("(not (rIsIdentifier == 0.0)) && (rASTLeaf == 0) && tf"), ["x", "xs"]);
    assert_eq!(kept("HO || TF && not ID && LEAF"), ["1", "negate"]);
    assert_eq!(kept("rOchiai > 0.8 && rNumIDFails /= 5"), ["1"]);
}

#[test]
fn a_filter_changes_the_suspects_and_says_what_remains() {
    assert_eq!(column(&locate("")["ranking"], "line"), json!([2, 3]));
    let report = locate("--filter ID");
    assert_eq!(
        (column(&report["ranking"], "line"), &report["remaining"]),
        (json!([3]), &json!({"kept": 6, "total": 11}))
    );
}

#[test]
fn a_suspect_is_a_line_an_expression_or_a_function() {
    assert_eq!(column(&locate("--level function")["ranking"], "line"), json!([2]));
    let expressions = column(&locate("--level expression")["ranking"], "expression");
    assert_eq!(column(&expressions, "column"), json!([12, 18, 18, 22, 28]));
}

#[test]
fn methods_that_try_edits_honour_levels_and_filters_too() {
    for method in ["combined", "metallaxis", "muse"] {
        let lines = |options| {
            column(&folder().json(&format!("locate M.hs tests.txt --method {method} {options}")).1["ranking"], "line")
        };
        assert_eq!(
            [lines("--level function"), lines("--filter ID"), lines("--filter PRF")],
            [json!([2]), json!([3]), json!([])]
        );
    }
}

#[test]
fn the_spectrum_is_exported_in_both_layouts() {
    for layout in ["csv", "tasty"] {
        insta::assert_snapshot!(layout, folder().run(&format!("locate M.hs tests.txt --export {layout}")).out);
    }
}

#[test]
fn a_bad_filter_is_explained() {
    let deep = "(".repeat(1000);
    for (filter, cause) in [
        ("LEAVES", "no rule `LEAVES`"),
        ("rTFail = 1", "expected `==`"),
        ("rTFail > many", "a number, but found `many`"),
        ("LEAF ID", "`&&` or `||`"),
        ("(LEAF", "`)` at the end"),
        (&deep, "50 levels"),
    ] {
        let ran = folder().feed(&["locate", "M.hs", "tests.txt", "--filter", filter], "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn the_manual_lists_every_code_and_measure() {
    let manual = std::fs::read_to_string(repository().join("docs/filters.md")).unwrap();
    assert!(FILTER_CODES.iter().all(|(code, rule, _)| manual.contains(&format!("| `{code}` | `{rule}` |"))));
    assert!(MEASURES.iter().all(|(name, _)| manual.contains(&format!("`{name}`"))));
}

#[test]
fn measures_count_evaluations_and_steps_through_the_tree() {
    let folder = Folder::with(&[
        ("M.hs", "f :: Int -> Int\nf 0 = 1\nf 9 = negate (abs 9)\nf n = if n > 0 then f (n - 1) else 0\n"),
        ("tests.txt", "f 3 == 0\nf 1 == 0\nf 9 == -9\nf (-1) == 0\nmap (f . subtract 1) [0] == [0]"),
    ]);
    let count = |filter: &str| {
        folder.json(&format!("locate M.hs tests.txt --method ochiai --filter {filter}")).1["remaining"]["kept"].clone()
    };
    // The `else` branch, then line 3 from the outside in.
    assert_eq!([1, 2, 3, 4].map(|steps| count(&format!("rDistToFailure=={steps}"))), [1, 1, 1, 1]);
    // Everything on line 4 but the `else` branch runs three times and once, and all but the `if` has a parent.
    assert_eq!([count("rTFailFreq==4"), count("DFP"), count("rTPassFreq==2&&TF")], [8, 7, 4]);
}
