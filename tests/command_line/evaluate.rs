//! Comparing methods on known faults.

use serde_json::json;

use crate::commands::{SIZE, SIZE_TESTS};
use crate::folder::{Folder, column};

/// Ochiai puts the first fault first, and the second one second.
fn cases() -> Folder {
    let fixed = SIZE.replace("= size", "= 1 + size");
    Folder::with(&[
        ("cases/a/Buggy.hs", SIZE),
        ("cases/a/Fixed.hs", &fixed),
        ("cases/a/tests.txt", SIZE_TESTS),
        ("cases/a/case.json", r#"{"fault_lines": [6]}"#),
        ("cases/b/Buggy.hs", SIZE),
        ("cases/b/tests.txt", SIZE_TESTS),
        ("cases/b/case.json", r#"{"fault_lines": [5], "kind": "anything"}"#),
    ])
}

#[test]
fn labelled_cases_give_these_figures_and_a_plot() {
    let folder = cases();
    let ran = folder.run("evaluate cases --methods ochiai --lines 1 --plot exam.svg");
    insta::assert_snapshot!(ran.out);
    assert!(folder.read("exam.svg").contains("M70 360H150V190H230V20H550"));
}

#[test]
fn seeded_faults_are_drawn_by_kind_and_repeat_with_the_seed() {
    let folder = cases();
    let (status, figures) = folder.json("evaluate cases --seeded --sample 2");
    assert_eq!(
        (status, column(&figures["methods"], "name")),
        (0, json!(["Combined", "Ochiai", "Tarantula", "Random"]))
    );
    let strata = figures["strata"].as_array().unwrap();
    assert!(strata.len() >= 3 && strata.iter().all(|stratum| stratum["cases"].as_u64() <= Some(2)));
    assert_eq!(folder.json("evaluate cases/a/Fixed.hs cases/a/tests.txt --sample 2").1, figures);
    assert_ne!(folder.json("evaluate cases --seeded --sample 2 --seed 2").1, figures);
}

#[test]
fn the_search_for_filters_tries_singles_pairs_and_triples() {
    let (_, figures) = cases().json("evaluate cases/b --methods ochiai --lines 1 --search-filters");
    let results = figures["filters"]["results"].as_array().unwrap();
    let of_size = |size| results.iter().filter(|tried| tried["codes"].as_array().unwrap().len() == size).count();
    assert_eq!([0, 1, 2, 3].map(of_size), [1, 25, 36, 35]);
    assert!(results[0]["success"]["mean"].as_f64() > figures["methods"][0]["top1"]["mean"].as_f64());
}

#[test]
fn unfit_input_is_refused() {
    let folder = cases();
    folder.write("cases/b/case.json", r#"{"fault_lines": [99]}"#);
    for (line, cause) in [
        ("evaluate cases", "must list lines"),
        ("evaluate cases/a/Buggy.hs cases/a/tests.txt", "passes them all"),
        ("evaluate cases/a --plot cases/a/tests.txt", "must end in `.svg`"),
    ] {
        let ran = folder.run(line);
        assert!(ran.status == 2 && ran.err.contains(cause), "{line}: {}", ran.err);
    }
}
