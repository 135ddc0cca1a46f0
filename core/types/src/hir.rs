//! A module after name resolution: operators grouped, records and ranges spelt out, bindings sorted by dependency.
//!
//! Invariant: every variable that the module binds, at the top level or below, is one `LocalId`. Code that the compiler
//! wrote has the span of what asked for it, and is never `counted`.

use faultline_ids::{ConId, GlobalId};
use faultline_syntax::ast::{self, Fixity, Literal};
use faultline_syntax::{Name, Span};
use la_arena::{Arena, Idx};
use rustc_hash::FxHashSet;

use crate::{Origin, Type};

pub type ExprId = Idx<Expr>;
pub type PatternId = Idx<Pattern>;
pub type LocalId = Idx<Local>;
pub type BindingId = Idx<Binding>;

#[derive(Clone, Debug, Default)]
pub struct Module {
    pub exprs: Arena<Expr>,
    pub patterns: Arena<Pattern>,
    pub locals: Arena<Local>,
    pub bindings: Arena<Binding>,
    pub top: Vec<Group>,
    /// The defaults of classes' methods.
    pub defaults: Vec<BindingId>,
    pub instances: Vec<Instance>,
    /// Library globals that stand for the machine's primitives, with the primitives' names.
    pub primitives: Vec<(GlobalId, String)>,
    /// The types of a `default` declaration.
    pub default_types: Option<Vec<Type>>,
    /// Right sides that only mark work to be done.
    pub stubs: FxHashSet<ExprId>,
    /// Top-level bindings and methods that hold an error.
    pub broken: FxHashSet<BindingId>,
    /// How many globals there are, named or not.
    pub globals: usize,
}

#[derive(Clone, Debug)]
pub struct Local {
    pub name: Name,
    pub span: Span,
    /// Present for a top-level variable or a method.
    pub global: Option<GlobalId>,
    pub signature: Option<ast::Type>,
    pub fixity: Fixity,
}

/// Bindings that depend on each other, after the groups that they depend on.
#[derive(Clone, Debug)]
pub struct Group {
    pub bindings: Vec<BindingId>,
    pub recursive: bool,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub span: Span,
    pub origin: Origin,
    /// The variables that it binds: one, unless it has a pattern.
    pub binds: Vec<LocalId>,
    pub pattern: Option<PatternId>,
    /// A binding without parameters has one clause without patterns.
    pub body: Match,
    /// The variables of its own block that it mentions.
    pub uses: Vec<LocalId>,
    pub is_generated: bool,
}

#[derive(Clone, Debug)]
pub struct Instance {
    pub span: Span,
    pub origin: Origin,
    pub declared: std::sync::Arc<crate::Instance>,
    pub methods: Methods,
}

/// An instance's methods, in the order of its class.
#[derive(Clone, Debug)]
pub enum Methods {
    Bound(Vec<BindingId>),
    /// Those of a newtype's representation, whose instance this predicate names.
    Inherited(crate::Predicate, Vec<GlobalId>),
}

#[derive(Clone, Debug)]
pub struct Match {
    pub span: Span,
    pub arity: usize,
    pub clauses: Vec<Clause>,
    pub sort: MatchSort,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MatchSort {
    Function(Name),
    Lambda,
    Case,
    MultiIf,
    RecordUpdate,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub span: Span,
    pub patterns: Vec<PatternId>,
    pub wheres: Vec<Group>,
    pub bodies: Vec<Guarded>,
}

#[derive(Clone, Debug)]
pub struct Guarded {
    pub span: Span,
    pub guards: Vec<Stmt>,
    pub body: ExprId,
}

#[derive(Clone, Debug)]
pub enum Stmt {
    Bind(PatternId, ExprId),
    Let(Vec<Group>),
    Expr(ExprId),
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
    /// Whether coverage counts it. These are the expressions that `ghc -fhpc` gives a box.
    pub counted: bool,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Local(LocalId),
    Global(GlobalId),
    Con(ConId),
    /// Numbers are overloaded. An overloaded string is an application of `fromString`.
    Literal(Literal),
    Negate(ExprId),
    App(ExprId, Vec<ExprId>),
    TypeApp(ExprId, ast::Type),
    /// The operator, and its right operand.
    RightSection(ExprId, ExprId),
    Paren(ExprId),
    Tuple(Vec<ExprId>),
    List(Vec<ExprId>),
    Lambda(Match),
    /// Matches as many expressions as the arity: one for `case`, none for a multi-way `if`.
    Case(Vec<ExprId>, Match),
    If(ExprId, ExprId, ExprId),
    Let(Vec<Group>, ExprId),
    Do(Vec<Stmt>, ExprId),
    Comprehension(Vec<Stmt>, ExprId),
    Annotated(ExprId, ast::Type),
    /// A test line, which becomes a `Test` in a way that depends on its type.
    Test(ExprId, TestForm),
    /// Raises a run-time error with this message, after its place.
    Failure(String),
    Hole,
    /// A name that could not be resolved.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestForm {
    /// A `Bool` or a property is judged, and any other value is shown.
    Judged,
    /// The value is shown, whatever its type.
    Shown,
    /// It must be an `IO` action.
    Action,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub span: Span,
    pub kind: PatternKind,
}

#[derive(Clone, Debug)]
pub enum PatternKind {
    Wildcard,
    Var(LocalId),
    /// Matches what is equal to this literal.
    Literal(ExprId),
    /// One pattern a field.
    Con(ConId, Vec<PatternId>),
    As(LocalId, PatternId),
    Lazy(PatternId),
    Bang(PatternId),
    View(ExprId, PatternId),
    Annotated(PatternId, ast::Type),
    /// A constructor that could not be resolved. The patterns still bind their variables.
    Error(Vec<PatternId>),
}

impl Module {
    /// An expression without the brackets round it.
    pub fn bare(&self, mut id: ExprId) -> ExprId {
        while let ExprKind::Paren(inner) = self.exprs[id].kind {
            id = inner;
        }
        id
    }

    /// The top-level bindings, the defaults and the instances' methods.
    pub fn definitions(&self) -> impl Iterator<Item = BindingId> {
        let methods = self.instances.iter().flat_map(|instance| match &instance.methods {
            Methods::Bound(bindings) => &bindings[..],
            Methods::Inherited(..) => &[],
        });
        self.top.iter().flat_map(|group| &group.bindings).chain(&self.defaults).chain(methods).copied()
    }

    /// The written top-level binding or method that holds a span.
    pub fn definition_at(&self, span: Span) -> Option<BindingId> {
        self.definitions().find(|id| !self.bindings[*id].is_generated && self.bindings[*id].span.contains(span))
    }

    /// Whether matching can fail rather than succeed or diverge (Report 3.17.2).
    pub fn can_fail(&self, env: &crate::Environment, id: PatternId) -> bool {
        match &self.patterns[id].kind {
            PatternKind::Wildcard | PatternKind::Var(_) | PatternKind::Lazy(_) | PatternKind::Error(_) => false,
            PatternKind::Literal(_) => true,
            PatternKind::Con(con, fields) => {
                env.siblings(*con).len() > 1 || fields.iter().any(|field| self.can_fail(env, *field))
            }
            PatternKind::As(_, inner)
            | PatternKind::Bang(inner)
            | PatternKind::View(_, inner)
            | PatternKind::Annotated(inner, _) => self.can_fail(env, *inner),
        }
    }
}

impl Clause {
    /// A clause without guards or a `where`.
    pub fn plain(span: Span, patterns: Vec<PatternId>, body: ExprId) -> Self {
        Self { span, patterns, wheres: Vec::new(), bodies: vec![Guarded { span, guards: Vec::new(), body }] }
    }
}
