//! An exercise to text.
//!
//! Invariant: no content, whatever it holds, can come back as another section or setting.

use std::fmt::{Display, Formatter, Result};

use crate::{Exercise, File, Help, Question, SECTION_MARK, SIGNATURE, VERSION, needs_escape};

impl Display for Exercise {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        self.header(out)?;
        optional_section(out, "brief", &self.brief)?;
        self.modules.iter().try_for_each(|module| file(out, "module", module))?;
        self.support.iter().try_for_each(|module| file(out, "support", module))?;
        for module in &self.test_modules {
            file(out, if module.hidden { "hidden test module" } else { "test module" }, &module.file)?;
        }
        self.questions.iter().try_for_each(|it| question(out, it))?;
        self.reference.iter().try_for_each(|module| file(out, "reference", module))
    }
}

impl Exercise {
    fn header(&self, out: &mut Formatter<'_>) -> Result {
        writeln!(out, "{SIGNATURE} {VERSION}")?;
        let imports =
            self.allowed_imports.as_ref().map(|names| if names.is_empty() { "none".into() } else { names.join(", ") });
        let settings = [
            ("title", self.title.as_str()),
            ("id", &self.id),
            ("summary", &self.summary),
            ("help", if self.help == Help::default() { "" } else { self.help.name() }),
            ("locked", &self.locked.join(", ")),
            ("imports", &imports.unwrap_or_default()),
        ];
        let mut given = settings.into_iter().filter(|(_, value)| !value.is_empty());
        given.try_for_each(|(key, value)| writeln!(out, "{key}: {}", one_line(value)))
    }
}

fn question(out: &mut Formatter<'_>, question: &Question) -> Result {
    let settings = format!("marks: {}{}", question.marks, if question.partial { "" } else { "\npartial: no" });
    section(out, &format!("question {}", question.name), &settings)?;
    let lines = |tests: &[String]| tests.iter().map(|test| one_line(test)).collect::<Vec<_>>().join("\n");
    optional_section(out, "tests", &lines(&question.tests))?;
    optional_section(out, "hidden tests", &lines(&question.hidden_tests))?;
    question.hints.iter().try_for_each(|hint| optional_section(out, "hint", hint))
}

fn file(out: &mut Formatter<'_>, kind: &str, file: &File) -> Result {
    section(out, &format!("{kind} {}", file.name), &file.text)
}

fn optional_section(out: &mut Formatter<'_>, heading: &str, body: &str) -> Result {
    if body.trim().is_empty() { Ok(()) } else { section(out, heading, body) }
}

fn section(out: &mut Formatter<'_>, heading: &str, body: &str) -> Result {
    writeln!(out, "\n{SECTION_MARK}{}", one_line(heading))?;
    body.trim_end().lines().try_for_each(|line| writeln!(out, "{}{line}", if needs_escape(line) { "\\" } else { "" }))
}

fn one_line(text: &str) -> String {
    text.replace(['\r', '\n'], " ")
}
