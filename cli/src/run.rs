//! `run`.
//!
//! Invariant: without `--json`, standard output carries what the program prints and nothing else.

use std::io::{self, BufRead, BufWriter, IsTerminal, Stdout, Write};

use anyhow::Result;
use faultline_engine::{Console, Engine, Ran, RunOptions, Stream};
use faultline_library::snapshot;
use serde::Serialize;

use crate::analyse::{has_error, line_name};
use crate::arguments::{Basis, Options, Run};
use crate::input::Input;
use crate::json::{self, Document, Place};
use crate::terminal::{self, plain};
use crate::{Status, diagnostics};

pub fn run(arguments: Run, options: Options) -> Result<Status> {
    let Run { module, expression, coverage, basis } = arguments;
    let mut input = Input::of_module(&module, options)?;
    if let Some(expression) = &expression {
        input.note_expression(expression);
    }
    let how = RunOptions { expression, coverage, pure_basis: basis == Basis::Ski };
    let ran = if options.json { run_captured(&input, how) } else { run_live(&input, how) };
    Ok(if has_error(&ran.report) {
        Status::BadInput
    } else if ran.failure.is_some() || ran.exit_code != 0 {
        Status::Failed
    } else {
        Status::Done
    })
}

fn run_live(input: &Input, how: RunOptions) -> Ran {
    let mut console = Live { stdout: BufWriter::new(io::stdout()), is_watched: io::stdout().is_terminal() };
    let ran = Engine::new().run(input.job.clone(), how, &snapshot, &mut console);
    console.flush();
    diagnostics::print(input, ran.report.diagnostics.iter().filter(|diagnostic| diagnostic.is_error));
    if let Some(failure) = &ran.failure {
        terminal::err(&format!("{}: {}\n", plain(&input.job.files[0].name), plain(failure)));
    }
    let rows = ran
        .covered
        .iter()
        .map(|&(at, times)| format!("{}: {}\n", line_name(input, at), terminal::count(times as usize, "time")));
    terminal::err(&rows.collect::<String>());
    ran
}

#[derive(Serialize)]
struct RunDocument<'a> {
    #[serde(flatten)]
    document: Document<'a>,
    #[serde(flatten)]
    printed: Captured,
    failure: Option<&'a str>,
    exit_code: i32,
    coverage: Vec<Covered<'a>>,
}

#[derive(Serialize)]
struct Covered<'a> {
    #[serde(flatten)]
    at: Place<'a>,
    count: u32,
}

fn run_captured(input: &Input, how: RunOptions) -> Ran {
    let mut printed = Captured::default();
    let ran = Engine::new().run(input.job.clone(), how, &snapshot, &mut printed);
    json::print(&RunDocument {
        document: Document::new(input, &ran.report),
        printed,
        failure: ran.failure.as_deref(),
        exit_code: ran.exit_code,
        coverage: ran.covered.iter().map(|&(at, count)| Covered { at: Place::new(input, at), count }).collect(),
    });
    ran
}

struct Live {
    stdout: BufWriter<Stdout>,
    is_watched: bool,
}

impl Live {
    fn flush(&mut self) {
        stop_if_unread(self.stdout.flush());
    }
}

/// An endless program would otherwise outlive `head`.
fn stop_if_unread(written: io::Result<()>) {
    if !terminal::reader_listens(written) {
        std::process::exit(Status::Done as i32);
    }
}

impl Console for Live {
    fn write(&mut self, channel: Stream, text: &str) {
        match channel {
            Stream::Out => {
                stop_if_unread(self.stdout.write_all(text.as_bytes()));
                if self.is_watched {
                    self.flush();
                }
            }
            Stream::Err => {
                self.flush();
                stop_if_unread(io::stderr().write_all(text.as_bytes()));
            }
        }
    }

    fn read(&mut self) -> Option<String> {
        self.flush();
        read_line()
    }
}

#[derive(Default, Serialize)]
struct Captured {
    output: String,
    error_output: String,
}

impl Console for Captured {
    fn write(&mut self, channel: Stream, text: &str) {
        match channel {
            Stream::Out => self.output.push_str(text),
            Stream::Err => self.error_output.push_str(text),
        }
    }

    fn read(&mut self) -> Option<String> {
        read_line()
    }
}

/// The next line of standard input, with its line break.
pub fn read_line() -> Option<String> {
    let mut line = Vec::new();
    let length = io::stdin().lock().read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}
