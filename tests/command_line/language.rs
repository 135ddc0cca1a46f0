//! Every program in `tests/language` prints what GHC printed, which is kept beside it.

use std::fs;

use crate::folder::{Folder, repository};

fn differences(options: &[&str], wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let folder = Folder::with(&[]);
    let paths = fs::read_dir(repository().join("tests/language")).unwrap().map(|entry| entry.unwrap().path());
    let programs = paths.filter(|path| path.extension().is_some_and(|extension| extension == "hs"));
    let programs: Vec<_> = programs.filter(|path| wanted(path.file_name().unwrap().to_str().unwrap())).collect();
    assert!(!programs.is_empty());
    let differs = |path: &std::path::PathBuf| {
        let ran = folder.feed(&[&["run", path.to_str().unwrap()], options].concat(), "");
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        let first = ran.out.lines().zip(expected.lines()).find(|(ours, theirs)| ours != theirs);
        (ran.out != expected).then(|| format!("{}: {first:?} {}", path.display(), ran.err))
    };
    programs.iter().filter_map(differs).collect()
}

#[test]
fn programs_print_what_ghc_prints() {
    assert_eq!(differences(&[], |_| true), [""; 0]);
}

#[test]
fn probes_change_no_result() {
    assert_eq!(differences(&["--coverage"], |name| name.starts_with("Language")), [""; 0]);
}

#[test]
fn the_pure_basis_changes_no_result() {
    assert_eq!(differences(&["--basis", "ski"], |name| name.starts_with("Language")), [""; 0]);
}
