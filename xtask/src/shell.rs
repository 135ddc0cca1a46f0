//! Running other programs.
//!
//! Invariant: a program that fails stops the job, with its command line in the error.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    // `cargo run` describes xtask's own package in these. Build scripts that watch them would run again each time
    // a build moved between xtask and a terminal.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text == "CARGO" || text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// A program from the npm packages of `folder`, to be run there.
pub fn node_tool(folder: &str, name: &str) -> Result<Command> {
    let mut npm = crate::tools::npm()?;
    npm.current_dir(folder).args(["exec", "--no", "--", name]);
    Ok(npm)
}

pub trait Run {
    fn run(&mut self) -> Result<()>;
    /// Runs it and gives its standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("could not start `{}`", describe(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("could not start `{}`", describe(self)))?;
        ensure!(output.status.success(), "`{}` failed: {}", describe(self), String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// Where `PATH` has this program.
pub fn find(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// `PATH` with these folders in front.
pub fn path_with(folders: &[impl AsRef<Path>]) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    let first = folders.iter().map(|folder| folder.as_ref().to_owned());
    Ok(env::join_paths(first.chain(env::split_paths(&path)))?)
}
