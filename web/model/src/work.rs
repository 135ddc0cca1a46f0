//! What a user has written: the one thing that is saved, shared and handed to a host.
//!
//! Invariant: there is at least one file, file names differ, and so do the ids of tests.

use faultline_report::{Answer, Role, SourceFile, split_tests};
use serde::{Deserialize, Serialize};

/// Of the stored form. A later one is refused, never overwritten.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub version: u32,
    /// Milliseconds since 1970, or 0 if the user has never changed it.
    pub changed_at: f64,
    /// The fingerprint of the exercise as it was when the user last took up or declined its starter code.
    pub basis: String,
    /// The first is the module under test.
    pub files: Vec<SourceFile>,
    pub tests: Vec<OwnTest>,
    /// The name of a question for each hint that was shown.
    pub hints: Vec<String>,
    pub untyped: bool,
}

/// A test that the user may change, unlike those of an exercise or a test module.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnTest {
    /// Follows the test through edits for as long as the page is open.
    #[serde(skip)]
    pub id: u32,
    pub text: String,
    pub answer: Answer,
}

impl Work {
    pub fn new(files: Vec<SourceFile>) -> Self {
        Self { version: VERSION, files, ..Self::default() }
    }

    pub fn of_module(text: &str) -> Self {
        let name = format!("{}.hs", module_name(text).unwrap_or("Main"));
        Self::new(vec![SourceFile { name, text: with_unix_line_ends(text), role: Role::Module }])
    }

    /// Makes work that came from outside fit the invariant, or says why it cannot.
    pub fn checked(mut self) -> Result<Self, String> {
        if self.version != VERSION {
            return Err("It was saved by another version of Faultline.".into());
        }
        let repeats = |(index, file): (usize, &SourceFile)| self.files[..index].iter().any(|it| it.name == file.name);
        if self.files.is_empty() || self.files.iter().enumerate().any(repeats) {
            return Err("Its files are missing or share a name.".into());
        }
        self.tests.iter_mut().zip(1..).for_each(|(test, id)| test.id = id);
        Ok(self)
    }

    /// Whether the two differ in nothing that the user wrote.
    pub fn reads_the_same(&self, other: &Self) -> bool {
        self.files == other.files && self.tests.iter().map(|it| &it.text).eq(other.tests.iter().map(|it| &it.text))
    }

    /// Adds each test in `text`, and gives the id of the last.
    pub fn add_tests(&mut self, text: &str, answer: &Answer) -> Option<u32> {
        let first = self.tests.iter().map(|test| test.id).max().unwrap_or(0) + 1;
        let added = split_tests(text).into_iter().zip(first..);
        self.tests.extend(added.map(|((_, text), id)| OwnTest { id, text, answer: answer.clone() }));
        self.tests.last().map(|test| test.id).filter(|&id| id >= first)
    }

    pub fn test_mut(&mut self, id: u32) -> Option<&mut OwnTest> {
        self.tests.iter_mut().find(|test| test.id == id)
    }

    /// An answer was about the old expression, so it goes with it.
    pub fn rewrite_test(&mut self, id: u32, text: String) {
        if let Some(test) = self.test_mut(id).filter(|test| test.text != text) {
            (test.text, test.answer) = (text, Answer::None);
        }
    }

    /// Turns a bare expression into a comparison with the value that it should have.
    pub fn expect(&mut self, id: u32, value: &str) {
        if let Some(text) = self.test_mut(id).map(|test| format!("{} == {}", operand(&test.text), operand(value))) {
            self.rewrite_test(id, text);
        }
    }

    /// Adds the file, or replaces the one with its name. Gives its place.
    pub fn put_file(&mut self, file: SourceFile) -> usize {
        let place = self.files.iter().position(|other| other.name == file.name);
        match place {
            Some(place) => self.files[place].text = file.text,
            None => self.files.push(file),
        }
        place.unwrap_or(self.files.len() - 1)
    }

    /// Whether a module would be left to test without this file.
    pub fn can_close(&self, place: usize) -> bool {
        self.files.iter().enumerate().any(|(other, file)| other != place && file.role == Role::Module)
    }

    pub fn close_file(&mut self, place: usize) {
        if place < self.files.len() && self.can_close(place) {
            self.files.remove(place);
            self.put_first(self.files.iter().position(|file| file.role == Role::Module).unwrap_or(0));
        }
    }

    /// Makes this file the module under test.
    pub fn put_first(&mut self, place: usize) {
        if let Some(files) = self.files.get_mut(..=place) {
            files.rotate_right(1);
        }
    }

    /// The user's files, and their tests in the files that the command line takes.
    pub fn downloads(&self) -> Vec<(String, String)> {
        let file_for = |answer: &Answer| match answer {
            Answer::None => "tests.txt",
            Answer::Right(_) => "pass.txt",
            Answer::Wrong(_) => "fail.txt",
        };
        let tests = ["tests.txt", "pass.txt", "fail.txt"].map(|name| {
            let tests = self.tests.iter().filter(|test| file_for(&test.answer) == name);
            (name.to_owned(), tests.map(|test| format!("{}\n", test.text)).collect::<String>())
        });
        let files = self.files.iter().map(|file| (crate::export::file_name(&file.name), file.text.clone()));
        files.chain(tests.into_iter().filter(|(_, text)| !text.is_empty())).collect()
    }
}

/// As the editor holds text, so that its lines are the engine's.
pub fn with_unix_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The name in the module's header, for naming its file.
pub fn module_name(text: &str) -> Option<&str> {
    let header = text.lines().find_map(|line| line.trim_start_matches(['>', ' ']).strip_prefix("module "))?;
    header.trim_start().split([' ', '(', '\t']).next().filter(|name| !name.is_empty())
}

/// Brackets whatever might bind more loosely than `==`.
fn operand(expression: &str) -> String {
    let expression = expression.trim();
    let has_keyword = expression.split_whitespace().any(|word| matches!(word, "if" | "let" | "case" | "do"));
    if has_keyword || expression.contains(['$', '&', '|', '=', '<', '>', '`', '\\']) || expression.contains("::") {
        format!("({expression})")
    } else {
        expression.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expected_value_makes_a_comparison() {
        let mut work = Work::of_module("");
        work.add_tests("mid 2 1 3\nlength $ evens [1, 2]", &Answer::Wrong(None));
        work.expect(1, " 2");
        work.expect(2, "1");
        let tests: Vec<_> = work.tests.iter().map(|test| (&test.text[..], &test.answer)).collect();
        assert_eq!(tests, [("mid 2 1 3 == 2", &Answer::None), ("(length $ evens [1, 2]) == 1", &Answer::None)]);
    }

    #[test]
    fn closing_the_module_under_test_promotes_another_module() {
        let file = |name: &str, role| SourceFile { name: name.into(), text: String::new(), role };
        let mut work = Work::new(vec![file("A", Role::Module), file("Spec", Role::Tests), file("B", Role::Module)]);
        work.close_file(0);
        work.close_file(0);
        assert_eq!(work.files, [file("B", Role::Module), file("Spec", Role::Tests)]);
    }

    #[test]
    fn work_of_a_later_version_or_without_files_is_refused() {
        assert!(Work { version: VERSION + 1, ..Work::of_module("") }.checked().is_err());
        assert!(Work::new(vec![]).checked().is_err());
        assert!(Work::of_module("").checked().is_ok());
    }
}
