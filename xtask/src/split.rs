//! Moving the late views' code out of the page's program, to be fetched after the first ranking.
//!
//! Invariant: the page's program is split whenever it is linked, and only then. That must happen before wasm-bindgen
//! sees it, and Trunk has no hook there, so xtask wraps the compiler while Trunk runs.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::shell::Run;
use crate::tools;

/// The splitter's path. It is set only for Trunk, so it also tells xtask that Cargo has called it.
const SPLITTER: &str = "FAULTLINE_SPLITTER";
const PAGE: &str = "faultline_page";

pub fn wrap_compiler(trunk: &mut Command) -> Result<()> {
    // Cargo may have replaced the running program, and Linux then changes its name.
    let xtask = env::current_exe()?.with_file_name(format!("xtask{}", env::consts::EXE_SUFFIX));
    trunk.env("RUSTC_WORKSPACE_WRAPPER", xtask).env(SPLITTER, tools::splitter()?);
    Ok(())
}

/// Where the late views' code is, under the folder of a Cargo profile.
pub const LATE_PART: &str = "deps/split/split_views.wasm";

/// Nothing unless xtask was called in the compiler's place.
pub fn compile() -> Option<Result<ExitCode>> {
    env::var_os(SPLITTER).map(|splitter| compile_and_split(&splitter))
}

fn compile_and_split(splitter: &OsStr) -> Result<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let (compiler, options) = arguments.split_first().context("Cargo named no compiler")?;
    if !Command::new(compiler).args(options).status()?.success() {
        return Ok(ExitCode::FAILURE);
    }
    let value_of = |name: &str| options.iter().skip_while(|option| *option != name).nth(1);
    if let (Some(name), Some(folder)) = (value_of("--crate-name"), value_of("--out-dir"))
        && name == PAGE
    {
        let (program, parts) = (Path::new(folder).join(format!("{PAGE}.wasm")), Path::new(folder).join("split"));
        Command::new(splitter).args([&program, &parts]).read()?;
        fs::rename(parts.join("main.wasm"), program)?;
    }
    Ok(ExitCode::SUCCESS)
}
