//! The report on a class: students grouped by the tests that they fail.
//!
//! Invariant: the page stands alone and runs no script, and the template escapes every text.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use faultline_exercise::Exercise;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::judge::Student;
use super::table::available;
use crate::terminal::count;

pub fn page(exercise: &Exercise, students: &[Student]) -> String {
    let (marked, review): (Vec<_>, Vec<_>) = students.iter().partition(|student| student.total.is_some());
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { "Marks: " (exercise.title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body { main {
                h1 { (exercise.title) }
                p { (count(students.len(), "submission")) ": " (marked.len()) " marked, " (review.len()) " for manual review." }
                @if !review.is_empty() {
                    section.review {
                        h2 { "Manual review: " (count(review.len(), "student")) }
                        (table(exercise, &review))
                    }
                }
                @for (failing, members) in groups(&marked) { (group(exercise, failing, &members)) }
            } }
        }
    };
    markup.into_string()
}

/// The largest first, and those who fail nothing last.
fn groups<'a>(students: &[&'a Student]) -> Vec<(&'a [String], Vec<&'a Student>)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &student in students {
        groups.entry(&student.failing_tests[..]).or_default().push(student);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(failing, members)| (failing.is_empty(), Reverse(members.len())));
    groups
}

fn group(exercise: &Exercise, failing: &[String], members: &[&Student]) -> Markup {
    html! {
        section {
            h2 {
                @if failing.is_empty() { "Passing every test" } @else { "Failing " (count(failing.len(), "test")) }
                ": " (count(members.len(), "student"))
            }
            @if !failing.is_empty() { ul { @for test in failing { li { code { (test) } } } } }
            (table(exercise, members))
        }
    }
}

fn table(exercise: &Exercise, students: &[&Student]) -> Markup {
    html! {
        table {
            thead { tr { th { "Student" } th { "Marks of " (available(exercise)) } th { "Notes and top suspects" } } }
            tbody { @for student in students { (row(student)) } }
        }
    }
}

fn row(student: &Student) -> Markup {
    html! {
        tr {
            th scope="row" { (student.student) }
            td { @match student.total {
                Some(total) => (total),
                None if student.at_least > 0.0 => { "at least " (student.at_least) },
                None => "undecided",
            } }
            td {
                @for note in &student.notes { p { (note) } }
                @for suspect in &student.suspects {
                    p { (suspect.rank) ". " (suspect.file) ", line " (suspect.line) ": " code { (suspect.code) } }
                }
            }
        }
    }
}
