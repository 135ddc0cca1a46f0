//! The one facade: a job in, a stream of reports out.
//!
//! Invariant: the engine touches no file, clock or thread, and its answers depend only on the job. The page and the
//! command line therefore agree.

mod analysis;
mod fixing;
mod grouping;
mod query;
mod report;
mod run;
mod seeds;

use faultline_machine::Machine;
use faultline_program::{Library, Need, Program, Purpose, Sources};
use faultline_repair::{Generated, Task};
use faultline_report::{Diagnostic, Filter, Job, Method, Query, Reply, Report, Seed, Step};

pub use faultline_locate::feature;
pub use faultline_program::{imports, is_test_module};
pub use run::{Console, Ran, RunOptions, Stream};

use analysis::{Analysis, Stage};
use fixing::{Fixing, Repairer};

/// How a shell that has the whole library at hand supplies it.
pub type Fetch<'a> = &'a dyn Fn(&str) -> Option<&'static [u8]>;

pub struct Engine {
    library: Library,
    machine: Machine,
    state: State,
    repairer: Option<Repairer>,
    fixing: Fixing,
}

enum State {
    /// The job has a reference, and its tests are being generated.
    Comparing(Box<Job>, Repairer, Option<Task<Generated>>),
    Waiting(Box<Job>),
    /// Nothing could run, and the report says why.
    Refused(Box<Report>),
    Analysing(Box<Analysis>),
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

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub fn new() -> Self {
        Self { repairer: Some(Repairer::WHOLE), ..Self::without_repair() }
    }

    /// An engine that passes over a job's `reference` and `fix_sites`, for a shell that must not link the code for them.
    pub fn without_repair() -> Self {
        Self {
            repairer: None,
            library: Library::default(),
            machine: Machine::new(Default::default()),
            state: State::Waiting(Box::default()),
            fixing: Fixing::default(),
        }
    }

    /// Takes a library snapshot, asked for or not.
    pub fn supply(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), String> {
        self.library.supply(name, &bytes)
    }

    /// Abandons any job under way.
    pub fn begin(&mut self, job: Job) {
        self.fixing = Fixing::default();
        self.state = match self.repairer.filter(|_| job.reference.is_some()) {
            Some(repairer) => State::Comparing(Box::new(job), repairer, None),
            None => State::Waiting(Box::new(job)),
        };
    }

    /// Does about `fuel` steps of work on the job.
    pub fn advance(&mut self, fuel: u64) -> Step {
        if let State::Waiting(job) = &self.state {
            match Analysis::start(&self.library, &mut self.machine, job) {
                Ok(Ok(analysis)) => self.state = State::Analysing(Box::new(analysis)),
                Ok(Err(report)) => self.state = State::Refused(report),
                Err(Need(names)) => return Step::Need(names),
            }
        }
        match &mut self.state {
            State::Comparing(job, repairer, task) => {
                match task.get_or_insert_with(|| (repairer.compare)(&self.library, job)).advance(fuel) {
                    Ok(None) => {}
                    Ok(Some(Ok(tests))) => {
                        job.tests.extend(tests);
                        self.state = State::Waiting(std::mem::take(job));
                    }
                    Ok(Some(Err(diagnostics))) => self.state = State::Refused(refusal(job, diagnostics)),
                    Err(Need(names)) => {
                        *task = None;
                        return Step::Need(names);
                    }
                }
                Step::Working
            }
            State::Analysing(analysis) => match self.repairer {
                Some(repairer) => self.fixing.advance(repairer, analysis, &self.library, &mut self.machine, fuel),
                None => analysis.advance(&mut self.machine, fuel),
            },
            State::Refused(report) => Step::Report(report.clone()),
            State::Waiting(_) => Step::Working,
        }
    }

    pub fn query(&mut self, query: &Query) -> Option<Reply> {
        if let State::Analysing(analysis) = &self.state {
            query::answer(analysis, &mut self.machine, query)
        } else {
            None
        }
    }

    /// Every way in which the last job's failures could be explained, by line, for fitting the weights.
    pub fn ways(&self) -> Vec<(u32, feature::Features)> {
        let State::Analysing(analysis) = &self.state else { return Vec::new() };
        let analysis::Stage::Done(Some(search)) = &analysis.stage else { return Vec::new() };
        let ways = faultline_locate::ways(analysis.scene(), search, None).into_iter();
        ways.map(|way| (analysis.program.texts[0].line(way.span.start), way.features)).collect()
    }

    /// The bugs that can be put into the first file of the latest job.
    pub fn seeds(&self) -> Vec<Seed> {
        if let State::Analysing(analysis) = &self.state { seeds::seeds(analysis) } else { Vec::new() }
    }

    /// The finished job's report under another formula and filter, without running anything again. Nothing if either
    /// method tries edits.
    pub fn rerank(&mut self, method: Method, filter: &Filter) -> Option<Report> {
        let State::Analysing(analysis) = &mut self.state else { return None };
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
            let attempt = parse(&self.library, job).and_then(|parsed| match parsed {
                Ok(sources) => Program::build(&self.library, job, &sources, &lines(&sources), purpose).map(Ok),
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
            self.library.supply(name, bytes).expect("a snapshot of this build can be read");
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
