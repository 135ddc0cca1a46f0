//! Finds each student's files.
//!
//! Invariant: it never guesses between two files, and never follows a link, which could lead to someone else's work.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use faultline_exercise::File;
use walkdir::{DirEntry, WalkDir};

use crate::input::{parsed, read_text_within};

const FILE_LIMIT_MEGABYTES: u64 = 1;

/// The folder's entries in order of name, but for hidden ones and `ours`.
pub fn list(folder: &Path, ours: &[&Path]) -> Result<Vec<PathBuf>> {
    let ours: Vec<_> = ours.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let entries = std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<PathBuf> =
        entries.with_context(|| format!("cannot list the folder `{}`", folder.display()))?;
    entries.retain(|path| !is_hidden(path) && !path.canonicalize().is_ok_and(|path| ours.contains(&path)));
    entries.sort();
    ensure!(!entries.is_empty(), "there are no submissions in `{}`", folder.display());
    Ok(entries)
}

pub fn student_name(entry: &Path) -> String {
    let name = if entry.is_file() && is_haskell(entry) { entry.file_stem() } else { entry.file_name() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// The student's version of each starter module, under the starter's name.
pub fn work(entry: &Path, starters: &[File]) -> Result<Vec<File>> {
    let walk = WalkDir::new(entry).follow_root_links(false).sort_by_file_name().into_iter();
    let found: Vec<DirEntry> = walk.filter_entry(|found| !is_hidden(found.path())).collect::<Result<_, _>>()?;
    let files: Vec<&Path> = found
        .iter()
        .filter(|found| found.file_type().is_file())
        .map(DirEntry::path)
        .filter(|path| is_haskell(path))
        .collect();
    ensure!(!files.is_empty(), "no Haskell file was handed in");
    let version = |starter: &File| {
        let path = if files.len() == 1 && starters.len() == 1 { files[0] } else { choose(&files, starter)? };
        Ok(File { name: starter.name.clone(), text: read_text_within(path, FILE_LIMIT_MEGABYTES)? })
    };
    starters.iter().map(version).collect()
}

fn choose<'a>(files: &[&'a Path], starter: &File) -> Result<&'a Path> {
    let mut matches: Vec<_> = files.iter().filter(|path| path.ends_with(&starter.name)).collect();
    if let (true, Some(wanted)) = (matches.is_empty(), module_name(&starter.name, &starter.text)) {
        let declared =
            |path: &Path| module_name(&path.to_string_lossy(), &read_text_within(path, FILE_LIMIT_MEGABYTES).ok()?);
        matches.extend(files.iter().filter(|path| declared(path).as_ref() == Some(&wanted)));
    }
    match matches[..] {
        [only] => Ok(only),
        [] => bail!("`{}` was not handed in", starter.name),
        [first, second, ..] => {
            bail!("both `{}` and `{}` could be `{}`", first.display(), second.display(), starter.name)
        }
    }
}

fn module_name(file_name: &str, text: &str) -> Option<faultline_syntax::Name> {
    Some(parsed(file_name, text).name?.name)
}

/// Also the folder that macOS adds to an archive.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

fn is_haskell(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("hs") || extension == "lhs")
}
