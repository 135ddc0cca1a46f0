//! Expressions (Report 3), but for those in brackets.

use super::layout::Holds;
use super::{Parsed, Parser};
use crate::ast::{Clause, Decl, Expr, ExprKind, Piece};
use crate::token::Kind;
use crate::{Diagnostic, Extension, Span};

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        self.nested(|parser| {
            let body = parser.operator_sequence()?;
            if parser.eat(Kind::DoubleColon) { parser.annotation(body) } else { Ok(body) }
        })
    }

    fn annotation(&mut self, body: Expr) -> Parsed<Expr> {
        let ty = self.ty()?;
        Ok(self.expr(body.span, ExprKind::Annotated(body.into(), ty)))
    }

    pub(super) fn expr(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { span: self.since(start), kind }
    }

    /// Stops before an operator that ends a section.
    pub(super) fn operator_sequence(&mut self) -> Parsed<Expr> {
        let start = self.token().span;
        let mut pieces = Vec::new();
        loop {
            if self.at_word("-") && !self.at_tight_minus() {
                pieces.push(Piece::Minus(self.bump()));
            }
            let operand = self.application()?;
            let continues = self.peek_operator().is_some() && !self.at_closing_operator();
            if !continues && pieces.is_empty() {
                return Ok(operand);
            }
            pieces.push(Piece::Operand(operand));
            if !continues {
                return Ok(self.expr(start, ExprKind::Infix(pieces)));
            }
            pieces.push(Piece::Operator(self.operator()?));
        }
    }

    pub(super) fn at_closing_operator(&self) -> bool {
        self.peek_operator().is_some() && self.nth(if self.at(Kind::Backtick) { 3 } else { 1 }) == Kind::CloseParen
    }

    /// Whether an extension makes the `-` that is next a part of the atom after it.
    pub(super) fn at_tight_minus(&self) -> bool {
        self.token().is_prefix
            && self.at_word("-")
            && (self.has(Extension::LexicalNegation)
                || (self.has(Extension::NegativeLiterals) && self.number_follows()))
    }

    fn application(&mut self) -> Parsed<Expr> {
        let is_open = self.peek().starts_open_expression();
        let function = if is_open { self.open_expression()? } else { self.argument()? };
        if is_open && !self.has(Extension::BlockArguments) { Ok(function) } else { self.arguments(function) }
    }

    fn arguments(&mut self, mut function: Expr) -> Parsed<Expr> {
        let depth = self.depth;
        loop {
            let mut arguments = Vec::new();
            while let Some(argument) = self.next_argument()? {
                arguments.push(argument);
            }
            if !arguments.is_empty() {
                function = self.expr(function.span, ExprKind::App(function.into(), arguments));
            }
            if !(self.at(Kind::At) && self.token().is_prefix) {
                self.depth = depth;
                return Ok(function);
            }
            self.bump();
            self.deepen()?;
            let ty = self.atomic_type()?;
            function = self.expr(function.span, ExprKind::TypeApp(function.into(), ty));
        }
    }

    fn next_argument(&mut self) -> Parsed<Option<Expr>> {
        if self.peek().starts_atom() || self.at_tight_minus() {
            self.argument().map(Some)
        } else if !self.peek().starts_open_expression() {
            Ok(None)
        } else if self.has(Extension::BlockArguments) {
            self.open_expression().map(Some)
        } else {
            Err(self.unbracketed_argument())
        }
    }

    /// An atom, with any record braces after it.
    fn argument(&mut self) -> Parsed<Expr> {
        let mut value = self.atom()?;
        let depth = self.depth;
        while self.at(Kind::OpenBrace) {
            self.deepen()?;
            value = self.record(value)?;
        }
        self.depth = depth;
        Ok(value)
    }

    fn atom(&mut self) -> Parsed<Expr> {
        let start = self.token().span;
        let kind = match self.peek_name() {
            Kind::VarId => ExprKind::Var(self.name()),
            Kind::ConId => ExprKind::Con(self.name()),
            Kind::Literal => ExprKind::Literal(self.literal()),
            Kind::Underscore => {
                self.bump();
                ExprKind::Hole
            }
            Kind::OpenParen | Kind::OpenBracket => self.bracketed_expression()?,
            _ if self.at_tight_minus() => self.tight_negation()?,
            _ => return Err(self.missing_expression()),
        };
        Ok(self.expr(start, kind))
    }

    fn tight_negation(&mut self) -> Parsed<ExprKind> {
        let minus = self.bump();
        let operand = self.nested(Self::argument)?;
        Ok(ExprKind::Paren(
            self.expr(minus, ExprKind::Infix(vec![Piece::Minus(minus), Piece::Operand(operand)])).into(),
        ))
    }

    fn open_expression(&mut self) -> Parsed<Expr> {
        let start = self.token().span;
        let kind = match (self.peek(), self.nth(1)) {
            (Kind::Backslash, Kind::Case) => self.lambda_case(),
            (Kind::Backslash, _) => self.lambda(),
            (Kind::If, Kind::Bar | Kind::OpenBrace) => self.multi_way_if(),
            (Kind::If, _) => self.conditional(),
            (Kind::Case, _) => self.case(),
            (Kind::Do, _) => self.do_block().map(ExprKind::Do),
            _ => {
                self.bump();
                let decls = self.local_declarations()?;
                return self.let_body(start, decls);
            }
        }?;
        Ok(self.expr(start, kind))
    }

    /// What follows the declarations of the `let` at `keyword`.
    pub(super) fn let_body(&mut self, keyword: Span, decls: Vec<Decl>) -> Parsed<Expr> {
        if !self.eat(Kind::In) {
            let error = Diagnostic::error("missing-in", keyword, "this `let` has no `in`")
                .help("outside a `do` block, `let` is followed by `in` and the expression that uses the names");
            return Err(self.missing_keyword(Kind::In, error));
        }
        let body = self.expression()?;
        Ok(self.expr(keyword, ExprKind::Let(decls, body.into())))
    }

    fn lambda(&mut self) -> Parsed<ExprKind> {
        self.bump();
        if self.at_word("cases") && self.has(Extension::LambdaCase) {
            return Err(self.unsupported("`\\cases`"));
        }
        let patterns = self.atomic_patterns()?;
        if patterns.is_empty() {
            return Err(self.unexpected("the function's argument"));
        }
        if !self.eat(Kind::RightArrow) {
            return Err(self.missing_body(Kind::RightArrow));
        }
        Ok(ExprKind::Lambda(patterns, self.expression()?.into()))
    }

    fn lambda_case(&mut self) -> Parsed<ExprKind> {
        self.bump();
        self.require(Extension::LambdaCase, "`\\case`")?;
        self.bump();
        self.block_of(Holds::Alternatives, Self::alternative).map(ExprKind::LambdaCase)
    }

    fn conditional(&mut self) -> Parsed<ExprKind> {
        let keyword = self.bump();
        let condition = self.expression()?.into();
        if !self.eat_branch_keyword(Kind::Then) {
            let error = Diagnostic::error("missing-then", keyword, "this `if` has no `then`")
                .help("write `if condition then one else other`");
            return Err(self.missing_keyword(Kind::Then, error));
        }
        let consequent = self.expression()?.into();
        if !self.eat_branch_keyword(Kind::Else) {
            let error = Diagnostic::error("missing-else", keyword, "this `if` has no `else`")
                .help("an `if` always gives a value, so it needs both branches; in a `do` block, `else return ()` does nothing");
            return Err(self.missing_keyword(Kind::Else, error));
        }
        Ok(ExprKind::If(condition, consequent, self.expression()?.into()))
    }

    fn multi_way_if(&mut self) -> Parsed<ExprKind> {
        self.require(Extension::MultiWayIf, "an `if` with guards")?;
        self.bump();
        let branches = self.block_of(Holds::Guards, |parser| parser.guarded(Kind::RightArrow))?;
        if branches.is_empty() { Err(self.unexpected("a guard")) } else { Ok(ExprKind::MultiIf(branches)) }
    }

    fn case(&mut self) -> Parsed<ExprKind> {
        let keyword = self.bump();
        let scrutinee = self.expression()?.into();
        if !self.eat(Kind::Of) {
            let error = Diagnostic::error("missing-of", keyword, "this `case` has no `of`")
                .help("write `case value of`, and then the alternatives");
            return Err(self.missing_keyword(Kind::Of, error));
        }
        Ok(ExprKind::Case(scrutinee, self.block_of(Holds::Alternatives, Self::alternative)?))
    }

    fn alternative(&mut self) -> Parsed<Clause> {
        let pattern = self.operator_pattern()?;
        let rhs = self.rhs(Kind::RightArrow)?;
        Ok(Clause { span: self.since(pattern.span), patterns: vec![pattern], rhs })
    }
}
