//! The `faultline` command.
//!
//! Invariant: it only translates between files, the terminal and the engine, so it answers as the page does.

mod analyse;
mod arguments;
mod author;
mod debug;
mod diagnostics;
mod evaluate;
mod fix;
mod grade;
mod haskellfl;
mod input;
mod json;
mod panel;
mod parallel;
mod run;
mod terminal;
mod why;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use arguments::{Arguments, Command};

/// The compiler recurses over the syntax tree. Only the pages that are touched cost anything.
const STACK_SIZE: usize = 512 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Done = 0,
    /// A test failed, the program crashed, or there is no complete fix.
    Failed = 1,
    /// The command line, a file or the code in it is at fault.
    BadInput = 2,
}

fn main() -> ExitCode {
    let work =
        std::thread::Builder::new().stack_size(STACK_SIZE).spawn(|| dispatch().unwrap_or_else(|error| refuse(&error)));
    let status = match work.map(|thread| thread.join()) {
        Ok(Ok(status)) => status,
        Ok(Err(_)) => refuse(&anyhow::anyhow!("Faultline itself failed on this input, so the code may well be right")),
        Err(error) => refuse(&error.into()),
    };
    ExitCode::from(status as u8)
}

fn dispatch() -> Result<Status> {
    let Arguments { command, options } = Arguments::try_parse()?;
    match command {
        Command::Check { module } if author::is_exercise(&module) => author::check(&module, options),
        Command::Check { module } => analyse::check(&module, options),
        Command::Run(arguments) => run::run(arguments, options),
        Command::Test(arguments) => analyse::test(&arguments, options),
        Command::Locate(arguments) => analyse::locate(arguments, options),
        Command::Evaluate(arguments) => evaluate::evaluate(&arguments, options),
        Command::Fix(arguments) => fix::fix(&arguments, options),
        Command::Debug(arguments) => debug::debug(&arguments, options),
        Command::Why(arguments) => why::why(&arguments, options),
        Command::Suggest(arguments) => analyse::suggest(&arguments, options),
        Command::Grade(arguments) => grade::grade(&arguments, options),
        Command::AnalyseJob { timeout } => grade::worker::serve(timeout),
        Command::HaskellFl(words) => haskellfl::main(words, options),
    }
}

/// Reports what stopped a command. Even arguments that do not parse get JSON if they ask for it.
fn refuse(error: &anyhow::Error) -> Status {
    let usage = error.downcast_ref::<clap::Error>();
    if let Some(help) = usage.filter(|usage| !usage.use_stderr()) {
        terminal::out(&help.render().ansi().to_string());
        return Status::Done;
    }
    if std::env::args_os().any(|argument| argument == "--json") {
        json::print(&json::Document::refusal(&format!("{error:#}")));
    } else if let Some(usage) = usage {
        terminal::err(&usage.render().ansi().to_string());
    } else {
        diagnostics::print_message(true, &format!("{error:#}"));
    }
    Status::BadInput
}
