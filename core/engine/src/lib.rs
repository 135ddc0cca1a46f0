//! The one facade: a job in, a stream of reports out.
//!
//! Invariant: the engine touches no file, clock or thread, and its answers depend only on the job. The page and the
//! command line therefore agree.

mod analysis;
mod comparing;
mod first;
mod fixing;
mod grouping;
mod query;
mod report;
mod run;
mod seeds;
mod tracing;

use faultline_program::{Library, Need, Program, Purpose, Sources};
use faultline_report::{Diagnostic, Filter, Job, Method, Query, Reply, Report, Seed, Step};

pub use faultline_locate::{feature, weighing};
pub use faultline_program::{imports, is_test_module};
pub use faultline_repair::{CONVINCING, Sign};
pub use faultline_trace::Culprit;
pub use first::FirstEngine;
pub use run::{Console, Ran, RunOptions, Stream};

use analysis::Stage;
use comparing::Comparing;
use first::State;
use fixing::Fixing;

/// How a shell that has the whole library at hand supplies it.
pub type Fetch<'a> = &'a dyn Fn(&str) -> Option<&'static [u8]>;

/// The first engine, and all that comes after the first ranking.
#[derive(Default)]
pub struct Engine {
    first: FirstEngine,
    comparing: Comparing,
    fixing: Fixing,
    /// Made when a view first needs it.
    tracer: Option<faultline_trace::Tracer>,
}

/// The text of a source file: UTF-8, or UTF-16 after a byte-order mark.
pub fn decode_source(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks();
        let units = pairs.iter().copied().map(unit).chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER as u16));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a library snapshot, asked for or not.
    pub fn supply(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), String> {
        self.first.supply(name, &bytes)
    }

    /// Abandons any job under way.
    pub fn begin(&mut self, job: Job) {
        self.tracer = None;
        (self.comparing, self.fixing) = (Comparing::begin(&mut self.first, job), Fixing::default());
    }

    /// Does about `fuel` steps of work on the job.
    pub fn advance(&mut self, fuel: u64) -> Step {
        // A comparison may start the job again with more tests.
        self.tracer.take_if(|_| !self.comparing.is_over());
        if let Some(step) = self.comparing.advance(&mut self.first, fuel) {
            return step;
        }
        let mut step = self.first.with_analysis(|analysis, library, machine| {
            if self.comparing.is_over() {
                self.fixing.advance(analysis, library, machine, fuel)
            } else {
                analysis.advance(machine, fuel)
            }
        });
        self.comparing.follow(&mut step);
        step
    }

    pub fn query(&mut self, query: &Query) -> Option<Reply> {
        if let State::Analysing(analysis) = &self.first.state {
            query::answer(analysis, &self.first.library, &mut self.first.machine, query)
        } else {
            None
        }
    }

    /// Every way in which the last job's failures could be explained, by line, for fitting the weights.
    pub fn ways(&self) -> Vec<(u32, weighing::Features)> {
        let State::Analysing(analysis) = &self.first.state else { return Vec::new() };
        let analysis::Stage::Done(Some(search)) = &analysis.stage else { return Vec::new() };
        let ways = faultline_locate::ways(analysis.scene(), search, None).into_iter();
        ways.map(|way| (analysis.program.texts[0].line(way.span.start), way.features)).collect()
    }

    /// The bugs that can be put into the first file of the latest job.
    pub fn seeds(&self) -> Vec<Seed> {
        if let State::Analysing(analysis) = &self.first.state { seeds::seeds(analysis) } else { Vec::new() }
    }

    /// The finished job's report under another formula and filter, without running anything again. Nothing if either
    /// method tries edits.
    pub fn rerank(&mut self, method: Method, filter: &Filter) -> Option<Report> {
        let State::Analysing(analysis) = &mut self.first.state else { return None };
        (!method.tries_edits() && matches!(analysis.stage, Stage::Done(None))).then(|| {
            (analysis.job.method, analysis.job.filter) = (method, filter.clone());
            report::full(analysis)
        })
    }

    /// Takes a job to its last report.
    pub fn analyse(&mut self, job: Job, fetch: Fetch) -> Report {
        self.begin(job);
        loop {
            match self.advance(u64::MAX) {
                Step::Need(names) => self.fetch(&names, fetch),
                Step::Report(report) if report.finished => return *report,
                Step::Report(_) | Step::Working => {}
            }
        }
    }

    /// A job's diagnostics, without running anything.
    pub fn check(&mut self, job: Job, fetch: Fetch) -> Report {
        match self.build(&job, fetch, Purpose::Check, |sources| faultline_suite::plan(&job, sources).lines) {
            Ok(program) => report::outline(&job, &program),
            Err(report) => *report,
        }
    }

    fn build(
        &mut self,
        job: &Job,
        fetch: Fetch,
        purpose: Purpose,
        lines: impl Fn(&Sources) -> Vec<faultline_program::Line>,
    ) -> Result<Program, Box<Report>> {
        loop {
            let attempt = parse(&self.first.library, job).and_then(|parsed| match parsed {
                Ok(sources) => Program::build(&self.first.library, job, &sources, &lines(&sources), purpose).map(Ok),
                Err(report) => Ok(Err(report)),
            });
            match attempt {
                Ok(built) => return built,
                Err(Need(names)) => self.fetch(&names, fetch),
            }
        }
    }

    fn fetch(&mut self, names: &[String], fetch: Fetch) {
        for name in names {
            let bytes = fetch(name).expect("the shell has the library that the engine was built with");
            self.first.library.supply(name, bytes).expect("a snapshot of this build can be read");
        }
    }
}

/// The job's sources, or the report of why nothing can run.
fn parse(library: &Library, job: &Job) -> Result<Result<Sources, Box<Report>>, Need> {
    let sources = Sources::parse(library, job)?;
    if !sources.has_errors() {
        return Ok(Ok(sources));
    }
    Ok(Err(refusal(job, sources.diagnostics)))
}

fn refusal(job: &Job, diagnostics: Vec<Diagnostic>) -> Box<Report> {
    Box::new(Report { finished: true, method: job.method, diagnostics, ..Report::default() })
}
