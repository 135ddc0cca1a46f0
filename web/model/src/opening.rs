//! Taking in files that the user opened or dropped.
//!
//! Invariant: a file replaces only the file with its name, or an example that the user never touched.

use faultline_report::{Answer, Role, SourceFile};

use crate::work::{Work, module_name};

pub const LIMIT_IN_BYTES: usize = 2_000_000;

pub struct OpenedFile {
    pub name: String,
    pub text: String,
    pub is_test_module: bool,
}

impl OpenedFile {
    fn is_haskell(&self) -> bool {
        self.name.ends_with(".hs") || self.name.ends_with(".lhs")
    }

    fn is_module(&self) -> bool {
        self.is_haskell() && !self.is_test_module
    }

    fn imports(&self, other: &Self) -> bool {
        let mut imports = self.text.lines().map(|line| line.trim_start_matches(['>', ' ']));
        let name = module_name(&other.text);
        imports.any(|line| line.starts_with("import ") && line.split([' ', '(']).any(|word| Some(word) == name))
    }
}

/// Gives the place of the file to show. `is_disposable` says that `work` is only the example.
pub fn open(work: &mut Work, mut opened: Vec<OpenedFile>, is_disposable: bool) -> Option<usize> {
    // The module under test is one that none of the others imports.
    let is_imported = |file: &OpenedFile| opened.iter().any(|other| other.is_module() && other.imports(file));
    let main = opened.iter().position(|file| file.is_module() && !is_imported(file));
    if let Some(main) = main.or_else(|| opened.iter().position(OpenedFile::is_module)) {
        opened[..=main].rotate_right(1);
        if is_disposable {
            *work = Work::new(vec![]);
        }
    }

    let mut shown = None;
    for file in opened {
        if file.is_haskell() {
            let role = if file.is_test_module { Role::Tests } else { Role::Module };
            let place = work.put_file(SourceFile { name: file.name, text: file.text.replace("\r\n", "\n"), role });
            shown.get_or_insert(place);
        } else {
            work.add_tests(&file.text, &answer_in(&file.name));
        }
    }
    shown
}

/// HaskellFL keeps bare expressions in one file of passing tests and one of failing tests.
fn answer_in(name: &str) -> Answer {
    let words: Vec<_> = name.split(['-', '_', '.']).collect();
    match (words.contains(&"pass"), words.contains(&"fail")) {
        (true, false) => Answer::Right(None),
        (false, true) => Answer::Wrong(None),
        _ => Answer::None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn coursework() -> Vec<OpenedFile> {
        let file = |name: &str, text: &str| OpenedFile {
            name: name.into(),
            text: text.into(),
            is_test_module: name == "Spec.hs",
        };
        vec![
            file("Spec.hs", "import Crypto\n"),
            file("Util.hs", "module Util where\n"),
            file("Crypto.hs", "module Crypto where\nimport Util (double)\n"),
            file("tests-fail.txt", "gcd' 4 6\n"),
        ]
    }

    fn names(work: &Work) -> Vec<&str> {
        work.files.iter().map(|file| &file.name[..]).collect()
    }

    #[test]
    fn coursework_replaces_the_untouched_example() {
        let mut work = Work::of_module("module Mid where");
        assert_eq!(open(&mut work, coursework(), true), Some(0));
        assert_eq!(names(&work), ["Crypto.hs", "Spec.hs", "Util.hs"]);
        assert_eq!(work.tests[0].answer, Answer::Wrong(None));
    }

    #[test]
    fn coursework_joins_what_the_user_wrote() {
        let mut work = Work::of_module("module Mine where");
        assert_eq!(open(&mut work, coursework(), false), Some(1));
        assert_eq!(names(&work), ["Mine.hs", "Crypto.hs", "Spec.hs", "Util.hs"]);
    }
}
