//! `fix`.
//!
//! Invariant: MODULE is written only with `--write`, only with a complete fix, and either wholly or not at all.

pub mod json;
mod text;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use faultline_engine::Engine;
use faultline_report::{Method, Standing};

use crate::Status;
use crate::analyse::{analyse, present};
use crate::arguments::{Fix, Options};
use crate::input::Input;
use crate::json::Document;
use crate::terminal::{self, plain};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn fix(arguments: &Fix, options: Options) -> Result<Status> {
    let mut input = Input::of_tests(&arguments.tests, options)?;
    // The search for fixes tries the edits itself.
    (input.job.method, input.job.fix_sites) = (Method::Ochiai, arguments.sites);
    let report = analyse(&mut Engine::new(), &input)?;
    let best = report.repair.iter().flat_map(|repair| &repair.fixes).find(|fix| fix.standing == Standing::Complete);
    let written = best.filter(|_| arguments.write);
    let module = &input.job.files[0];
    if let Some(fix) = written {
        replace(&arguments.tests.module, &module.text, &fix.source)
            .with_context(|| format!("cannot write `{}`", module.name))?;
    }
    let document = options.json.then(|| Document::new(&input, &report));
    let status = present(&input, &report, document, || text::report(module, &report, arguments.graph));
    if written.is_some() && !options.json {
        terminal::out(&format!("\nWrote the fix to {}.\n", plain(&module.name)));
    }
    let is_unfixed = best.is_none() && report.tests.iter().any(|test| test.outcome.is_failure());
    Ok(if status == Status::Done && is_unfixed { Status::Failed } else { status })
}

/// Refuses a file whose bytes are not the text that was analysed, as writing would change more than the fix does.
fn replace(path: &Path, old: &str, new: &str) -> Result<()> {
    let path = path.canonicalize()?;
    let bytes = std::fs::read(&path)?;
    let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    ensure!(bytes[mark.len()..] == *old.as_bytes(), "it is not plain UTF-8, or it changed during the search");
    let permissions = path.metadata()?.permissions();
    ensure!(!permissions.readonly(), "it is read-only");
    let mut file = tempfile::NamedTempFile::new_in(path.parent().context("it is in no folder")?)?;
    file.write_all([mark, new].concat().as_bytes())?;
    file.as_file().set_permissions(permissions)?;
    file.persist(&path)?;
    Ok(())
}
