//! Guards, `do` blocks and list comprehensions (Report 3.11, 3.13 and 3.14).

use faultline_ids::ConId;
use faultline_ski::term::{Pattern, Term};
use faultline_types::hir::{ExprId, ExprKind, Stmt};

use crate::matches::or;
use crate::{Desugarer, apply, lambda, string};

impl Desugarer<'_> {
    /// The body if every guard holds, and otherwise `Fail`.
    pub(crate) fn guards(&mut self, guards: &[Stmt], body: ExprId) -> Term {
        match guards.split_first() {
            None => self.expr(body),
            Some((first, rest)) => self.guard(first, &mut |this| this.guards(rest, body)),
        }
    }

    fn guard(&mut self, guard: &Stmt, then: &mut dyn FnMut(&mut Self) -> Term) -> Term {
        match guard {
            Stmt::Let(groups) => self.block(groups, then),
            Stmt::Bind(pattern, subject) => {
                let subject = self.expr(*subject);
                self.named(subject, |this, subject| this.single(subject, *pattern, then))
            }
            Stmt::Expr(condition) => {
                let holds = matches!(self.hir.exprs[*condition].kind, ExprKind::Global(id) if self.env.is_known(id, "otherwise"));
                if !holds {
                    let (condition, then) = (self.expr(*condition), then(self));
                    return self.branch(condition, then, Term::Fail);
                }
                let then = then(self);
                match self.probe(*condition, self.nil()) {
                    probe @ Term::Probe(..) => self.case(probe, Vec::new(), Some(then)),
                    _ => then,
                }
            }
        }
    }

    pub(crate) fn do_block(&mut self, id: ExprId, stmts: &[Stmt], last: ExprId) -> Term {
        let Some((first, rest)) = stmts.split_first() else { return self.expr(last) };
        let method = |this: &mut Self, class, name, index| {
            let dictionary = this.dictionaries(id).into_iter().nth(index);
            this.known_method(class, name, dictionary)
        };
        match first {
            Stmt::Let(groups) => self.block(groups, &mut |this| this.do_block(id, rest, last)),
            Stmt::Expr(action) => {
                apply(method(self, "Monad", ">>", 0), vec![self.expr(*action), self.do_block(id, rest, last)])
            }
            Stmt::Bind(pattern, action) => {
                let (action, result) = (self.expr(*action), self.fresh());
                let matched = self.single(result, *pattern, &mut |this| this.do_block(id, rest, last));
                let body = or(matched, || {
                    let place = (self.options.place)(self.hir.patterns[*pattern].span);
                    apply(
                        method(self, "MonadFail", "fail", 1),
                        vec![string(&format!("Pattern match failure in do expression at {place}"))],
                    )
                });
                apply(method(self, "Monad", ">>=", 0), vec![action, lambda(vec![result], body)])
            }
        }
    }

    /// A comprehension's elements in front of `tail`, which binds nothing and so may be copied.
    pub(crate) fn comprehension(&mut self, stmts: &[Stmt], element: ExprId, tail: &Term) -> Term {
        let Some((first, rest)) = stmts.split_first() else {
            let element = self.expr(element);
            return self.cons(element, tail.clone());
        };
        let Stmt::Bind(pattern, source) = first else {
            return or(self.guard(first, &mut |this| this.comprehension(rest, element, tail)), || tail.clone());
        };
        let source = self.expr(*source);
        let (walk, list, head, remaining) = (self.fresh(), self.fresh(), self.fresh(), self.fresh());
        let next = apply(Term::Var(walk), vec![Term::Var(remaining)]);
        let matched = self.single(head, *pattern, &mut |this| this.comprehension(rest, element, &next));
        let branches = vec![
            (Pattern::Constructor(self.constructor(ConId::NIL), Vec::new()), tail.clone()),
            (Pattern::Constructor(self.constructor(ConId::CONS), vec![head, remaining]), or(matched, || next)),
        ];
        let body = lambda(vec![list], self.case(Term::Var(list), branches, None));
        Term::LetRec(vec![(walk, body)], Box::new(apply(Term::Var(walk), vec![source])))
    }
}
