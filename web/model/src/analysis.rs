//! A report together with what it is about.
//!
//! Invariant: positions in the report are read only against the texts that were submitted for it.

use faultline_report::{Answer, Job, Line, Outcome, Region, Report, Source, Suspect, Test};

use crate::wording::count;
use crate::work::Work;

/// A job, and which of its tests are the user's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submission {
    pub job: Job,
    /// The ids of the last of the job's test lines.
    pub own_tests: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub submission: Submission,
    pub report: Report,
    /// For each of the report's tests, whether its exercise keeps it from display.
    pub hidden: Vec<bool>,
}

/// Which tests the matrix and the suspects are about.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    FirstFailure,
    Everything,
    Group(String),
}

/// What the user is pointing at. In the matrix that is a line and a test at once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub line: Option<Line>,
    pub test: Option<usize>,
}

impl Analysis {
    /// The id of the user's test line that this source is, if it is one.
    pub fn own_test(&self, source: Source) -> Option<u32> {
        let Source::TestLine(index) = source else { return None };
        let Submission { job, own_tests } = &self.submission;
        own_tests.get(index.checked_sub(job.tests.len() - own_tests.len())?).copied()
    }

    /// Whether it was made from the exercise's reference solution.
    pub fn is_generated(&self, source: Source) -> bool {
        matches!(source, Source::TestLine(index) if index >= self.submission.job.tests.len())
    }

    /// Whether every test has its verdict, though the ranking may still be refined.
    pub fn is_tested(&self) -> bool {
        !self.report.tests.iter().any(|test| test.outcome == Outcome::Running)
    }

    pub fn is_hidden(&self, test: usize) -> bool {
        self.hidden.get(test) == Some(&true)
    }

    pub fn test_name(&self, test: usize) -> &str {
        if self.is_hidden(test) { "Hidden test" } else { &self.report.tests[test].name }
    }

    /// The group in focus, or none for all tests.
    pub fn group(&self, focus: &Focus) -> Option<usize> {
        let Report { groups, tests, .. } = &self.report;
        let first_failure = || {
            let has_suspects = |test: &&Test| test.ranked && !groups[test.group].ranking.is_empty();
            tests.iter().filter(|test| is_real_failure(test.outcome)).find(has_suspects).map(|test| test.group)
        };
        match focus {
            _ if groups.len() < 2 => None,
            Focus::Everything => None,
            Focus::FirstFailure => first_failure(),
            Focus::Group(name) => groups.iter().position(|group| group.name == *name).or_else(first_failure),
        }
    }

    pub fn ranking(&self, group: Option<usize>) -> &[Suspect] {
        group.and_then(|group| self.report.groups.get(group)).map_or(&self.report.ranking, |group| &group.ranking)
    }

    /// What no test reaches in the module under test, which is worth showing once nothing fails.
    pub fn unreached(&self) -> &[Region] {
        let Report { tests, unreached, .. } = &self.report;
        let nothing_fails = !tests.is_empty() && !tests.iter().any(|test| test.outcome.is_failure());
        if self.is_tested() && nothing_fails { unreached } else { &[] }
    }

    /// Whether another test could tell more: there is none, some code is unreached, or the first suspects tie.
    pub fn wants_tests(&self, group: Option<usize>) -> bool {
        let is_tied = self.ranking(group).get(1).is_some_and(|second| second.rank == 1);
        is_tied || !self.unreached().is_empty() || self.report.tests.is_empty() && !self.report.definitions.is_empty()
    }

    /// The most times that the test evaluated any expression of the line.
    pub fn times_run(&self, test: usize, line: Line) -> Option<u32> {
        let row = self.report.lines.binary_search(&line).ok()? as u32;
        let covered = &self.report.tests.get(test)?.covered;
        covered.binary_search_by_key(&row, |&(row, _)| row).ok().map(|found| covered[found].1)
    }

    pub fn lights_test(&self, pointer: Pointer, test: usize) -> bool {
        pointer
            .test
            .map_or_else(|| pointer.line.is_some_and(|line| self.times_run(test, line).is_some()), |it| it == test)
    }

    pub fn lights_line(&self, pointer: Pointer, line: Line) -> bool {
        pointer
            .line
            .map_or_else(|| pointer.test.is_some_and(|test| self.times_run(test, line).is_some()), |it| it == line)
    }

    pub fn line_text(&self, file: usize, line: u32) -> &str {
        let text = self.submission.job.files.get(file).map_or("", |file| &file.text);
        text.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default()
    }

    /// The first line of what the region holds.
    pub fn excerpt(&self, file: usize, region: Region) -> String {
        const LONGEST: usize = 80;
        let line = self.line_text(file, region.line);
        let is_whole = region.end_line == region.line;
        let length = if is_whole { region.end_column.saturating_sub(region.column) as usize } else { usize::MAX };
        let excerpt = line.chars().skip((region.column as usize).saturating_sub(1)).take(length.min(LONGEST));
        let ending = if length > LONGEST && (is_whole || region.column > 1) { " …" } else { "" };
        format!("{}{ending}", excerpt.collect::<String>().trim())
    }

    /// "Line 6", with its file when there is more than one.
    pub fn place(&self, Line { file, line }: Line) -> String {
        match &self.submission.job.files[..] {
            files @ [_, _, ..] if file < files.len() => format!("Line {line} of {}", files[file].name),
            _ => format!("Line {line}"),
        }
    }

    /// Notes in `work` the values that its answers were about, so that the engine can tell when they change.
    pub fn record_values(&self, work: &mut Work) {
        for test in self.report.tests.iter().filter(|test| matches!(test.outcome, Outcome::Pass | Outcome::Wrong)) {
            let answer = self.own_test(test.source).and_then(|id| work.test_mut(id)).map(|own| &mut own.answer);
            if let Some(Answer::Right(value @ None) | Answer::Wrong(value @ None)) = answer {
                value.clone_from(&test.actual);
            }
        }
    }

    /// The state of the tests in a few words, and the class that colours it.
    pub fn summary(&self) -> (String, &'static str) {
        let Report { tests, definitions, ran_untyped, diagnostics, .. } = &self.report;
        let tests: Vec<_> = tests.iter().filter(|test| !asks_type(test)).collect();
        let with = |wanted: fn(Outcome) -> bool| tests.iter().filter(|test| wanted(test.outcome)).count();
        let counts = [
            (with(is_real_failure), "failing"),
            (with(|outcome| outcome == Outcome::Blocked), "stopped by an error"),
            (with(|outcome| outcome == Outcome::NotWritten), "not written yet"),
            (with(|outcome| outcome == Outcome::Running), "running"),
            (with(|outcome| outcome == Outcome::Unanswered), "unanswered"),
            (with(|outcome| outcome == Outcome::Skipped), "skipped"),
            (with(|outcome| outcome == Outcome::Pass), "passing"),
        ];
        let mut parts: Vec<_> = counts.iter().filter(|it| it.0 > 0).map(|(n, what)| format!("{n} {what}")).collect();
        let is_faultless = !diagnostics.iter().any(|diagnostic| diagnostic.is_error) && !ran_untyped;
        let all_pass = is_faultless && !tests.is_empty() && with(|outcome| outcome == Outcome::Pass) == tests.len();
        match tests.len() {
            0 => return ("No tests yet".into(), "idle"),
            1 if all_pass => parts = vec!["The test passes".into()],
            total if all_pass => parts = vec![format!("All {total} tests pass")],
            _ => {}
        }
        match &definitions.iter().filter(|it| !it.tested && !it.is_stub && it.name != "main").collect::<Vec<_>>()[..] {
            [] => {}
            [only] => parts.push(format!("`{}` untested", only.name)),
            several => parts.push(format!("{} untested", count(several.len(), "definition"))),
        }
        if *ran_untyped {
            parts.insert(0, "Ran despite errors".into());
        }
        let is_bad = !is_faultless || with(Outcome::is_failure) > 0;
        (parts.join(", "), [("fail", is_bad), ("pass", all_pass)].iter().find(|it| it.1).map_or("idle", |it| it.0))
    }
}

/// Whether it is a `:type` question that has its answer, and so no test at all.
pub fn asks_type(test: &Test) -> bool {
    test.outcome == Outcome::Skipped && test.name.starts_with(":t")
}

/// A failure of code that is written and checks.
pub fn is_real_failure(outcome: Outcome) -> bool {
    outcome.is_failure() && !matches!(outcome, Outcome::NotWritten | Outcome::Blocked)
}

/// Whether there is a ranking to draw, or it is known that there will be none.
pub fn has_verdicts(report: &Report) -> bool {
    report.finished || report.tests.iter().any(|test| test.outcome != Outcome::Running)
}
