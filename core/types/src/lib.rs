//! Names, type inference and classes: a syntax tree in, a resolved and typed tree out.
//!
//! Invariant: checking always yields a whole module. A mistake is a diagnostic and marks the one top-level binding that
//! holds it as broken; everything else keeps its types and its dictionaries.

mod builtin;
mod context;
mod declare;
mod display;
mod environment;
pub mod hir;
mod infer;
mod instances;
mod interface;
mod names;
mod revise;
mod scope;
mod table;
mod ty;
mod warnings;

use faultline_ids::ModuleId;
use faultline_syntax::{Diagnostic, ast};
use rustc_hash::FxHashMap;

pub use builtin::types;
pub use context::Origin;
pub use environment::Environment;
pub use infer::{Dictionaries, Evidence, EvidenceId, Inference, TestShape};
pub use interface::*;
pub use revise::revise;
pub use scope::Scope;
pub use table::Table;
pub use ty::{Predicate, Scheme, Type};

use context::Context;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Library modules may use primitives, and get no warnings.
    pub is_library: bool,
    /// Run anyway: takes no dictionaries from inference, and lets the module's own names hide imported ones.
    pub untyped: bool,
    /// Makes this a module of test lines, which sees what a prompt inside another module would see.
    pub prompt: Option<Prompt>,
}

#[derive(Clone, Debug)]
pub struct Prompt {
    pub inside: Scope,
    /// Which declarations, by position, are tests of the form `name = expression`.
    pub tests: FxHashMap<usize, hir::TestForm>,
}

/// A checked module. Its interface is in the environment that it was checked in.
#[derive(Clone, Debug)]
pub struct Checked {
    pub module: ModuleId,
    pub untyped: bool,
    pub extensions: faultline_syntax::Extensions,
    pub scope: Scope,
    pub hir: hir::Module,
    pub inference: Inference,
    pub table: Table,
    pub diagnostics: Vec<(Origin, Diagnostic)>,
}

/// Checks a module whose imports are in `environment`, and adds its interface there as `id`.
pub fn check(environment: &mut Environment, id: ModuleId, module: &ast::Module, options: &Options) -> Checked {
    let name = module.name.as_ref().map_or("Main".into(), |ident| ident.name.clone());
    environment.insert(Interface::new(id, name).into());
    let mut cx = Context::new(environment, id, module.extensions, options);
    names::import(&mut cx, module);
    let declared = declare::declare(&mut cx, module);
    let mut hir = names::resolve(&mut cx, module, declared);
    let inference = if options.untyped { infer::loosely(&mut cx, &hir) } else { infer::module(&mut cx, &hir) };
    names::export(&mut cx, module);
    hir.broken.extend(cx.broken.drain());
    if !options.is_library && !options.untyped && options.prompt.is_none() {
        warnings::check_matches(&mut cx, &hir);
    }
    let Context { scope, table, mut diagnostics, .. } = cx;
    diagnostics.sort_by_key(|(_, diagnostic)| diagnostic.span.start);
    diagnostics.dedup();
    Checked {
        module: id,
        untyped: options.untyped,
        extensions: module.extensions,
        scope,
        hir,
        inference,
        table,
        diagnostics,
    }
}

impl Checked {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|(_, diagnostic)| diagnostic.is_error())
    }

    /// A type from this module's inference, as Haskell text.
    pub fn show_type(&self, environment: &Environment, ty: &Type) -> String {
        display::Printer::new(environment, &self.table).ty(ty)
    }
}
