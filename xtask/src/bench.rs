//! Times the evaluator on a folder of programs, beside any peers.
//!
//! Invariant: a time is reported only for a run that printed the program's `.out` file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};
use wait4::Wait4;

use crate::shell::{Run, command};

const PROGRAMS: &str = "tests/benchmarks";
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
        let mut best = f64::INFINITY;
        for _ in 0..RUNS {
            let mut command = command(executable);
            command.args(arguments).arg(program).stdout(Stdio::piped()).stderr(Stdio::null());
            let mut child = command.spawn().with_context(|| format!("could not start `{executable}`"))?;
            let output = std::io::read_to_string(child.stdout.take().context("the output is piped")?)?;
            let used = child.wait4()?;
            best = best.min((used.rusage.utime + used.rusage.stime).as_secs_f64());
            ensure!(
                used.status.success() && output == expected,
                "{} did not print the right output for {}",
                self.name,
                program.display()
            );
        }
        Ok(best)
    }
}

pub fn run(options: &[&str]) -> Result<()> {
    let mut folder = PROGRAMS;
    let mut contenders = vec![
        Contender::new("faultline", &format!("{FAULTLINE} run")),
        Contender::new("with coverage", &format!("{FAULTLINE} run --coverage")),
    ];
    for option in options.chunks(2) {
        match option {
            ["--programs", given] => folder = given,
            ["--peer", peer] => contenders.push(Contender::new(peer, peer)),
            _ => bail!("bench takes `--programs FOLDER` and `--peer COMMAND`, not `{}`", option.join(" ")),
        }
    }
    let programs = programs(Path::new(folder))?;
    command("cargo").args(["build", "--release", "--package", "faultline"]).run()?;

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
    for program in &programs {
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

/// The `.hs` files that have an `.out` beside them.
fn programs(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("could not read {}", folder.display()))?;
    let mut programs = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    programs.retain(|path| {
        path.extension().is_some_and(|extension| extension == "hs") && path.with_extension("out").is_file()
    });
    programs.sort();
    ensure!(!programs.is_empty(), "{} has no .hs file with an .out file beside it", folder.display());
    Ok(programs)
}

fn print_row(title: &str, seconds: &[f64]) {
    println!("| {title} | {} |", seconds.iter().map(|time| format!("{time:.3}")).collect::<Vec<_>>().join(" | "));
}
