//! `evaluate`: how well each method leads a simulated programmer to a known fault.
//!
//! Invariant: every method meets the same cases, and the same arguments give the same figures.

mod cases;
mod estimate;
mod filters;
mod plot;
mod sample;
mod search;
mod summary;

use anyhow::{Context, Result, ensure};
use faultline_engine::Engine;
use faultline_library::snapshot;
use faultline_report::{Filter, Job, Method, Report};

use crate::arguments::{Evaluate, Options};
use crate::{Status, json, parallel, terminal};
use cases::Case;
use search::Search;
use summary::Summary;

/// The mode that reads the lines that failing tests reach in a random order.
const BASELINE: &str = "Random";

pub fn evaluate(arguments: &Evaluate, options: Options) -> Result<Status> {
    let is_svg = |path: &std::path::Path| path.extension().is_some_and(|extension| extension == "svg");
    ensure!(arguments.plot.as_deref().is_none_or(is_svg), "the file for `--plot` must end in `.svg`");
    let sample = cases::gather(arguments, options)?;
    let filter = arguments.filter.clone().unwrap_or_default();
    let searches = parallel::map(&sample.cases, None, |case| searches(case, &arguments.methods, &filter))?;
    let searches = searches.into_iter().collect::<Result<Vec<_>>>()?;
    let names: Vec<_> = arguments.methods.iter().map(|method| method.name()).chain([BASELINE]).collect();
    let mut summary = Summary::new(&sample, &names, &searches, arguments.lines);
    if arguments.search_filters {
        let formula = arguments.methods.iter().copied().find(|method| !method.tries_edits()).unwrap_or(Method::Ochiai);
        summary.filters = Some(filters::search(&sample, formula, arguments.lines)?);
    }
    if let Some(path) = &arguments.plot {
        std::fs::write(path, plot::svg(&names, &searches))
            .with_context(|| format!("cannot write `{}`", path.display()))?;
    }
    terminal::out(&if options.json { json::text(&summary) } else { summary.text() });
    Ok(Status::Done)
}

/// One for each method, and then the baseline's.
fn searches(case: &Case, methods: &[Method], filter: &Filter) -> Result<Vec<Search>> {
    let (mut engine, mut plain) = tested(case)?;
    let search = |&method: &Method| {
        let job = || Job { method, filter: filter.clone(), ..case.job.clone() };
        let report = engine.rerank(method, filter).unwrap_or_else(|| Engine::new().analyse(job(), &snapshot));
        Search::new(case, &report.ranking)
    };
    let mut searches: Vec<_> = methods.iter().map(search).collect();
    plain.ranking.iter_mut().for_each(|suspect| suspect.score = 1.0);
    searches.push(Search::new(case, &plain.ranking));
    Ok(searches)
}

/// An engine that has run the case's tests, and its ranking by coverage.
fn tested(case: &Case) -> Result<(Engine, Report)> {
    let (engine, report) = verdicts(case.job.clone());
    ensure!(fails(&report), "no test of `{0}` runs and fails; `faultline test` shows why", case.name);
    Ok((engine, report))
}

fn verdicts(job: Job) -> (Engine, Report) {
    let mut engine = Engine::new();
    let report = engine.analyse(Job { method: Method::Ochiai, ..job }, &snapshot);
    (engine, report)
}

fn fails(report: &Report) -> bool {
    report.tests.iter().any(|test| test.ranked && test.outcome.is_failure())
}
