//! The tree of calls, and the chain that led to a crash or a loop.
//!
//! The state is empty for the chain, or a call (its number plus one, or 0 for the test) and how many of its children to
//! skip.

use faultline_machine::Look;
use faultline_report::{Inquiry, Outcome, Panel, Part, Row};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{counted, is_cut_short, never_ends, notes, sentence, words};
use crate::log::RecordId;
use crate::print::{BRIEF, Printer};
use crate::trace::Trace;
use crate::{Subject, Tracer};

const MOST_ROWS: usize = 30;
const DEEPEST: u32 = 12;
/// How many calls are shown from each end of a long chain.
const CHAIN_END: usize = 6;
/// A crash after the window is recorded again, from this many signals before it.
const RUN_UP: u64 = 20_000;

pub fn panel(tracer: &mut Tracer, subject: Subject, inquiry: &Inquiry) -> Result<Panel, Panel> {
    tracer.record(subject, inquiry.test, None)?;
    let outcome = subject.runner.runs[inquiry.test].outcome;
    let crashed = matches!(outcome, Outcome::Crashed | Outcome::Blocked | Outcome::NotWritten);
    if inquiry.state.is_empty() && (crashed || never_ends(subject, inquiry.test)) {
        let trace = tracer.trace(subject);
        if crashed && trace.recording.overflowed && !is_cut_short(subject, trace, inquiry.test) {
            let opening = trace.recording.signals.saturating_sub(RUN_UP);
            tracer.record(subject, inquiry.test, Some(opening))?;
        }
        if let Some(panel) = chain(subject, tracer.trace(subject), inquiry, crashed) {
            return Ok(panel);
        }
        tracer.record(subject, inquiry.test, None)?;
    }
    Ok(tree(subject, tracer.trace(subject), inquiry))
}

/// The innermost record that threw or was still being evaluated.
pub fn last_unsettled(trace: Trace) -> Option<RecordId> {
    trace.log().ids().rfind(|id| matches!(trace.machine().look(trace.log()[*id].cell), Look::Failed | Look::Running))
}

fn chain(subject: Subject, trace: Trace, inquiry: &Inquiry, crashed: bool) -> Option<Panel> {
    let log = trace.log();
    let above = |id: RecordId| std::iter::successors(trace.owner(log[id].frame), move |call| trace.parent(*call));
    let unsettled = last_unsettled(trace).filter(|id| trace.owner(log[*id].frame).is_some());
    // A loop that produces values finishes each of its calls, but they lie ever deeper.
    let latest = log.ids().rev().filter(|id| trace.function(*id).is_some()).take(MOST_ROWS);
    let last = latest
        .filter(|_| !crashed && trace.recording.overflowed)
        .chain(unsettled)
        .max_by_key(|id| above(*id).count())?;
    let mut calls: Vec<_> = above(last).collect();
    calls.reverse();
    let repeated = repetition(trace, &calls).filter(|_| !crashed);
    calls.truncate(repeated.map_or(calls.len(), |place| place + 1));
    let marked = trace.source(repeated.map_or(last, |place| calls[place - 1]));
    let mut printer = Printer::new(trace, BRIEF);
    let mut rows = vec![Row::saying(match (crashed, trace.recording.overflowed || trace.recording.opening == 0) {
        (true, true) => "These calls led to the crash, each from the one above:",
        (true, false) => "These are the last calls that led to the crash, each from the one above:",
        (false, _) => "These calls led into the loop, each from the one above:",
    })];
    let hidden = calls.len().saturating_sub(2 * CHAIN_END + 1);
    for (position, call) in calls.iter().enumerate() {
        match position.checked_sub(CHAIN_END) {
            Some(0) if hidden > 0 => rows.push(Row::new(1, vec![words(format!("… {}", counted(hidden, "more call")))])),
            Some(past) if past < hidden => {}
            _ => rows.push(Row { depth: 1, parts: vec![printer.call(*call).code()], region: trace.source(*call) }),
        }
    }
    rows.extend(repeated.map(|_| Row::saying("That is the very same call as before, so it goes round again.")));
    let detail = subject.runner.runs[inquiry.test].detail.clone().unwrap_or_default();
    rows.push(Row::new(0, if crashed { vec![Part::Code(detail)] } else { sentence(&detail) }));
    rows.extend(notes(subject, trace, inquiry.test, &printer));
    rows.push(Row::new(0, vec![inquiry.link("All calls", vec![0, 0])]));
    Some(Panel { rows, marked, tests: Vec::new() })
}

/// The place of the first call in a chain that is the same as one above it.
fn repetition(trace: Trace, calls: &[RecordId]) -> Option<usize> {
    let mut seen = FxHashSet::default();
    calls.iter().take(MOST_ROWS).position(|call| {
        let (mut printer, record) = (Printer::new(trace, BRIEF), &trace.log()[*call]);
        let text = printer.call(*call).text();
        let is_exact = !(printer.is_cut || printer.has_blank || printer.has_function || printer.has_unfinished);
        is_exact && !seen.insert((text, trace.function(*call), trace.log().frames[record.frame as usize].outer))
    })
}

fn tree(subject: Subject, trace: Trace, inquiry: &Inquiry) -> Panel {
    let root =
        inquiry.state.first().and_then(|root| root.checked_sub(1)).filter(|root| trace.function(*root).is_some());
    let link = |label, call: Option<RecordId>, skipped: usize| {
        inquiry.link(label, vec![call.map_or(0, |call| call + 1), skipped as u32])
    };
    let skipped = inquiry.state.get(1).map_or(0, |skipped| *skipped as usize).min(trace.children(root).len());
    let shown = share_rows(trace, root, skipped);
    let (mut rows, mut printer) = (Vec::new(), Printer::new(trace, BRIEF));
    if root.is_some() || skipped > 0 {
        rows.push(Row::new(
            0,
            vec![
                link("Up", root.filter(|_| skipped > 0).or(root.and_then(|it| trace.parent(it))), 0),
                link("Top", None, 0),
            ],
        ));
    }
    enum Item {
        Call(Option<RecordId>),
        More(Option<RecordId>, usize),
    }
    let (mut waiting, mut opened) = (vec![(Item::Call(root), 0)], Vec::new());
    while let Some((item, depth)) = waiting.pop() {
        let call = match item {
            Item::Call(call) => call,
            Item::More(call, from) => {
                let more = words(format!("… {}", counted(trace.children(call).len() - from, "more call")));
                rows.push(Row::new(depth, vec![more, link("More", call, from)]));
                continue;
            }
        };
        let (children, from) = (trace.children(call), if call == root { skipped } else { 0 });
        let count = shown.get(&call).copied().filter(|_| !opened.contains(&call)).unwrap_or(0);
        opened.push(call);
        if let Some(call) = call {
            let mut row = Row { depth, parts: vec![Part::Code(printer.equation(call))], region: trace.source(call) };
            row.parts.extend((count == 0 && !children.is_empty()).then(|| link("Open", Some(call), 0)));
            rows.push(row);
        }
        let depth = depth + u32::from(call.is_some());
        waiting.extend((count > 0 && from + count < children.len()).then_some((Item::More(call, from + count), depth)));
        waiting.extend(children[from..from + count].iter().rev().map(|child| (Item::Call(Some(*child)), depth)));
    }
    if rows.is_empty() {
        rows.push(Row::saying("This test calls none of your functions."));
    }
    rows.extend(notes(subject, trace, inquiry.test, &printer));
    Panel { rows, marked: root.and_then(|call| trace.source(call)), tests: Vec::new() }
}

/// How many of each call's children are shown. Shallow calls come first, and none below the root takes all the room.
fn share_rows(trace: Trace, root: Option<RecordId>, skipped: usize) -> FxHashMap<Option<RecordId>, usize> {
    let (mut shown, mut room) = (FxHashMap::default(), MOST_ROWS);
    let mut queue = std::collections::VecDeque::from([(root, 0)]);
    while let Some((call, depth)) = queue.pop_front().filter(|(_, depth)| *depth < DEEPEST) {
        let children = &trace.children(call)[if call == root { skipped } else { 0 }..];
        let count = children.len().min(if call == root { MOST_ROWS / 2 } else { MOST_ROWS / 4 });
        if count <= room && !shown.contains_key(&call) {
            room -= count;
            shown.insert(call, count);
            queue.extend(children[..count].iter().map(|child| (Some(*child), depth + 1)));
        }
    }
    shown
}
