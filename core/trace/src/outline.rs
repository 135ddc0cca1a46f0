//! What tracing needs to know of a program's text.

use faultline_ids::{ConId, GlobalId};
use faultline_program::Program;
use faultline_syntax::{Name, Span};
use faultline_types::hir::{self, BindingId, ExprId, ExprKind, LocalId, Match, Stmt};
use faultline_types::{Checked, Environment, Type, TypeShape, ValueSort, types};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::trace::field_types;

const MOST_WRAPPERS: usize = 8;

/// A part of one of the program's modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct At<T> {
    pub module: u16,
    pub id: T,
}

impl<T> At<T> {
    /// Another part of the same module.
    pub fn to<U>(self, id: U) -> At<U> {
        At { module: self.module, id }
    }

    pub fn checked(self, program: &Program) -> &Checked {
        &program.modules[usize::from(self.module)].checked
    }

    pub fn hir(self, program: &Program) -> &hir::Module {
        &self.checked(program).hir
    }

    pub fn file(self, program: &Program) -> Option<usize> {
        program.modules[usize::from(self.module)].file
    }
}

#[derive(Default)]
pub struct Outline {
    /// The written top-level bindings and methods that bind one name.
    pub definitions: FxHashMap<GlobalId, At<BindingId>>,
    /// Every binding, by the variables that it binds.
    pub bindings: FxHashMap<At<LocalId>, BindingId>,
    /// Branches and conditions. They get a record even if there is nothing to evaluate, as it says which was taken.
    pub forks: FxHashSet<At<ExprId>>,
    /// The right sides of local variables.
    pub constants: FxHashMap<At<ExprId>, LocalId>,
    /// The functions defined without parameters that are traced as if they had this many.
    pub unwritten: FxHashMap<At<BindingId>, usize>,
    /// How many arguments a name is applied to where it stands.
    pub applied: FxHashMap<At<ExprId>, usize>,
    /// The methods that the user has written.
    methods: FxHashSet<Name>,
}

impl Outline {
    pub fn of(program: &Program) -> Self {
        let mut outline = Self::default();
        for module in 0..program.modules.len() {
            outline.add(program, At { module: module as u16, id: () });
        }
        outline
    }

    fn add(&mut self, program: &Program, module: At<()>) {
        let hir = module.hir(program);
        let top: FxHashSet<_> = hir.top.iter().flat_map(|group| &group.bindings).collect();
        for (id, binding) in hir.bindings.iter().filter(|(_, binding)| !binding.is_generated) {
            self.bindings.extend(binding.binds.iter().map(|local| (module.to(*local), id)));
            self.add_match(program, module, &binding.body);
            let (None, Some(&local)) = (binding.pattern, binding.binds.first()) else { continue };
            if let Some(global) = hir.locals[local].global {
                self.definitions.insert(global, module.to(id));
                self.methods.extend((!top.contains(&id)).then(|| hir.locals[local].name.clone()));
                self.unwritten.extend(unwritten(program, module.to(id)).map(|count| (module.to(id), count)));
            } else if binding.body.arity == 0 {
                self.constants.extend(bodies(&binding.body).map(|body| (module.to(body), local)));
            }
        }
        for (_, expr) in hir.exprs.iter() {
            match &expr.kind {
                ExprKind::Lambda(matching) | ExprKind::Case(_, matching) => self.add_match(program, module, matching),
                ExprKind::If(condition, yes, no) => self.forks.extend([condition, yes, no].map(|id| module.to(*id))),
                ExprKind::Do(stmts, last) | ExprKind::Comprehension(stmts, last) => {
                    self.forks.insert(module.to(*last));
                    self.add_stmts(program, module, stmts);
                }
                ExprKind::App(function, arguments) if !hir.exprs[*function].counted => {
                    self.applied.insert(module.to(*function), arguments.len());
                }
                _ => {}
            }
        }
    }

    fn add_match(&mut self, program: &Program, module: At<()>, matching: &Match) {
        for guarded in matching.clauses.iter().flat_map(|clause| &clause.bodies) {
            self.forks.insert(module.to(guarded.body));
            self.add_stmts(program, module, &guarded.guards);
        }
    }

    fn add_stmts(&mut self, program: &Program, module: At<()>, stmts: &[Stmt]) {
        for stmt in stmts {
            if let Stmt::Bind(_, id) | Stmt::Expr(id) = stmt
                && !names(program, module.to(*id), "otherwise")
            {
                self.forks.insert(module.to(*id));
            }
        }
    }

    /// The user's function or top-level constant that an expression is the name of.
    pub fn named(&self, program: &Program, at: At<ExprId>) -> Option<At<BindingId>> {
        let hir = at.hir(program);
        match hir.exprs[at.id].kind {
            ExprKind::Global(global) => self.definitions.get(&global).copied(),
            ExprKind::Local(local) => {
                let binding = at.to(*self.bindings.get(&at.to(local))?);
                let is_top = hir.locals[local].global.is_some_and(|global| self.definitions.contains_key(&global));
                (is_top || self.arity(program, binding) > 0).then_some(binding)
            }
            _ => None,
        }
    }

    pub fn constant_named(&self, program: &Program, at: At<ExprId>) -> Option<At<BindingId>> {
        self.named(program, at).filter(|binding| self.arity(program, *binding) == 0)
    }

    pub fn arity(&self, program: &Program, at: At<BindingId>) -> usize {
        self.unwritten.get(&at).copied().unwrap_or(at.hir(program).bindings[at.id].body.arity)
    }

    /// Whether a top-level definition's result is itself a function, whose uses then say what that result is.
    pub fn gives_function(&self, program: &Program, at: At<BindingId>) -> bool {
        let (checked, hir) = (at.checked(program), at.hir(program));
        let binding = &hir.bindings[at.id];
        let Some(ty) = bodies(&binding.body).next().and_then(|body| checked.inference.types.get(body)) else {
            return false;
        };
        let ty = checked.table.resolve(ty);
        let result = if self.unwritten.contains_key(&at) { ty.arrows().1 } else { &ty };
        !checked.untyped && is_top_level(program, at) && as_function(&program.env, result).is_some()
    }

    /// How many arguments a name needs before it calls the user's code, if it may do that.
    pub fn awaited(&self, program: &Program, at: At<ExprId>) -> Option<usize> {
        if let Some(binding) = self.named(program, at) {
            return Some(self.arity(program, binding));
        }
        let ExprKind::Global(global) = at.hir(program).exprs[at.id].kind else { return None };
        let value = program.env.value(global);
        let mut ty = &value.ty;
        while let Type::Forall(scheme) = ty {
            ty = &scheme.body;
        }
        (matches!(value.sort, ValueSort::Method(_)) && self.methods.contains(&value.name)).then(|| ty.arrows().0.len())
    }
}

pub fn bodies(matching: &Match) -> impl Iterator<Item = ExprId> {
    matching.clauses.iter().flat_map(|clause| &clause.bodies).map(|guarded| guarded.body)
}

/// An expression without the brackets, types and `let`s round it.
pub fn core(hir: &hir::Module, mut id: ExprId) -> ExprId {
    while let ExprKind::Paren(inner)
    | ExprKind::Annotated(inner, _)
    | ExprKind::TypeApp(inner, _)
    | ExprKind::Let(_, inner) = hir.exprs[id].kind
    {
        id = inner;
    }
    id
}

/// What an application applies, or else the expression itself.
pub fn head(hir: &hir::Module, id: ExprId) -> ExprId {
    match hir.exprs[core(hir, id)].kind {
        ExprKind::App(function, _) => head(hir, function),
        _ => core(hir, id),
    }
}

/// Whether an expression is this name of the library's.
pub fn names(program: &Program, at: At<ExprId>, name: &str) -> bool {
    matches!(at.hir(program).exprs[at.id].kind, ExprKind::Global(id) if program.env.is_known(id, name))
}

pub fn name_of(program: &Program, at: At<ExprId>) -> Option<&Name> {
    let hir = at.hir(program);
    match hir.exprs[at.id].kind {
        ExprKind::Local(local) => Some(&hir.locals[local].name),
        ExprKind::Global(global) => Some(&program.env.value(global).name),
        ExprKind::Con(con) => Some(&program.env.con(con).name),
        _ => None,
    }
}

pub fn binding_name(program: &Program, at: At<BindingId>) -> &Name {
    let hir = at.hir(program);
    &hir.locals[hir.bindings[at.id].binds[0]].name
}

pub fn is_top_level(program: &Program, at: At<BindingId>) -> bool {
    let hir = at.hir(program);
    hir.locals[hir.bindings[at.id].binds[0]].global.is_some()
}

/// A span of the first file as a region.
pub fn region<T>(program: &Program, at: At<T>, span: Span) -> Option<faultline_report::Region> {
    (at.file(program)? == 0).then(|| program.texts[0].region(span))
}

/// How many parameters a point-free function leaves out. Each call then evaluates its right side again, so that the calls
/// it leads to are its own; one that shares work between its calls, such as a table, is left alone.
fn unwritten(program: &Program, at: At<BindingId>) -> Option<usize> {
    let (checked, hir) = (at.checked(program), at.hir(program));
    let matching = &hir.bindings[at.id].body;
    let [clause] = &matching.clauses[..] else { return None };
    let [guarded] = &clause.bodies[..] else { return None };
    let mut locals = clause.wheres.iter().flat_map(|group| &group.bindings);
    let is_plain = matching.arity == 0
        && guarded.guards.is_empty()
        && !hir.broken.contains(&at.id)
        && locals.all(|local| hir.bindings[*local].body.arity > 0)
        && !["undefined", "error"].iter().any(|name| names(program, at.to(head(hir, guarded.body)), name))
        && shares_nothing(checked, guarded.body);
    Some(arrows(checked, guarded.body)).filter(|count| is_plain && *count > 0)
}

/// The argument and result types of a function, which may be inside `newtype`s as a parser is. An action is none.
pub fn as_function(env: &Environment, ty: &Type) -> Option<(Type, Type)> {
    let mut ty = ty.clone();
    // A `newtype` may hold itself.
    for _ in 0..MOST_WRAPPERS {
        let (Type::Con(id), arguments) = ty.spine() else { return None };
        ty = match (&env.ty(*id).shape, &arguments[..]) {
            (_, &[from, to]) if *id == types::ARROW => return Some((from.clone(), to.clone())),
            (TypeShape::Newtype(con), _) if !is_hidden(env, *con) => field_types(env, *con, &ty).pop()?,
            _ => return None,
        };
    }
    None
}

/// Whether a constructor belongs to the library's inner workings.
pub fn is_hidden(env: &Environment, con: ConId) -> bool {
    env.module(con.module).name.starts_with("Faultline.")
}

fn arrows(checked: &Checked, id: ExprId) -> usize {
    checked.inference.types.get(id).map_or(0, |ty| checked.table.arity(ty))
}

fn shares_nothing(checked: &Checked, id: ExprId) -> bool {
    let all = |ids: &[ExprId]| ids.iter().all(|id| shares_nothing(checked, *id));
    match &checked.hir.exprs[id].kind {
        ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) | ExprKind::Literal(_) | ExprKind::Lambda(_) => {
            true
        }
        ExprKind::Paren(inner) | ExprKind::Negate(inner) | ExprKind::RightSection(_, inner) => all(&[*inner]),
        ExprKind::Tuple(parts) | ExprKind::List(parts) => all(parts),
        ExprKind::App(function, arguments) => {
            let builds = matches!(checked.hir.exprs[*function].kind, ExprKind::Con(_));
            (builds || arrows(checked, id) > 0) && all(&[*function]) && all(arguments)
        }
        _ => false,
    }
}
