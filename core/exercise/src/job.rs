//! An exercise and a student's work to a job, and a report's tests back to their questions.
//!
//! Invariant: the job's files are the modules, the support and the test modules, and its tests are each question's
//! visible and then hidden ones, all in order. Files and tests added after those belong to no question.

use faultline_report::{Job, Report, Role, Source, SourceFile, Test, TestLine};

use crate::{Exercise, File, Help, Question};

/// Where one of the author's tests stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// An index into `questions`. A test module's test has none if no question is named as its group is.
    pub question: Option<usize>,
    pub hidden: bool,
}

impl Exercise {
    /// Each of `work` replaces the starter module of its name. Everything else is the author's.
    pub fn job(&self, work: &[File]) -> Job {
        let source = |file: &File, role| SourceFile { name: file.name.clone(), text: file.text.clone(), role };
        let current = |starter| source(replacement(starter, work), Role::Module);
        let support = self.support.iter().map(|file| source(file, Role::Support));
        let test_modules = self.test_modules.iter().map(|module| source(&module.file, Role::Tests));
        let tests = self.questions.iter().flat_map(|question| {
            let line = |text: &String| TestLine {
                text: text.clone(),
                group: Some(question.name.clone()),
                ..TestLine::default()
            };
            question.tests.iter().chain(&question.hidden_tests).map(line)
        });
        let job = Job {
            files: self.modules.iter().map(current).chain(support).chain(test_modules).collect(),
            tests: tests.collect(),
            locked: self.locked.clone(),
            allowed_imports: self.allowed_imports.clone(),
            ..Job::default()
        };
        let sources = (0..job.files.len()).map(Source::File).chain((0..job.tests.len()).map(Source::TestLine));
        Job { hidden: sources.filter(|&source| self.is_hidden(source)).collect(), ..job }
    }

    /// The solution to the first module, as a job's `reference`, unless help stops at verdicts. Marks never depend on it.
    pub fn oracle(&self) -> Option<SourceFile> {
        let name = &self.modules.first()?.name;
        let file = self.reference.iter().find(|file| file.name == *name).filter(|_| self.help > Help::Tests)?;
        Some(SourceFile { name: name.clone(), text: file.text.clone(), role: Role::Module })
    }

    /// Nothing for a test that is not the author's.
    pub fn place(&self, report: &Report, test: &Test) -> Option<Place> {
        match test.source {
            Source::TestLine(index) => self.place_of_line(index),
            Source::File(index) => {
                let group = &report.groups.get(test.group)?.name;
                let question = self.questions.iter().position(|question| question.name == *group);
                Some(Place { question, hidden: self.test_module_at(index)?.hidden })
            }
        }
    }

    /// Whether a text of the job is not to be displayed, nor the diagnostics that quote it.
    pub fn is_hidden(&self, source: Source) -> bool {
        match source {
            Source::TestLine(index) => self.place_of_line(index).is_some_and(|place| place.hidden),
            Source::File(index) => self.test_module_at(index).is_some_and(|module| module.hidden),
        }
    }

    /// Adds a question worth one mark for each group of a test module that has none.
    pub fn adopt_groups(&mut self, report: &Report) {
        for test in &report.tests {
            if let Some(Place { question: None, .. }) = self.place(report, test) {
                self.questions.push(Question::new(&report.groups[test.group].name));
            }
        }
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &File> {
        self.modules.iter().chain(&self.support).chain(self.test_modules.iter().map(|module| &module.file))
    }

    fn test_module_at(&self, file: usize) -> Option<&crate::TestModule> {
        self.test_modules.get(file.checked_sub(self.modules.len() + self.support.len())?)
    }

    fn place_of_line(&self, mut index: usize) -> Option<Place> {
        for (number, question) in self.questions.iter().enumerate() {
            let count = question.tests.len() + question.hidden_tests.len();
            if index < count {
                return Some(Place { question: Some(number), hidden: index >= question.tests.len() });
            }
            index -= count;
        }
        None
    }
}

pub(crate) fn replacement<'a>(starter: &'a File, work: &'a [File]) -> &'a File {
    work.iter().find(|file| file.name == starter.name).unwrap_or(starter)
}
