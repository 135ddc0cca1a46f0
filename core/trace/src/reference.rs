//! A reference solution as a judge of calls.
//!
//! The solution is loaded beside the student's code, sharing the constructors of the types that both declare alike. Its
//! function is then applied to the very arguments on the traced heap, be they partial, infinite or functions.
//!
//! Invariant: judging a call leaves the heap as it was.

use std::sync::Arc;

use faultline_ids::{ConId, GlobalId, ModuleId, TypeId};
use faultline_machine::{Limits, Look, Machine, Reference, Status, Stop};
use faultline_program::{Line, Program, Purpose, Sources};
use faultline_report::{Job, Role, Source};
use faultline_ski::Objects;
use faultline_ski::term::{Pattern, Term};
use faultline_types::hir::{BindingId, Methods, TestForm};
use faultline_types::{Type, TypeShape};
use rustc_hash::FxHashMap;

use crate::Subject;
use crate::instrument::parts;
use crate::log::OUTSIDE;
use crate::outline::{At, Outline, binding_name};
use crate::record::{FUEL, LIMITS};
use crate::search::Verdict;

/// What judging one call may take: work, new heap, and parts of the result to compare.
const MOST_WORK: u64 = 3_000_000;
const MOST_BYTES: usize = 32 << 20;
const MOST_COMPARED: usize = 20_000;
/// The most uses of a function that a call gave which are compared.
const MOST_CLAIMS: usize = 500;

/// The solution's counterpart of each of the student's functions that has one, of the same name and type.
pub struct Solution(pub FxHashMap<At<BindingId>, GlobalId>);

impl Solution {
    pub fn load(subject: Subject, outline: &Outline, objects: &mut Objects) -> Option<Self> {
        let (ours, theirs) = (subject.program, check(subject)?);
        let first = ours.modules.first()?.checked.module;
        (0..first.0)
            .filter_map(|id| theirs.objects.get(ModuleId(id)))
            .for_each(|object| objects.insert(object.clone()));
        let moving = Moving {
            first,
            offset: ours.modules.len() as u16,
            types: shared_types(ours, &theirs),
            ours,
            theirs: &theirs,
        };
        for module in theirs.modules.iter().filter(|module| module.file.is_some()) {
            let mut unit =
                theirs.desugar(module, false, |it| faultline_desugar::unit(&theirs.env, &module.checked, it));
            unit.module = moving.module(unit.module);
            unit.definitions.iter_mut().for_each(|definition| moving.term(&mut definition.body));
            objects.insert(Arc::new(faultline_ski::compile(unit, objects, Default::default())));
        }
        let their_outline = Outline::of(&theirs);
        let counterparts = their_outline.definitions.iter().filter(|(_, at)| moving.is_shared(&type_of(&theirs, **at)));
        let counterparts: FxHashMap<_, _> =
            counterparts.map(|(global, at)| (identity(&theirs, *at), *global)).collect();
        let pair = |at: &At<BindingId>| {
            let global = counterparts.get(&identity(ours, *at))?;
            Some((*at, GlobalId { module: moving.module(global.module), ..*global }))
        };
        Some(Self(outline.definitions.values().filter_map(pair).collect()))
    }
}

fn check(subject: Subject) -> Option<Program> {
    let others = subject.job.files.iter().skip(1).filter(|file| file.role != Role::Tests);
    let files = [subject.job.reference.as_ref()?].into_iter().chain(others).cloned().collect();
    let job = Job { files, untyped: subject.program.untyped, ..Job::default() };
    let sources = Sources::parse(subject.library, &job).ok().filter(|sources| !sources.has_errors())?;
    // Values from a run without types suit only code without types, which an ill-typed line brings about.
    let (source, form) = (Source::TestLine(0), TestForm::Shown);
    let line =
        job.untyped.then(|| Line { text: "() ()".into(), inside: 0, source, span: None, form, given: Vec::new() });
    Program::build(subject.library, &job, &sources, line.as_slice(), Purpose::Check).ok()
}

fn type_of(program: &Program, at: At<BindingId>) -> Type {
    let checked = at.checked(program);
    let ty = checked.inference.locals.get(checked.hir.bindings[at.id].binds[0]).filter(|_| !program.untyped);
    ty.map_or(Type::Unknown, |ty| checked.table.resolve(ty))
}

/// A type's text, whatever its variables are called.
fn type_text(program: &Program, ty: &Type) -> String {
    let mut ty = ty.clone();
    if let Type::Forall(scheme) = &mut ty {
        let scheme = Arc::make_mut(scheme);
        scheme.names = (0..scheme.names.len()).map(|index| format!("t{index}").into()).collect();
    }
    program.modules[0].checked.show_type(&program.env, &ty)
}

/// What two definitions must share to stand for each other: the file, the name, the type, and a method's instance.
fn identity(program: &Program, at: At<BindingId>) -> (Option<&str>, String) {
    let holds = |methods: &Methods| matches!(methods, Methods::Bound(bindings) if bindings.contains(&at.id));
    let instance = at.hir(program).instances.iter().find(|instance| holds(&instance.methods));
    let types = instance.into_iter().flat_map(|instance| &instance.declared.head.args).cloned();
    let types: Vec<_> = types.chain([type_of(program, at)]).map(|ty| type_text(program, &ty)).collect();
    let file = at.file(program).map(|file| if file == 0 { "" } else { &*program.texts[file].name });
    (file, format!("{} {types:?}", binding_name(program, at)))
}

/// The solution's types that the student declares in the same way, with the student's.
fn shared_types(ours: &Program, theirs: &Program) -> FxHashMap<TypeId, TypeId> {
    let declarations = |program: &Program| -> Vec<(String, TypeId)> {
        let modules = program.modules.iter().map(|module| program.env.module(module.checked.module));
        let types = modules.flat_map(|module| (0..module.types.len()).map(|index| TypeId::new(module.id, index)));
        let describe = |id| {
            let (info, env) = (program.env.ty(id), &program.env);
            let constructor =
                |con: &ConId| (&env.con(*con).name, type_text(program, &env.con(*con).scheme.clone().into_type()));
            let constructors: Vec<_> = info.constructors().iter().map(constructor).collect();
            (format!("{} {} {constructors:?}", info.name, matches!(info.shape, TypeShape::Newtype(_))), id)
        };
        types.map(describe).collect()
    };
    let own: FxHashMap<_, _> = declarations(ours).into_iter().collect();
    let mut shared: FxHashMap<_, _> =
        declarations(theirs).into_iter().filter_map(|(text, id)| Some((id, *own.get(&text)?))).collect();
    loop {
        let holds_another = |id: &&TypeId| {
            let mut constructors = theirs.env.ty(**id).constructors().iter();
            constructors.any(|con| !is_made_of(theirs, &shared, &theirs.env.con(*con).scheme.body))
        };
        let Some(&id) = shared.keys().find(holds_another) else { return shared };
        shared.remove(&id);
    }
}

fn is_made_of(program: &Program, shared: &FxHashMap<TypeId, TypeId>, ty: &Type) -> bool {
    !ty.any_leaf(
        &mut |leaf| matches!(leaf, Type::Con(id) if !program.is_library(id.module) && !shared.contains_key(id)),
    )
}

/// Renumbers the solution's modules to follow the student's.
struct Moving<'a> {
    first: ModuleId,
    offset: u16,
    types: FxHashMap<TypeId, TypeId>,
    ours: &'a Program,
    theirs: &'a Program,
}

impl Moving<'_> {
    fn is_shared(&self, ty: &Type) -> bool {
        is_made_of(self.theirs, &self.types, ty)
    }

    fn module(&self, id: ModuleId) -> ModuleId {
        if id < self.first { id } else { ModuleId(id.0 + self.offset) }
    }

    fn constructor(&self, id: &mut ConId) {
        let info = self.theirs.env.con(*id);
        *id = match self.types.get(&info.owner) {
            Some(ours) => self.ours.env.ty(*ours).constructors()[usize::from(info.tag)],
            None => ConId { module: self.module(id.module), ..*id },
        };
    }

    fn term(&self, term: &mut Term) {
        match term {
            Term::Global(id) => id.module = self.module(id.module),
            Term::Construct(constructor, _) => self.constructor(&mut constructor.id),
            Term::Case(case) => {
                for (pattern, _) in &mut case.branches {
                    if let Pattern::Constructor(constructor, _) = pattern {
                        self.constructor(&mut constructor.id);
                    }
                }
            }
            _ => {}
        }
        parts(term).into_iter().for_each(|part| self.term(part));
    }
}

/// A result as far as the run evaluated it, read before the solution evaluates any more of what the two share.
struct Seen {
    look: Look,
    /// Their places among all that was seen.
    parts: std::ops::Range<usize>,
}

/// Whether the solution's function gives each of these results for its arguments.
pub fn judge(machine: &mut Machine, function: GlobalId, claims: &[(Vec<Reference>, Reference)]) -> Verdict {
    let mut verdict = if claims.len() > MOST_CLAIMS { Verdict::Unknown } else { Verdict::Right };
    let mut work = MOST_WORK;
    for (arguments, result) in claims.iter().take(MOST_CLAIMS) {
        let seen = seen(machine, *result);
        let (function, most_bytes) = (machine.global(function), machine.heap_bytes() + MOST_BYTES);
        let found = Judge { machine, work: &mut work, most_bytes }.compare(function, arguments, &seen);
        machine.rollback();
        match found {
            Verdict::Wrong => return found,
            Verdict::Right => {}
            _ => verdict = found,
        }
    }
    verdict
}

fn seen(machine: &Machine, result: Reference) -> Vec<Seen> {
    let (mut found, mut seen) = (vec![result], Vec::new());
    while let Some(&next) = found.get(seen.len()) {
        let (look, start) = (machine.look(next), found.len());
        if matches!(look, Look::Constructor(_) | Look::Array) && found.len() < MOST_COMPARED {
            found.extend(machine.parts(next).take(MOST_COMPARED));
        }
        seen.push(Seen { look, parts: start..found.len() });
    }
    seen
}

struct Judge<'a> {
    machine: &'a mut Machine,
    work: &'a mut u64,
    most_bytes: usize,
}

impl Judge<'_> {
    /// Evaluates the solution's result wherever the run evaluated the student's.
    fn compare(&mut self, function: Reference, arguments: &[Reference], seen: &[Seen]) -> Verdict {
        let (mut waiting, mut verdict) = (std::collections::VecDeque::from([(0, function, arguments)]), Verdict::Right);
        while let Some((place, value, arguments)) = waiting.pop_front() {
            let Seen { look, parts } = &seen[place];
            match look {
                Look::Suspended => continue,
                Look::Function => {
                    verdict = Verdict::Unknown;
                    continue;
                }
                _ => {}
            }
            let value = match (self.evaluate(value, arguments), look) {
                (Ok(value), _) => value,
                (Err(Stop::Uncaught), Look::Failed) => continue,
                // Both need an argument that never got its value. The heap is then unfit for more.
                (Err(Stop::Loop), Look::Running) => return verdict,
                // The caller may have passed what it should not.
                (Err(_), _) => return Verdict::Unknown,
            };
            if !is_alike(look, &self.machine.look(value)) {
                return Verdict::Wrong;
            }
            waiting.extend(parts.clone().zip(self.machine.parts(value)).map(|(place, part)| (place, part, &[][..])));
        }
        verdict
    }

    fn evaluate(&mut self, value: Reference, arguments: &[Reference]) -> Result<Reference, Stop> {
        self.machine.start_on(value, arguments, Limits { work: *self.work, heap_bytes: self.most_bytes, ..LIMITS });
        let outcome = loop {
            match self.machine.resume(FUEL) {
                Status::Finished => break Ok(self.machine.result()),
                Status::Stopped(stop) => break Err(stop),
                _ if self.machine.heap_bytes() > self.most_bytes => break Err(Stop::HeapOverflow),
                Status::Signalled(..0) => self.machine.reply(OUTSIDE),
                _ => {}
            }
        };
        *self.work = self.work.saturating_sub(self.machine.work());
        outcome
    }
}

/// Another order of the same arithmetic may round differently.
fn is_alike(ours: &Look, theirs: &Look) -> bool {
    let is_near =
        |a: f64, b: f64, error: f64| a == b || a.is_nan() && b.is_nan() || (a - b).abs() < error * a.abs().min(b.abs());
    match (ours, theirs) {
        (Look::Double(ours), Look::Double(theirs)) => is_near(*ours, *theirs, 1e-14),
        (Look::Float(ours), Look::Float(theirs)) => is_near((*ours).into(), (*theirs).into(), 1e-6),
        _ => ours == theirs,
    }
}
