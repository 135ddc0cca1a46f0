//! What every phase of checking one module shares: its scope, its type variables and its diagnostics.

use faultline_ids::{GlobalId, ModuleId};
use faultline_syntax::ast::Path;
use faultline_syntax::{Diagnostic, Extension, Extensions};
use rustc_hash::FxHashSet;

use crate::display::Printer;
use crate::hir::BindingId;
use crate::names::errors;
use crate::scope::Meanings;
use crate::{Environment, Interface, Options, Scope, Table, TypeName, Value, builtin};

/// The part of a module that a diagnostic is about, by position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Header,
    Import(usize),
    Decl(usize),
}

/// Who is to blame for a mistake: a declaration, and within it perhaps a top-level binding or a method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Owner {
    pub origin: Origin,
    pub binding: Option<BindingId>,
}

pub struct Context<'a> {
    pub env: &'a mut Environment,
    pub module: ModuleId,
    pub extensions: Extensions,
    pub options: &'a Options,
    pub scope: Scope,
    pub table: Table,
    pub owner: Owner,
    pub diagnostics: Vec<(Origin, Diagnostic)>,
    pub broken: FxHashSet<BindingId>,
    /// How many globals the module has so far, named or not.
    pub globals: usize,
}

impl<'a> Context<'a> {
    pub fn new(env: &'a mut Environment, module: ModuleId, extensions: Extensions, options: &'a Options) -> Self {
        let (scope, table, owner, diagnostics, broken, globals) = Default::default();
        Self { env, module, extensions, options, scope, table, owner, diagnostics, broken, globals }
    }

    pub fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    pub fn interface(&mut self) -> &mut Interface {
        self.env.module_mut(self.module)
    }

    pub fn new_global(&mut self) -> GlobalId {
        self.globals += 1;
        GlobalId::new(self.module, self.globals - 1)
    }

    pub fn printer(&self) -> Printer<'_> {
        Printer::new(self.env, &self.table)
    }

    pub fn enter(&mut self, origin: Origin) {
        self.owner = Owner { origin, binding: None };
    }

    /// Reports a diagnostic. An error breaks the binding being checked.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        if diagnostic.is_error() {
            self.broken.extend(self.owner.binding);
        }
        self.note(diagnostic);
    }

    /// Reports a diagnostic that leaves the binding able to run.
    pub fn note(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push((self.owner.origin, diagnostic));
    }

    /// The top-level value that a name means, or else a diagnostic.
    pub fn value(&mut self, path: &Path) -> Option<Value> {
        if let Some(con) = builtin::special_con(&path.name) {
            return Some(Value::Con(con));
        }
        let (found, problem) = self.choose(path, self.scope.values(path));
        let problem = problem.or_else(|| found.is_none().then(|| errors::unknown_value(self, path, &[])));
        problem.into_iter().for_each(|problem| self.report(problem));
        found
    }

    pub fn type_name(&mut self, path: &Path) -> Option<TypeName> {
        if let Some(ty) = builtin::special_type(&path.name) {
            return Some(TypeName::Type(ty));
        }
        let (found, problem) = self.choose(path, self.scope.types(path));
        let problem = problem.or_else(|| found.is_none().then(|| errors::unknown_type(self, path)));
        problem.into_iter().for_each(|problem| self.report(problem));
        found
    }

    fn choose<T: Copy>(&self, path: &Path, meanings: Meanings<T>) -> (Option<T>, Option<Diagnostic>) {
        let own_names_win = self.options.untyped || self.options.prompt.is_some();
        match &meanings[..] {
            [] => (None, None),
            [(thing, first), (_, second), ..] if !(first.is_own && own_names_win) => {
                (Some(*thing), Some(errors::ambiguous(path, first, second)))
            }
            [(thing, _), ..] => (Some(*thing), None),
        }
    }
}
