//! The engine's answers to an author: a bug to put in, and the bugs that the tests would miss.

use faultline_engine::Engine;
use faultline_report::{Job, Outcome, Query, Report, SourceFile, TestLine};

const PRICE: &str = "price :: Int -> Int\nprice grams\n  | grams <= 500 = 3\n  | otherwise = grams + 5\n";
const TESTS: [&str; 2] = ["price 20 == 3", "price 900 == 905"];

fn analysed(text: &str, tests: &[&str]) -> (Engine, Report) {
    let files = vec![SourceFile { name: "Price.hs".into(), text: text.into(), ..SourceFile::default() }];
    let tests = tests.iter().map(|&text| TestLine { text: text.into(), ..TestLine::default() }).collect();
    let mut engine = Engine::new();
    let report = engine.analyse(Job { files, tests, ..Job::default() }, &faultline_library::snapshot);
    (engine, report)
}

#[test]
fn a_seeded_bug_compiles_and_fails_a_test() {
    let (mut engine, _) = analysed(PRICE, &TESTS);
    let bugs: std::collections::BTreeSet<_> =
        (0..8).map(|number| engine.query(&Query::Bug(number)).unwrap().text).collect();
    assert!(bugs.len() > 2);
    for bug in bugs {
        let (mut engine, report) = analysed(&bug, &TESTS);
        assert!(report.tests.iter().any(|test| test.outcome == Outcome::Wrong), "{bug}");
        assert_eq!(engine.query(&Query::Bug(0)), None);
    }
}

#[test]
fn an_untested_boundary_is_a_missed_bug_until_it_is_tested() {
    let missed = |tests: &[&str]| analysed(PRICE, tests).0.query(&Query::MissedBugs).unwrap().text;
    let (before, after) = (missed(&TESTS), missed(&[TESTS[0], TESTS[1], "price 500 == 3"]));
    assert!(before.contains("\nLine 3: ") && before.contains("grams < 500"), "{before}");
    assert!(!after.contains("grams < 500"), "{after}");
}
