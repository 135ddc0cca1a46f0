//! Faultline's routine jobs, run as `cargo xtask JOB`.
//!
//! Invariant: each job installs what it lacks, and writes only to the checkout's ignored folders and the tool cache.

mod bench;
mod build;
mod licences;
mod serve;
mod shell;
mod site;
mod split;
mod tools;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use build::Profile;
use shell::{Run, command, node_tool};

const USAGE: &str = "\
Usage: cargo xtask JOB

  serve [--quick] [--port N]  Build the page and serve it on localhost (port 8080 unless given)
  dist [--quick]              Build the page into dist/
  assemble                    Make dist/ again after a change to styles, scripts or exercises alone
  test                        Run every test
  browser [ARGUMENTS]         Run the browser tests on dist/ as it is; the arguments go to Playwright
  bench [--programs FOLDER] [--faults FOLDER] [--peer COMMAND]...
                              Time the evaluator, beside peers such as runghc, and `test` and `locate`
  fit [fixes]                 Fit the weights of the ranking, or of fixes, on tests/faults, and print what evidence adds
  speed [WORDS]               Time the page in dist/; FAULTS names another folder of fault cases
  lint                        Run rustfmt, Clippy, Biome and tsc
  screenshot                  Build the page and take the README's screenshot

--quick builds sooner, and gives a larger and slower page.";

fn main() -> ExitCode {
    split::compile().unwrap_or_else(|| run().map(|()| ExitCode::SUCCESS)).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["serve", ref options @ ..] => serve(options),
        ["dist"] => build::dist(Profile::Small),
        ["dist", "--quick"] => build::dist(Profile::Quick),
        ["assemble"] => site::assemble(),
        ["test"] => test(),
        ["browser", ref options @ ..] => browser_tests(options),
        ["bench", ref options @ ..] => bench::run(options),
        ["fit", ref which @ ..] => {
            command("cargo").args(["run", "--release", "-p", "faultline", "--example", "fit"]).args(which).run()
        }
        ["speed"] => speed(""),
        ["speed", only] => speed(only),
        ["lint"] => lint(),
        ["screenshot"] => screenshot(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a job.\n\n{USAGE}", arguments.join(" ")),
    }
}

fn serve(options: &[&str]) -> Result<()> {
    let (mut profile, mut port) = (Profile::Small, 8080);
    let mut options = options.iter();
    while let Some(&option) = options.next() {
        match option {
            "--quick" => profile = Profile::Quick,
            "--port" => port = options.next().and_then(|port| port.parse().ok()).context("--port needs a number")?,
            _ => bail!("`{option}` is not an option of serve.\n\n{USAGE}"),
        }
    }
    // Taking the port first reports a clash before minutes of building, not after.
    let server = serve::listen(port)?;
    build::dist(profile)?;
    serve::run(&server);
    Ok(())
}

fn test() -> Result<()> {
    command("cargo").args(["test", "--workspace"]).run()?;
    build::dist(Profile::Small)?;
    browser_tests(&[])
}

fn browser_tests(options: &[&str]) -> Result<()> {
    playwright()?.env("FIREFOX", tools::firefox()?).args(["--grep-invert", "@screenshot|@speed"]).args(options).run()
}

/// Only the timings whose names hold these words.
fn speed(only: &str) -> Result<()> {
    playwright()?.args(["--grep", &format!("{only}.*@speed"), "--project", "chromium"]).run()
}

fn screenshot() -> Result<()> {
    build::dist(Profile::Small)?;
    playwright()?.args(["--grep", "@screenshot"]).run()
}

fn playwright() -> Result<std::process::Command> {
    tools::packages("tests/browser")?;
    let mut playwright = node_tool("tests/browser", "playwright")?;
    playwright.arg("test").env("CHROMIUM", tools::chromium()?);
    Ok(playwright)
}

fn lint() -> Result<()> {
    command("cargo").args(["fmt", "--all", "--check"]).run()?;
    command("cargo").args(["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]).run()?;
    build::clippy_for_wasm()?;
    tools::packages("web")?;
    tools::packages("tests/browser")?;
    node_tool("web", "biome")?.args(["ci", "--error-on-warnings", ".", "../public", "../tests/browser"]).run()?;
    for project in ["script", "worker", "../public", "../tests/browser"] {
        node_tool("web", "tsc")?.args(["--project", project]).run()?;
    }
    Ok(())
}
