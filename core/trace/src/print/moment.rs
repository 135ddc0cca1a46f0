//! A record as it stood after some number of the run's reductions.
//!
//! Invariant: a thunk is printed as the record that evaluated it, so all who share it see it change in one step.

use faultline_desugar::Site;
use faultline_machine::Reference;
use faultline_types::Type;
use faultline_types::hir::{ExprId, LocalId};
use rustc_hash::FxHashMap;

use super::syntax::Scope;
use super::{Printer, Shown};
use crate::instrument::What;
use crate::log::{FrameId, RecordId, frame_of};
use crate::outline::{At, bodies, core};
use crate::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Stage {
    /// A name and its arguments give way to a right side.
    Unfold,
    /// An expression gives way to a branch, or to what the library made of it.
    Reduce,
}

#[derive(Default)]
pub struct Timetable {
    /// Each reduction's place in the order.
    pub places: FxHashMap<(RecordId, Stage), usize>,
    /// The first record that each thunk ran.
    pub thunks: FxHashMap<Reference, RecordId>,
    /// The call that is the test line itself.
    pub test: Option<RecordId>,
}

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub timetable: &'a Timetable,
    /// How many reductions have been made.
    pub made: usize,
    pub focus: Option<RecordId>,
}

impl Moment<'_> {
    fn is_past(self, id: RecordId, stage: Stage) -> bool {
        self.timetable.places.get(&(id, stage)).is_some_and(|place| *place < self.made)
    }
}

/// What a record has turned into.
enum Next {
    Record(RecordId),
    Shown(Shown),
}

impl<'a> Printer<'a> {
    pub fn at(trace: Trace<'a>, allowance: usize, moment: Moment<'a>) -> Self {
        Self { moment: Some(moment), ..Self::new(trace, allowance) }
    }

    pub fn record(&mut self, mut id: RecordId, ty: &Type) -> Shown {
        let Some(moment) = self.moment else { return self.evaluated(self.trace.log()[id].cell, ty) };
        if self.path.contains(&id) {
            return self.label(id).unwrap_or_else(|| self.cut());
        }
        self.path.push(id);
        let shown = loop {
            self.visited.insert(id);
            match self.advance(moment, id, ty) {
                Next::Record(next) => id = next,
                Next::Shown(shown) if moment.focus == Some(id) => break Shown::Focus(Box::new(shown)),
                Next::Shown(shown) => break shown,
            }
        };
        self.path.pop();
        shown
    }

    fn advance(&mut self, moment: Moment, id: RecordId, ty: &Type) -> Next {
        let (trace, record) = (self.trace, &self.trace.log()[id]);
        if moment.is_past(id, Stage::Reduce) {
            let own = match record.what {
                _ if *ty != Type::Unknown => ty.clone(),
                What::Expression(at) => trace.type_of(at, record.frame),
                _ => trace.signature(id).1.1,
            };
            return record.becomes.map_or_else(|| Next::Shown(self.evaluated(record.cell, &own)), Next::Record);
        }
        let is_unfolded = moment.is_past(id, Stage::Unfold);
        Next::Shown(match (record.what, trace.choice(id)) {
            (What::Expression(at), _) => match self.label(id).filter(|_| !is_unfolded) {
                Some(name) => name,
                None => match record.becomes.filter(|_| self.names_constant(at)) {
                    Some(call) => return Next::Record(call),
                    None => self.syntax(at, Scope::of(record.frame), ty),
                },
            },
            (What::Call(at), _) if moment.timetable.test == Some(id) => {
                let body = bodies(&at.hir(trace.program).bindings[at.id].body).next().expect("a test has a body");
                self.part(at.to(body), Scope::of(record.frame), ty)
            }
            (What::Call(at), Some((_, body))) if is_unfolded && trace.outline.unwritten.contains_key(&at) => {
                self.record(body, &Type::Unknown).apply(self.arguments(id))
            }
            (_, Some((_, body))) if is_unfolded => return Next::Record(body),
            _ => self.nested(|this| this.callee(id).apply(this.arguments(id))),
        })
    }

    pub(super) fn arguments(&mut self, call: RecordId) -> Vec<Shown> {
        self.trace.signature(call).0.iter().map(|(value, ty)| self.value(*value, ty)).collect()
    }

    /// The name of the variable or constant that a record is the value of.
    fn label(&mut self, id: RecordId) -> Option<Shown> {
        match self.trace.log()[id].what {
            What::Expression(at) => self.variable_defined_as(at),
            _ => self.trace.signature(id).0.is_empty().then(|| self.callee(id)),
        }
    }

    fn variable_defined_as(&self, at: At<ExprId>) -> Option<Shown> {
        Some(Shown::name(&at.hir(self.trace.program).locals[*self.trace.outline.constants.get(&at)?].name))
    }

    fn names_constant(&self, at: At<ExprId>) -> bool {
        let program = self.trace.program;
        self.trace.outline.constant_named(program, at.to(core(at.hir(program), at.id))).is_some()
    }

    /// The top-level constant that an expression names, as far as it has got.
    pub(super) fn constant(&mut self, at: At<ExprId>, is_reached: bool) -> Option<Shown> {
        self.moment.filter(|_| is_reached)?;
        let call = self.trace.index.constants.get(&self.trace.outline.constant_named(self.trace.program, at)?)?;
        Some(self.record(*call, &Type::Unknown))
    }

    /// A thunk that the user's code evaluates, or would have.
    pub(super) fn pending(&mut self, thunk: Reference, ty: &Type) -> Option<Shown> {
        let (moment, machine) = (self.moment?, self.trace.machine());
        if let Some(id) = moment.timetable.thunks.get(&thunk) {
            return Some(self.nested(|this| this.record(*id, ty)));
        }
        let (module, Site::Expr(id)) = self.trace.program.site(machine.first_probe(thunk)?.0) else { return None };
        let frame = machine.parts(thunk).find_map(|part| frame_of(machine, part))?;
        let at = At { module: self.trace.program.modules.element_offset(module)? as u16, id };
        Some(self.variable_defined_as(at).unwrap_or_else(|| self.syntax(at, Scope::of(frame), ty)))
    }

    /// Whether a variable is bound by a pattern whose right side has no value yet.
    pub(super) fn awaits_pattern(&self, local: At<LocalId>, frame: FrameId) -> bool {
        let (Some(moment), Some(id)) = (self.moment, self.trace.outline.bindings.get(&local)) else { return false };
        let (binding, log) = (&local.hir(self.trace.program).bindings[*id], self.trace.log());
        let right = bodies(&binding.body).find_map(|body| log.evaluation(local.to(body), frame));
        let has_work = |id| {
            let place = |stage| moment.timetable.places.get(&(id, stage));
            [Stage::Unfold, Stage::Reduce].into_iter().filter_map(place).any(|place| *place >= moment.made)
        };
        binding.pattern.is_some() && std::iter::successors(right, |id| log[*id].becomes).any(has_work)
    }
}
