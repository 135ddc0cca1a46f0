//! The values that one expression or variable took. The state is how many to skip.

use faultline_machine::Reference;
use faultline_report::{Inquiry, Panel, Part, Row};
use faultline_syntax::Span;
use faultline_types::Type;
use faultline_types::hir::{ExprId, ExprKind, LocalId};
use rustc_hash::FxHashSet;

use super::{counted, notes, words};
use crate::instrument::{Event, What};
use crate::log::FrameId;
use crate::outline::{At, region};
use crate::print::{BRIEF, Printer};
use crate::trace::Trace;
use crate::{Subject, Tracer};

const PAGE: usize = 15;
const LONGEST_QUOTED: usize = 60;
/// A window for an expression that is first reached late opens this many signals before it.
const RUN_UP: u64 = 2_000;

/// What is pointed at.
struct Target {
    span: Span,
    /// The expressions whose records count. A variable has none of its own, and uses those around its mentions.
    sites: Vec<At<ExprId>>,
    variable: Option<At<LocalId>>,
}

pub fn panel(tracer: &mut Tracer, subject: Subject, inquiry: &Inquiry) -> Result<Panel, Panel> {
    let target = inquiry.at.and_then(|at| target(tracer, subject, at));
    let target = target.ok_or_else(|| Panel::saying("Point at an expression or a variable to see its values."))?;
    tracer.record(subject, inquiry.test, None)?;
    let is_wanted = |event| matches!(event, Event::Enter(What::Expression(at)) if target.sites.contains(&at));
    let visits = tracer.points.iter().zip(&tracer.latest().recording.visits);
    let visits: Vec<_> =
        visits.filter(|(point, visits)| is_wanted(point.event) && visits.0 > 0).map(|it| *it.1).collect();
    if let Some(first) = visits.iter().map(|(_, first)| *first).min()
        && tracer.latest().recording.overflowed
        && values(tracer.trace(subject), &target).is_empty()
    {
        tracer.record(subject, inquiry.test, Some(first.saturating_sub(RUN_UP)))?;
    }
    let trace = tracer.trace(subject);
    let values = values(trace, &target);
    let total = if target.variable.is_some() { values.len() } else { visits.iter().map(|it| it.0 as usize).sum() };
    let skipped = inquiry.state.first().map_or(0, |skipped| *skipped as usize).min(values.len());
    let mut printer = Printer::new(trace, BRIEF);
    let mut rows = vec![heading(subject, &target, total, trace.recording.overflowed)];
    for (value, frame) in values.iter().skip(skipped).take(PAGE) {
        let mut parts = vec![printer.whole(value).code()];
        if let Some(call) = trace.owner(*frame).filter(|call| trace.parameters(*call).len() > 0) {
            parts.extend([words("  in "), printer.call(call).code()]);
        }
        rows.push(Row::new(1, parts));
    }
    if values.len() > PAGE {
        let last = values.len().min(skipped + PAGE);
        let mut parts = vec![words(format!("These are {} to {last}.", skipped + 1))];
        parts.extend((last < values.len()).then(|| inquiry.link("Later", vec![last as u32])));
        parts.extend((skipped > 0).then(|| inquiry.link("Earlier", vec![skipped.saturating_sub(PAGE) as u32])));
        rows.push(Row::new(0, parts));
    }
    rows.extend(notes(subject, trace, inquiry.test, &printer));
    Ok(Panel { rows, marked: region(subject.program, target.sites[0], target.span), tests: Vec::new() })
}

fn heading(subject: Subject, target: &Target, total: usize, overflowed: bool) -> Row {
    let text = subject.program.texts[0].slice(target.span).split_whitespace().collect::<Vec<_>>().join(" ");
    let end = text.char_indices().nth(LONGEST_QUOTED).map(|(end, _)| end);
    let verdict = match (total, target.variable) {
        (0, _) => " was never needed in this test.".into(),
        (1, _) => " had this value:".into(),
        (_, Some(_)) => format!(" had {}{}:", if overflowed { "at least " } else { "" }, counted(total, "value")),
        (_, None) => format!(" was evaluated {total} times:"),
    };
    Row::new(0, vec![Part::Focus(end.map_or(text.clone(), |end| format!("{}…", &text[..end]))), words(verdict)])
}

/// The smallest variable, or expression with records, at a place. The name in a call stands for the call.
fn target(tracer: &Tracer, subject: Subject, (line, column): (u32, u32)) -> Option<Target> {
    let program = subject.program;
    let module = At { module: program.modules.iter().position(|module| module.file == Some(0))? as u16, id: () };
    let (hir, offset) = (module.hir(program), program.texts[0].offset(line, column));
    let is_here = |span: Span| span.start <= offset && offset < span.end;
    let sites = tracer.points.iter().filter_map(|point| match point.event {
        Event::Enter(What::Expression(at)) if at.module == module.module => Some(at),
        _ => None,
    });
    let size = |at: &At<ExprId>| hir.exprs[at.id].span.range().len();
    let around = |span: Span| sites.clone().filter(|at| hir.exprs[at.id].span.contains(span)).min_by_key(size);
    let mentions = hir.exprs.iter().filter_map(|(id, expr)| match expr.kind {
        ExprKind::Local(local) if expr.counted && tracer.outline.named(program, module.to(id)).is_none() => {
            Some((local, expr.span)).filter(|_| hir.locals[local].global.is_none())
        }
        _ => None,
    });
    let mentions: Vec<_> = mentions.collect();
    let binder = mentions
        .iter()
        .map(|(local, _)| (*local, hir.locals[*local].span))
        .find(|(local, span)| is_here(*span) && span.range().len() == hir.locals[*local].name.len());
    let Some((local, span)) = mentions.iter().copied().find(|(_, span)| is_here(*span)).or(binder) else {
        let site = around(Span { start: offset, end: offset + 1 })?;
        return Some(Target { span: hir.exprs[site.id].span, sites: vec![site], variable: None });
    };
    let uses = mentions.iter().filter(|mention| mention.0 == local && (mention.1 == span || binder.is_some()));
    let sites: Vec<_> = uses.filter_map(|(_, span)| around(*span)).collect();
    (!sites.is_empty()).then(|| Target { span, sites, variable: Some(module.to(local)) })
}

fn values(trace: Trace, target: &Target) -> Vec<((Reference, Type), FrameId)> {
    let (log, mut seen) = (trace.log(), FxHashSet::default());
    let value = |record: &crate::log::Record| {
        let What::Expression(at) = record.what else { return None };
        match target.variable {
            _ if !target.sites.contains(&at) => None,
            None => Some(((record.cell, trace.type_of(at, record.frame)), record.frame)),
            Some(local) => {
                let (value, frame) = log.variable(local.id, record.frame).filter(|(_, frame)| seen.insert(*frame))?;
                Some(((value, trace.variable_type(local, frame)), frame))
            }
        }
    };
    log.records.iter().filter_map(value).collect()
}
