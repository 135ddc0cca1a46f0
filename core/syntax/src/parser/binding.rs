//! Signatures, fixities and equations (Report 4.4), and the guards and statements that they share with expressions.

use num_traits::ToPrimitive;

use super::layout::Holds;
use super::names::unqualified;
use super::{Parsed, Parser};
use crate::Diagnostic;
use crate::ast::{
    Associativity, Clause, Decl, DeclKind, Fixity, Guarded, Ident, Literal, Pattern, PatternKind, Rhs, Stmt, StmtKind,
    Type,
};
use crate::token::Kind;

impl Parser<'_> {
    /// The block after `let` or `where`.
    pub(super) fn local_declarations(&mut self) -> Parsed<Vec<Decl>> {
        let mut decls = Vec::new();
        self.block(Holds::Declarations, &mut |parser| {
            parser.binding().map(|decl| push_merged(&mut decls, Some(decl)))
        })?;
        Ok(decls)
    }

    pub(super) fn binding(&mut self) -> Parsed<Decl> {
        let start = self.token().span;
        let kind = if self.at(Kind::Infix) {
            self.fixity()?
        } else if self.peek().starts_top_declaration() {
            return Err(self.not_local());
        } else if self.peek_name() == Kind::VarId
            && matches!(self.nth(self.name_length()), Kind::Comma | Kind::DoubleColon)
        {
            self.signature_or_typed_binding()?
        } else {
            self.equation()?
        };
        Ok(Decl { span: self.since(start), kind })
    }

    fn equation(&mut self) -> Parsed<DeclKind> {
        let (first, start) = (self.index, self.token().span);
        let has_body = self.ahead().any(|(_, kind)| matches!(kind, Kind::Equals | Kind::Bar));
        if !has_body && self.text_at(first + 1) == ":" && self.at(Kind::VarId) {
            return Err(self.single_colon(self.token_at(first + 1).span));
        }
        match self.function_head() {
            Ok(Some((name, patterns))) => {
                let rhs = self.rhs(Kind::Equals)?;
                Ok(DeclKind::Function(name, vec![Clause { span: self.since(start), patterns, rhs }]))
            }
            Ok(None) => self.pattern_binding(),
            // What has no `=` was hardly meant as patterns.
            Err(error) if !has_body && error.code == "pattern" => Err(self.no_definition(first)),
            Err(error) => Err(error),
        }
    }

    fn fixity(&mut self) -> Parsed<DeclKind> {
        let keyword = self.bump();
        let associativity = match self.source(keyword) {
            "infixl" => Associativity::Left,
            "infixr" => Associativity::Right,
            _ => Associativity::None,
        };
        let mut fixity = Fixity { associativity, ..Fixity::default() };
        if let Some(Literal::Integer(level)) = self.peek_literal() {
            fixity.precedence = level.to_u8().filter(|level| *level <= 9).ok_or_else(|| {
                self.mistake("precedence", "a precedence is from 0 to 9", "9 binds most tightly, and 0 least")
            })?;
            self.bump();
        }
        Ok(DeclKind::Fixity(fixity, self.separated(Kind::Comma, |parser| unqualified(parser.operator()?))?))
    }

    pub(super) fn signature(&mut self) -> Parsed<(Vec<Ident>, Type)> {
        let names = self.separated(Kind::Comma, Self::variable)?;
        self.expect(Kind::DoubleColon, "`::`")?;
        Ok((names, self.ty()?))
    }

    fn signature_or_typed_binding(&mut self) -> Parsed<DeclKind> {
        let start = self.index;
        let (names, ty) = self.signature()?;
        // An `=` on a later line more likely belongs to an equation that is indented by mistake.
        let binds = self.at(Kind::Equals) && (self.token().starts_line || self.line_start(self.index) <= start);
        match &names[..] {
            [only] if binds => {
                let variable = Pattern { span: only.span, kind: PatternKind::Var(only.name.clone()) };
                let pattern =
                    Pattern { span: self.since(only.span), kind: PatternKind::Annotated(variable.into(), ty) };
                Ok(DeclKind::Pattern(pattern, self.rhs(Kind::Equals)?))
            }
            _ => Ok(DeclKind::Signature(names, ty)),
        }
    }

    fn pattern_binding(&mut self) -> Parsed<DeclKind> {
        if self.at(Kind::ConId) && self.nth(1) == Kind::DoubleColon {
            let message =
                format!("`{}` starts with a capital letter, so it cannot name a function", self.text_at(self.index));
            return Err(self.mistake("capital-name", &message, "only types, constructors and modules have capitals"));
        }
        let pattern = self.pattern()?;
        Ok(DeclKind::Pattern(pattern, self.rhs(Kind::Equals)?))
    }

    /// The left side of an equation, unless a pattern is what is bound.
    fn function_head(&mut self) -> Parsed<Option<(Ident, Vec<Pattern>)>> {
        let is_variable = self.peek_name() == Kind::VarId;
        let after_name = self.nth(self.name_length());
        if !(is_variable && after_name.starts_atomic_pattern()) && self.defines_operator() {
            let left = self.operator_pattern()?;
            if self.at_word("==") && !self.ahead().any(|(_, kind)| matches!(kind, Kind::Equals | Kind::Bar)) {
                return Err(self.missing_body(Kind::Equals));
            }
            let name = unqualified(self.operator()?)?;
            return Ok(Some((name, vec![left, self.operator_pattern()?])));
        }
        let (name, mut patterns) = if is_variable && !matches!(after_name, Kind::At | Kind::ConSym | Kind::Backtick) {
            (self.variable()?, Vec::new())
        } else if self.at_bracketed_head() {
            let opener = self.open();
            let head =
                self.nested(Self::function_head)?.ok_or_else(|| self.unexpected("a function and its arguments"))?;
            self.close(opener)?;
            head
        } else {
            return Ok(None);
        };
        patterns.extend(self.atomic_patterns()?);
        Ok(Some((name, patterns)))
    }

    /// Whether the left side is like `(f . g) x`.
    fn at_bracketed_head(&self) -> bool {
        self.at(Kind::OpenParen)
            && self.peek_name() == Kind::OpenParen
            && self.ahead().nth(1).is_some_and(|(_, kind)| kind.starts_atomic_pattern())
    }

    /// Whether the left side is like `x <+> y`.
    fn defines_operator(&self) -> bool {
        let mut previous = Kind::ConSym;
        let in_left_side = |kind: Kind| {
            kind.starts_atomic_pattern()
                || matches!(kind, Kind::VarSym | Kind::ConSym | Kind::Backtick | Kind::At | Kind::OpenBrace)
        };
        self.ahead().take_while(|(_, kind)| in_left_side(*kind)).any(|(index, kind)| {
            let follows_operator = std::mem::replace(&mut previous, kind) == Kind::ConSym;
            match kind {
                Kind::VarSym => !follows_operator,
                Kind::Backtick => (self.token_at(index + 1).kind, self.token_at(index + 2).kind) == (Kind::VarId, kind),
                _ => false,
            }
        })
    }

    /// What follows the patterns of an equation or an alternative. `mark` is `=` or `->`.
    pub(super) fn rhs(&mut self, mark: Kind) -> Parsed<Rhs> {
        let mut bodies = Vec::new();
        while self.at(Kind::Bar) {
            bodies.push(self.guarded(mark)?);
        }
        if bodies.is_empty() {
            if !self.eat(mark) {
                return Err(self.missing_body(mark));
            }
            let body = self.expression()?;
            bodies.push(Guarded { span: body.span, guards: Vec::new(), body });
        }
        let decls = self.after(Kind::Where, |parser| parser.nested(Self::local_declarations))?;
        Ok(Rhs { bodies, decls: decls.unwrap_or_default() })
    }

    pub(super) fn guarded(&mut self, mark: Kind) -> Parsed<Guarded> {
        let start = self.bump();
        let guards = self.separated(Kind::Comma, Self::statement)?;
        if !self.eat(mark) {
            return Err(self.guard_without_body(self.since(start), mark));
        }
        let body = self.expression()?;
        Ok(Guarded { span: self.since(start), guards, body })
    }

    /// A statement of a `do` block, a comprehension or a guard.
    pub(super) fn statement(&mut self) -> Parsed<Stmt> {
        let start = self.token().span;
        let kind = if self.eat(Kind::Let) {
            let decls = self.nested(Self::local_declarations)?;
            if self.at(Kind::In) { StmtKind::Expr(self.let_body(start, decls)?) } else { StmtKind::Let(decls) }
        } else if self.binds_pattern() {
            let pattern = self.pattern()?;
            self.expect(Kind::LeftArrow, "`<-`")?;
            StmtKind::Bind(pattern, self.expression()?)
        } else {
            StmtKind::Expr(self.expression()?)
        };
        Ok(Stmt { span: self.since(start), kind })
    }

    /// Whether the statement that is next has a `<-`.
    fn binds_pattern(&self) -> bool {
        let mut in_type = false;
        let stop = self.ahead().find(|&(index, kind)| {
            in_type |= kind == Kind::DoubleColon;
            match kind {
                Kind::ConSym | Kind::Backtick | Kind::At | Kind::OpenBrace | Kind::DoubleColon => false,
                Kind::RightArrow | Kind::DoubleArrow => !in_type,
                Kind::VarSym => !in_type && self.text_at(index) != "-",
                // A variable with arguments starts no pattern.
                _ if index == self.index + 1 && self.at(Kind::VarId) => true,
                _ => !kind.starts_atomic_pattern(),
            }
        });
        matches!(stop, Some((_, Kind::LeftArrow)))
    }

    /// The statements after `do`.
    pub(super) fn do_block(&mut self) -> Parsed<Vec<Stmt>> {
        let keyword = self.bump();
        let statements = self.block_of(Holds::Statements, Self::statement)?;
        let error = match statements.last() {
            Some(Stmt { kind: StmtKind::Expr(_), .. }) => return Ok(statements),
            _ if self.ended_by_slip() => return Err(self.leftover()),
            Some(last) => Diagnostic::error("last-statement", last.span, "a `do` block must end with an expression")
                .help("add a last line that uses the name, such as one with `return`, lined up with the others"),
            None => Diagnostic::error("empty-do", keyword, "this `do` has no statements").help(
                "they must be indented further than the line that the enclosing definition or statement starts on",
            ),
        };
        Err(error.into())
    }
}

/// Adds a declaration, as one more equation of the function before it if it is that.
pub(super) fn push_merged(decls: &mut Vec<Decl>, decl: Option<Decl>) {
    let Some(mut decl) = decl else { return };
    if let Some(last) = decls.last_mut()
        && let DeclKind::Function(earlier_name, earlier) = &mut last.kind
        && let DeclKind::Function(name, clauses) = &mut decl.kind
        && earlier_name.name == name.name
        && !earlier[0].patterns.is_empty()
        && !clauses[0].patterns.is_empty()
    {
        earlier.append(clauses);
        last.span = last.span.to(decl.span);
    } else {
        decls.push(decl);
    }
}
