//! Checked Haskell to lambda terms: classes become dictionaries, and patterns become simple cases.
//!
//! Invariant: a term evaluates exactly the source expressions that GHC's translation would, as often, so probes agree
//! with `ghc -O0 -fhpc`. Code that has an error becomes a `Halt`, and everything else still runs.

mod bindings;
mod declarations;
mod dynamic;
mod evidence;
mod expr;
mod matches;
mod statements;

use faultline_ids::{ClassId, ConId, GlobalId, ModuleId, ProbeId};
use faultline_ski::term::{Case, Constructor, Definition, Literal, Pattern, Term, Unit, Var};
use faultline_syntax::Span;
use faultline_types::hir::{self, BindingId, ExprId, LocalId};
use faultline_types::{Checked, Dictionaries, Environment, EvidenceId};
use rustc_hash::FxHashMap;

pub use declarations::constructors;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The number of the module's first site.
    pub first_site: u32,
    pub probes: bool,
    /// Modules from this one on are the user's.
    pub first_user_module: ModuleId,
    /// How a run-time error names a place in this module.
    pub place: &'a dyn Fn(Span) -> String,
}

/// What a probe or a `Halt` stands for. A program's sites are numbered one module after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Expr(ExprId),
    Binding(BindingId),
    /// An instance that has an error outside its methods.
    Declaration,
}

impl Site {
    pub fn count(hir: &hir::Module) -> u32 {
        (hir.exprs.len() + hir.bindings.len() + 1) as u32
    }

    /// Its number within its module. Expressions come last, so that adding some renumbers nothing.
    pub fn number(self, hir: &hir::Module) -> u32 {
        match self {
            Self::Declaration => 0,
            Self::Binding(id) => 1 + id.into_raw().into_u32(),
            Self::Expr(id) => 1 + hir.bindings.len() as u32 + id.into_raw().into_u32(),
        }
    }

    pub fn numbered(hir: &hir::Module, number: u32) -> Self {
        match number.checked_sub(1) {
            None => Self::Declaration,
            Some(index) => match index.checked_sub(hir.bindings.len() as u32) {
                None => Self::Binding(BindingId::from_raw(index.into())),
                Some(index) => Self::Expr(ExprId::from_raw(index.into())),
            },
        }
    }
}

pub fn unit(env: &Environment, checked: &Checked, options: Options) -> Unit {
    let mut desugarer = Desugarer::new(env, checked, options);
    desugarer.selectors_and_primitives();
    checked.hir.definitions().for_each(|id| desugarer.top_level(id));
    desugarer.instances();
    desugarer.dynamic_globals();
    let mut defined = desugarer.definitions;
    // Only a declaration with an error leaves a global undefined.
    let halt = || Definition { name: "".into(), dictionaries: 0, variables: 0, body: Term::Halt(options.first_site) };
    let definitions =
        (0..desugarer.globals).map(|index| defined.remove(&(index as u32)).unwrap_or_else(halt)).collect();
    Unit { module: checked.module, definitions, constructors: constructors(env, checked.module) }
}

/// The one function of a module that `faultline_types::revise` made.
///
/// It can add no globals, so under run anyway it builds its own dictionaries that look at values.
pub fn revised_definition(env: &Environment, checked: &Checked, id: BindingId, options: Options) -> Option<Definition> {
    let mut desugarer = Desugarer { is_alone: true, ..Desugarer::new(env, checked, options) };
    desugarer.top_level(id);
    desugarer.definitions.into_values().next()
}

/// One top-level function as a student would write its lambda term: no dictionaries, and no probes.
pub fn plain_definition(env: &Environment, checked: &Checked, id: BindingId, options: Options) -> Option<Definition> {
    let mut desugarer =
        Desugarer { is_plain: true, ..Desugarer::new(env, checked, Options { probes: false, ..options }) };
    desugarer.top_level(id);
    let global = checked.hir.locals[*checked.hir.bindings[id].binds.first()?].global?;
    desugarer.definitions.remove(&global.index)
}

struct Desugarer<'a> {
    env: &'a Environment,
    checked: &'a Checked,
    hir: &'a hir::Module,
    options: Options<'a>,
    /// Leaves dictionaries out. The result is for reading, and does not run.
    is_plain: bool,
    /// Makes one definition and no others.
    is_alone: bool,
    definitions: FxHashMap<u32, Definition>,
    globals: usize,
    dynamic: FxHashMap<ClassId, Term>,
    dynamic_queue: Vec<ClassId>,
    /// The dictionaries given at each mention of a variable below the top level.
    mentions: FxHashMap<LocalId, Vec<&'a Dictionaries>>,
    scope: Scope,
}

/// What holds within one definition.
#[derive(Default)]
struct Scope {
    site: u32,
    variables: u32,
    locals: FxHashMap<LocalId, Var>,
    dictionaries: FxHashMap<EvidenceId, Var>,
    /// Parameters that always get the same dictionary, and so are not passed.
    fixed: FxHashMap<EvidenceId, EvidenceId>,
    /// The variables whose parameters are all fixed.
    specialised: rustc_hash::FxHashSet<LocalId>,
}

impl<'a> Desugarer<'a> {
    fn new(env: &'a Environment, checked: &'a Checked, options: Options<'a>) -> Self {
        let hir = &checked.hir;
        let mut mentions = FxHashMap::<_, Vec<_>>::default();
        for (id, arguments) in checked.inference.arguments.iter().filter(|(_, arguments)| !arguments.is_empty()) {
            if let hir::ExprKind::Local(local) = hir.exprs[id].kind
                && hir.locals[local].global.is_none()
            {
                mentions.entry(local).or_default().push(arguments);
            }
        }
        let (definitions, dynamic, dynamic_queue, scope) = Default::default();
        Self {
            env,
            checked,
            hir,
            options,
            is_plain: false,
            is_alone: false,
            definitions,
            globals: hir.globals,
            dynamic,
            dynamic_queue,
            mentions,
            scope,
        }
    }

    fn new_global(&mut self) -> GlobalId {
        self.globals += 1;
        GlobalId::new(self.checked.module, self.globals - 1)
    }

    /// Defines a global that takes these dictionaries first.
    fn define(
        &mut self,
        id: GlobalId,
        name: &str,
        site: Site,
        parameters: &[EvidenceId],
        body: impl FnOnce(&mut Self) -> Term,
    ) {
        self.scope = Scope { site: self.number(site), ..Scope::default() };
        let parameters = self.parameters(parameters);
        let dictionaries = parameters.len();
        let body = body(self);
        let body = lambda(parameters, if self.is_alone { self.with_dynamic(body) } else { body });
        self.definitions
            .insert(id.index, Definition { name: name.into(), dictionaries, variables: self.scope.variables, body });
    }

    fn number(&self, site: Site) -> u32 {
        self.options.first_site + site.number(self.hir)
    }

    fn probe(&self, id: ExprId, term: Term) -> Term {
        if self.options.probes && self.hir.exprs[id].counted {
            Term::Probe(ProbeId(self.number(Site::Expr(id))), Box::new(term))
        } else {
            term
        }
    }

    fn fresh(&mut self) -> Var {
        self.scope.variables += 1;
        Var(self.scope.variables - 1)
    }

    fn fresh_many(&mut self, count: usize) -> Vec<Var> {
        (0..count).map(|_| self.fresh()).collect()
    }

    /// A library function that the compiler calls. The library's first modules must not use syntax that needs one.
    fn known(&self, name: &str) -> Term {
        Term::Global(self.env.known_value(name).unwrap_or_else(|| self.not_loaded(name)))
    }

    fn known_method(&self, class: &str, name: &str, dictionary: Option<Term>) -> Term {
        let selector = self.env.known_method(class, name).unwrap_or_else(|| self.not_loaded(name));
        self.global(selector, dictionary.into_iter().collect())
    }

    fn not_loaded(&self, name: &str) -> ! {
        panic!(
            "the library module {} needs `{name}`, which it does not import",
            self.env.module(self.checked.module).name
        )
    }

    /// A run-time error of the kind that a failed match raises.
    fn failure(&self, span: Span, message: &str) -> Term {
        let text = if self.is_plain { message.into() } else { format!("{}: {message}", (self.options.place)(span)) };
        apply(self.known("patternFailure"), vec![string(&text)])
    }

    fn constructor(&self, id: ConId) -> Constructor {
        declarations::constructor(self.env, id)
    }

    fn case(&mut self, scrutinee: Term, branches: Vec<(Pattern, Term)>, default: Option<Term>) -> Term {
        Term::Case(Box::new(Case { scrutinee, binder: self.fresh(), branches, default }))
    }

    fn branch(&mut self, condition: Term, yes: Term, no: Term) -> Term {
        let pattern = |con| Pattern::Constructor(self.constructor(con), Vec::new());
        self.case(condition, vec![(pattern(ConId::FALSE), no), (pattern(ConId::TRUE), yes)], None)
    }

    fn force(&mut self, value: Var, then: Term) -> Term {
        self.case(Term::Var(value), Vec::new(), Some(then))
    }

    /// Gives a term a name, unless it has one.
    fn named(&mut self, term: Term, body: impl FnOnce(&mut Self, Var) -> Term) -> Term {
        if let Term::Var(name) = term {
            return body(self, name);
        }
        let name = self.fresh();
        Term::Let(name, Box::new(term), Box::new(body(self, name)))
    }
}

fn apply(function: Term, mut arguments: Vec<Term>) -> Term {
    match function {
        _ if arguments.is_empty() => function,
        Term::Apply(inner, mut first) => {
            first.append(&mut arguments);
            Term::Apply(inner, first)
        }
        _ => Term::Apply(Box::new(function), arguments),
    }
}

fn lambda(mut parameters: Vec<Var>, body: Term) -> Term {
    match body {
        _ if parameters.is_empty() => body,
        Term::Lambda(mut rest, inner) => {
            parameters.append(&mut rest);
            Term::Lambda(parameters, inner)
        }
        _ => Term::Lambda(parameters, Box::new(body)),
    }
}

fn variables(names: &[Var]) -> Vec<Term> {
    names.iter().copied().map(Term::Var).collect()
}

fn string(text: &str) -> Term {
    Term::Literal(Literal::String(text.chars().map(u32::from).collect()))
}
