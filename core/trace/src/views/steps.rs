//! Evaluation as equations. The state is how many steps have been taken.

use faultline_report::{Inquiry, Outcome, Panel, Part, Region, Row};
use faultline_suite::Target;
use faultline_types::hir::{ExprId, ExprKind, MatchSort};

use super::calls::last_unsettled;
use super::{never_ends, sentence, words};
use crate::instrument::What;
use crate::log::RecordId;
use crate::outline::{binding_name, bodies, core, head, name_of, region};
use crate::print::{Shown, Stage};
use crate::steps::{Step, Steps};
use crate::trace::{Trace, chosen_span};
use crate::{Subject, Tracer};

/// How many of the steps already taken stay in view.
const HISTORY: usize = 5;
/// How many characters of an expression are shown on each side of its focus.
const CONTEXT: usize = 160;
const DEEPEST: usize = 4;

pub fn panel(tracer: &mut Tracer, subject: Subject, inquiry: &Inquiry) -> Result<Panel, Panel> {
    tracer.record(subject, inquiry.test, None)?;
    if tracer.latest().steps.is_none() {
        let trace = tracer.trace(subject);
        tracer.latest_mut().steps = Some(Steps::of(trace, test_line(subject, trace, inquiry.test)));
    }
    let (trace, steps) = (tracer.trace(subject), tracer.latest().steps.as_ref().expect("they were just worked out"));
    let total = steps.steps.len();
    let taken = inquiry.state.first().map_or(0, |taken| *taken as usize).min(total);
    let mut sheet = Sheet { trace, steps, rows: vec![controls(trace, steps, inquiry, taken)], open: Vec::new() };
    for step in &steps.steps[taken.saturating_sub(HISTORY)..taken] {
        sheet.step(step, false);
    }
    let marked = match steps.steps.get(taken) {
        Some(step) => sheet.step(step, true),
        None => sheet.end(subject, inquiry.test),
    };
    Ok(Panel { rows: sheet.rows, marked, tests: Vec::new() })
}

/// The call that is a test line, if the line is an expression to be worked out rather than a property or an action.
fn test_line(subject: Subject, trace: Trace, test: usize) -> Option<RecordId> {
    let Target::Line(global) = subject.runner.cases[test].target else { return None };
    let line = What::Call(*trace.outline.definitions.get(&global)?);
    trace.log().ids().next().filter(|first| trace.log()[*first].what == line)
}

fn controls(trace: Trace, steps: &Steps, inquiry: &Inquiry, taken: usize) -> Row {
    let total = steps.steps.len();
    let finished = steps.steps.get(taken).and_then(|step| trace.log().finished(step.record)).unwrap_or(u32::MAX);
    let over = taken + 1 + steps.steps.iter().skip(taken + 1).take_while(|step| step.time <= finished).count();
    let links =
        [("Forward", taken + 1), ("Back", taken.saturating_sub(1)), ("Over", over), ("Start", 0), ("End", total)];
    let mut parts = vec![words(format!("Step {taken} of {total}{}.", if steps.is_complete { "" } else { " or more" }))];
    parts.extend(links.map(|(label, step)| inquiry.link(label, vec![step.min(total) as u32])));
    Row::new(0, parts)
}

/// The rows so far.
struct Sheet<'a> {
    trace: Trace<'a>,
    steps: &'a Steps,
    rows: Vec<Row>,
    /// The layers of the last step written.
    open: Vec<RecordId>,
}

impl Sheet<'_> {
    /// Writes an expression and the reason for the step from it, and gives the source that the step uses.
    fn step(&mut self, step: &Step, is_next: bool) -> Option<Region> {
        let focus = is_next.then_some(step.record);
        let copies = self.move_to(&step.layers, step.place, focus);
        let (reason, region) = reason(self.trace, step);
        let shared = if copies > 1 { ", worked out once for all who share it" } else { "" };
        let depth = step.layers.len().clamp(1, DEEPEST) as u32;
        self.rows.push(Row { depth: 2 * depth - 1, parts: sentence(&format!("= {{ {reason}{shared} }}")), region });
        region
    }

    /// Closes the layers that are done with and opens the new ones. Gives how often the focus appears.
    fn move_to(&mut self, layers: &[RecordId], made: usize, focus: Option<RecordId>) -> usize {
        let kept = self.open.iter().zip(layers).take_while(|(open, layer)| open == layer).count();
        if kept < self.open.len() {
            self.expression(self.open[self.open.len() - 1], self.open.len() - 1, made, None);
        }
        let mut copies = 0;
        let is_unchanged = |depth| depth < kept && (depth + 1 < self.open.len()) && depth + 1 < layers.len();
        let is_shown = |depth: &usize| !is_unchanged(*depth) && (*depth == 0 || depth + DEEPEST > layers.len());
        for depth in (0..layers.len()).filter(is_shown).collect::<Vec<_>>() {
            if depth > 0 && depth >= kept {
                let indent = 2 * depth.min(DEEPEST - 1) as u32;
                self.rows.push(Row::new(indent, sentence(&purpose(self.trace, layers[depth]))));
            }
            copies = self.expression(layers[depth], depth, made, focus.filter(|_| depth + 1 == layers.len()));
        }
        self.open = layers.to_vec();
        copies
    }

    fn expression(&mut self, root: RecordId, depth: usize, made: usize, focus: Option<RecordId>) -> usize {
        let parts = abridged(self.steps.show(self.trace, root, made, focus));
        let copies = parts.iter().filter(|part| matches!(part, Part::Focus(_))).count();
        self.rows.push(Row::new(2 * depth.min(DEEPEST - 1) as u32, parts));
        copies
    }

    fn end(&mut self, subject: Subject, test: usize) -> Option<Region> {
        let (trace, run) = (self.trace, &subject.runner.runs[test]);
        let crashed = matches!(run.outcome, Outcome::Crashed | Outcome::Blocked | Outcome::NotWritten);
        let stuck = last_unsettled(trace).filter(|_| self.steps.is_complete && (crashed || never_ends(subject, test)));
        let whole = self.open.first().copied().or(self.steps.timetable.test);
        let layers = stuck.map_or(Vec::from_iter(whole), |id| self.steps.layers(trace, id, self.steps.end));
        self.move_to(&layers, self.steps.end, stuck);
        self.rows.push(match (&run.detail, stuck) {
            _ if !self.steps.is_complete => {
                Row::saying("The run goes on, but no more steps are kept. Try a smaller test.")
            }
            (Some(detail), Some(_)) if crashed => {
                Row::new(0, vec![words("This crashes: "), Part::Code(detail.clone())])
            }
            (Some(detail), Some(_)) => Row::new(0, sentence(detail)),
            _ => Row::saying("The test needs nothing more."),
        });
        trace.source(stuck?)
    }
}

fn abridged(shown: Shown) -> Vec<Part> {
    let parts = shown.parts();
    let last = parts.len().saturating_sub(1);
    let shorten = |(index, (text, in_focus)): (usize, (String, bool))| {
        let characters: Vec<_> = text.chars().collect();
        let start = if index == 0 && last > 0 && !in_focus { 0 } else { CONTEXT };
        let end = if index == last && last > 0 && !in_focus { 0 } else { CONTEXT };
        let text = match characters.len().checked_sub(start + end) {
            Some(4..) => {
                characters[..start].iter().chain(&['…']).chain(&characters[characters.len() - end..]).collect()
            }
            _ => text,
        };
        if in_focus { Part::Focus(text) } else { Part::Code(text) }
    };
    parts.into_iter().enumerate().map(shorten).collect()
}

/// Why something that the expression above does not show has to be worked out.
fn purpose(trace: Trace, layer: RecordId) -> String {
    let program = trace.program;
    if let What::Expression(at) = trace.log()[layer].what {
        let hir = at.hir(program);
        let mut bindings = hir.bindings.values().filter(|binding| binding.pattern.is_some());
        if let Some(binding) = bindings.find(|binding| bodies(&binding.body).any(|body| body == at.id)) {
            let names: Vec<_> = binding.binds.iter().map(|local| format!("`{}`", hir.locals[*local].name)).collect();
            return format!("To find {}:", names.join(" and "));
        }
    }
    match trace.log()[layer].demander.map(|demander| trace.log()[demander].what) {
        Some(What::Call(at)) if !trace.outline.unwritten.contains_key(&at) => {
            format!("To choose its equation, `{}` needs:", binding_name(program, at))
        }
        Some(What::Expression(at)) => {
            let hir = at.hir(program);
            match (&hir.exprs[core(hir, at.id)].kind, name_of(program, at.to(head(hir, at.id)))) {
                (ExprKind::Comprehension(..), _) => "The comprehension needs:".into(),
                (_, Some(name)) => format!("`{name}` needs:"),
                _ => "That needs:".into(),
            }
        }
        _ => "That needs:".into(),
    }
}

/// A few words on a step, and the source that it uses.
fn reason(trace: Trace, step: &Step) -> (String, Option<Region>) {
    let (program, record) = (trace.program, &trace.log()[step.record]);
    let chosen = trace.matching(step.record).zip(trace.choice(step.record)).map(|(matching, (choice, _))| {
        let clause = &matching.id.clauses[choice.0];
        let guard = if clause.bodies[choice.1].guards.is_empty() {
            String::new()
        } else {
            format!(", {} guard", ordinal(choice.1))
        };
        let place = (matching.id.clauses.len() > 1).then(|| ordinal(choice.0));
        (place, guard, region(program, matching, chosen_span(matching.id, choice)))
    });
    let (place, guard, chosen) = chosen.unwrap_or_default();
    let at = match (record.what, step.stage) {
        (What::Call(at), Stage::Unfold) => {
            let part = place.map_or("definition".into(), |place| format!("{place} equation"));
            return (format!("the {part} of `{}`{guard}", binding_name(program, at)), chosen);
        }
        (What::Call(_), Stage::Reduce) => return ("applying the function".into(), chosen),
        (What::Lambda(_), _) => return ("applying the lambda".into(), chosen),
        (What::Expression(at), _) => at,
    };
    let hir = at.hir(program);
    let span_of = |id: ExprId| region(program, at, hir.exprs[id].span);
    let reason = match (&hir.exprs[core(hir, at.id)].kind, trace.outline.constants.get(&at)) {
        (_, Some(local)) if step.stage == Stage::Unfold => format!("the definition of `{}`", hir.locals[*local].name),
        (ExprKind::If(_, yes, no), _) => {
            let holds = trace.log().evaluation(at.to(*yes), record.frame).is_some();
            let (truth, branch) = if holds { ("True", yes) } else { ("False", no) };
            return (format!("the condition is `{truth}`"), span_of(*branch));
        }
        (ExprKind::Case(_, matching), _) if matching.sort == MatchSort::RecordUpdate => "updating the record".into(),
        (ExprKind::Case(..), _) => {
            return (format!("the {} alternative{guard}", place.unwrap_or("only".into())), chosen);
        }
        (ExprKind::Comprehension(..), _) => "the list comprehension".into(),
        (ExprKind::Do(..), _) => "the `do` block".into(),
        (ExprKind::Negate(_), _) => "negating".into(),
        _ => match name_of(program, at.to(head(hir, at.id))) {
            _ if matches!(hir.exprs[head(hir, at.id)].kind, ExprKind::Local(local) if !trace.outline.bindings.contains_key(&at.to(local))) => {
                "applying the function".into()
            }
            Some(name) if name.starts_with("enumFrom") => "the range".into(),
            Some(name) => format!("applying `{name}`"),
            None => "applying the function".into(),
        },
    };
    (reason, span_of(at.id))
}

fn ordinal(index: usize) -> String {
    let suffix = match (index + 1) % 100 {
        11..=13 => "th",
        number => ["th", "st", "nd", "rd"].get(number % 10).unwrap_or(&"th"),
    };
    format!("{}{suffix}", index + 1)
}
