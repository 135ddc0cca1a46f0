//! Runs one job in a process of its own, so that whatever it does to time, memory or the stack ends there.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, bail};
use faultline_engine::Engine;
use faultline_report::{Job, Report};

use crate::{Status, json};

/// The worker's exit status when its time is up.
const TIMED_OUT: i32 = 3;

pub fn analyse(job: &Job, timeout: u64) -> Result<Report> {
    let mut command = Command::new(std::env::current_exe()?);
    command
        .args(["analyse-job", &timeout.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut worker = command.spawn()?;
    let sent = worker.stdin.take().map(|mut stdin| stdin.write_all(json::text(job).as_bytes()));
    let output = worker.wait_with_output()?;
    match (output.status.code(), sent) {
        (Some(0), Some(Ok(()))) => Ok(serde_json::from_slice(&output.stdout)?),
        (Some(TIMED_OUT), _) => bail!("it did not finish in {timeout} s"),
        _ => bail!("Faultline could not run it ({})", output.status),
    }
}

/// The worker's side. It keeps its own time, so it ends even if `grade` is killed.
pub fn serve(timeout: u64) -> Result<Status> {
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_secs(timeout));
        std::process::exit(TIMED_OUT);
    });
    let job = serde_json::from_reader(io::stdin().lock())?;
    json::print(&Engine::new().analyse(job, &faultline_library::snapshot));
    Ok(Status::Done)
}
