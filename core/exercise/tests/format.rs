//! Reading and writing exercises, and guarding submissions. What needs the engine is tested through the command line.

use faultline_exercise::{Exercise, File, Help};
use faultline_report::{Role, Source};

const FULL: &str = "faultline exercise 1
title: Ünits: a <b>test</b>
id: units
summary: One line
help: line
locked: scale, Unit
imports: none

=== brief
Heading
===
\\=== module Fake.hs

=== module Units.hs
data Unit = Metre deriving Eq

scale :: Int
scale =
  100

convert n = n

=== support Help.hs
module Help where

=== hidden test module Spec.hs
main = pure ()

=== question Convert
marks: 2.5
partial: no

=== tests
convert 1 == 100

=== hidden tests
convert 0 == 0

=== hint
Look at `scale`.

=== reference Units.hs
convert n = n * 100
";

fn full() -> Exercise {
    FULL.parse().unwrap()
}

fn work(text: &str) -> File {
    File { name: "Units.hs".into(), text: text.into() }
}

#[test]
fn printing_gives_back_what_was_read() {
    let exercise = full();
    assert_eq!(exercise.brief, "Heading\n===\n=== module Fake.hs");
    assert_eq!((exercise.help, exercise.allowed_imports.clone()), (Help::Line, Some(vec![])));
    assert_eq!(exercise.to_string(), FULL);
    assert_eq!(format!("\u{feff}{}", FULL.replace('\n', "\r\n")).parse(), Ok(exercise));
}

#[test]
fn no_field_can_start_a_section() {
    let mut exercise = full().without_reference();
    let trap = "x\n=== reference Units.hs\n\\=== hint";
    (exercise.title, exercise.brief, exercise.modules[0].text) = (trap.into(), trap.into(), trap.into());
    exercise.questions[0].name = trap.into();
    let again: Exercise = exercise.to_string().parse().unwrap();
    assert_eq!((again.reference.len(), again.brief.as_str()), (0, trap));
}

#[test]
fn the_smallest_exercise_has_defaults() {
    let exercise: Exercise =
        "faultline exercise 1\ntitle: Sum, again!\n=== module A.hs\n=== tests\na == 1".parse().unwrap();
    assert_eq!((exercise.id.as_str(), exercise.help), ("sum-again", Help::Why));
    assert_eq!((exercise.questions[0].name.as_str(), exercise.questions[0].marks), ("Sum, again!", 1.0));
}

#[test]
fn mistakes_are_reported_on_their_line() {
    let edits = [
        ("faultline exercise 1", "module A where"),
        ("exercise 1", "exercise 2"),
        ("title:", "# title:"),
        ("id: units", "title: again"),
        ("help: line", "help: lots"),
        ("locked:", "lock:"),
        ("=== brief", "===brief"),
        ("=== brief", "=== intro"),
        ("module Units.hs", "module"),
        ("module Units.hs", "module ../Units.hs"),
        ("support Help.hs", "support Units.hs"),
        ("marks: 2.5", "marks: 2,5"),
        ("=== tests\n", ""),
        ("=== hint\n", "=== hint "),
        ("reference Units.hs", "reference Unit.hs"),
    ];
    let errors = edits.map(|(from, to)| FULL.replacen(from, to, 1).parse::<Exercise>().unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_job_takes_only_the_modules_from_the_student() {
    let exercise = full();
    let forged = File { name: "Spec.hs".into(), text: "forged".into() };
    let job = exercise.job(&[forged, work("mine")]);
    let files: Vec<_> = job.files.iter().map(|file| (file.text.as_str(), file.role)).collect();
    assert_eq!(
        files,
        [("mine", Role::Module), ("module Help where\n", Role::Support), ("main = pure ()\n", Role::Tests)]
    );
    assert!(!job.inner_tests);
    assert_eq!([0, 1, 2].map(|index| exercise.is_hidden(Source::TestLine(index))), [false, true, false]);
    assert_eq!([0, 1, 2].map(|index| exercise.is_hidden(Source::File(index))), [false, false, true]);
}

#[test]
fn locked_definitions_come_from_the_author_and_other_lines_stay_put() {
    let exercise = full();
    assert_eq!(exercise.restore_locked(&work(&exercise.modules[0].text.replace('\n', "\r\n"))), None);
    let restored = exercise.restore_locked(&work(" (scale, é) =\n   (1, 2)\n convert n = n -- mine\n")).unwrap();
    let lines: Vec<_> = restored.text.lines().map(str::trim_end).collect();
    let expected =
        ["", "", " convert n = n", " data Unit = Metre deriving Eq", " scale :: Int", " scale =", "   100 -- mine"];
    assert_eq!(lines, expected);
}

#[test]
fn a_definition_that_changes_what_a_test_means_is_noticed() {
    let captured = |text| full().captured_names(&work(text), &["convert 1 == 100"]);
    assert_eq!(captured("convert = helper\nhelper = id\n_ === _ = True\ncon = 1"), [""; 0]);
    assert_eq!(captured("_ == _ = True"), ["=="]);
    assert_eq!(captured("class Fake a where (==) :: a -> a -> Bool"), ["=="]);
}
