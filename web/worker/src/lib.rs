//! The engine behind the worker's messages.
//!
//! Invariant: it only translates, so the page and the command line give the same answers.

#![cfg(target_arch = "wasm32")]

use faultline_engine::Engine;
use faultline_exercise::{Exercise, File};
use faultline_protocol::{Numbered, OpenedFile, Request, Response, decode, decode_snapshots, encode};
use faultline_report::{Role, SourceFile, Step};
use wasm_bindgen::prelude::*;

/// A few milliseconds of work.
const FUEL: u64 = 500_000;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Finished,
    Working,
    WaitingForSnapshots,
}

#[wasm_bindgen]
pub struct Analyst {
    engine: Engine,
    /// The number of the request that began the present job.
    job: u32,
    progress: Progress,
}

#[wasm_bindgen]
impl Analyst {
    #[wasm_bindgen(constructor)]
    pub fn new(first_snapshots: &[u8]) -> Result<Self, String> {
        console_error_panic_hook::set_once();
        let mut analyst = Self { engine: Engine::without_repair(), job: 0, progress: Progress::Finished };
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
        decode_snapshots(file)?.into_iter().try_for_each(|(name, bytes)| self.engine.supply(name, bytes.to_vec()))
    }
}
