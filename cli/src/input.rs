//! Files to a job.
//!
//! Invariant: every test line remembers where it was written, so a diagnostic can point there.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use faultline_report::{Answer, Job, Region, Role, Source, SourceFile, TestLine, split_tests};
use faultline_syntax::ast;

use crate::arguments::{Options, Tests};

const MEGABYTE: u64 = 1 << 20;
const FILE_LIMIT_MEGABYTES: u64 = 16;

pub struct Input {
    pub job: Job,
    /// One for each of the job's tests.
    origins: Vec<Origin>,
}

struct Origin {
    file: Rc<SourceFile>,
    line: u32,
    /// The characters before the test on its line.
    indent: u32,
}

impl Input {
    pub fn of_module(module: &Path, options: Options) -> Result<Self> {
        let mut input = Self::start(module, options)?;
        input.add_imports(module, None)?;
        Ok(input)
    }

    pub fn of_tests(paths: &Tests, options: Options) -> Result<Self> {
        let mut input = Self::start(&paths.module, options)?;
        input.job.inner_tests = paths.tests.is_none() && paths.pass.is_none() && paths.fail.is_none();
        if let Some(path) = &paths.tests {
            let file = source_file(path, Role::Tests)?;
            if is_literate(&file.name) || faultline_engine::is_test_module(&file.text) {
                input.job.files.push(file);
            } else {
                input.add_lines(file, &Answer::None);
            }
        }
        for (path, answer) in [(&paths.pass, Answer::Right(None)), (&paths.fail, Answer::Wrong(None))] {
            if let Some(path) = path {
                input.add_lines(source_file(path, Role::Tests)?, &answer);
            }
        }
        input.job.reference = paths.reference.as_deref().map(|path| source_file(path, Role::Module)).transpose()?;
        input.add_imports(&paths.module, paths.tests.as_deref())?;
        Ok(input)
    }

    /// The engine reports on the expression of `run` as on a first test line.
    pub fn note_expression(&mut self, text: &str) {
        let file = SourceFile { name: "<expression>".into(), text: text.into(), role: Role::Tests };
        self.origins.push(Origin { file: file.into(), line: 1, indent: 0 });
    }

    /// The file that holds one of the job's texts, and a region of that text as a region of the file.
    pub fn place(&self, source: Source, region: Region) -> (&SourceFile, Region) {
        match source {
            Source::File(index) => (&self.job.files[index], region),
            Source::TestLine(index) => {
                let Origin { file, line, indent } = &self.origins[index];
                let (column, end_column) = (region.column + indent, region.end_column + indent);
                (
                    file,
                    Region { line: line + region.line - 1, column, end_line: line + region.end_line - 1, end_column },
                )
            }
        }
    }

    fn start(module: &Path, options: Options) -> Result<Self> {
        let job = Job {
            files: vec![source_file(module, Role::Module)?],
            untyped: options.untyped,
            patience: options.patience,
            ..Job::default()
        };
        Ok(Self { job, origins: Vec::new() })
    }

    fn add_lines(&mut self, file: SourceFile, answer: &Answer) {
        let file = Rc::new(file);
        let lines: Vec<_> = file.text.lines().collect();
        for (line, text) in split_tests(&file.text) {
            let before = lines[line as usize - 1].trim_end().strip_suffix(&text).unwrap_or_default();
            self.origins.push(Origin { file: file.clone(), line, indent: before.chars().count() as u32 });
            self.job.tests.push(TestLine { text, answer: answer.clone(), group: None });
        }
    }

    /// Adds the user's other modules. One that lies beside the tests and not the module is the course's, not a suspect.
    fn add_imports(&mut self, module: &Path, tests: Option<&Path>) -> Result<()> {
        let mut pending: Vec<_> = self.job.files.iter().map(|file| parsed(&file.name, &file.text)).collect();
        let mut seen: HashSet<_> =
            pending.iter().filter_map(|module| Some(module.name.as_ref()?.name.clone())).collect();
        let mut folders = vec![(folder_of(module), Role::Module)];
        folders.extend(hierarchy_root(module, &pending[0]).map(|root| (root, Role::Module)));
        folders.extend(tests.map(|tests| (folder_of(tests), Role::Support)));
        while let Some(importer) = pending.pop() {
            for import in importer.imports.iter().filter(|import| seen.insert(import.module.name.clone())) {
                if let Some((path, role)) = find_module(&import.module.name, &folders) {
                    let file = source_file(&path, role)?;
                    pending.push(parsed(&file.name, &file.text));
                    self.job.files.push(file);
                }
            }
        }
        Ok(())
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    read_text_within(path, FILE_LIMIT_MEGABYTES)
}

/// UTF-8, or UTF-16 with a byte-order mark. A byte that is neither becomes U+FFFD, which the parser names if it is in code.
pub fn read_text_within(path: &Path, megabytes: u64) -> Result<String> {
    if path.is_dir() {
        bail!("`{}` is a folder, and a file is needed here", path.display());
    }
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(megabytes * MEGABYTE + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read `{}`", path.display()))?;
    ensure!(bytes.len() as u64 <= megabytes * MEGABYTE, "`{}` is over the limit of {megabytes} MB", path.display());
    let text = faultline_engine::decode_source(&bytes);
    ensure!(!text.contains('\0'), "`{}` is not UTF-8 text; save it as plain text with that encoding", path.display());
    // Read as one line, a file whose lines end in CR alone could pass for a comment.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

pub fn parsed(name: &str, text: &str) -> ast::Module {
    faultline_syntax::parse_module(text, is_literate(name)).0
}

fn is_literate(name: &str) -> bool {
    name.ends_with(".lhs")
}

fn source_file(path: &Path, role: Role) -> Result<SourceFile> {
    Ok(SourceFile { name: path.display().to_string(), text: read_text(path)?, role })
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// `src` for the module `Data.Tree` in `src/Data/Tree.hs`.
fn hierarchy_root<'a>(file: &'a Path, module: &ast::Module) -> Option<&'a Path> {
    let (folders, _) = module.name.as_ref()?.name.rsplit_once('.')?;
    let folders: PathBuf = folders.split('.').collect();
    folder_of(file).ends_with(&folders).then(|| folder_of(file).ancestors().nth(folders.iter().count()))?
}

fn find_module(name: &str, folders: &[(&Path, Role)]) -> Option<(PathBuf, Role)> {
    let relative: PathBuf = name.split('.').collect();
    let candidates =
        |&(folder, role): &(&Path, Role)| ["hs", "lhs"].map(|end| (folder.join(&relative).with_extension(end), role));
    folders.iter().flat_map(candidates).find(|(path, _)| path.is_file())
}
