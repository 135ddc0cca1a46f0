//! An engine behind the worker's messages. Each program under `bin/` installs one.
//!
//! Invariant: it only translates, so the page and the command line give the same answers.

#![cfg(target_arch = "wasm32")]

use std::cell::Cell;

use faultline_engine::{Engine, FirstEngine};
use faultline_exercise::{Exercise, File};
use faultline_protocol::{Numbered, OpenedFile, Request, Response, decode, decode_snapshots, encode};
use faultline_report::{Job, Query, Reply, Role, SourceFile, Step};
use wasm_bindgen::prelude::*;

/// A few milliseconds of work.
const FUEL: u64 = 200_000;

thread_local! {
    static INSTALLED: Cell<Option<Box<dyn Analyse>>> = Cell::default();
}

/// A program's `main` calls this as it is loaded.
pub fn install(engine: impl Analyse + 'static) {
    console_error_panic_hook::set_once();
    INSTALLED.set(Some(Box::new(engine)));
}

pub trait Analyse {
    fn supply(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;
    fn begin(&mut self, job: Job);
    fn advance(&mut self, fuel: u64) -> Step;
    fn query(&mut self, query: &Query) -> Option<Reply>;
    /// From an encoded `Inquiry` to an encoded `Panel`.
    fn inquire(&mut self, inquiry: &[u8]) -> Result<Vec<u8>, String>;
}

impl Analyse for FirstEngine {
    fn supply(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.supply(name, bytes)
    }

    fn begin(&mut self, job: Job) {
        self.begin(job);
    }

    fn advance(&mut self, fuel: u64) -> Step {
        self.advance(fuel)
    }

    /// The page keeps its queries for the whole engine.
    fn query(&mut self, _: &Query) -> Option<Reply> {
        None
    }

    fn inquire(&mut self, _: &[u8]) -> Result<Vec<u8>, String> {
        Err("The first engine was asked about a run.".into())
    }
}

impl Analyse for Engine {
    fn supply(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.supply(name, bytes.to_vec())
    }

    fn begin(&mut self, job: Job) {
        self.begin(job);
    }

    fn advance(&mut self, fuel: u64) -> Step {
        self.advance(fuel)
    }

    fn query(&mut self, query: &Query) -> Option<Reply> {
        self.query(query)
    }

    fn inquire(&mut self, inquiry: &[u8]) -> Result<Vec<u8>, String> {
        Ok(encode(&self.inquire(&decode(inquiry)?)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Finished,
    Working,
    WaitingForSnapshots,
}

#[wasm_bindgen]
pub struct Analyst {
    engine: Box<dyn Analyse>,
    /// The number of the request that began the present job.
    job: u32,
    progress: Progress,
}

#[wasm_bindgen]
impl Analyst {
    #[wasm_bindgen(constructor)]
    pub fn new(first_snapshots: &[u8]) -> Result<Self, String> {
        let engine = INSTALLED.take().expect("`main` has installed an engine");
        let mut analyst = Self { engine, job: 0, progress: Progress::Finished };
        analyst.supply(first_snapshots)?;
        Ok(analyst)
    }

    pub fn receive(&mut self, request: &[u8]) -> Result<Option<Vec<u8>>, String> {
        let (number, request): Numbered<Request> = decode(request)?;
        let response = match request {
            Request::Begin(job) => {
                self.engine.begin(*job);
                (self.job, self.progress) = (number, Progress::Working);
                None
            }
            Request::Supply(files) => {
                files.iter().try_for_each(|file| self.supply(file))?;
                if self.progress == Progress::WaitingForSnapshots {
                    self.progress = Progress::Working;
                }
                None
            }
            Request::Query(query) => Some(Response::Reply(self.engine.query(&query))),
            Request::Inquire(inquiry) => Some(Response::Panel(self.engine.inquire(&inquiry)?)),
            Request::Locks { files, names } => {
                let modules = files.into_iter().map(|file| File { name: file.name, text: file.text }).collect();
                Some(Response::Locks(Exercise { modules, locked: names, ..Exercise::default() }.locked_texts()))
            }
            Request::Read { name, bytes } => {
                let file = SourceFile { name, text: faultline_engine::decode_source(&bytes), role: Role::Module };
                let (is_module, imports) =
                    (faultline_engine::is_test_module(&file.text), faultline_engine::imports(&file));
                Some(Response::Read(OpenedFile { name: file.name, text: file.text, is_module, imports }))
            }
        };
        Ok(response.map(|response| encode(&(number, response))))
    }

    pub fn is_busy(&self) -> bool {
        self.progress == Progress::Working
    }

    pub fn advance(&mut self) -> Option<Vec<u8>> {
        let response = match self.engine.advance(FUEL) {
            Step::Working => return None,
            Step::Need(names) => {
                self.progress = Progress::WaitingForSnapshots;
                Response::Need(names)
            }
            Step::Report(report) => {
                if report.finished {
                    self.progress = Progress::Finished;
                }
                Response::Report(report)
            }
        };
        Some(encode(&(self.job, response)))
    }

    fn supply(&mut self, file: &[u8]) -> Result<(), String> {
        decode_snapshots(file)?.into_iter().try_for_each(|(name, bytes)| self.engine.supply(name, bytes))
    }
}
