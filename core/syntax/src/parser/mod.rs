//! Tokens to a tree, by recursive descent.
//!
//! Invariant: the parser never backtracks. Where the grammar needs it, it looks ahead over the tokens of one level,
//! stepping across brackets, so its time is linear in the text.

mod binding;
mod bracket;
mod data;
mod declaration;
mod expression;
mod indentation;
mod layout;
mod module;
mod names;
mod pattern;
mod slip;
mod types;

use crate::lexer::{Lexed, lex};
use crate::token::{Kind, Token};
use crate::{Diagnostic, Extension, Extensions, NESTING_LIMIT, Span, pragma};
use layout::Layout;

/// The error is boxed to keep the frames of the recursion small.
type Parsed<T> = Result<T, Box<Diagnostic>>;

pub(crate) struct Parser<'a> {
    text: &'a str,
    lexed: Lexed,
    /// The next token.
    index: usize,
    layout: Layout,
    depth: u32,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, extensions: Extensions) -> Self {
        Self { text, lexed: lex(text, extensions), index: 0, layout: Layout::default(), depth: 0 }
    }

    /// Parses the whole text as one thing.
    pub fn whole<T>(mut self, parse: fn(&mut Self) -> Parsed<T>) -> Result<T, Diagnostic> {
        let result = parse(&mut self).map_err(|error| *error)?;
        if self.at(Kind::End) { Ok(result) } else { Err(*self.leftover()) }
    }

    fn token_at(&self, index: usize) -> Token {
        self.lexed.tokens[index.min(self.lexed.tokens.len() - 1)]
    }

    /// The next token, whatever layout makes of it.
    fn token(&self) -> Token {
        self.lexed.tokens[self.index]
    }

    fn previous(&self) -> Token {
        self.token_at(self.index.saturating_sub(1))
    }

    /// The kind of a later token, whatever layout makes of it.
    fn nth(&self, distance: usize) -> Kind {
        self.token_at(self.index + distance).kind
    }

    fn source(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    fn text_at(&self, index: usize) -> &'a str {
        self.source(self.token_at(index).span)
    }

    fn at(&self, kind: Kind) -> bool {
        self.peek() == kind
    }

    /// Whether the next token is this name or operator, which is reserved only here.
    fn at_word(&self, word: &str) -> bool {
        matches!(self.peek(), Kind::VarId | Kind::VarSym) && self.text_at(self.index) == word
    }

    fn bump(&mut self) -> Span {
        let span = self.token().span;
        self.index = (self.index + 1).min(self.lexed.tokens.len() - 1);
        span
    }

    fn eat(&mut self, kind: Kind) -> bool {
        self.at(kind).then(|| self.bump()).is_some()
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.at_word(word).then(|| self.bump()).is_some()
    }

    fn expect(&mut self, kind: Kind, expected: &str) -> Parsed<Span> {
        if self.at(kind) { Ok(self.bump()) } else { Err(self.unexpected(expected)) }
    }

    /// Parses what `mark` introduces, if it is next.
    fn after<T>(&mut self, mark: Kind, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.eat(mark).then(|| parse(self)).transpose()
    }

    /// From `start` to the end of the last token taken.
    fn since(&self, start: Span) -> Span {
        start.to(self.previous().span)
    }

    /// One or more.
    fn separated<T>(&mut self, separator: Kind, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        loop {
            items.push(item(self)?);
            if !self.eat(separator) {
                return Ok(items);
            }
        }
    }

    /// Any number of items, with commas, inside the bracket that is next.
    fn bracketed<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let opener = self.open();
        let items = if self.peek().is_closer() { Vec::new() } else { self.separated(Kind::Comma, item)? };
        self.close(opener)?;
        Ok(items)
    }

    /// Takes an opening bracket, and gives its index for `close`.
    fn open(&mut self) -> usize {
        let opener = self.index;
        if self.token().kind == Kind::OpenBrace {
            self.suspend_layout();
        }
        self.bump();
        opener
    }

    fn close(&mut self, opener: usize) -> Parsed<()> {
        if self.token_at(opener).kind.closer() != Some(self.peek()) {
            return Err(self.unclosed(opener));
        }
        if self.at(Kind::CloseBrace) {
            self.resume_layout();
        }
        self.bump();
        Ok(())
    }

    /// The tokens from the next to the end of the item or of the brackets it is in. A bracketed group shows only its
    /// opener.
    fn ahead(&self) -> impl Iterator<Item = (usize, Kind)> {
        let following = |&index: &usize| Some(self.past(index)?).filter(|&next| !self.breaks_item(next));
        std::iter::successors(Some(self.index), following)
            .map(|index| (index, self.token_at(index).kind))
            .take_while(|(_, kind)| !kind.is_closer() && *kind != Kind::End)
    }

    /// The index after a token, or after the whole group if it is an opening bracket.
    fn past(&self, index: usize) -> Option<usize> {
        let token = self.token_at(index);
        match token.kind.closer() {
            Some(_) => (token.detail > 0).then_some(token.detail as usize + 1),
            None => Some(index + 1),
        }
    }

    /// Every cycle of the grammar passes through here.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        self.deepen()?;
        let result = parse(self);
        self.depth = depth;
        result
    }

    /// Counts one more level, until the enclosing `nested` ends.
    fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > NESTING_LIMIT {
            return Err(self.unsupported(&format!("code nested more than {NESTING_LIMIT} levels deep")));
        }
        Ok(())
    }

    fn has(&self, extension: Extension) -> bool {
        self.lexed.extensions.has(extension)
    }

    /// Fails at the next token unless the extension is on.
    fn require(&self, extension: Extension, what: &str) -> Parsed<()> {
        if self.has(extension) {
            return Ok(());
        }
        let help = format!("put `{}` at the top of the file", pragma::line_for(extension));
        Err(self.mistake("needs-extension", &format!("{what} needs a language extension"), &help))
    }

    fn unsupported(&self, what: &str) -> Box<Diagnostic> {
        Diagnostic::unsupported(self.token().span, what).into()
    }

    /// An error at the next token.
    fn mistake(&self, code: &'static str, message: &str, help: &str) -> Box<Diagnostic> {
        Diagnostic::error(code, self.token().span, message).help(help).into()
    }
}
