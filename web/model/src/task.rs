//! What the page was opened on: an exercise, a link's code, or the scratchpad.
//!
//! Invariant: each has its own place in storage, so opening one never overwrites the work on another.

use faultline_exercise::{Exercise, File, Help, Marks};
use faultline_report::{Answer, Diagnostic, Job, Outcome, Region, Report, Role, Source, SourceFile, Test, TestLine};

use crate::analysis::{Analysis, Submission, asks_type};
use crate::link::Link;
use crate::locks::Locks;
use crate::work::{Work, module_name};

const EXAMPLE: &str = include_str!("example.hs");
const EXAMPLE_TESTS: &str =
    "mid 3 3 5 == 3\nmid 1 2 3 == 2\nmid 3 2 1 == 2\nmid 5 5 5 == 5\nmid 5 3 4 == 4\nmid 2 1 3 == 2";

#[derive(Clone, Debug, Default)]
pub struct Task {
    /// Where its work is saved.
    pub key: String,
    pub exercise: Option<Exercise>,
    /// The work before the user changes it.
    pub starter: Work,
    pub is_scratchpad: bool,
    pub locks: Locks,
    /// Every file of the exercise, as its author wrote it.
    given: Vec<SourceFile>,
}

impl Task {
    pub fn scratchpad() -> Self {
        let mut starter = Work::of_module(EXAMPLE);
        starter.add_tests(EXAMPLE_TESTS, &Answer::None);
        Self { key: "scratchpad".into(), starter, is_scratchpad: true, ..Self::default() }
    }

    /// `example` is the text of the gallery's exercise that the link names, and `shared` the work in it.
    pub fn open(link: &Link, example: Option<&str>, shared: Option<Work>) -> Result<Self, String> {
        // An embedding page's inline text is an exercise if it opens as one does, and a module otherwise.
        let inline = |is_exercise| link.get("text").filter(|text| faultline_exercise::is_exercise(text) == is_exercise);
        let has_tests = ["tests", "pass", "fail"].iter().any(|name| link.get(name).is_some());
        let mut task = if let Some(text) = example.or(link.get("exercise")).or(inline(true)) {
            Self::of_exercise(text.parse().map_err(|error| format!("Its exercise has a mistake on {error}."))?)
        } else if let Some(module) = link.get("module").or(inline(false)).or(has_tests.then_some("")) {
            Self::of_code(link, module)
        } else {
            Self::scratchpad()
        };
        if let Some(work) = shared {
            let basis = task.starter.basis.clone();
            task.key = format!("shared:{}", fingerprint(&[&task.key, link.get("work").unwrap_or_default()]));
            (task.starter, task.is_scratchpad) = (Work { changed_at: 0.0, basis, ..work }, false);
        }
        if let Some(slot) = link.get("id") {
            task.key = format!("{}@{slot}", task.key);
        }
        Ok(task)
    }

    fn of_exercise(exercise: Exercise) -> Self {
        // An author's preview has the reference and an export may not, but to a student they are one exercise.
        let basis = fingerprint(&[&exercise.without_reference().to_string()]);
        let given = exercise.starter_job().files;
        Self {
            key: format!("exercise:{}", exercise.id),
            starter: Work { basis, ..Work::new(given[..exercise.modules.len()].to_vec()) },
            exercise: Some(exercise),
            given,
            ..Self::default()
        }
    }

    fn of_code(link: &Link, module: &str) -> Self {
        let [tests, pass, fail] = ["tests", "pass", "fail"].map(|name| link.get(name).unwrap_or_default());
        let mut starter = Work { untyped: link.get("untyped").is_some(), ..Work::of_module(module) };
        starter.add_tests(tests, &Answer::None);
        starter.add_tests(pass, &Answer::Right(None));
        starter.add_tests(fail, &Answer::Wrong(None));
        Self { key: format!("link:{}", fingerprint(&[module, tests, pass, fail])), starter, ..Self::default() }
    }

    pub fn title(&self, work: &Work) -> String {
        let unnamed = if self.is_scratchpad { "Scratchpad" } else { "Main" };
        let module = work.files.first().and_then(|file| module_name(&file.text));
        self.exercise.as_ref().map_or(module.unwrap_or(unnamed), |exercise| &exercise.title).to_owned()
    }

    pub fn help(&self) -> Help {
        self.exercise.as_ref().map_or(Help::Fix, |exercise| exercise.help)
    }

    /// The files that are run, in the order that a report numbers them.
    pub fn files<'a>(&'a self, work: &'a Work) -> Vec<&'a SourceFile> {
        let edited = |given: &SourceFile| work.files.iter().find(|it| it.name == given.name && self.may_edit(given));
        match self.exercise {
            Some(_) => self.given.iter().map(|given| edited(given).unwrap_or(given)).collect(),
            None => work.files.iter().collect(),
        }
    }

    pub fn may_edit(&self, file: &SourceFile) -> bool {
        self.exercise.is_none() || file.role == Role::Module
    }

    pub fn is_hidden(&self, source: Source) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.is_hidden(source))
    }

    /// Why the exercise does not let `before` become `after`, if it does not.
    pub fn refusal(&self, before: &Work, after: &Work) -> Option<String> {
        let modules = &self.exercise.as_ref()?.modules;
        let is_module = |file: &&SourceFile| modules.iter().any(|module| module.name == file.name);
        if let Some(stranger) = after.files.iter().skip(before.files.len()).find(|file| !is_module(file)) {
            let names: Vec<_> = modules.iter().map(|file| format!("`{}`", file.name)).collect();
            return Some(format!("`{}` was not opened: this exercise takes only {}.", stranger.name, names.join(", ")));
        }
        let mut pairs = self.files(before).into_iter().zip(self.files(after));
        pairs.find_map(|(old, new)| self.locks.refusal(&old.text, &new.text))
    }

    pub fn submission(&self, work: &Work) -> Submission {
        let plain = |file: &SourceFile| File { name: file.name.clone(), text: file.text.clone() };
        let mut job = match &self.exercise {
            Some(exercise) => {
                Job { reference: exercise.oracle(), ..exercise.job(&Vec::from_iter(work.files.iter().map(plain))) }
            }
            None => Job { files: work.files.clone(), inner_tests: true, untyped: work.untyped, ..Job::default() },
        };
        let own = work.tests.iter().filter(|test| !test.text.trim().is_empty());
        let lines = own.clone().map(|it| TestLine { text: it.text.clone(), answer: it.answer.clone(), group: None });
        job.tests.extend(lines);
        Submission { job, own_tests: own.map(|test| test.id).collect() }
    }

    pub fn analysis(&self, submission: Submission, mut report: Report) -> Analysis {
        let in_hidden_file = |it: &Diagnostic| matches!(it.source, Source::File(_)) && self.is_hidden(it.source);
        let breaks_hidden_file = report.diagnostics.iter().any(|it| it.is_error && in_hidden_file(it));
        report.diagnostics.retain(|diagnostic| !self.is_hidden(diagnostic.source));
        report.diagnostics.extend(breaks_hidden_file.then(|| Diagnostic {
            is_error: true,
            code: "hidden".into(),
            source: Source::File(0),
            region: Region { line: 1, column: 1, end_line: 1, end_column: 1 },
            message: "The hidden tests do not fit this module.".into(),
            labels: vec![],
            help: Some("Keep the names, types and exports of the starting code.".into()),
        }));
        let mut analysis = Analysis { hidden: Vec::new(), submission, report };
        // Tests that were generated for an earlier text may not fit this one, which is no error of the student's.
        let mut diagnostics = std::mem::take(&mut analysis.report.diagnostics);
        diagnostics.retain(|diagnostic| !analysis.is_generated(diagnostic.source));
        analysis.report.diagnostics = diagnostics;
        let is_hidden = |test: &Test| {
            self.is_hidden(test.source) || analysis.is_generated(test.source) && analysis.is_secret(&test.name)
        };
        Analysis { hidden: analysis.report.tests.iter().map(is_hidden).collect(), ..analysis }
    }

    pub fn marks(&self, report: &Report) -> Marks {
        self.exercise.as_ref().map_or(Marks(vec![]), |exercise| exercise.marks(report))
    }

    /// From 0 to 1: the share of the marks or, where there are none, of the tests that pass.
    pub fn score(&self, analysis: &Analysis) -> f64 {
        let report = &analysis.report;
        let marks = self.marks(report);
        if marks.available() > 0.0 || report.ran_untyped {
            return marks.score();
        }
        let tests = report.tests.iter().filter(|test| !analysis.is_generated(test.source) && !asks_type(test));
        let passing = tests.clone().filter(|test| test.outcome == Outcome::Pass).count();
        passing as f64 / tests.count().max(1) as f64
    }
}

/// FNV-1a. Saved work is found by it, so unlike the standard library's hash it must never change.
fn fingerprint(parts: &[&str]) -> String {
    let bytes = parts.iter().flat_map(|part| part.bytes().chain([0xff]));
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(fragment: &str) -> Task {
        Task::open(&Link::parse(fragment, |_| Err(String::new())).unwrap(), None, None).unwrap()
    }

    #[test]
    fn every_link_and_slot_has_its_own_key() {
        let fragments = ["", "module=a", "module=b", "module=a&tests=t", "module=a&pass=t", "module=a&id=2"];
        let keys: std::collections::BTreeSet<_> = fragments.iter().map(|fragment| open(fragment).key).collect();
        assert_eq!(keys.len(), fragments.len());
        assert_eq!(open("module=a&theme=dark").key, open("module=a").key);
    }
}
