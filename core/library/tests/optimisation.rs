//! The optimiser changes no verdict and nothing that a test covers, on the programs in `tests/faults`.

#[path = "../build/compile.rs"]
mod compile;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use faultline_machine::Machine;
use faultline_program::{Library, Program, Purpose, Sources};
use faultline_report::{Job, Outcome, SourceFile, TestLine, split_tests};
use faultline_ski::{Basis, Options};
use faultline_suite::{Progress, Run, Runner};

const PLAIN: Options = Options { basis: Basis::Wide, optimise: false, isolate: false };
const STACK: usize = 256 << 20;

#[test]
fn verdicts_and_counts_are_the_same_without_the_optimiser() {
    std::thread::Builder::new().stack_size(STACK).spawn(compare).unwrap().join().unwrap();
}

fn compare() {
    let (mut optimised, mut plain) = (Library::default(), Library::default());
    faultline_library::all().for_each(|(name, bytes)| optimised.supply(name, bytes).unwrap());
    compile::build(PLAIN).files().iter().for_each(|(name, bytes)| plain.supply(name, bytes).unwrap());
    let (mut compared, mut unfinished, mut work) = (0, 0, (0, 0));
    let folders = fs::read_dir("../../tests/faults").unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir()) {
        let job = job(&folder);
        let (with, without) = (runs(&optimised, &job, |_| ()), runs(&plain, &job, recompile));
        assert_eq!(with.len(), without.len(), "{folder:?}");
        for (number, (with, without)) in with.iter().zip(&without).enumerate() {
            // Where a run is cut short depends on the work that it has done.
            if [with, without].iter().any(|run| run.outcome == Outcome::DidNotFinish) {
                unfinished += 1;
                continue;
            }
            // So does how much of an endless value is shown.
            let actual = |run: &Run| run.actual.clone().filter(|value| !value.ends_with('…'));
            let seen = |run: &Run| format!("{:?}", Run { work: 0, actual: actual(run), ..run.clone() });
            assert_eq!(seen(with), seen(without), "test {number} of {folder:?}");
            (compared, work) = (compared + 1, (work.0 + with.work, work.1 + without.work));
        }
    }
    println!("{compared} tests agree and {unfinished} did not finish; work with and without: {work:?}");
    assert!(compared > 10 * unfinished);
    assert!(work.0 < work.1, "the optimiser was not switched off");
}

fn job(folder: &Path) -> Job {
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let tests = split_tests(&read("tests.txt")).into_iter().map(|(_, text)| TestLine { text, ..TestLine::default() });
    let file = SourceFile { name: "Buggy.hs".into(), text: read("Buggy.hs"), ..SourceFile::default() };
    Job { files: vec![file], tests: tests.collect(), ..Job::default() }
}

/// Each test gets a small cap.
fn runs(library: &Library, job: &Job, change: fn(&mut Program)) -> Vec<Run> {
    let sources = Sources::parse(library, job).unwrap();
    let plan = faultline_suite::plan(job, &sources);
    let mut program = Program::build(library, job, &sources, &plan.lines, Purpose::Analyse(Basis::Wide)).unwrap();
    change(&mut program);
    let (mut machine, mut runner) =
        (Machine::new(program.objects.clone()), Runner::with_cap(&program, plan, 1_000_000));
    while runner.advance(&program, &mut machine, u64::MAX) != Progress::Finished {}
    runner.runs
}

fn recompile(program: &mut Program) {
    for module in &program.modules {
        let desugar =
            |options: faultline_desugar::Options| faultline_desugar::unit(&program.env, &module.checked, options);
        let unit = program.desugar(module, module.is_subject, desugar);
        program.objects.insert(Arc::new(faultline_ski::compile(unit, &program.objects, PLAIN)));
    }
}
