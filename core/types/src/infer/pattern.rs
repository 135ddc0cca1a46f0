//! The types of patterns.
//!
//! Invariant: the givens, rigid variables and refinements that a pattern brings last until the enclosing scope ends.

use faultline_ids::ConId;
use faultline_syntax::ast::Literal;
use smallvec::smallvec;

use super::errors::Because;
use super::{Inferrer, Reason};
use crate::hir::{ExprKind, LocalId, PatternId, PatternKind};
use crate::{Type, types};

impl Inferrer<'_, '_> {
    pub(super) fn pattern(&mut self, id: PatternId, subject: &Type) {
        self.out.pattern_types.insert(id, subject.clone());
        match &self.hir.patterns[id].kind {
            PatternKind::Wildcard => {}
            PatternKind::Var(local) => self.bind_variable(id, *local, subject),
            PatternKind::Literal(literal) => {
                self.check(*literal, subject, Because::Pattern);
                let is_text =
                    matches!(self.hir.exprs[*literal].kind, ExprKind::Literal(Literal::Char(_) | Literal::String(_)));
                if !is_text && !self.cx.table.head_con(subject).is_some_and(types::is_number) {
                    let equality = self.want_known("Eq", subject, self.hir.patterns[id].span, Reason::LiteralPattern);
                    self.out.patterns.insert(id, smallvec![equality]);
                }
            }
            PatternKind::Con(con, fields) => self.con_pattern(id, *con, fields, subject),
            PatternKind::As(local, inner) => {
                self.bind_variable(id, *local, subject);
                self.pattern(*inner, subject);
            }
            PatternKind::Lazy(inner) | PatternKind::Bang(inner) => self.pattern(*inner, subject),
            PatternKind::View(view, inner) => {
                let viewed = self.fresh();
                self.check(*view, &Type::function(subject.clone(), viewed.clone()), Because::Context);
                self.pattern(*inner, &viewed);
            }
            PatternKind::Annotated(inner, written) => {
                self.cx.introduce(&mut self.variables, [written], |cx, _| cx.table.fresh());
                let ty = self.cx.convert(&mut self.variables, written, &Type::STAR);
                self.expect_pattern(id, &ty, subject);
                self.pattern(*inner, &ty);
            }
            PatternKind::Error(fields) => {
                self.cx.table.poison(subject);
                fields.iter().for_each(|field| self.pattern(*field, &Type::Unknown));
            }
        }
    }

    /// The variables of a pattern binding have a type before their pattern is met.
    fn bind_variable(&mut self, id: PatternId, local: LocalId, subject: &Type) {
        match self.out.locals.get(local).cloned().filter(|_| self.recursive.contains_key(&local)) {
            Some(assumed) => self.expect_pattern(id, &assumed, subject),
            None => {
                self.out.locals.insert(local, subject.clone());
            }
        }
    }

    fn expect_pattern(&mut self, id: PatternId, found: &Type, subject: &Type) {
        if self.cx.table.unify(found, subject).is_err() {
            self.cx.report(self.pattern_mismatch(id, found, subject));
            self.cx.table.poison(found);
        }
    }

    fn con_pattern(&mut self, id: PatternId, con: ConId, fields: &[PatternId], subject: &Type) {
        let info = self.cx.env.con(con).clone();
        let result = info.signature().1;
        let is_universal = |index| !info.refines && result.mentions(&Type::bound(index));
        let is_plain = (0..info.scheme.names.len()).all(is_universal);
        let arity = self.cx.env.ty(info.owner).arity;
        let outline =
            info.refines.then(|| Type::Con(info.owner).apply((0..arity).map(|_| self.fresh()).collect::<Vec<_>>()));
        self.cx.table.level += u32::from(!is_plain);
        let variable = |(index, name)| {
            if is_universal(index) { self.fresh() } else { self.cx.table.rigid(Clone::clone(name), Type::Unknown) }
        };
        let variables: Vec<_> = info.scheme.names.iter().enumerate().map(variable).collect();
        let (context, ty) = info.scheme.open(&variables);
        let (types, result) = ty.arrows();
        self.expect_pattern(id, outline.as_ref().unwrap_or(result), subject);
        if let Some(outline) = outline {
            self.refined_from.get_or_insert(self.wanted.len());
            if self.cx.table.refine(result, &outline).is_err() {
                self.cx.report(self.pattern_mismatch(id, result, subject));
            }
        }
        if !context.is_empty() {
            let parameters = self.assume(context);
            self.out.patterns.insert(id, parameters);
        }
        fields.iter().zip(types).for_each(|(field, ty)| self.pattern(*field, ty));
    }
}
