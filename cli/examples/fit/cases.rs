//! Labelled faults, each as the choices that the engine has to make about it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use faultline_engine::Engine;
use faultline_engine::weighing::Features;
use faultline_report::{Answer, Job, Outcome, SourceFile, TestLine, split_tests};
use rayon::prelude::*;

const FOLDER: &str = "tests/faults";

pub struct Case {
    /// Its program's position in the folder.
    pub program: usize,
    /// Whether its tests have lost their expected values, and are only marked right or wrong.
    pub is_bare: bool,
    /// For each suspect line, or each fix: whether it is the right one, and the features of each way to it.
    pub options: Vec<(bool, Vec<Vec<f32>>)>,
}

#[derive(serde::Deserialize)]
struct Label {
    fault_lines: Vec<u32>,
}

pub fn load(cases_of: fn(usize, &Path) -> Result<Vec<Case>>) -> Result<Vec<Case>> {
    let mut paths = std::fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
    paths.retain(|path| path.is_dir());
    paths.sort();
    let all: Result<Vec<_>> = paths.par_iter().enumerate().map(|(program, path)| cases_of(program, path)).collect();
    Ok(all?.into_iter().flatten().collect())
}

/// The suspect lines of a program, twice: with its tests as written, and with them bare.
pub fn suspects(program: usize, path: &Path) -> Result<Vec<Case>> {
    let label: Label = serde_json::from_str(&read(path, "case.json")?)?;
    let source = read(path, "Buggy.hs")?;
    let analyse = |tests, is_bare| {
        let mut engine = Engine::new();
        let report = engine.analyse(job(&source, tests), &faultline_library::snapshot);
        let mut ways = engine.ways();
        ways.sort_by_key(|(line, _)| *line);
        let line = |ways: &[(u32, Features)]| {
            (label.fault_lines.contains(&ways[0].0), ways.iter().map(|way| way.1.0.into()).collect())
        };
        (Case { program, is_bare, options: ways.chunk_by(|one, other| one.0 == other.0).map(line).collect() }, report)
    };
    let (judged, report) = analyse(tests(path, "tests.txt")?, false);
    let bare = report.tests.iter().map(|test| TestLine {
        text: left_side(&test.name).into(),
        answer: if test.outcome == Outcome::Pass { Answer::Right(None) } else { Answer::Wrong(None) },
        group: None,
    });
    Ok(vec![judged, analyse(bare.collect(), true).0])
}

/// The fixes that are found for a program, judged by its hidden tests. The first option is that none is right.
pub fn fixes(program: usize, path: &Path) -> Result<Vec<Case>> {
    let analyse = |job| Engine::new().analyse(job, &faultline_library::snapshot);
    let repair = analyse(Job { fix_sites: 2, ..job(&read(path, "Buggy.hs")?, tests(path, "tests.txt")?) }).repair;
    let hidden = tests(path, "hidden.txt")?;
    let is_right = |source: &str| {
        let report = analyse(Job { method: faultline_report::Method::Ochiai, ..job(source, hidden.clone()) });
        !source.is_empty() && report.tests.iter().all(|test| test.outcome == Outcome::Pass)
    };
    let candidates = repair.unwrap_or_default().candidates.into_iter();
    let mut options: Vec<_> = candidates.map(|candidate| (is_right(&candidate.source), candidate.signs)).collect();
    let is_found = options.iter().any(|(is_right, _)| *is_right);
    options.iter_mut().take(1).for_each(|unfound| unfound.0 = !is_found);
    Ok(vec![Case { program, is_bare: false, options }])
}

fn read(path: &Path, name: &str) -> Result<String> {
    Ok(std::fs::read_to_string(path.join(name))?)
}

fn tests(path: &Path, name: &str) -> Result<Vec<TestLine>> {
    Ok(split_tests(&read(path, name)?).into_iter().map(|(_, text)| TestLine { text, ..TestLine::default() }).collect())
}

fn job(source: &str, tests: Vec<TestLine>) -> Job {
    Job {
        files: vec![SourceFile { name: "Buggy.hs".into(), text: source.into(), ..SourceFile::default() }],
        tests,
        ..Job::default()
    }
}

fn left_side(test: &str) -> &str {
    let is_whole = |left: &&str| left.matches(['(', '[']).count() == left.matches([')', ']']).count();
    test.split_once(" == ").map(|(left, _)| left).filter(is_whole).unwrap_or(test)
}
