//! Type inference, which also decides every dictionary that is passed.
//!
//! Types flow inwards from signatures, so a mistake is reported at the smallest expression that does not fit.
//!
//! Invariant: a wanted constraint remembers the givens around the place that raised it, so it may be solved at any
//! later time and its evidence is still in scope there.

mod bindings;
mod defaulting;
mod dynamic;
mod errors;
mod expr;
mod methods;
mod pattern;
mod solve;

use std::rc::Rc;

use faultline_ids::{ClassId, GlobalId, TypeId};
use faultline_syntax::{Diagnostic, Span};
use la_arena::{Arena, ArenaMap, Idx};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use dynamic::dynamically;
pub use errors::{deriving_help, too_large};
pub use expr::scoping;

use crate::context::{Context, Owner};
use crate::declare::Variables;
use crate::hir::{self, BindingId, ExprId, LocalId, PatternId};
use crate::{Predicate, Scheme, Type, instances};

pub type EvidenceId = Idx<Evidence>;
pub type Dictionaries = SmallVec<[EvidenceId; 2]>;

/// Where a dictionary comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// There is none, because of an error.
    Missing,
    /// A binding, an expression or a pattern takes it.
    Parameter,
    Same(EvidenceId),
    Instance(GlobalId, Dictionaries),
    Superclass(EvidenceId, usize),
    /// The dictionary of a class that has only this superclass and no methods.
    Wrapped(EvidenceId),
    /// `Typeable`, for a type constructor and for an application.
    TypeCon(TypeId),
    TypeApp(EvidenceId, EvidenceId),
    /// The dictionary that looks at values.
    Dynamic(ClassId),
}

/// What the type of a test line made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestShape {
    Bool,
    Property,
    Action,
    UntypedAction,
    Value,
}

#[derive(Clone, Debug, Default)]
pub struct Inference {
    /// Types still mention metas; `Table::resolve` follows them.
    pub types: ArenaMap<ExprId, Type>,
    pub locals: ArenaMap<LocalId, Type>,
    pub pattern_types: ArenaMap<PatternId, Type>,
    pub evidence: Arena<Evidence>,
    /// What a name is applied to, or what the library functions behind a literal, a `-`, a `do` or a test need.
    pub arguments: ArenaMap<ExprId, Dictionaries>,
    /// What an expression takes when it has to be polymorphic.
    pub parameters: FxHashMap<ExprId, Dictionaries>,
    pub binding_parameters: ArenaMap<BindingId, Dictionaries>,
    /// The dictionaries that a constructor pattern binds, or the `Eq` of a literal pattern.
    pub patterns: FxHashMap<PatternId, Dictionaries>,
    /// In the order of `hir::Module::instances`.
    pub instances: Vec<InstanceEvidence>,
    pub tests: FxHashMap<ExprId, TestShape>,
}

#[derive(Clone, Debug)]
pub struct InstanceEvidence {
    pub parameters: Dictionaries,
    pub superclasses: Dictionaries,
    /// The representation's dictionary, for inherited methods.
    pub inherited: Option<EvidenceId>,
}

pub fn module(cx: &mut Context, hir: &hir::Module) -> Inference {
    let mut inferrer = everything(cx, hir);
    inferrer.publish();
    inferrer.out
}

/// Run anyway. The types are inference's best guesses, which guide edits and decide nothing.
pub fn loosely(cx: &mut Context, hir: &hir::Module) -> Inference {
    let (diagnostics, broken) = (cx.diagnostics.len(), cx.broken.clone());
    let Inference { types, locals, pattern_types, .. } = everything(cx, hir).out;
    cx.diagnostics.truncate(diagnostics);
    cx.broken = broken;
    Inference { types, locals, pattern_types, ..dynamically(cx, hir) }
}

/// Checks one binding against the type that it had before an edit.
pub fn revised(cx: &mut Context, hir: &hir::Module, id: BindingId, frozen: Frozen) -> Inference {
    let mut inferrer = Inferrer::new(cx, hir, Inference::default());
    match frozen {
        Frozen::Type(ty, scoping) => inferrer.signed(id, &ty, scoping),
        Frozen::Method(instance, selector) => inferrer.scoped(|this| {
            let (_, parameters, head) = this.assume_instance(instance);
            this.method(id, selector, &head, &parameters);
        }),
    }
    inferrer.finish();
    inferrer.out
}

pub enum Frozen<'a> {
    /// With how many of its variables scope over the binding.
    Type(Type, usize),
    Method(&'a crate::Instance, GlobalId),
}

fn everything<'a, 'b>(cx: &'a mut Context<'b>, hir: &'a hir::Module) -> Inferrer<'a, 'b> {
    let mut inferrer = Inferrer::new(cx, hir, Inference::default());
    let mut deferred = Vec::new();
    for group in &hir.top {
        // A binding such as `_ = e` has no variable to tell that it is at the top level.
        inferrer.cx.owner = Owner { origin: hir.bindings[group.bindings[0]].origin, binding: Some(group.bindings[0]) };
        inferrer.group(group);
        inferrer.solve(0);
        deferred.append(&mut inferrer.wanted);
    }
    hir.defaults.iter().for_each(|binding| inferrer.default_method(*binding));
    hir.instances.iter().for_each(|instance| inferrer.instance(instance));
    inferrer.wanted.append(&mut deferred);
    inferrer.finish();
    inferrer
}

struct Inferrer<'a, 'b> {
    cx: &'a mut Context<'b>,
    hir: &'a hir::Module,
    out: Inference,
    wanted: Vec<Wanted>,
    givens: Givens,
    variables: Variables,
    /// The mentions so far of each variable whose group is still being inferred.
    recursive: FxHashMap<LocalId, Vec<ExprId>>,
    holes: Vec<(Owner, ExprId)>,
    /// Where the constraints raised inside the innermost GADT match start.
    refined_from: Option<usize>,
}

#[derive(Clone)]
struct Wanted {
    predicate: Predicate,
    slot: EvidenceId,
    span: Span,
    reason: Reason,
    owner: Owner,
    givens: Givens,
    /// How many instances led to it.
    depth: u32,
}

/// What raised a constraint.
#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Expr(ExprId),
    LiteralPattern,
    FallibleBind,
    Superclass,
    /// Showing a test's value, for which looking at the value will do if there is no instance.
    Display,
}

type Givens = Option<Rc<Given>>;

struct Given {
    predicate: Predicate,
    evidence: EvidenceId,
    outer: Givens,
}

impl<'a, 'b> Inferrer<'a, 'b> {
    fn new(cx: &'a mut Context<'b>, hir: &'a hir::Module, out: Inference) -> Self {
        let (wanted, givens, variables, recursive, holes, refined_from) = Default::default();
        Self { cx, hir, out, wanted, givens, variables, recursive, holes, refined_from }
    }

    fn fresh(&mut self) -> Type {
        self.cx.table.fresh()
    }

    /// Runs `inside`, then forgets the givens, type variables and refinements that it brought into scope.
    fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let (givens, variables, level) = (self.givens.clone(), self.variables.len(), self.cx.table.level);
        let (refinements, refined_from) = (self.cx.table.refinements(), self.refined_from.take());
        let result = inside(self);
        if let Some(start) = std::mem::replace(&mut self.refined_from, refined_from) {
            self.solve(start.min(self.wanted.len()));
        }
        self.cx.table.forget_refinements(refinements);
        self.variables.truncate(variables);
        (self.givens, self.cx.table.level) = (givens, level);
        result
    }

    fn want(&mut self, predicate: Predicate, span: Span, reason: Reason) -> EvidenceId {
        let slot = self.out.evidence.alloc(Evidence::Missing);
        let (owner, givens) = (self.cx.owner, self.givens.clone());
        self.wanted.push(Wanted { predicate, slot, span, reason, owner, givens, depth: 0 });
        slot
    }

    /// Wants one of the library's classes. The library's first modules come before some of them, and do without.
    fn want_known(&mut self, class: &str, ty: &Type, span: Span, reason: Reason) -> EvidenceId {
        match self.cx.env.known_class(class) {
            Some(class) => self.want(Predicate { class, args: vec![ty.clone()] }, span, reason),
            None => self.out.evidence.alloc(Evidence::Missing),
        }
    }

    /// Takes dictionaries as parameters, which are givens until the enclosing scope ends.
    fn assume(&mut self, context: Vec<Predicate>) -> Dictionaries {
        let assume = |predicate| {
            let parameter = self.out.evidence.alloc(Evidence::Parameter);
            self.give(predicate, parameter);
            parameter
        };
        context.into_iter().map(assume).collect()
    }

    fn give(&mut self, predicate: Predicate, evidence: EvidenceId) {
        for (index, parent) in instances::superclasses(self.cx.env, &predicate).into_iter().enumerate() {
            let selected = self.out.evidence.alloc(Evidence::Superclass(evidence, index));
            self.give(parent, selected);
        }
        self.givens = Some(Rc::new(Given { predicate, evidence, outer: self.givens.take() }));
    }

    /// Makes a scheme's variables rigid, one level in, and assumes its context. The first `scoping` come into scope.
    fn assume_scheme(&mut self, scheme: &Scheme, scoping: usize) -> (Dictionaries, Type) {
        self.cx.table.level += 1;
        let rigids = self.cx.table.rigids(&scheme.names);
        self.variables.extend(scheme.names.iter().cloned().zip(rigids.iter().cloned()).take(scoping));
        let (context, body) = scheme.open(&rigids);
        (self.assume(context), body)
    }

    /// Opens a scheme at `explicit` types and then new metas, and wants its context.
    fn instantiate(
        &mut self,
        scheme: &Scheme,
        mut explicit: Vec<Type>,
        span: Span,
        reason: Reason,
    ) -> (Dictionaries, Type) {
        explicit.resize_with(scheme.names.len(), || self.fresh());
        let (context, body) = scheme.open(&explicit);
        (context.into_iter().map(|predicate| self.want(predicate, span, reason)).collect(), body)
    }

    /// Reports what each hole should hold, then settles every constraint that is left.
    fn finish(&mut self) {
        self.solve(0);
        for (owner, hole) in std::mem::take(&mut self.holes) {
            self.cx.owner = owner;
            let ty = &self.out.types[hole];
            let message =
                format!("this hole still has to be filled with something of type `{}`", self.cx.printer().ty(ty));
            self.cx.note(Diagnostic::error("hole", self.hir.exprs[hole].span, message));
            self.cx.table.poison(ty);
        }
        self.settle();
    }

    /// Writes the top-level variables' types into the interface.
    fn publish(&mut self) {
        for binding in self.hir.top.iter().flat_map(|group| &group.bindings) {
            for local in &self.hir.bindings[*binding].binds {
                let ty = &self.out.locals[*local];
                self.cx.table.poison(ty);
                let ty = self.cx.table.resolve(ty);
                let index = self.hir.locals[*local].global.map_or(usize::MAX, |global| global.index as usize);
                if let Some(value) = self.cx.interface().values.get_mut(index) {
                    value.ty = ty;
                }
            }
        }
    }
}
