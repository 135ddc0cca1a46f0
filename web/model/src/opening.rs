//! Taking in files that the user opened or dropped.
//!
//! Invariant: a file replaces only the file with its name, or an example that the user never touched.

use faultline_protocol::OpenedFile;
use faultline_report::{Answer, Role, SourceFile};

use crate::work::{Work, module_name, with_unix_line_ends};

pub const LIMIT_IN_BYTES: usize = 2_000_000;

pub fn is_known(file: &OpenedFile) -> bool {
    is_haskell(file) || file.name.to_ascii_lowercase().ends_with(".txt") || faultline_exercise::is_exercise(&file.text)
}

/// Gives the place of the file to show. `is_disposable` says that `work` is only the example.
pub fn open(work: &mut Work, opened: Vec<OpenedFile>, is_disposable: bool) -> Option<usize> {
    let (haskell, lists): (Vec<_>, Vec<_>) = opened.into_iter().partition(is_haskell);
    let texts = haskell.iter().map(|file| &file.text).chain(work.files.iter().map(|file| &file.text));
    let own_modules: Vec<String> = texts.filter_map(|text| module_name(text)).map(Into::into).collect();
    let (test_modules, mut modules): (Vec<_>, Vec<_>) = haskell.into_iter().partition(|it| is_tests(it, &own_modules));

    // The module under test is one that none of the others imports.
    let is_imported = |file: &OpenedFile| {
        modules.iter().flat_map(|other| &other.imports).any(|name| Some(&name[..]) == module_name(&file.text))
    };
    if let Some(main) = modules.iter().position(|file| !is_imported(file)) {
        modules[..=main].rotate_right(1);
    }
    if is_disposable && !modules.is_empty() {
        *work = Work::new(vec![]);
    }

    let mut shown = None;
    for (files, role) in [(modules, Role::Module), (test_modules, Role::Tests)] {
        for OpenedFile { name, text, .. } in files {
            shown.get_or_insert(work.put_file(SourceFile { name, text: with_unix_line_ends(&text), role }));
        }
    }
    for list in lists {
        work.add_tests(&list.text, &answer_in(&list.name));
    }
    shown
}

fn is_haskell(file: &OpenedFile) -> bool {
    [".hs", ".lhs"].iter().any(|extension| file.name.to_ascii_lowercase().ends_with(extension))
}

/// A student's own module may import a test framework too, for the properties inside it.
fn is_tests(file: &OpenedFile, own_modules: &[String]) -> bool {
    let is_named_so = file.name.contains("Spec") || file.name.contains("Test");
    let uses_framework = file.imports.iter().any(|name| name.starts_with("Test."));
    let has_main = file.text.lines().any(|line| line.trim_start_matches(['>', ' ']).starts_with("main "));
    uses_framework && (is_named_so || has_main && file.imports.iter().any(|name| own_modules.contains(name)))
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
            is_module: true,
            imports: text.lines().filter_map(|line| line.strip_prefix("import ")).map(Into::into).collect(),
        };
        vec![
            file("Spec.hs", "import Test.Hspec\nimport Crypto\n"),
            file("Util.hs", "module Util where\n"),
            file("Crypto.hs", "module Crypto where\nimport Test.QuickCheck\nimport Util\n"),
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
        assert_eq!(names(&work), ["Crypto.hs", "Util.hs", "Spec.hs"]);
        assert_eq!(work.tests[0].answer, Answer::Wrong(None));
    }

    #[test]
    fn coursework_joins_what_the_user_wrote() {
        let mut work = Work::of_module("module Mine where");
        assert_eq!(open(&mut work, coursework(), false), Some(1));
        assert_eq!(names(&work), ["Mine.hs", "Crypto.hs", "Util.hs", "Spec.hs"]);
    }
}
