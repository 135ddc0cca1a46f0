//! Tests, ready to list.
//!
//! Invariant: a hidden test shows its verdict and nothing else, and each of the user's tests has a row even before
//! it has run.

use faultline_report::{Answer, Outcome, Source, TestKind};

use crate::analysis::{Analysis, asks_type};
use crate::work::OwnTest;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowKey {
    /// By its id.
    Own(u32),
    /// By its index in the report.
    Given(usize),
}

impl RowKey {
    /// A number of its own, which `numbered` turns back.
    pub fn number(self) -> u64 {
        match self {
            Self::Own(id) => u64::from(id) * 2,
            Self::Given(test) => test as u64 * 2 + 1,
        }
    }

    pub fn numbered(number: u64) -> Self {
        if number.is_multiple_of(2) { Self::Own((number / 2) as u32) } else { Self::Given((number / 2) as usize) }
    }

    pub fn of(analysis: &Analysis, test: usize) -> Self {
        analysis.own_test(analysis.report.tests[test].source).map_or(Self::Given(test), Self::Own)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pane {
    Failing,
    Passing,
    /// Neither yet: running, skipped, or waiting for the user's answer.
    #[default]
    Open,
}

impl Pane {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Pass => Self::Passing,
            _ if outcome.is_failure() => Self::Failing,
            _ => Self::Open,
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Failing => "fail",
            Self::Passing => "pass",
            Self::Open => "idle",
        }
    }
}

/// Where a test is listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub key: RowKey,
    pub pane: Pane,
    /// Its index in the report.
    pub test: Option<usize>,
    pub group: Option<usize>,
}

/// Every test's seat, with the group in focus first.
///
/// A test keeps its seat in `before` while it runs again, and while it is `held` under the user's cursor.
pub fn seats(
    analysis: &Analysis,
    own: &[OwnTest],
    focus: Option<usize>,
    held: Option<RowKey>,
    before: &[Seat],
) -> Vec<Seat> {
    let mut seats = Vec::new();
    let mut unseated: Vec<u32> = own.iter().map(|test| test.id).collect();
    for (index, test) in analysis.report.tests.iter().enumerate() {
        let key = RowKey::of(analysis, index);
        if let RowKey::Own(id) = key {
            // The report may still have a test that the user has just removed.
            let Some(place) = unseated.iter().position(|&other| other == id) else { continue };
            unseated.remove(place);
        }
        let stays = test.outcome == Outcome::Running || held == Some(key);
        let earlier = stays.then(|| before.iter().find(|seat| seat.key == key)).flatten();
        let pane = earlier.map_or(Pane::of(test.outcome), |seat| seat.pane);
        seats.push(Seat { key, pane, test: Some(index), group: Some(test.group) });
    }
    seats.extend(unseated.into_iter().map(|id| Seat {
        key: RowKey::Own(id),
        pane: Pane::Open,
        test: None,
        group: None,
    }));

    // Moving an element takes the cursor out of it, so while one is held nothing changes its order.
    let place_before = |seat: &Seat| before.iter().position(|other| other.key == seat.key).unwrap_or(usize::MAX);
    let place_by_group = |seat: &Seat| seat.group.map_or(usize::MAX, |it| if Some(it) == focus { 0 } else { it + 1 });
    seats.sort_by_cached_key(|seat| if held.is_some() { place_before(seat) } else { place_by_group(seat) });
    seats
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// From 1, as in the matrix.
    pub number: Option<usize>,
    pub name: String,
    pub outcome: Option<Outcome>,
    /// What happened, when "wrong" does not say it. Code in it stands between backticks.
    pub note: String,
    pub expected: Option<Marked>,
    pub actual: Option<Marked>,
    pub output: String,
    /// Whether the user can say if its value is right.
    pub takes_answer: bool,
    pub has_answer: bool,
    pub is_switched_off: bool,
    pub is_generated: bool,
    pub is_hidden: bool,
}

impl Row {
    pub fn new(analysis: &Analysis, index: Option<usize>) -> Self {
        let Some((index, test)) = index.and_then(|index| Some((index, analysis.report.tests.get(index)?))) else {
            return Self { note: "Not run yet.".into(), ..Self::default() };
        };
        let job = &analysis.submission.job;
        let row = Self {
            number: Some(index + 1),
            name: analysis.test_name(index).to_owned(),
            outcome: Some(test.outcome),
            note: if asks_type(test) { "" } else { headline(test.outcome) }.to_owned(),
            is_generated: analysis.is_generated(test.source),
            is_switched_off: job.switched_off.contains(&test.name),
            ..Self::default()
        };
        if analysis.is_hidden(index) {
            return Self { is_hidden: true, ..row };
        }

        let line = if let Source::TestLine(line) = test.source { job.tests.get(line) } else { None };
        let mut problems = analysis.report.diagnostics.iter().filter(|it| it.is_error && it.source == test.source);
        let detail = line.and(problems.next()).map(|problem| &problem.message).or(test.detail.as_ref());
        let shows_values = test.outcome != Outcome::Pass || test.kind == TestKind::Value;
        let [expected, actual] = [&test.expected, &test.actual].map(|value| value.as_deref().filter(|_| shows_values));
        let is_own = analysis.own_test(test.source).is_some();
        Self {
            note: detail.map_or_else(|| row.note.clone(), |detail| format!("{} {detail}", row.note).trim().to_owned()),
            expected: expected.map(|value| Marked::against(value, actual)),
            actual: actual.map(|value| Marked::against(value, expected)),
            output: if shows_values { test.output.clone() } else { String::new() },
            takes_answer: is_own && test.outcome == Outcome::Unanswered,
            has_answer: is_own
                && test.outcome != Outcome::Unanswered
                && line.is_some_and(|it| it.answer != Answer::None),
            ..row
        }
    }
}

fn headline(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Pass | Outcome::Wrong | Outcome::Unanswered | Outcome::Running => "",
        Outcome::Crashed => "Crashed.",
        Outcome::Looped => "Loops.",
        Outcome::DidNotFinish => "Did not finish.",
        Outcome::NotWritten => "Not written yet.",
        Outcome::Blocked => "Cannot run.",
        Outcome::Skipped => "Skipped.",
    }
}

/// The outcome for someone who cannot see its sign.
pub fn verdict(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Pass => "passes",
        Outcome::Running => "is running",
        Outcome::Skipped => "is skipped",
        Outcome::Unanswered => "is unanswered",
        _ => "fails",
    }
}

/// A value in three parts, of which the middle one differs from another value.
#[derive(Clone, Debug, PartialEq)]
pub struct Marked(pub [String; 3]);

impl Marked {
    pub fn against(value: &str, other: Option<&str>) -> Self {
        let (ours, theirs) = (tokens(value), tokens(other.unwrap_or(value)));
        let start = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
        let end = ours[start..].iter().rev().zip(theirs[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        let end = ours.len() - end;
        Self([&ours[..start], &ours[start..end], &ours[end..]].map(<[&str]>::concat))
    }
}

/// Whole words and numbers, and each other character alone: 120 against 150 differs as a number, not by a digit.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let word = text.find(|character: char| !character.is_ascii_alphanumeric()).unwrap_or(text.len());
        let (token, rest) = text.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        text = rest;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_difference_is_marked_in_whole_tokens() {
        assert_eq!(Marked::against("[1,120,3]", Some("[1,150,3]")).0, ["[1,", "120", ",3]"]);
        assert_eq!(Marked::against("[1,1]", Some("[1]")).0, ["[1", ",1", "]"]);
        assert_eq!(Marked::against("[1]", Some("[1,1]")).0, ["[1", "", "]"]);
        assert_eq!(Marked::against("\"é\"", None).0, ["\"é\"", "", ""]);
    }
}
