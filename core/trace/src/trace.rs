//! A recording, with what every view asks of it: who called whom, by which equation, and at which types.

use std::rc::Rc;

use faultline_ids::ConId;
use faultline_machine::{Look, Machine, Reference};
use faultline_program::Program;
use faultline_report::Region;
use faultline_syntax::Span;
use faultline_types::hir::{BindingId, ExprId, ExprKind, LocalId, Match};
use faultline_types::{Environment, Type};
use rustc_hash::FxHashMap;

use crate::instrument::{FIRST_VALUE, What};
use crate::log::{FrameId, Log, RecordId};
use crate::outline::{At, Outline, binding_name, bodies, core, head, name_of, region};
use crate::print::Qualifiers;
use crate::record::Recording;

/// What a polymorphic function's type variables stand for.
pub type Instantiation = Vec<(Type, Type)>;

#[derive(Default)]
pub struct Index {
    /// For each frame, the call of one of the student's functions that its code belongs to.
    owners: Vec<Option<RecordId>>,
    instantiations: Vec<Rc<Instantiation>>,
    /// The calls that each call's body made or mentioned. A constant is under each call that uses it.
    children: FxHashMap<Option<RecordId>, Vec<RecordId>>,
    pub constants: FxHashMap<At<BindingId>, RecordId>,
    /// For a call that gave a function, by its frame: each argument that this was applied to, and the result.
    uses: FxHashMap<FrameId, Vec<[Reference; 2]>>,
    /// The expression or the call that made each function.
    pub origins: FxHashMap<Reference, RecordId>,
}

#[derive(Clone, Copy)]
pub struct Trace<'a> {
    pub program: &'a Program,
    pub outline: &'a Outline,
    pub qualifiers: &'a Qualifiers,
    pub recording: &'a Recording,
    pub index: &'a Index,
}

/// One right side of a function, by its clause and its guard; or the whole function, if none of them fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Equation {
    pub function: At<BindingId>,
    pub choice: Option<(usize, usize)>,
}

impl Equation {
    pub fn span(self, program: &Program) -> Span {
        let binding = &self.function.hir(program).bindings[self.function.id];
        self.choice.map_or(binding.span, |choice| chosen_span(&binding.body, choice))
    }

    pub fn region(self, program: &Program) -> Option<Region> {
        region(program, self.function, self.span(program))
    }
}

/// A guard and its right side, or else a clause up to its `where`.
pub fn chosen_span(matching: &Match, (clause, guard): (usize, usize)) -> Span {
    let (clause, guarded) = (&matching.clauses[clause], &matching.clauses[clause].bodies[guard]);
    if guarded.guards.is_empty() { Span { start: clause.span.start, end: guarded.span.end } } else { guarded.span }
}

impl Index {
    pub fn of(trace: Trace) -> Self {
        let (program, log) = (trace.program, trace.log());
        let mut index = Self { owners: vec![None], instantiations: vec![Rc::default()], ..Self::default() };
        for frame in &log.frames[1..] {
            let instantiation = Trace { index: &index, ..trace }.instantiate(frame);
            index.instantiations.push(instantiation);
            index.owners.push(match frame.call.map(|call| log[call].what) {
                Some(What::Call(at)) if program.modules[usize::from(at.module)].is_subject => frame.call,
                Some(What::Call(_)) => index.owners[frame.caller as usize],
                _ => index.owners[frame.outer as usize],
            });
        }
        for id in log.ids() {
            index.add(trace, id);
        }
        for (frame, signal) in &log.uses {
            if let [_, result, argument] = trace.machine().parts(*signal).collect::<Vec<_>>()[..] {
                index.uses.entry(*frame).or_default().push([argument, result]);
            }
        }
        index
    }

    fn add(&mut self, trace: Trace, id: RecordId) {
        let (program, log, record) = (trace.program, trace.log(), &trace.log()[id]);
        match record.what {
            What::Call(function) if self.owners[record.frame as usize] == Some(id) => {
                let parent = self.owners[log.frames[record.frame as usize].caller as usize];
                self.children.entry(parent).or_default().push(id);
                if trace.outline.arity(program, function) == 0 && trace.parameters(id).next().is_none() {
                    self.constants.insert(function, id);
                }
            }
            What::Expression(at) => {
                let constant = trace.outline.constant_named(program, at).and_then(|it| self.constants.get(&it));
                let owner = self.owners[record.frame as usize];
                if let Some(&constant) = constant.filter(|constant| Some(**constant) != owner) {
                    let children = self.children.entry(owner).or_default();
                    children.extend((!children.contains(&constant)).then_some(constant));
                }
            }
            _ => {}
        }
        if record.becomes.is_none() && trace.machine().look(record.cell) == Look::Function {
            let known = self.origins.entry(trace.machine().settled(record.cell)).or_insert(id);
            *known = std::cmp::min_by_key(*known, id, |id| log.finished(*id).unwrap_or(u32::MAX));
        }
    }
}

impl<'a> Trace<'a> {
    pub fn log(self) -> &'a Log {
        &self.recording.log
    }

    pub fn machine(self) -> &'a Machine {
        &self.recording.machine
    }

    pub fn owner(self, frame: FrameId) -> Option<RecordId> {
        self.index.owners[frame as usize]
    }

    pub fn parent(self, call: RecordId) -> Option<RecordId> {
        self.owner(self.log().frames[self.log()[call].frame as usize].caller)
    }

    /// Those of the test itself, for no call.
    pub fn children(self, call: Option<RecordId>) -> &'a [RecordId] {
        self.index.children.get(&call).map_or(&[], Vec::as_slice)
    }

    /// The student's function that a record is a call of. The number may come from outside.
    pub fn function(self, id: RecordId) -> Option<At<BindingId>> {
        let record = self.log().records.get(id as usize)?;
        if let (What::Call(function), true) = (record.what, self.owner(record.frame) == Some(id)) {
            Some(function)
        } else {
            None
        }
    }

    /// The clauses that a call or a `case` chooses among.
    pub fn matching(self, id: RecordId) -> Option<At<&'a Match>> {
        match self.log()[id].what {
            What::Call(at) => Some(at.to(&at.hir(self.program).bindings[at.id].body)),
            What::Lambda(at) | What::Expression(at) => {
                let hir = at.hir(self.program);
                match (&hir.exprs[core(hir, at.id)].kind, self.log()[id].what) {
                    (ExprKind::Lambda(matching), What::Lambda(_)) | (ExprKind::Case(_, matching), _) => {
                        Some(at.to(matching))
                    }
                    _ => None,
                }
            }
        }
    }

    /// The clause and the guard that were chosen, and the record of their right side.
    pub fn choice(self, id: RecordId) -> Option<((usize, usize), RecordId)> {
        let (matching, log) = (self.matching(id)?, self.log());
        matching.id.clauses.iter().enumerate().find_map(|(clause, it)| {
            it.bodies.iter().enumerate().find_map(|(guard, guarded)| {
                Some(((clause, guard), log.evaluation(matching.to(guarded.body), log[id].frame)?))
            })
        })
    }

    pub fn equation(self, call: RecordId) -> Option<Equation> {
        Some(Equation { function: self.function(call)?, choice: self.choice(call).map(|(choice, _)| choice) })
    }

    /// If a call gave a function: each argument that this got, with the result.
    pub fn uses(self, call: RecordId) -> Option<&'a [[Reference; 2]]> {
        let record = &self.log()[call];
        let is_watched = self.outline.gives_function(self.program, self.function(call)?);
        (is_watched && self.machine().look(record.cell) == Look::Function)
            .then(|| self.index.uses.get(&record.frame).map_or(&[][..], Vec::as_slice))
    }

    /// The source of a record in the first file.
    pub fn source(self, id: RecordId) -> Option<Region> {
        match self.log()[id].what {
            What::Expression(at) | What::Lambda(at) => region(self.program, at, at.hir(self.program).exprs[at.id].span),
            What::Call(_) => self.equation(id)?.region(self.program),
        }
    }

    /// All that a call was given, dictionaries first.
    pub fn parameters(self, call: RecordId) -> impl ExactSizeIterator<Item = Reference> {
        self.machine().parts(self.log()[call].signal).skip(FIRST_VALUE)
    }

    /// A call's arguments, and then its result, each with its type.
    pub fn signature(self, call: RecordId) -> (Vec<(Reference, Type)>, (Reference, Type)) {
        let record = &self.log()[call];
        let (parameters, result) = self.declared(call);
        let given = self.parameters(call);
        let dictionaries = given.len().saturating_sub(parameters.len());
        let types = parameters.iter().map(|ty| self.concrete(ty, record.frame));
        (given.skip(dictionaries).zip(types).collect(), (record.cell, self.concrete(&result, record.frame)))
    }

    /// The types of a call's parameters and result, as its body sees them.
    fn declared(self, call: RecordId) -> (Vec<Type>, Type) {
        let Some(matching) = self.matching(call) else { return (Vec::new(), Type::Unknown) };
        let checked = matching.checked(self.program);
        let resolved = |ty: Option<&Type>| ty.map_or(Type::Unknown, |ty| checked.table.resolve(ty));
        let patterns = matching.id.clauses.first().map_or(&[][..], |clause| &clause.patterns);
        let mut parameters: Vec<_> =
            patterns.iter().map(|pattern| resolved(checked.inference.pattern_types.get(*pattern))).collect();
        let mut result = resolved(bodies(matching.id).next().and_then(|body| checked.inference.types.get(body)));
        if let What::Call(function) = self.log()[call].what
            && self.outline.unwritten.contains_key(&function)
        {
            let (more, rest) = result.arrows();
            (parameters, result) = (more.into_iter().cloned().collect(), rest.clone());
        }
        (parameters, result)
    }

    pub fn type_of(self, at: At<ExprId>, frame: FrameId) -> Type {
        let checked = at.checked(self.program);
        checked.inference.types.get(at.id).map_or(Type::Unknown, |ty| self.concrete(&checked.table.resolve(ty), frame))
    }

    pub fn variable_type(self, at: At<LocalId>, frame: FrameId) -> Type {
        let checked = at.checked(self.program);
        checked.inference.locals.get(at.id).map_or(Type::Unknown, |ty| self.concrete(&checked.table.resolve(ty), frame))
    }

    /// A type as it was in a frame. What the run does not decide is unknown.
    pub fn concrete(self, ty: &Type, frame: FrameId) -> Type {
        substitute(ty, &self.index.instantiations[frame as usize])
    }

    fn instantiate(self, frame: &crate::log::Frame) -> Rc<Instantiation> {
        let outer = &self.index.instantiations[frame.outer as usize];
        let (Some(call), Some(mention)) = (frame.call, frame.mention) else { return outer.clone() };
        let mention = mention.to(head(mention.hir(self.program), mention.id));
        let What::Call(function) = self.log()[call].what else { return outer.clone() };
        let (parameters, result) = self.declared(call);
        let mut found = Instantiation::clone(outer);
        if name_of(self.program, mention) == Some(binding_name(self.program, function)) {
            learn(&Type::functions(parameters.into_iter(), result), &self.type_of(mention, frame.caller), &mut found);
        }
        let known = [outer, &self.index.instantiations[frame.caller as usize]].into_iter().find(|it| ***it == found);
        known.cloned().unwrap_or_else(|| found.into())
    }
}

/// The types of a constructor's fields in a value of a type.
pub fn field_types(env: &Environment, con: ConId, ty: &Type) -> Vec<Type> {
    let ((fields, result), mut found) = (env.con(con).signature(), Vec::new());
    learn(result, ty, &mut found);
    fields.into_iter().map(|field| substitute(field, &found)).collect()
}

/// Adds what the variables of `general` are in `particular`.
fn learn(general: &Type, particular: &Type, found: &mut Instantiation) {
    match (general, particular) {
        (Type::App(general), Type::App(particular)) => {
            learn(&general.0, &particular.0, found);
            learn(&general.1, &particular.1, found);
        }
        (_, Type::Unknown) => {}
        (Type::Bound { .. } | Type::Meta(_) | Type::Rigid(_), _) if found.iter().all(|(known, _)| known != general) => {
            found.push((general.clone(), particular.clone()))
        }
        _ => {}
    }
}

fn substitute(ty: &Type, instantiation: &Instantiation) -> Type {
    ty.map(0, &mut |leaf, _| {
        let known = || instantiation.iter().find(|(variable, _)| variable == leaf);
        (!matches!(leaf, Type::Con(_))).then(|| known().map_or(Type::Unknown, |(_, ty)| ty.clone()))
    })
}
