//! A run's records as a sequence of reductions.
//!
//! Invariant: every step's redex can be seen in the last of its layers. The first layer is the whole expression; each
//! other is something that the one before needs but does not show, such as a guard or a call made by the library.

use std::cmp::Reverse;

use faultline_machine::{Look, Reference};
use faultline_types::Type;
use faultline_types::hir::{ExprKind, MatchSort, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::instrument::{FIRST_VALUE, What};
use crate::log::RecordId;
use crate::outline::{core, head};
use crate::print::{Moment, Printer, Shown, Stage, Timetable};
use crate::trace::Trace;

pub const MOST_STEPS: usize = 1_000;
/// Only the records that these steps could come from are looked at.
const MOST_RECORDS: usize = 20 * MOST_STEPS;
/// The size of the largest expression. What lies beyond it is worked out as a layer of its own.
const LARGEST: usize = 600;
/// Stepping ends where a redex is needed by a longer chain of others, as nobody could follow it.
const MOST_DEMANDERS: usize = 200;

pub struct Step {
    pub record: RecordId,
    pub stage: Stage,
    /// Its place in the timetable, which also has the reductions that change nothing to be seen.
    pub place: usize,
    pub time: u32,
    pub layers: Vec<RecordId>,
}

pub struct Steps {
    pub timetable: Timetable,
    pub steps: Vec<Step>,
    /// How many reductions have been made after the last step.
    pub end: usize,
    pub is_complete: bool,
}

impl Steps {
    pub fn of(trace: Trace, test: Option<RecordId>) -> Self {
        let log = trace.log();
        let first = log.records.partition_point(|record| record.entered <= trace.recording.began);
        let last = log.records.len().min(first + MOST_RECORDS);
        let horizon = log.records.get(last).map_or(u32::MAX, |record| record.entered);
        let mut timetable = Timetable { test, ..Timetable::default() };
        for (record, id) in log.records.iter().zip(0..).take(last + MOST_RECORDS) {
            for thunk in trace.machine().parts(record.signal).nth(FIRST_VALUE - 1).into_iter().chain([record.cell]) {
                timetable.thunks.entry(thunk).or_insert(id);
            }
            // A thunk of the library's that a variable passes on has no cell of its own.
            if let Some((thunk, next)) = variable(trace, id).zip(record.becomes) {
                timetable.thunks.entry(thunk).or_insert(next);
            }
        }
        let mut reductions = reductions(trace, &timetable, last as RecordId);
        reductions.retain(|(time, ..)| *time <= horizon);
        reductions.sort_by_key(|&(time, id, stage)| (time, Reverse(id), stage));
        timetable.places.extend(reductions.iter().enumerate().map(|(place, &(_, id, stage))| ((id, stage), place)));
        let is_complete = horizon == u32::MAX && !trace.recording.overflowed;
        let mut steps = Self { timetable, steps: Vec::new(), end: reductions.len(), is_complete };
        for (place, &(time, record, stage)) in reductions.iter().enumerate() {
            if steps.steps.len() == MOST_STEPS || demanders(trace, record).len() == MOST_DEMANDERS {
                (steps.end, steps.is_complete) = (place, false);
                break;
            }
            if time > trace.recording.began && steps.is_seen(trace, record, stage, place) {
                let layers = steps.layers(trace, record, place);
                steps.steps.push(Step { record, stage, place, time, layers });
            }
        }
        steps
    }

    pub fn printer<'a>(&'a self, trace: Trace<'a>, made: usize, focus: Option<RecordId>) -> Printer<'a> {
        Printer::at(trace, LARGEST, Moment { timetable: &self.timetable, made, focus })
    }

    pub fn show(&self, trace: Trace, root: RecordId, made: usize, focus: Option<RecordId>) -> Shown {
        self.printer(trace, made, focus).record(root, &Type::Unknown)
    }

    /// Whether a reduction is worth a step. That from `f x` to the call of `f` on `x` is not.
    fn is_seen(&self, trace: Trace, id: RecordId, stage: Stage, place: usize) -> bool {
        let text = |made| self.show(trace, id, made, None).text();
        stage == Stage::Unfold || text(place) != text(place + 1)
    }

    pub fn layers(&self, trace: Trace, id: RecordId, made: usize) -> Vec<RecordId> {
        let (log, mut cache) = (trace.log(), FxHashMap::<RecordId, FxHashSet<RecordId>>::default());
        let mut shows = |layer: RecordId, id: RecordId| {
            let visited = cache.entry(layer).or_insert_with(|| {
                let mut printer = self.printer(trace, made, None);
                printer.record(layer, &Type::Unknown);
                printer.visited
            });
            visited.contains(&id)
        };
        let earlier = self.steps.last().map_or(&[][..], |step| &step.layers);
        let mut layers = Vec::from_iter(self.timetable.test);
        let mut last_showing = 0;
        for id in demanders(trace, id).into_iter().rev() {
            last_showing = layers.iter().position(|layer| shows(*layer, id)).unwrap_or_else(|| {
                let mut candidates = earlier.iter().copied().chain([log[id].first]);
                layers.push(candidates.find(|layer| shows(*layer, id)).unwrap_or(id));
                layers.len() - 1
            });
        }
        layers.truncate(last_showing + 1);
        layers
    }
}

/// A record, and those that wait for it.
fn demanders(trace: Trace, id: RecordId) -> Vec<RecordId> {
    std::iter::successors(Some(id), |id| trace.log()[*id].demander).take(MOST_DEMANDERS).collect()
}

/// The value of the variable that a record merely names.
fn variable(trace: Trace, id: RecordId) -> Option<Reference> {
    let What::Expression(at) = trace.log()[id].what else { return None };
    let hir = at.hir(trace.program);
    let ExprKind::Local(local) = hir.exprs[core(hir, at.id)].kind else { return None };
    let (value, _) = trace.log().variable(local, trace.log()[id].frame)?;
    trace.machine().forwarded(value).map(|_| value)
}

/// The reductions of the records before `end`, each with its time.
fn reductions(trace: Trace, timetable: &Timetable, end: RecordId) -> Vec<(u32, RecordId, Stage)> {
    let (log, mut found) = (trace.log(), Vec::new());
    let mut library_times = FxHashMap::default();
    for id in (0..end).filter(|id| Some(*id) != timetable.test) {
        let record = &log[id];
        let unfolded = match record.what {
            What::Expression(at) => trace.outline.constants.contains_key(&at).then_some(record.entered - 1),
            _ => trace.choice(id).map(|(_, body)| log[body].entered - 1),
        };
        found.extend(unfolded.map(|time| (time, id, Stage::Unfold)));
        let Some(by) = reducer(trace, id) else { continue };
        let time = match (record.becomes, trace.machine().look(record.cell)) {
            (Some(next), _) => Some(log[next].entered - 1),
            (None, Look::Running | Look::Failed) => None,
            (None, Look::Function) if is_origin(trace, id) => None,
            (None, _) if is_worth_delaying(trace, timetable, id) => {
                let delayed = match record.demander.filter(|demander| Some(*demander) != timetable.test) {
                    Some(demander) => library_times.get(&demander).copied(),
                    // An action's parts are needed one after another.
                    None => Some(u32::MAX).filter(|_| !is_in_action(trace, id)),
                };
                log.finished(id).map(|time| time.max(delayed.unwrap_or(0)))
            }
            (None, _) => log.finished(id),
        };
        library_times.extend(time.filter(|_| by == Reducer::Library).map(|time| (id, time)));
        found.extend(time.map(|time| (time, id, Stage::Reduce)));
    }
    found
}

#[derive(Clone, Copy, PartialEq)]
enum Reducer {
    Choice,
    Library,
}

fn reducer(trace: Trace, id: RecordId) -> Option<Reducer> {
    let at = match trace.log()[id].what {
        What::Expression(at) => at,
        What::Call(function) if trace.outline.unwritten.contains_key(&function) => return Some(Reducer::Library),
        _ => return None,
    };
    let hir = at.hir(trace.program);
    match &hir.exprs[core(hir, at.id)].kind {
        ExprKind::App(..) if matches!(hir.exprs[head(hir, at.id)].kind, ExprKind::Con(_)) => None,
        ExprKind::Case(_, matching) if matching.sort == MatchSort::RecordUpdate => Some(Reducer::Library),
        ExprKind::If(..) | ExprKind::Case(..) => Some(Reducer::Choice),
        ExprKind::App(..) | ExprKind::Negate(_) | ExprKind::Do(..) | ExprKind::Comprehension(..) => {
            Some(Reducer::Library)
        }
        _ => None,
    }
}

fn is_in_action(trace: Trace, id: RecordId) -> bool {
    let log = trace.log();
    log.frames[log[id].frame as usize].call.is_none_or(|call| trace.machine().look(log[call].cell) == Look::Function)
}

fn is_origin(trace: Trace, id: RecordId) -> bool {
    trace.index.origins.get(&trace.machine().settled(trace.log()[id].cell)) == Some(&id)
}

/// A library call gives the start of a lazy result before it has done its work. While only the library is looking, its
/// step waits, so that no result is shown before the steps that it rests on. One whose elements are still to be worked
/// out in plain view, as `map`'s are, need not wait.
fn is_worth_delaying(trace: Trace, timetable: &Timetable, id: RecordId) -> bool {
    let (machine, record) = (trace.machine(), &trace.log()[id]);
    let is_thunk = |part| machine.forwarded(part).is_some() || machine.look(part) == Look::Suspended;
    let first = machine.parts(record.cell).next().and_then(|first| timetable.thunks.get(&first));
    let maps = match (record.what, first.map(|first| trace.log()[*first].what)) {
        (_, Some(What::Call(_) | What::Lambda(_))) => true,
        (What::Expression(at), Some(_)) => {
            let hir = at.hir(trace.program);
            matches!(&hir.exprs[core(hir, at.id)].kind, ExprKind::Comprehension(stmts, _) if matches!(stmts[..], [Stmt::Bind(..)]))
        }
        _ => false,
    };
    !maps && machine.parts(record.cell).any(is_thunk)
}
