//! Text to an exercise.
//!
//! Invariant: nothing that the author wrote is ignored, comments aside. What is not understood is an error with its line.

use std::fmt;
use std::str::FromStr;

use faultline_report::{parse_decimal, split_tests};

use crate::{Exercise, File, Help, Question, SECTION_MARK, SIGNATURE, TestModule, VERSION, needs_escape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    pub line: u32,
    /// Code in it stands between backticks.
    pub message: String,
}

impl fmt::Display for FormatError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for FormatError {}

type Outcome<T = ()> = Result<T, FormatError>;

fn fail<T>(line: u32, message: impl Into<String>) -> Outcome<T> {
    Err(FormatError { line, message: message.into() })
}

/// Longer names come before those that they start with.
const SECTIONS: [&str; 10] = [
    "brief",
    "module",
    "support",
    "test module",
    "hidden test module",
    "question",
    "tests",
    "hidden tests",
    "hint",
    "reference",
];

struct Section<'a> {
    /// The number of the heading's line.
    line: u32,
    heading: &'a str,
    body: Vec<&'a str>,
}

impl FromStr for Exercise {
    type Err = FormatError;

    fn from_str(text: &str) -> Outcome<Self> {
        let (header, sections) = split(text)?;
        let mut exercise = Self::default();
        header.settings(|key, value| exercise.set(key, value))?;
        if exercise.title.is_empty() {
            return fail(header.line, "the exercise needs a line such as `title: Sorting` below this one");
        }
        if exercise.id.is_empty() {
            exercise.id = Self::id_from_title(&exercise.title);
        }
        sections.iter().try_for_each(|section| exercise.add(section))?;
        if exercise.modules.is_empty() {
            return fail(header.line, "the exercise has no code for the student; add a section `=== module Name.hs`");
        }
        for section in &sections {
            if let Ok(("reference", name)) = section.kind()
                && !exercise.modules.iter().any(|module| module.name == name)
            {
                return fail(
                    section.line,
                    format!("this is the reference for `{name}`, but no `module` has that name"),
                );
            }
        }
        Ok(exercise)
    }
}

/// Whether a text opens as an exercise does, in any version of the format.
pub fn is_exercise(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with(SIGNATURE)
}

fn split(text: &str) -> Outcome<(Section<'_>, Vec<Section<'_>>)> {
    let mut lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let (line, heading) = lines.find(|(_, line)| !line.trim().is_empty()).unwrap_or((1, ""));
    match heading.trim().strip_prefix(SIGNATURE).and_then(|version| version.trim().parse().ok()) {
        Some(VERSION) => {}
        Some(other) => {
            return fail(
                line,
                format!(
                    "this exercise is in version {other} of the format, and this Faultline reads version {VERSION}"
                ),
            );
        }
        None => return fail(line, format!("an exercise starts with the line `{SIGNATURE} {VERSION}`")),
    }
    let mut header = Section { line, heading, body: Vec::new() };
    let mut sections = Vec::new();
    for (line, text) in lines {
        match text.strip_prefix(SECTION_MARK) {
            Some(heading) => sections.push(Section { line, heading: heading.trim(), body: Vec::new() }),
            None => {
                sections.last_mut().unwrap_or(&mut header).body.push(if needs_escape(text) { &text[1..] } else { text })
            }
        }
    }
    Ok((header, sections))
}

impl<'a> Section<'a> {
    /// Which section it is, and the name that follows.
    fn kind(&self) -> Outcome<(&'static str, &'a str)> {
        let matching = |kind: &'static str| {
            let rest = self.heading.strip_prefix(kind)?;
            (rest.is_empty() || rest.starts_with(char::is_whitespace)).then(|| (kind, rest.trim()))
        };
        let Some((kind, name)) = SECTIONS.into_iter().find_map(matching) else {
            return fail(
                self.line,
                format!("there is no section `{}`; the sections are `{}`", self.heading, SECTIONS.join("`, `")),
            );
        };
        match (matches!(kind, "brief" | "tests" | "hidden tests" | "hint"), name.is_empty()) {
            (true, false) => fail(self.line, format!("`{kind}` takes no name; its content starts on the next line")),
            (false, true) => fail(self.line, format!("`{kind}` needs a name after it, on the same line")),
            _ => Ok((kind, name)),
        }
    }

    fn prose(&self) -> String {
        self.body.join("\n").trim_end().trim_start_matches('\n').to_owned()
    }

    fn tests(&self) -> impl Iterator<Item = String> {
        split_tests(&self.body.join("\n")).into_iter().map(|(_, test)| test)
    }

    /// Passes each `key: value` line to `set`.
    fn settings(&self, mut set: impl FnMut(&str, &str) -> Result<(), String>) -> Outcome {
        let mut seen = Vec::new();
        let lines = (self.line + 1..).zip(self.body.iter().map(|line| line.trim()));
        for (line, text) in lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#')) {
            let Some((key, value)) = text.split_once(':') else {
                return fail(line, "expected `name: value`, or a line such as `=== tests` that starts a section");
            };
            let key = key.trim().to_ascii_lowercase();
            if seen.contains(&key) {
                return fail(line, format!("`{key}` is given twice"));
            }
            set(&key, value.trim()).or_else(|message| fail(line, message))?;
            seen.push(key);
        }
        Ok(())
    }
}

impl Exercise {
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let names =
            || value.split([',', ' ', '\t']).map(|name| name.trim_matches(['(', ')'])).filter(|name| !name.is_empty());
        match key {
            "title" => self.title = value.into(),
            "id" => self.id = value.into(),
            "summary" => self.summary = value.into(),
            "locked" => self.locked = names().map(String::from).collect(),
            "imports" => {
                self.allowed_imports = Some(names().filter(|name| *name != "none").map(String::from).collect())
            }
            "help" => {
                let found = Help::ALL.into_iter().find(|help| help.name().eq_ignore_ascii_case(value));
                self.help =
                    found.ok_or_else(|| format!("`help` is one of `{}`", Help::ALL.map(Help::name).join("`, `")))?;
            }
            _ => {
                return Err(format!(
                    "there is no setting `{key}` here, only `title`, `id`, `summary`, `help`, `locked` and `imports`"
                ));
            }
        }
        Ok(())
    }

    fn add(&mut self, section: &Section) -> Outcome {
        let (kind, name) = section.kind()?;
        match kind {
            "brief" if self.brief.is_empty() => self.brief = section.prose(),
            "brief" => return fail(section.line, "the exercise already has a brief"),
            "question" if self.questions.iter().any(|question| question.name == name) => {
                return fail(section.line, format!("there is already a question called `{name}`"));
            }
            "question" => {
                let mut question = Question::new(name);
                section.settings(|key, value| question.set(key, value))?;
                self.questions.push(question);
            }
            "tests" => self.current_question().tests.extend(section.tests()),
            "hidden tests" => self.current_question().hidden_tests.extend(section.tests()),
            "hint" => self.current_question().hints.push(section.prose()),
            _ => self.add_file(kind, name, section)?,
        }
        Ok(())
    }

    /// An exercise with one question need not declare it.
    fn current_question(&mut self) -> &mut Question {
        if self.questions.is_empty() {
            self.questions.push(Question::new(&self.title));
        }
        let last = self.questions.len() - 1;
        &mut self.questions[last]
    }

    fn add_file(&mut self, kind: &str, name: &str, section: &Section) -> Outcome {
        let is_plain = |part: &str| part.starts_with(char::is_alphanumeric) && !part.contains(['\\', ':']);
        if !(name.ends_with(".hs") || name.ends_with(".lhs")) || !name.split('/').all(is_plain) {
            return fail(section.line, format!("`{name}` is not a file name like `Sort.hs` or `Data/Tree.lhs`"));
        }
        let is_named = |file: &File| file.name == name;
        let taken = if kind == "reference" { self.reference.iter().any(is_named) } else { self.files().any(is_named) };
        if taken {
            return fail(section.line, format!("there is already a file called `{name}`"));
        }
        let file = File { name: name.into(), text: format!("{}\n", section.body.join("\n").trim_end()) };
        match kind {
            "module" => self.modules.push(file),
            "support" => self.support.push(file),
            "reference" => self.reference.push(file),
            _ => self.test_modules.push(TestModule { file, hidden: kind.starts_with("hidden") }),
        }
        Ok(())
    }
}

impl Question {
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match (key, value.to_ascii_lowercase().as_str()) {
            ("marks", _) => {
                let marks = parse_decimal(value).filter(|marks| (0.0..=1e6).contains(marks));
                self.marks = marks.ok_or("`marks` is a number from 0 to a million, such as `2` or `0.5`")?;
            }
            ("partial", "yes") => self.partial = true,
            ("partial", "no") => self.partial = false,
            ("partial", _) => return Err("`partial` is `yes` or `no`".into()),
            _ => {
                return Err(format!(
                    "a question has no setting `{key}`, only `marks` and `partial`; its tests go under `=== tests`"
                ));
            }
        }
        Ok(())
    }
}
