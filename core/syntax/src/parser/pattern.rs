//! Patterns (Report 3.17).

use super::names::unqualified;
use super::{Parsed, Parser};
use crate::ast::{Literal, Pattern, PatternKind, Piece};
use crate::token::Kind;
use crate::{Diagnostic, Extension, Span};

impl Parser<'_> {
    /// A pattern with an optional type.
    pub(super) fn pattern(&mut self) -> Parsed<Pattern> {
        let pattern = self.operator_pattern()?;
        Ok(match self.after(Kind::DoubleColon, Self::ty)? {
            Some(ty) => self.pattern_from(pattern.span, PatternKind::Annotated(pattern.into(), ty)),
            None => pattern,
        })
    }

    fn pattern_from(&self, start: Span, kind: PatternKind) -> Pattern {
        Pattern { span: self.since(start), kind }
    }

    pub(super) fn operator_pattern(&mut self) -> Parsed<Pattern> {
        let first = self.applied_pattern()?;
        if self.peek_operator() != Some(Kind::ConSym) {
            return Ok(first);
        }
        let start = first.span;
        let mut pieces = vec![Piece::Operand(first)];
        while self.peek_operator() == Some(Kind::ConSym) {
            pieces.push(Piece::Operator(self.operator()?));
            pieces.push(Piece::Operand(self.applied_pattern()?));
        }
        Ok(self.pattern_from(start, PatternKind::Infix(pieces)))
    }

    fn applied_pattern(&mut self) -> Parsed<Pattern> {
        if self.at_word("-") && self.number_follows() {
            return Ok(self.negative_pattern());
        }
        let head = self.atomic_pattern()?;
        if !self.peek().starts_atomic_pattern() {
            return Ok(head);
        }
        match head.kind {
            PatternKind::Con(path, _) => {
                let arguments = self.atomic_patterns()?;
                Ok(self.pattern_from(head.span, PatternKind::Con(path, arguments)))
            }
            PatternKind::Var(name) if !self.token().starts_line => {
                let message = format!("`{name}` is not a constructor, so it cannot have arguments in a pattern");
                let help = "a pattern takes a value apart and cannot call a function; to test a value, use a guard";
                Err(Diagnostic::error("pattern", head.span, message).help(help).into())
            }
            _ => Ok(head),
        }
    }

    fn negative_pattern(&mut self) -> Pattern {
        let start = self.bump();
        let negated = match self.literal() {
            Literal::Integer(value) => Literal::Integer(-value),
            Literal::Fractional { digits, exponent } => Literal::Fractional { digits: -digits, exponent },
            other => other,
        };
        self.pattern_from(start, PatternKind::Literal(negated))
    }

    pub(super) fn atomic_patterns(&mut self) -> Parsed<Vec<Pattern>> {
        let mut patterns = Vec::new();
        while self.peek().starts_atomic_pattern() || (self.at_tight_minus() && self.number_follows()) {
            patterns.push(if self.at(Kind::VarSym) { self.negative_pattern() } else { self.atomic_pattern()? });
        }
        Ok(patterns)
    }

    fn atomic_pattern(&mut self) -> Parsed<Pattern> {
        let start = self.token().span;
        let kind = self.nested(Self::atomic_pattern_kind)?;
        Ok(self.pattern_from(start, kind))
    }

    fn atomic_pattern_kind(&mut self) -> Parsed<PatternKind> {
        if let Some(path) = self.built_in_constructor() {
            return Ok(PatternKind::Con(path, Vec::new()));
        }
        Ok(match self.peek_name() {
            Kind::VarId => self.variable_pattern()?,
            Kind::ConId => {
                let path = self.name();
                match self.peek() {
                    Kind::OpenBrace => PatternKind::Record(path, self.fields(Self::enclosed_pattern)?),
                    _ => PatternKind::Con(path, Vec::new()),
                }
            }
            Kind::Literal => PatternKind::Literal(self.literal()),
            Kind::OpenBracket => PatternKind::List(self.bracketed(Self::enclosed_pattern)?),
            Kind::OpenParen => match <[Pattern; 1]>::try_from(self.bracketed(Self::enclosed_pattern)?) {
                Ok([only]) => PatternKind::Paren(only.into()),
                Err(components) => PatternKind::Tuple(components),
            },
            _ if self.eat(Kind::Underscore) => PatternKind::Wildcard,
            _ if self.eat(Kind::Bang) => PatternKind::Bang(self.atomic_pattern()?.into()),
            _ if self.eat(Kind::Tilde) => PatternKind::Lazy(self.atomic_pattern()?.into()),
            _ => return Err(self.unexpected("a pattern")),
        })
    }

    fn variable_pattern(&mut self) -> Parsed<PatternKind> {
        let name = unqualified(self.name())?;
        if !self.at(Kind::At) {
            return Ok(PatternKind::Var(name.name));
        }
        let at = self.token().span;
        if at.start != name.span.end || at.end != self.token_at(self.index + 1).span.start {
            return Err(self.mistake("pattern", "`@` takes no space on either side", "write it like `whole@(x:xs)`"));
        }
        self.bump();
        Ok(PatternKind::As(name, self.atomic_pattern()?.into()))
    }

    /// One element between brackets, where a view pattern may stand.
    fn enclosed_pattern(&mut self) -> Parsed<Pattern> {
        let stop = self
            .ahead()
            .find(|(_, kind)| matches!(kind, Kind::Comma | Kind::DoubleColon | Kind::RightArrow | Kind::Equals));
        if !matches!(stop, Some((_, Kind::RightArrow))) || !self.is_closed_pattern() {
            let pattern = self.pattern()?;
            return if self.peek_operator().is_some() { Err(self.operator_in_pattern()) } else { Ok(pattern) };
        }
        self.require(Extension::ViewPatterns, "a pattern with `->` inside it")?;
        let view = self.expression()?;
        self.expect(Kind::RightArrow, "`->`")?;
        let pattern = self.nested(Self::enclosed_pattern)?;
        Ok(self.pattern_from(view.span, PatternKind::View(view.into(), pattern.into())))
    }

    /// In `(x:xs -> 1` the arrow is an alternative's, and the mistake is the missing bracket.
    fn is_closed_pattern(&self) -> bool {
        self.has(Extension::ViewPatterns)
            || self
                .ahead()
                .last()
                .and_then(|(index, _)| self.past(index))
                .is_some_and(|next| self.token_at(next).kind.is_closer())
    }
}
