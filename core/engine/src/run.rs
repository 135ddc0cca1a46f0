//! Running `main` or one expression against a console, with no cap on work.

use faultline_locate::Elements;
use faultline_machine::{Argument, Limits, Status};
use faultline_program::{Entry, Program, Purpose};
use faultline_report::{Job, Line, Report, Source};
use faultline_ski::Basis;
use faultline_suite::{Run, stop_reason};
use faultline_types::hir::TestForm;

use crate::{Engine, Fetch, report};

const LIMITS: Limits = Limits { work: u64::MAX, stack_bytes: 1 << 30, heap_bytes: 3 << 30, output_bytes: usize::MAX };
/// How much work is done between passing output on.
const FUEL: u64 = 200_000;

#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    /// Without one, `main` is run. Its diagnostics are those of test line 0.
    pub expression: Option<String>,
    pub coverage: bool,
    /// Compiles the user's code to `S`, `K` and `I`.
    pub pure_basis: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

pub trait Console {
    fn write(&mut self, channel: Stream, text: &str);
    /// More input, or nothing at its end.
    fn read(&mut self) -> Option<String>;
}

#[derive(Clone, Debug)]
pub struct Ran {
    pub report: Report,
    /// Why the program crashed.
    pub failure: Option<String>,
    /// The program's own, or 2 if errors kept it from running.
    pub exit_code: i32,
    /// With coverage on, each line that was evaluated and how often.
    pub covered: Vec<(Line, u32)>,
}

impl Engine {
    pub fn run(&mut self, job: Job, options: RunOptions, fetch: Fetch, console: &mut dyn Console) -> Ran {
        let basis = if options.pure_basis { Basis::Ski } else { Basis::Wide };
        let purpose = if options.coverage { Purpose::Analyse(basis) } else { Purpose::Run(basis) };
        let (text, form, runner) = match options.expression {
            Some(text) => (text, TestForm::Shown, "runExpression"),
            None => ("main".into(), TestForm::Action, "runMain"),
        };
        let line = faultline_program::Line {
            text,
            inside: 0,
            source: Source::TestLine(0),
            span: None,
            form,
            given: Vec::new(),
        };
        let refused = |report| Ran { report, failure: None, exit_code: 2, covered: Vec::new() };
        let program = match self.build(&job, fetch, purpose, |_| vec![line.clone()]) {
            Ok(program) => program,
            Err(report) => return refused(*report),
        };
        let report = report::outline(&job, &program);
        let can_run = program.untyped || report.diagnostics.iter().all(|diagnostic| !diagnostic.is_error);
        if let Some(Entry::Type(answer)) = program.entries.first() {
            console.write(Stream::Out, &format!("{answer}\n"));
            return Ran { report, failure: None, exit_code: 0, covered: Vec::new() };
        }
        let (true, Some(Entry::Test(entry, _))) = (can_run, program.entries.first()) else { return refused(report) };
        self.first.machine.set_objects(program.objects.clone());
        self.first.machine.reset();
        self.first.machine.open_input();
        self.first.machine.start(program.runner(runner), &[Argument::Global(*entry)], LIMITS);
        let (failure, exit_code) = self.drive(&program, console);
        let elements = Elements::of(&program, &job.locked);
        let run = Run {
            counts: faultline_suite::counts(&self.first.machine),
            ..Run::settled(faultline_report::Outcome::Pass, None)
        };
        let covered = report::covered_lines(&elements, &run)
            .into_iter()
            .map(|(line, count)| (elements.lines[line as usize], count));
        Ran { report, failure, exit_code, covered: covered.collect() }
    }

    fn drive(&mut self, program: &Program, console: &mut dyn Console) -> (Option<String>, i32) {
        use faultline_suite::channel::{ERRORS, OUTPUT, STATUS, VALUE};
        let machine = &mut self.first.machine;
        loop {
            let status = machine.resume(FUEL);
            for (channel, stream) in [(OUTPUT, Stream::Out), (ERRORS, Stream::Err)] {
                let text = machine.take_output(channel);
                if !text.is_empty() {
                    console.write(stream, &text);
                }
            }
            match status {
                Status::Paused | Status::Signalled(_) => {}
                Status::NeedsInput => match console.read() {
                    Some(text) => machine.supply_input(&text),
                    None => machine.close_input(),
                },
                Status::Finished => {
                    let failure = Some(machine.take_output(VALUE)).filter(|message| !message.is_empty());
                    return (failure, machine.take_output(STATUS).parse().unwrap_or(1));
                }
                Status::Stopped(stop) => return (Some(stop_reason(program, machine, &stop, &[]).1), 1),
            }
        }
    }
}
