//! The bindings inside classes and instances.
//!
//! Invariant: an instance gets a binding for every method of its class: the one written or derived, or else a mention
//! of the default, or else a run-time error.

use faultline_ids::GlobalId;
use faultline_syntax::ast::{self, DeclKind, Ident};
use faultline_syntax::{Diagnostic, Span};

use super::{Generated, Resolver, errors};
use crate::declare::{InstanceBody, PendingInstance};
use crate::hir::{self, BindingId, ExprKind, Methods};
use crate::{ClassInfo, Origin, TypeName};

impl Resolver<'_, '_> {
    pub(super) fn defaults(&mut self, position: usize, class: &ast::Class) {
        let defined = self.cx.env.module(self.cx.module).defined();
        let Some(&TypeName::Class(id)) = defined.types.get(&class.name.name) else { return };
        let info = self.cx.env.class(id).clone();
        for (method, written) in info.methods.iter().zip(self.written(position, &info, &class.decls)) {
            if let (Some(global), Some((decl, name, clauses))) = (method.default, written) {
                let binding = self.open_method(position, name, decl.span, global);
                self.function(binding, name, clauses, true);
                self.hir.defaults.push(binding);
            }
        }
    }

    pub(super) fn instance(&mut self, pending: PendingInstance) {
        let PendingInstance { span, position, declared, body } = pending;
        let class = self.cx.env.class(declared.head.class).clone();
        let methods = match body {
            InstanceBody::Written(decls) => Methods::Bound(self.methods(position, span, &class, decls, true)),
            InstanceBody::Derived(ty, source) => {
                self.generated = Some(Generated { span, ty });
                let (parsed, problems) = faultline_syntax::parse_module(&source, false);
                debug_assert!(problems.is_empty(), "derived code parses: {problems:?} in\n{source}");
                let methods = self.methods(position, span, &class, &parsed.decls, false);
                self.generated = None;
                Methods::Bound(methods)
            }
            InstanceBody::Underivable => {
                let methods = self.methods(position, span, &class, &[], false);
                self.cx.broken.extend(&methods);
                Methods::Bound(methods)
            }
            InstanceBody::Inherited(from) => {
                Methods::Inherited(from, class.methods.iter().map(|_| self.cx.new_global()).collect())
            }
        };
        self.hir.instances.push(hir::Instance { span, origin: Origin::Decl(position), declared, methods });
    }

    fn methods(
        &mut self,
        position: usize,
        span: Span,
        class: &ClassInfo,
        decls: &[ast::Decl],
        warn: bool,
    ) -> Vec<BindingId> {
        let mut bindings = Vec::new();
        for (method, written) in class.methods.iter().zip(self.written(position, class, decls)) {
            let global = self.cx.new_global();
            if let Some((decl, name, clauses)) = written {
                let binding = self.open_method(position, name, decl.span, global);
                self.function(binding, name, clauses, true);
                let signature = decls.iter().find_map(|decl| match &decl.kind {
                    DeclKind::Signature(names, ty) if names.iter().any(|other| other.name == name.name) => {
                        Some(ty.clone())
                    }
                    _ => None,
                });
                self.hir.locals[self.hir.bindings[binding].binds[0]].signature = signature;
                bindings.push(binding);
                continue;
            }
            let name = self.cx.env.value(method.selector).name.clone();
            let binding = self.open_method(position, &Ident { name: name.clone(), span }, span, global);
            let body = method.default.map(ExprKind::Global).unwrap_or_else(|| {
                if warn {
                    let message = format!("this `{}` instance does not define `{name}`", class.name);
                    self.cx.report(Diagnostic::warning("missing-method", span, message));
                }
                ExprKind::Failure(format!("No instance nor default method for class operation {name}"))
            });
            let body = self.add(span, body);
            self.hir.bindings[binding].body = self.one_clause(span, Vec::new(), body);
            self.hir.bindings[binding].is_generated = true;
            bindings.push(binding);
        }
        bindings
    }

    fn open_method(&mut self, position: usize, name: &Ident, span: Span, global: GlobalId) -> BindingId {
        let local = self.local(name.name.clone(), name.span);
        self.hir.locals[local].global = Some(global);
        self.open_binding(span, vec![local], Some(position))
    }

    /// For each method of the class, its equations among `decls`.
    fn written<'d>(&mut self, position: usize, class: &ClassInfo, decls: &'d [ast::Decl]) -> Vec<Option<Written<'d>>> {
        self.cx.enter(Origin::Decl(position));
        let names: Vec<_> =
            class.methods.iter().map(|method| self.cx.env.value(method.selector).name.clone()).collect();
        let mut found: Vec<Option<Written>> = vec![None; names.len()];
        for decl in decls {
            match &decl.kind {
                DeclKind::Function(name, clauses) => match names.iter().position(|method| *method == name.name) {
                    Some(index) => match found[index] {
                        Some((_, first, _)) => self.cx.report(errors::duplicate(name, first.span)),
                        None => found[index] = Some((decl, name, clauses)),
                    },
                    None => {
                        let message = format!("`{}` is not a method of the class `{}`", name.name, class.name);
                        let help = match errors::nearest(&name.name, names.iter()) {
                            Some(near) => format!("did you mean `{near}`?"),
                            None => "a helper function belongs at the top level, without indentation, or in a `where`"
                                .into(),
                        };
                        self.cx.report(Diagnostic::error("unknown-method", name.span, message).help(help));
                    }
                },
                DeclKind::Pattern(..) => {
                    let message = "a class or instance can only define methods, not patterns";
                    self.cx.report(Diagnostic::error("unknown-method", decl.span, message));
                }
                _ => {}
            }
        }
        found
    }
}

type Written<'d> = (&'d ast::Decl, &'d Ident, &'d [ast::Clause]);
