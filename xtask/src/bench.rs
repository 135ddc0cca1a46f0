//! Times the evaluator on a folder of programs, beside any peers, and the command line on a folder of fault cases.
//!
//! Invariant: times are CPU time, and a program's is reported only if every run printed its `.out` file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use wait4::Wait4;

use crate::shell::{Run, command};

const PROGRAMS: &str = "tests/benchmarks";
const FAULTS: &str = "tests/faults";
const FAULTLINE: &str = "target/release/faultline";
/// The best of this many runs counts, since noise only ever adds time.
const RUNS: usize = 3;

struct Contender {
    name: String,
    /// The program's path goes after these.
    words: Vec<String>,
}

impl Contender {
    fn new(name: &str, command: &str) -> Self {
        Self { name: name.into(), words: command.split_whitespace().map(String::from).collect() }
    }

    fn seconds(&self, program: &Path, expected: &str) -> Result<f64> {
        let (executable, arguments) = self.words.split_first().context("--peer needs a command")?;
        let (seconds, output) = measure(command(executable).args(arguments).arg(program), 0)?;
        ensure!(output == expected, "{} did not print the right output for {}", self.name, program.display());
        Ok(seconds)
    }
}

/// A command's best time, and what it prints each time.
fn measure(command: &mut Command, worst_status: i32) -> Result<(f64, String)> {
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    let (mut best, mut printed) = (f64::INFINITY, None);
    for _ in 0..RUNS {
        let mut child = command.spawn().with_context(|| format!("could not start {command:?}"))?;
        let output = std::io::read_to_string(child.stdout.take().context("the output is piped")?)?;
        let used = child.wait4()?;
        ensure!(used.status.code().is_some_and(|code| code <= worst_status), "{command:?} failed");
        ensure!(*printed.get_or_insert_with(|| output.clone()) == output, "the output of {command:?} varies");
        best = best.min((used.rusage.utime + used.rusage.stime).as_secs_f64());
    }
    Ok((best, printed.unwrap_or_default()))
}

pub fn run(options: &[&str]) -> Result<()> {
    let (mut folder, mut faults) = (PROGRAMS, FAULTS);
    let mut contenders = vec![
        Contender::new("faultline", &format!("{FAULTLINE} run")),
        Contender::new("with coverage", &format!("{FAULTLINE} run --coverage")),
    ];
    for option in options.chunks(2) {
        match option {
            ["--programs", given] => folder = given,
            ["--faults", given] => faults = given,
            ["--peer", peer] => contenders.push(Contender::new(peer, peer)),
            _ => bail!(
                "bench takes `--programs FOLDER`, `--faults FOLDER` and `--peer COMMAND`, not `{}`",
                option.join(" ")
            ),
        }
    }
    let programs = entries(folder, ".hs file with an .out file beside it", |path| {
        path.extension().is_some_and(|extension| extension == "hs") && path.with_extension("out").is_file()
    })?;
    let cases = entries(faults, "folder with a Buggy.hs", |path| path.join("Buggy.hs").is_file())?;
    command("cargo").args(["build", "--release", "--package", "faultline"]).run()?;
    time_programs(&programs, &contenders)?;
    time_cases(&cases)
}

fn time_programs(programs: &[PathBuf], contenders: &[Contender]) -> Result<()> {
    let empty = Path::new("target/Empty.hs");
    fs::write(empty, "main :: IO ()\nmain = return ()\n")?;
    let start_up = contenders.iter().map(|contender| contender.seconds(empty, "")).collect::<Result<Vec<_>>>()?;
    println!(
        "| CPU seconds | {} |",
        contenders.iter().map(|contender| &*contender.name).collect::<Vec<_>>().join(" | ")
    );
    println!("|---{}|", "|---".repeat(contenders.len()));
    print_row("Start-up, left out below", &start_up);
    let mut means = vec![1.0; contenders.len()];
    for program in programs {
        let expected = fs::read_to_string(program.with_extension("out"))?;
        let net = |(contender, start_up): (&Contender, &f64)| {
            Ok((contender.seconds(program, &expected)? - start_up).max(0.001))
        };
        let times = contenders.iter().zip(&start_up).map(net).collect::<Result<Vec<_>>>()?;
        means.iter_mut().zip(&times).for_each(|(mean, time)| *mean *= time.powf(1.0 / programs.len() as f64));
        print_row(&program.file_stem().unwrap_or_default().to_string_lossy(), &times);
    }
    print_row("Geometric mean", &means);
    Ok(())
}

fn time_cases(cases: &[PathBuf]) -> Result<()> {
    let (mut tests, mut rankings, mut edits) = (Vec::new(), Vec::new(), Vec::new());
    for case in cases {
        let files = [case.join("Buggy.hs"), case.join("tests.txt")];
        let time = |words: &[&str]| measure(command(FAULTLINE).args(words).args(&files), 1);
        let (test, _) = time(&["test"])?;
        let (ranking, report) = time(&["locate", "--json"])?;
        let report: serde_json::Value = serde_json::from_str(&report)?;
        let tried = report["edits_tried"].as_f64().unwrap_or_default();
        tests.push(test * 1e3);
        rankings.push(ranking * 1e3);
        // All that `locate` does beyond `test` is charged to the edits.
        edits.extend((tried > 0.0).then(|| (ranking - test).max(0.0) / tried * 1e6));
    }
    println!("\n| Over {} fault cases | Median | 95th percentile |\n|---|---|---|", cases.len());
    print_spread("`faultline test`, whole process", tests, "ms");
    print_spread("`faultline locate`, whole process", rankings, "ms");
    print_spread("Trying one edit", edits, "µs");
    Ok(())
}

fn entries(folder: &str, description: &str, is_wanted: impl Fn(&PathBuf) -> bool) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("could not read {folder}"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(is_wanted);
    paths.sort();
    ensure!(!paths.is_empty(), "{folder} has no {description}");
    Ok(paths)
}

fn print_spread(title: &str, mut values: Vec<f64>, unit: &str) {
    values.sort_by(f64::total_cmp);
    let percentile = |share: usize| values.get(values.len() * share / 100).copied().unwrap_or(f64::NAN);
    println!("| {title} | {:.0} {unit} | {:.0} {unit} |", percentile(50), percentile(95));
}

fn print_row(title: &str, seconds: &[f64]) {
    println!("| {title} | {} |", seconds.iter().map(|time| format!("{time:.3}")).collect::<Vec<_>>().join(" | "));
}
