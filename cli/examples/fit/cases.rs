//! Labelled faults, each with every way in which the engine could explain it.

use std::path::Path;

use anyhow::Result;
use faultline_engine::Engine;
use faultline_engine::feature::Features;
use faultline_report::{Answer, Job, Outcome, SourceFile, TestLine, split_tests};
use rayon::prelude::*;

pub struct Case {
    /// Its program's position in the folder.
    pub program: usize,
    /// Whether its tests have lost their expected values, and are only marked right or wrong.
    pub is_bare: bool,
    /// For each suspect line: whether it is faulty, and its ways.
    pub lines: Vec<(bool, Vec<Features>)>,
}

#[derive(serde::Deserialize)]
struct Label {
    fault_lines: Vec<u32>,
}

/// Each program twice: with its tests as written, and with them bare.
pub fn load(folder: &str) -> Result<Vec<Case>> {
    let mut paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.is_dir());
    paths.sort();
    let both: Result<Vec<_>> = paths.par_iter().enumerate().map(|(program, path)| both_forms(program, path)).collect();
    Ok(both?.into_iter().flatten().collect())
}

fn both_forms(program: usize, path: &Path) -> Result<[Case; 2]> {
    let read = |name| std::fs::read_to_string(path.join(name));
    let label: Label = serde_json::from_str(&read("case.json")?)?;
    let files = vec![SourceFile { name: "Buggy.hs".into(), text: read("Buggy.hs")?, ..SourceFile::default() }];
    let analyse = |tests, is_bare| {
        let mut engine = Engine::new();
        let report =
            engine.analyse(Job { files: files.clone(), tests, ..Job::default() }, &faultline_library::snapshot);
        let mut ways = engine.ways();
        ways.sort_by_key(|(line, _)| *line);
        let line =
            |ways: &[(u32, Features)]| (label.fault_lines.contains(&ways[0].0), ways.iter().map(|way| way.1).collect());
        (Case { program, is_bare, lines: ways.chunk_by(|one, other| one.0 == other.0).map(line).collect() }, report)
    };
    let written =
        split_tests(&read("tests.txt")?).into_iter().map(|(_, text)| TestLine { text, ..TestLine::default() });
    let (judged, report) = analyse(written.collect(), false);
    let bare = report.tests.iter().map(|test| TestLine {
        text: left_side(&test.name).into(),
        answer: if test.outcome == Outcome::Pass { Answer::Right(None) } else { Answer::Wrong(None) },
        group: None,
    });
    Ok([judged, analyse(bare.collect(), true).0])
}

fn left_side(test: &str) -> &str {
    let is_whole = |left: &&str| left.matches(['(', '[']).count() == left.matches([')', ']']).count();
    test.split_once(" == ").map(|(left, _)| left).filter(is_whole).unwrap_or(test)
}
