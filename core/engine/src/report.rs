//! Putting a program, its tests' runs and the ranking into a `Report`.

use faultline_locate::{Elements, Search, Selection, Spectrum, rank, refined};
use faultline_program::Program;
use faultline_report::{Definition, Group, Job, Outcome, Region, Report, Source, Suspect, Test, TestKind};
use faultline_suite::{Case, Run};

use crate::analysis::{Analysis, Stage};
use crate::grouping::Grouping;

const DOUBT: &str = "No small change to the program makes this hold, so check that the property says what you mean.";

/// What is known before any test runs.
pub fn outline(job: &Job, program: &Program) -> Report {
    let module_name = program.module_of(0).map(|module| program.env.module(module.checked.module).name.to_string());
    Report {
        finished: true,
        ran: true,
        ran_untyped: program.untyped,
        module_name,
        diagnostics: program.diagnostics.clone(),
        method: job.method,
        ..Report::default()
    }
}

pub fn full(analysis: &Analysis) -> Report {
    let (scene, job) = (analysis.scene(), &analysis.job);
    let selection = Selection::new(scene, job.level, &job.filter);
    let Stage::Done(Some(search)) = &analysis.stage else { return selected(analysis, &selection) };
    let mut report = assemble(analysis, &|group, failing, passing| {
        refined(scene, search, group, failing, passing, job.method, &selection)
    });
    for (_, test) in report.tests.iter_mut().enumerate().filter(|(index, _)| is_doubtful(analysis, search, *index)) {
        test.detail = Some(format!("{}\n{DOUBT}", test.detail.as_deref().unwrap_or_default()));
    }
    Report { refined: true, edits_tried: search.tried, remaining: selection.remaining, ..report }
}

/// The first engine's report, which knows of no filter and no search.
pub fn by_coverage(analysis: &Analysis) -> Report {
    selected(analysis, &Selection::everything(analysis.scene(), analysis.job.level))
}

fn selected(analysis: &Analysis, selection: &Selection) -> Report {
    let Analysis { job, program, elements, .. } = analysis;
    let report =
        assemble(analysis, &|_, failing, passing| rank(program, elements, failing, passing, job.method, selection));
    Report { remaining: selection.remaining, ..report }
}

/// Ranks one group, or all tests, from the failing and the passing spectrum.
type Ranker<'a> = &'a dyn Fn(Option<usize>, &Spectrum, &Spectrum) -> Vec<Suspect>;

fn assemble(analysis: &Analysis, rank: Ranker) -> Report {
    let Analysis { job, program, elements, runner, grouping: Grouping { ranked, names, groups: places }, .. } =
        analysis;
    let spectrum = |wanted: &dyn Fn(usize, &Run) -> bool| {
        Spectrum::of(
            elements,
            runner.runs.iter().enumerate().filter(|(index, run)| wanted(*index, run)).map(|(_, run)| run),
        )
    };
    let passing = spectrum(&|index, run| ranked[index] && !run.outcome.is_failure());
    let ranking = |group: Option<usize>| {
        let counts = |index: usize, run: &Run| {
            ranked[index] && run.outcome.is_failure() && group.is_none_or(|group| places[index] == group)
        };
        let has_failure = runner.runs.iter().enumerate().any(|(index, run)| counts(index, run));
        if has_failure { rank(group, &spectrum(&counts), &passing) } else { Vec::new() }
    };
    let test = |(index, (case, run)): (usize, (&Case, &Run))| Test {
        name: case.name.clone(),
        source: case.source,
        kind: case.kind,
        group: places[index],
        outcome: run.outcome,
        ranked: ranked[index],
        actual: run.actual.clone(),
        expected: run.expected.clone(),
        detail: run.detail.clone(),
        output: run.output.clone(),
        covered: covered_lines(elements, run),
    };
    Report {
        lines: elements.lines.clone(),
        tests: runner.cases.iter().zip(&runner.runs).enumerate().map(test).collect(),
        ranking: ranking(None),
        groups: names
            .iter()
            .enumerate()
            .map(|(index, name)| Group { name: name.clone(), ranking: ranking(Some(index)) })
            .collect(),
        unreached: unreached(program, elements, &spectrum(&|_, _| true)),
        definitions: definitions(program, &runner.runs),
        ..outline(job, program)
    }
}

/// Whether a test is a property of the student's own that fails alone, and that no edit of the program satisfies.
fn is_doubtful(analysis: &Analysis, search: &Search, test: usize) -> bool {
    let (cases, tests) = (&analysis.runner.cases, analysis.scene().tests);
    let is_own_property = |test: usize| cases[test].kind == TestKind::Property && cases[test].source == Source::File(0);
    analysis.runner.runs[test].outcome == Outcome::Wrong
        && is_own_property(test)
        && tests.failing().all(is_own_property)
        && !search.findings.iter().any(|finding| finding.effect.broken == 0 && finding.effect.fixed.contains(&test))
}

pub fn covered_lines(elements: &Elements, run: &Run) -> Vec<(u32, u32)> {
    let mut lines: Vec<_> =
        elements.covered(run).map(|(index, count)| (elements.all[index].line as u32, count)).collect();
    lines.sort_unstable_by_key(|(line, count)| (*line, std::cmp::Reverse(*count)));
    lines.dedup_by_key(|(line, _)| *line);
    lines
}

fn definitions(program: &Program, runs: &[Run]) -> Vec<Definition> {
    let mut evaluated = vec![false; program.site_count()];
    runs.iter().flat_map(|run| &run.counts).for_each(|(site, _)| evaluated[*site as usize] = true);
    let mut definitions = Vec::new();
    for module in program.modules.iter().filter(|module| module.is_subject) {
        let (hir, Some(file)) = (&module.checked.hir, module.file) else { continue };
        let was_evaluated =
            |id| evaluated[(module.first_site + faultline_desugar::Site::Expr(id).number(hir)) as usize];
        let mut starts: Vec<_> =
            hir.exprs.iter().filter(|(id, _)| was_evaluated(*id)).map(|(_, expr)| expr.span.start).collect();
        starts.sort_unstable();
        for id in hir.top.iter().flat_map(|group| &group.bindings) {
            let binding = &hir.bindings[*id];
            let next_evaluated = starts.get(starts.partition_point(|start| *start < binding.span.start));
            definitions.extend(binding.binds.iter().map(|local| {
                Definition {
                    name: hir.locals[*local].name.to_string(),
                    file,
                    region: program.texts[file].region(binding.span),
                    is_stub: binding
                        .body
                        .clauses
                        .iter()
                        .flat_map(|clause| &clause.bodies)
                        .any(|guarded| hir.stubs.contains(&guarded.body)),
                    has_error: hir.broken.contains(id),
                    tested: next_evaluated.is_some_and(|start| *start < binding.span.end),
                }
            }));
        }
    }
    definitions.sort_by_key(|definition| (definition.file, definition.region));
    definitions
}

/// The largest expressions of the first file that no test evaluates.
fn unreached(program: &Program, elements: &Elements, spectrum: &Spectrum) -> Vec<Region> {
    let mut end = 0;
    let outermost = elements.all.iter().enumerate().filter(|(index, element)| {
        let is_new = elements.lines[element.line].file == 0 && spectrum.hits(*index) == 0 && element.span.start >= end;
        end = if is_new { element.span.end } else { end };
        is_new
    });
    outermost.map(|(_, element)| program.texts[0].region(element.span)).collect()
}
