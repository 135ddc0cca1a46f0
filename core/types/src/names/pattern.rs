//! Resolving patterns.

use faultline_ids::ConId;
use faultline_syntax::ast::{self, Literal, Piece};
use faultline_syntax::{Diagnostic, Name, Span};
use num_traits::Signed;
use rustc_hash::FxHashMap;

use super::fixity::{self, Operator, Step, Token};
use super::{Resolver, errors};
use crate::Value;
use crate::hir::{ExprKind, LocalId, PatternId, PatternKind};

/// Where a pattern's variables come from.
pub(super) enum Binders<'a> {
    /// Each is new and comes into scope at once. These are the ones so far.
    New(Vec<LocalId>),
    /// A block has made them already.
    Declared(&'a FxHashMap<Name, LocalId>),
}

impl Resolver<'_, '_> {
    /// Leaves the patterns' variables in scope.
    pub(super) fn patterns(&mut self, patterns: &[ast::Pattern]) -> Vec<PatternId> {
        self.each_pattern(patterns, &mut Binders::New(Vec::new()))
    }

    fn each_pattern(&mut self, patterns: &[ast::Pattern], binders: &mut Binders) -> Vec<PatternId> {
        patterns.iter().map(|pattern| self.pattern(pattern, binders)).collect()
    }

    pub(super) fn pattern(&mut self, pattern: &ast::Pattern, binders: &mut Binders) -> PatternId {
        use ast::PatternKind as Ast;
        let span = pattern.span;
        let kind = match &pattern.kind {
            Ast::Wildcard => PatternKind::Wildcard,
            Ast::Var(name) => PatternKind::Var(self.binder(name, span, binders)),
            Ast::Literal(literal) => self.literal_pattern(literal, span),
            Ast::Con(path, fields) => {
                let (con, fields) = (self.con(path), self.each_pattern(fields, binders));
                self.con_pattern(con, fields, span)
            }
            Ast::Infix(pieces) => return self.infix_pattern(pieces, binders),
            Ast::Record(path, fields) => self.record_pattern(path, fields, binders),
            Ast::Paren(inner) => return self.pattern(inner, binders),
            Ast::Tuple(components) => {
                let con = self.check_tuple_size(components.len(), span).then(|| ConId::tuple(components.len()));
                let components = self.each_pattern(components, binders);
                self.con_pattern(con, components, span)
            }
            Ast::List(elements) => {
                let elements = self.each_pattern(elements, binders);
                let cons = |rest, element| PatternKind::Con(ConId::CONS, vec![element, self.add_pattern(span, rest)]);
                elements.into_iter().rev().fold(PatternKind::Con(ConId::NIL, Vec::new()), cons)
            }
            Ast::As(name, inner) => {
                PatternKind::As(self.binder(&name.name, name.span, binders), self.pattern(inner, binders))
            }
            Ast::Lazy(inner) => PatternKind::Lazy(self.pattern(inner, binders)),
            Ast::Bang(inner) => PatternKind::Bang(self.pattern(inner, binders)),
            Ast::View(view, inner) => PatternKind::View(self.expr(view), self.pattern(inner, binders)),
            Ast::Annotated(inner, ty) => PatternKind::Annotated(self.pattern(inner, binders), ty.clone()),
        };
        self.add_pattern(span, kind)
    }

    pub(super) fn binder(&mut self, name: &Name, span: Span, binders: &mut Binders) -> LocalId {
        match binders {
            Binders::Declared(declared) => {
                declared.get(name).copied().unwrap_or_else(|| self.local(name.clone(), span))
            }
            Binders::New(earlier) => {
                if let Some(first) = self.locals.get(name).filter(|id| earlier.contains(id)) {
                    self.cx.report(errors::repeated_variable(name, span, self.hir.locals[*first].span));
                }
                let id = self.local(name.clone(), span);
                self.bring_into_scope(id);
                earlier.push(id);
                id
            }
        }
    }

    fn literal_pattern(&mut self, literal: &Literal, span: Span) -> PatternKind {
        let magnitude = match literal {
            Literal::Integer(value) if value.is_negative() => Some(Literal::Integer(-value)),
            Literal::Fractional { digits, exponent } if digits.is_negative() => {
                Some(Literal::Fractional { digits: -digits, exponent: *exponent })
            }
            _ => None,
        };
        let kind = self.literal(magnitude.as_ref().unwrap_or(literal), span);
        let value = self.add(span, kind);
        PatternKind::Literal(if magnitude.is_some() { self.add(span, ExprKind::Negate(value)) } else { value })
    }

    fn con_pattern(&mut self, con: Option<ConId>, fields: Vec<PatternId>, span: Span) -> PatternKind {
        let Some(con) = con else { return PatternKind::Error(fields) };
        let info = self.cx.env.con(con);
        if info.arity() == fields.len() {
            return PatternKind::Con(con, fields);
        }
        let (name, wanted) = (&info.name, errors::count(info.arity(), "field"));
        let message =
            format!("`{name}` has {wanted}, but this pattern gives it {}", errors::count(fields.len(), "field"));
        let mut error = Diagnostic::error("pattern-arity", span, message);
        if fields.is_empty() {
            error = error.help(format!(
                "put brackets round a constructor and its fields: `({name}{})`",
                " _".repeat(info.arity())
            ));
        }
        self.cx.report(error);
        PatternKind::Error(fields)
    }

    fn infix_pattern(&mut self, pieces: &[Piece<ast::Pattern>], binders: &mut Binders) -> PatternId {
        let token = |piece: &Piece<ast::Pattern>| match piece {
            Piece::Operand(operand) => Some(Token::Operand(self.pattern(operand, binders))),
            Piece::Operator(path) => {
                let con = self.con(path);
                let fixity = con.map(|con| self.cx.env.fixity(Value::Con(con))).unwrap_or_default();
                Some(Token::Operator(Operator { meaning: Some(con), name: path.name.clone(), span: path.span, fixity }))
            }
            Piece::Minus(_) => None,
        };
        let tokens = pieces.iter().filter_map(token).collect();
        let mut stack = Vec::new();
        for step in fixity::postfix(self.cx, tokens) {
            match step {
                Step::Operand(id) => stack.push(id),
                Step::Apply(con) => {
                    let fields = stack.split_off(stack.len() - 2);
                    let span = self.hir.patterns[fields[0]].span.to(self.hir.patterns[fields[1]].span);
                    let kind = self.con_pattern(con, fields, span);
                    stack.push(self.add_pattern(span, kind));
                }
                Step::Negate(_) => {}
            }
        }
        stack.pop().expect("operands and operators alternate")
    }
}
