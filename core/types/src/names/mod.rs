//! Name resolution: the syntax tree becomes a `hir::Module`.
//!
//! Invariant: a name that cannot be resolved is reported here, once, and leaves an error node behind.

mod bindings;
pub mod errors;
mod exports;
mod expr;
mod fixity;
mod imports;
mod methods;
mod pattern;
mod record;

use faultline_ids::{ConId, GlobalId, TypeId};
use faultline_syntax::ast::{self, DeclKind, Fixity, Path};
use faultline_syntax::{Extension, Name, Span};
use rustc_hash::FxHashMap;

pub use bindings::{components, pattern_variables};
pub use exports::export;
pub use imports::import;

use crate::Value;
use crate::context::Context;
use crate::declare::Declared;
use crate::hir::{self, Expr, ExprId, ExprKind, Local, LocalId, Pattern, PatternId, PatternKind};

pub fn resolve(cx: &mut Context, module: &ast::Module, declared: Declared) -> hir::Module {
    let (hir, locals, shadowed, top, used, generated) = Default::default();
    let mut resolver = Resolver { cx, hir, locals, shadowed, top, used, generated };
    resolver.hir.top = resolver.top_level(&module.decls);
    for (position, decl) in module.decls.iter().enumerate() {
        if let DeclKind::Class(class) = &decl.kind {
            resolver.defaults(position, class);
        }
    }
    for instance in declared.instances {
        resolver.instance(instance);
    }
    let Resolver { cx, hir, .. } = resolver;
    hir::Module { primitives: declared.primitives, default_types: declared.default_types, globals: cx.globals, ..hir }
}

/// Resolves one function on its own. It sees the rest of its module, and itself, as it sees an import.
pub fn resolve_function(
    cx: &mut Context,
    name: &ast::Ident,
    clauses: &[ast::Clause],
    like: &Local,
) -> (hir::Module, hir::BindingId) {
    let (hir, locals, shadowed, top, used, generated) = Default::default();
    let mut resolver = Resolver { cx, hir, locals, shadowed, top, used, generated };
    let local = resolver.hir.locals.alloc(like.clone());
    let id = resolver.open_binding(clauses[0].span.to(clauses[clauses.len() - 1].span), vec![local], None);
    resolver.function(id, name, clauses, true);
    (resolver.hir, id)
}

struct Resolver<'a, 'b> {
    cx: &'a mut Context<'b>,
    hir: hir::Module,
    /// The variables in scope below the top level.
    locals: FxHashMap<Name, LocalId>,
    /// What each of them hid, in the order they were bound.
    shadowed: Vec<(Name, Option<LocalId>)>,
    top: FxHashMap<GlobalId, LocalId>,
    /// Every mention of a variable so far.
    used: Vec<LocalId>,
    generated: Option<Generated>,
}

/// Set while resolving derived code. There `K0`, `K1`... are the type's constructors, `C.m` is a method of a library
/// class, and any other free name is the library's.
#[derive(Clone, Copy)]
struct Generated {
    span: Span,
    ty: TypeId,
}

impl Resolver<'_, '_> {
    fn span(&self, span: Span) -> Span {
        self.generated.map_or(span, |generated| generated.span)
    }

    fn has(&self, extension: Extension) -> bool {
        self.generated.is_none() && self.cx.has(extension)
    }

    /// Adds an expression that coverage does not count.
    fn add(&mut self, span: Span, kind: ExprKind) -> ExprId {
        self.hir.exprs.alloc(Expr { span: self.span(span), kind, counted: false })
    }

    fn add_pattern(&mut self, span: Span, kind: PatternKind) -> PatternId {
        self.hir.patterns.alloc(Pattern { span: self.span(span), kind })
    }

    /// A new variable, not yet in scope.
    fn local(&mut self, name: Name, span: Span) -> LocalId {
        let span = self.span(span);
        self.hir.locals.alloc(Local { name, span, global: None, signature: None, fixity: Fixity::default() })
    }

    fn bring_into_scope(&mut self, id: LocalId) {
        let name = self.hir.locals[id].name.clone();
        let hidden = self.locals.insert(name.clone(), id);
        self.shadowed.push((name, hidden));
    }

    /// Runs `inside`, then takes the variables that it bound out of scope.
    fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.shadowed.len();
        let result = inside(self);
        for (name, hidden) in self.shadowed.drain(mark..).rev() {
            match hidden {
                Some(id) => self.locals.insert(name, id),
                None => self.locals.remove(&name),
            };
        }
        result
    }

    fn mention(&mut self, id: LocalId) -> ExprKind {
        self.used.push(id);
        ExprKind::Local(id)
    }

    /// What a variable or constructor means.
    fn name(&mut self, path: &Path) -> ExprKind {
        if path.qualifier.is_none()
            && let Some(&id) = self.locals.get(&path.name)
        {
            return self.mention(id);
        }
        if self.generated.is_none()
            && !faultline_syntax::is_constructor(&path.name)
            && !path.name.starts_with(['(', '['])
            && self.cx.scope.values(path).is_empty()
        {
            if path.name.starts_with('_') {
                return ExprKind::Hole;
            }
            let locals: Vec<_> = self.locals.keys().cloned().collect();
            self.cx.report(errors::unknown_value(self.cx, path, &locals));
            return ExprKind::Error;
        }
        match self.value(path) {
            Some(Value::Global(id)) => self.global(id),
            Some(Value::Con(id)) => ExprKind::Con(id),
            None => ExprKind::Error,
        }
    }

    fn global(&mut self, id: GlobalId) -> ExprKind {
        match self.top.get(&id) {
            Some(&local) => self.mention(local),
            None => ExprKind::Global(id),
        }
    }

    fn value(&mut self, path: &Path) -> Option<Value> {
        let Some(generated) = self.generated else { return self.cx.value(path) };
        let env = &*self.cx.env;
        if let Some(tag) = path.name.strip_prefix('K').and_then(|tag| tag.parse::<usize>().ok()) {
            return Some(Value::Con(env.ty(generated.ty).constructors()[tag]));
        }
        let builtin = env.module(faultline_ids::ModuleId::BUILTIN).exports.values.get(&path.name).copied();
        let builtin = builtin.or_else(|| crate::builtin::special_con(&path.name).map(Value::Con));
        builtin.or_else(|| self.find_known(path.qualifier.as_deref(), &path.name, generated.span).map(Value::Global))
    }

    fn con(&mut self, path: &Path) -> Option<ConId> {
        if let Some(Value::Con(id)) = self.value(path) { Some(id) } else { None }
    }

    fn find_known(&mut self, class: Option<&str>, name: &str, span: Span) -> Option<GlobalId> {
        let found = match class {
            Some(class) => self.cx.env.known_method(class, name),
            None => self.cx.env.known_value(name),
        };
        if found.is_none() {
            self.cx.report(errors::not_loaded(name, span));
        }
        found
    }

    /// Applies the library function or method that some syntax stands for.
    fn call_known(&mut self, class: Option<&str>, name: &str, span: Span, arguments: Vec<ExprId>) -> ExprKind {
        let function = self.find_known(class, name, span).map_or(ExprKind::Error, |id| self.global(id));
        ExprKind::App(self.add(span, function), arguments)
    }
}
