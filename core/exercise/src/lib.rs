//! An exercise: what an author hands out, how it becomes a job, and how a report becomes marks.
//!
//! Invariant: only `submission` calls the Haskell parser, and nothing runs a program, so the page can link the rest.

mod check;
mod job;
mod marks;
mod parse;
mod print;
mod submission;

pub use check::Finding;
pub use job::Place;
pub use marks::{Mark, Marks, is_undecided};
pub use parse::{FormatError, is_exercise};

/// What the name of an exercise's file ends in, after the dot.
pub const FILE_EXTENSION: &str = "exercise";

/// The first line of the format is this and then the version.
const SIGNATURE: &str = "faultline exercise";
const VERSION: u32 = 1;

/// What the line that opens a section starts with.
const SECTION_MARK: &str = "=== ";

/// Read one with `str::parse`, and write one with `to_string`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exercise {
    /// The key under which a student's work is saved. It stays the same when the exercise is revised.
    pub id: String,
    pub title: String,
    /// One line of plain text.
    pub summary: String,
    /// Markdown.
    pub brief: String,
    pub help: Help,
    /// Top-level values, types and classes that the student may not change.
    pub locked: Vec<String>,
    /// When present, the only library modules besides the Prelude that the student may import.
    pub allowed_imports: Option<Vec<String>>,
    /// What the student starts from and edits. There is at least one, and test lines see the first one's names.
    pub modules: Vec<File>,
    /// Modules that the student imports and does not edit.
    pub support: Vec<File>,
    /// The group of each of their tests names its question.
    pub test_modules: Vec<TestModule>,
    pub questions: Vec<Question>,
    /// Solutions to some or all of `modules`, under the same names.
    pub reference: Vec<File>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TestModule {
    pub file: File,
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub name: String,
    pub marks: f64,
    /// Whether passing some of its tests earns that share of the marks. Otherwise all must pass.
    pub partial: bool,
    pub tests: Vec<String>,
    /// They run and count, and are not displayed.
    pub hidden_tests: Vec<String>,
    /// Markdown, to be shown one at a time.
    pub hints: Vec<String>,
}

/// How far help may go. Each step includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// Verdicts only.
    Tests,
    Line,
    Expression,
    #[default]
    Why,
    Fix,
}

impl Help {
    pub const ALL: [Self; 5] = [Self::Tests, Self::Line, Self::Expression, Self::Why, Self::Fix];

    /// Its word in the format.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tests => "tests",
            Self::Line => "line",
            Self::Expression => "expression",
            Self::Why => "why",
            Self::Fix => "fix",
        }
    }
}

impl Question {
    /// A question worth one mark, with no tests yet.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), marks: 1.0, partial: true, tests: vec![], hidden_tests: vec![], hints: vec![] }
    }
}

impl Exercise {
    /// The copy to hand to students.
    pub fn without_reference(&self) -> Self {
        Self { reference: Vec::new(), ..self.clone() }
    }

    /// The `id` of an exercise that states none.
    pub fn id_from_title(title: &str) -> String {
        let words = title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        let id = words.collect::<Vec<_>>().join("-").to_lowercase();
        if id.is_empty() { title.to_owned() } else { id }
    }
}

/// Whether a line of content would be mistaken for the start of a section, or for the escaped form of one.
fn needs_escape(line: &str) -> bool {
    line.trim_start_matches('\\').starts_with(SECTION_MARK)
}
