//! Expressions.

use faultline_ids::{ConId, GlobalId, TypeId};
use faultline_ski::term::{Case, Literal, Term};
use faultline_syntax::ast;
use faultline_types::hir::{ExprId, ExprKind, LocalId};
use faultline_types::{TypeShape, ValueSort, types};
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::{Desugarer, Site, apply, lambda, variables};

impl Desugarer<'_> {
    pub(crate) fn expr(&mut self, id: ExprId) -> Term {
        let parameters = self.checked.inference.parameters.get(&id).map(|parameters| self.parameters(parameters));
        let term = self.unprobed(id);
        lambda(parameters.unwrap_or_default(), self.probe(id, term))
    }

    fn exprs(&mut self, ids: &[ExprId]) -> Vec<Term> {
        ids.iter().map(|id| self.expr(*id)).collect()
    }

    fn unprobed(&mut self, id: ExprId) -> Term {
        let expr = &self.hir.exprs[id];
        match &expr.kind {
            ExprKind::Local(local) if self.scope.specialised.contains(local) => self.local(*local),
            ExprKind::Local(local) => apply(self.local(*local), self.dictionaries(id)),
            ExprKind::Global(global) => {
                let dictionaries = self.dictionaries(id);
                self.global(*global, dictionaries)
            }
            ExprKind::Con(con) => {
                let dictionaries = self.dictionaries(id);
                self.construct(*con, dictionaries)
            }
            ExprKind::Literal(literal) => self.literal(id, literal),
            ExprKind::Negate(operand) => match self.expr(*operand) {
                Term::Literal(literal) => Term::Literal(self.negated(*operand, literal)),
                operand => {
                    let dictionary = self.dictionaries(id).pop();
                    apply(self.known_method("Num", "negate", dictionary), vec![operand])
                }
            },
            ExprKind::App(function, arguments) => match self.hir.exprs[*function].kind {
                ExprKind::Con(con) if !self.hir.exprs[*function].counted => {
                    let arguments =
                        [self.dictionaries(*function), self.exprs(arguments)].into_iter().flatten().collect();
                    self.construct(con, arguments)
                }
                _ => apply(self.expr(*function), self.exprs(arguments)),
            },
            ExprKind::RightSection(operator, operand) => {
                let (operator, operand) = (self.expr(*operator), self.expr(*operand));
                if matches!(operand, Term::Literal(_)) {
                    let left = self.fresh();
                    return lambda(vec![left], apply(operator, vec![Term::Var(left), operand]));
                }
                self.named(operand, |this, right| {
                    let left = this.fresh();
                    lambda(vec![left], apply(operator, variables(&[left, right])))
                })
            }
            ExprKind::Paren(inner) | ExprKind::TypeApp(inner, _) => self.expr(*inner),
            ExprKind::Annotated(inner, _) => apply(self.expr(*inner), self.dictionaries(id)),
            ExprKind::Tuple(components) => {
                Term::Construct(self.constructor(ConId::tuple(components.len())), self.exprs(components))
            }
            ExprKind::List(elements) => self.list(elements),
            ExprKind::Lambda(matching) => self.function(matching),
            ExprKind::Case(subjects, matching) => {
                let subjects = self.exprs(subjects);
                self.case_of(subjects, matching)
            }
            ExprKind::If(condition, yes, no) => {
                let (condition, yes, no) = (self.expr(*condition), self.expr(*yes), self.expr(*no));
                self.branch(condition, yes, no)
            }
            ExprKind::Let(groups, body) => self.block(groups, &mut |this| this.expr(*body)),
            ExprKind::Do(stmts, last) => self.do_block(id, stmts, *last),
            ExprKind::Comprehension(stmts, element) => self.comprehension(stmts, *element, &self.nil()),
            ExprKind::Test(inner, _) => match self.env.known_value(self.checked.inference.tests[&id].wrapper()) {
                Some(wrapper) => apply(apply(Term::Global(wrapper), self.dictionaries(id)), vec![self.expr(*inner)]),
                None => Term::Halt(self.scope.site),
            },
            ExprKind::Failure(message) => self.failure(expr.span, message),
            ExprKind::Hole | ExprKind::Error => Term::Halt(self.number(Site::Expr(id))),
        }
    }

    /// A long list is joined from pieces, since a term is dropped by recursion and a browser's stack is small.
    fn list(&mut self, elements: &[ExprId]) -> Term {
        const PIECE: usize = 128;
        if elements.len() <= PIECE {
            return self.exprs(elements).into_iter().rev().fold(self.nil(), |rest, element| self.cons(element, rest));
        }
        let pieces: Vec<_> =
            elements.chunks(elements.len().div_ceil(PIECE).max(PIECE)).map(|piece| self.list(piece)).collect();
        pieces.into_iter().rev().fold(self.nil(), |rest, piece| apply(self.known("++"), vec![piece, rest]))
    }

    pub(crate) fn nil(&self) -> Term {
        Term::Construct(self.constructor(ConId::NIL), Vec::new())
    }

    pub(crate) fn cons(&self, element: Term, rest: Term) -> Term {
        Term::Construct(self.constructor(ConId::CONS), vec![element, rest])
    }

    pub(crate) fn local(&self, id: LocalId) -> Term {
        match (self.scope.locals.get(&id), self.hir.locals[id].global) {
            (Some(variable), _) => Term::Var(*variable),
            (None, Some(global)) => Term::Global(global),
            (None, None) => Term::Halt(self.scope.site),
        }
    }

    /// A global applied to its dictionaries. A method is taken straight from the first of them.
    pub(crate) fn global(&self, id: GlobalId, mut dictionaries: Vec<Term>) -> Term {
        if let ValueSort::Method(class) = self.env.value(id).sort
            && !dictionaries.is_empty()
        {
            let class = self.env.class(class);
            let position = class.methods.iter().position(|method| method.selector == id).unwrap_or_default();
            let method = Term::Select((class.superclasses.len() + position) as u16, Box::new(dictionaries.remove(0)));
            return apply(method, dictionaries);
        }
        apply(Term::Global(id), dictionaries)
    }

    /// A constructor applied to its dictionaries and any number of its fields.
    fn construct(&mut self, id: ConId, mut arguments: Vec<Term>) -> Term {
        let (info, constructor) = (self.env.con(id), self.constructor(id));
        let arity = constructor.arity as usize;
        if arguments.len() < arity {
            let fields = self.fresh_many(arity);
            let saturated = self.construct(id, variables(&fields));
            return apply(lambda(fields, saturated), arguments);
        }
        let extra = arguments.split_off(arity);
        if matches!(self.env.ty(info.owner).shape, TypeShape::Newtype(_)) {
            return apply(arguments.swap_remove(arity - 1), extra);
        }
        let mut forced = Vec::new();
        for (field, _) in arguments[arity - info.arity()..].iter_mut().zip(&info.strict).filter(|(_, strict)| **strict)
        {
            let binder = self.fresh();
            forced.push((std::mem::replace(field, Term::Var(binder)), binder));
        }
        let force = |body, (scrutinee, binder)| {
            Term::Case(Box::new(Case { scrutinee, binder, branches: Vec::new(), default: Some(body) }))
        };
        apply(forced.into_iter().rev().fold(Term::Construct(constructor, arguments), force), extra)
    }

    /// The primitive number type of an expression, if it has one.
    pub(crate) fn number_type(&self, id: ExprId) -> Option<TypeId> {
        if self.checked.untyped {
            return None;
        }
        self.checked.table.head_con(self.checked.inference.types.get(id)?).filter(|ty| types::is_number(*ty))
    }

    fn literal(&mut self, id: ExprId, literal: &ast::Literal) -> Term {
        let (digits, exponent) = match literal {
            ast::Literal::Char(code) => return Term::Literal(Literal::Char(*code)),
            ast::Literal::String(text) => return Term::Literal(Literal::String(text.clone())),
            ast::Literal::Integer(value) => (value, None),
            ast::Literal::Fractional { digits, exponent } => (digits, Some(*exponent)),
        };
        let decimal = || format!("{digits}e{}", exponent.unwrap_or(0));
        let plain = if exponent.is_some() { types::DOUBLE } else { types::INTEGER };
        Term::Literal(match self.number_type(id).or((self.is_plain || self.checked.untyped).then_some(plain)) {
            Some(types::DOUBLE) => Literal::Double(decimal().parse().unwrap_or(f64::NAN)),
            Some(types::FLOAT) => Literal::Float(decimal().parse().unwrap_or(f32::NAN)),
            Some(types::INT) => Literal::Int((digits & BigInt::from(u64::MAX)).to_u64().unwrap_or_default() as i64),
            Some(_) => integer(digits.clone()),
            None => return self.overloaded(id, digits, exponent),
        })
    }

    fn overloaded(&mut self, id: ExprId, digits: &BigInt, exponent: Option<i32>) -> Term {
        let dictionary = self.dictionaries(id).pop().or(Some(Term::Halt(self.scope.site)));
        let Some(exponent) = exponent else {
            return apply(
                self.known_method("Num", "fromInteger", dictionary),
                vec![Term::Literal(integer(digits.clone()))],
            );
        };
        let power = |exponent: i32| BigInt::from(10).pow(exponent.max(0).unsigned_abs());
        let ratio = [digits * power(exponent), power(-exponent)].map(|part| Term::Literal(integer(part)));
        apply(
            self.known_method("Fractional", "fromRational", dictionary),
            vec![apply(self.known("ratioLiteral"), ratio.into())],
        )
    }

    fn negated(&self, operand: ExprId, literal: Literal) -> Literal {
        match literal {
            Literal::Int(value) if self.number_type(operand) == Some(types::INT) => Literal::Int(value.wrapping_neg()),
            Literal::Int(value) => integer(-BigInt::from(value)),
            Literal::Big(value) => integer(-value),
            Literal::Double(value) => Literal::Double(-value),
            Literal::Float(value) => Literal::Float(-value),
            text => text,
        }
    }
}

fn integer(value: BigInt) -> Literal {
    value.to_i64().map_or(Literal::Big(value), Literal::Int)
}
