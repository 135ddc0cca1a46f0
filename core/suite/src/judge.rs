//! From what a run left behind to a verdict, and the words that explain it.

use faultline_desugar::Site;
use faultline_ids::GlobalId;
use faultline_machine::{Argument, Machine, Stop};
use faultline_program::Program;
use faultline_report::{Answer, Outcome};
use faultline_types::hir::{self, BindingId, ExprKind};

use crate::{Case, Execution, Limits, Oracle, Run, Target, Trace, doctest};

/// The most characters of a value, a message or printed output that a report holds.
const LONGEST_SHOWN: usize = 4000;
/// Explaining a failure shows values that the test itself may never have finished evaluating.
const EXPLAINING: Limits =
    Limits { work: 3_000_000, stack_bytes: 64 << 20, heap_bytes: 512 << 20, output_bytes: 4 * LONGEST_SHOWN };

#[derive(Clone, Copy)]
pub(crate) enum Part {
    Message,
    Expected,
    Actual,
}

pub(crate) fn judge(program: &Program, machine: &mut Machine, case: &Case, trace: Trace, cap: u64) -> Run {
    let oracle = &case.oracle;
    let reason = trace.stop.as_ref().map(|stop| stop_reason(program, machine, stop, &trace.counts));
    // A run with a small cap is one of many trials, whose explanations must not cost more than they do.
    let mut explain = |part| explain(program, machine, part, EXPLAINING.work.min(cap / 16));
    let mut run = Run { output: shorten(&trace.output), work: trace.work, ..Run::settled(Outcome::Pass, None) };
    match (reason, trace.status.as_str()) {
        (Some((outcome, reason)), _) => {
            run.expected = explain(Part::Expected);
            let input =
                last_input(program, machine, &case.target, trace.inputs).filter(|_| outcome != Outcome::Blocked);
            let input = input.map_or(String::new(), |input| format!(" It was trying:\n{input}"));
            (run.outcome, run.detail) = (outcome, Some(reason + &input));
        }
        (None, "P") => judge_value(&mut run, oracle, &trace),
        (None, status) => {
            let message = explain(Part::Message).unwrap_or_default();
            (run.expected, run.actual) = (explain(Part::Expected), explain(Part::Actual));
            run.outcome = match (status, oracle) {
                ("S", _) => Outcome::Skipped,
                ("F", _) => Outcome::Wrong,
                (_, Oracle::Text(expected)) if expects_crash(expected, &trace, &message) => Outcome::Pass,
                _ => Outcome::Crashed,
            };
            run.detail = Some(message).filter(|message| !message.is_empty());
        }
    }
    if let Oracle::Text(expected) = oracle {
        run.expected = Some(expected.clone());
    }
    run.counts = with_constants(program, trace);
    if run.outcome.is_failure()
        && let Some(name) = reached_stub(program, &run.counts)
    {
        (run.outcome, run.detail) = (Outcome::NotWritten, Some(format!("{name} is not written yet.")));
    }
    run
}

/// Judges a test that finished without throwing.
pub(crate) fn judge_value(run: &mut Run, oracle: &Oracle, trace: &Trace) {
    let printed = format!("{}{}", trace.output, trace.value);
    let shown = shorten(&printed);
    let verdict = |passes| if passes { Outcome::Pass } else { Outcome::Wrong };
    run.outcome = match oracle {
        Oracle::Itself => return,
        Oracle::Text(expected) => verdict(doctest::matches(expected, &printed)),
        // An action that prints nothing is an assertion. Without types, a `Bool` is only known by its value.
        Oracle::Answer(Answer::None) if ["", "True", "False"].contains(&shown.as_str()) => verdict(shown != "False"),
        Oracle::Answer(Answer::None) => Outcome::Unanswered,
        Oracle::Answer(Answer::Right(then)) => {
            run.expected = then.clone().filter(|then| *then != shown);
            verdict(run.expected.is_none())
        }
        Oracle::Answer(Answer::Wrong(Some(then))) if *then != shown => Outcome::Unanswered,
        Oracle::Answer(Answer::Wrong(_)) => Outcome::Wrong,
    };
    run.output.clear();
    run.actual = Some(shown).filter(|shown| !shown.is_empty() || run.outcome != Outcome::Pass);
}

/// Whether an example expects this exception, as GHCi would print it. GHCi's call stack is no part of that.
fn expects_crash(expected: &str, trace: &Trace, message: &str) -> bool {
    let expected = expected.split("\nCallStack").next().unwrap_or(expected);
    expected.contains("*** Exception")
        && doctest::matches(expected, &format!("{}{}*** Exception: {message}", trace.output, trace.value))
}

pub(crate) fn explain(program: &Program, machine: &mut Machine, part: Part, work: u64) -> Option<String> {
    let trace = Execution::start(
        machine,
        program.runner("explain"),
        &[Argument::Int(part as i64)],
        Limits { work, ..EXPLAINING },
    )
    .complete(machine);
    let text = shorten(trace.value.strip_prefix('=')?);
    if trace.stop.is_none() || text.ends_with('…') {
        Some(text)
    } else {
        Some(text + "…").filter(|text| text != "…")
    }
}

/// The input that a property was trying when its run was cut short. That run's heap is gone, so this runs the test again
/// as far as that input.
fn last_input(program: &Program, machine: &mut Machine, target: &Target, inputs: i64) -> Option<String> {
    let (entry, test) = match *target {
        Target::Line(test) if inputs > 0 => ("findTestInput", Argument::Global(test)),
        Target::Submitted { number, .. } if inputs > 0 => ("findCaseInput", Argument::Int(number as i64)),
        _ => return None,
    };
    machine.rollback();
    let trace =
        Execution::start(machine, program.runner(entry), &[Argument::Int(inputs), test], EXPLAINING).complete(machine);
    Some(shorten(trace.value.trim_end())).filter(|input| !input.is_empty())
}

fn shorten(text: &str) -> String {
    text.char_indices().nth(LONGEST_SHOWN).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// A counterexample is run after the trials that found it, when the top-level constants have been evaluated already.
/// It may well depend on them, so they count as covered.
fn with_constants(program: &Program, trace: Trace) -> Vec<(u32, u32)> {
    let is_constant = |(site, _): &(u32, u32)| {
        definition_at(program, *site).is_some_and(|(hir, id)| hir.bindings[id].body.arity == 0)
            && trace.counts.binary_search_by_key(site, |(site, _)| *site).is_err()
    };
    let constants: Vec<_> =
        trace.earlier.iter().copied().filter(|(_, count)| *count == 1).filter(is_constant).collect();
    let mut counts = [trace.counts, constants].concat();
    counts.sort_unstable();
    counts
}

/// The top-level binding or method that holds a site.
fn definition_at(program: &Program, site: u32) -> Option<(&hir::Module, BindingId)> {
    let (module, site) = program.site(site);
    let hir = &module.checked.hir;
    match site {
        Site::Binding(id) => Some((hir, id)),
        Site::Expr(id) => hir.definition_at(hir.exprs[id].span).filter(|_| module.file.is_some()).map(|id| (hir, id)),
        Site::Declaration => None,
    }
}

fn name_at(program: &Program, site: u32) -> Option<String> {
    let (hir, id) = definition_at(program, site)?;
    Some(format!("`{}`", hir.locals[*hir.bindings[id].binds.first()?].name))
}

fn reached_stub(program: &Program, counts: &[(u32, u32)]) -> Option<String> {
    let is_stub =
        |site: &u32| matches!(program.site(*site), (module, Site::Expr(id)) if module.checked.hir.stubs.contains(&id));
    name_at(program, counts.iter().map(|(site, _)| *site).find(is_stub)?)
}

/// What a stop means for a test, and a sentence that says why it happened.
pub fn stop_reason(program: &Program, machine: &Machine, stop: &Stop, counts: &[(u32, u32)]) -> (Outcome, String) {
    let culprit = || culprit(program, machine, counts).map_or(String::new(), |name| format!(" in {name}"));
    match stop {
        Stop::OutOfWork => (
            Outcome::DidNotFinish,
            format!(
                "It was still running{} after {} million steps, so it may never end.",
                culprit(),
                machine.work() / 1_000_000
            ),
        ),
        Stop::StackOverflow => {
            (Outcome::Looped, format!("The stack overflowed{}: the recursion may never end.", culprit()))
        }
        Stop::HeapOverflow => {
            (Outcome::Looped, format!("It ran out of memory{}: it may be building something without end.", culprit()))
        }
        Stop::OutputLimit => (Outcome::Looped, "It prints without end: its value may be infinite.".into()),
        Stop::Loop => (
            Outcome::Looped,
            "It loops: a value is defined in terms of itself, and needs itself to be computed.".into(),
        ),
        Stop::Uncaught => (Outcome::Crashed, "An exception was thrown while reporting another.".into()),
        Stop::Fault(message) => (Outcome::Crashed, message.clone()),
        Stop::Halted(site) => {
            let name = name_at(program, *site).unwrap_or_else(|| "something that it uses".into());
            match program.site(*site) {
                (module, Site::Expr(id)) if matches!(module.checked.hir.exprs[id].kind, ExprKind::Hole) => {
                    (Outcome::NotWritten, format!("It reached a hole in {name}."))
                }
                _ => (Outcome::Blocked, format!("It cannot run until the error in {name} is fixed.")),
            }
        }
    }
}

/// The student's definition that was evaluated most, if that accounts for the run; otherwise what the machine was in.
fn culprit(program: &Program, machine: &Machine, counts: &[(u32, u32)]) -> Option<String> {
    let hottest = crate::looping(counts).max_by_key(|(_, count)| *count);
    hottest.and_then(|(site, _)| name_at(program, site)).or_else(|| {
        let is_public = |name: &&str| program.modules.iter().any(|module| module.checked.scope.value(name).is_some());
        // A small library function such as `length` is compiled into its caller, which may be the test.
        let is_test =
            |id: GlobalId| program.modules.iter().any(|it| it.checked.module == id.module && it.file.is_none());
        machine.running().into_iter().find_map(|id| match is_test(program.objects.origin(id)) {
            true => Some("the test's own expression".into()),
            false => program.objects.name(id).filter(is_public).map(|name| format!("`{name}`")),
        })
    })
}
