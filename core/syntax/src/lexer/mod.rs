//! Text to tokens.
//!
//! Invariant: lexing cannot fail, and the last token is `End`. Characters are classed by the table that `Data.Char`
//! uses as well, where a generated automaton would put a second copy of Unicode in the page's download.

mod number;
mod stray;
mod text;

use crate::ast::Literal;
use crate::line_index::mark_length;
use crate::name::{continues_word, is_lower, is_space, is_symbol, is_upper, run_length};
use crate::token::{Kind, Token};
use crate::{Diagnostic, Extension, Extensions, Span, pragma};

const TAB_STOP: u32 = 8;

#[derive(Default)]
pub(crate) struct Lexed {
    pub tokens: Vec<Token>,
    pub literals: Vec<Literal>,
    /// Why each invalid token is so.
    pub invalid: Vec<Diagnostic>,
    pub comments: Vec<Span>,
    pub extensions: Extensions,
    /// About pragmas and tabs, which belong to no token.
    pub diagnostics: Vec<Diagnostic>,
}

pub(crate) fn lex(text: &str, extensions: Extensions) -> Lexed {
    let lexed = Lexed { extensions, ..Lexed::default() };
    let mut lexer =
        Lexer { text, offset: mark_length(text), column: 1, starts_line: true, saw_tab: false, open: vec![], lexed };
    if lexer.rest().starts_with("#!") {
        lexer.advance(run_length(lexer.rest(), |character| character != '\n'));
    }
    while let Some(first) = lexer.rest().chars().next() {
        lexer.lexeme(first);
    }
    (lexer.column, lexer.starts_line) = (0, true);
    lexer.push(Kind::End, 0, 0);
    lexer.lexed
}

struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    column: u32,
    starts_line: bool,
    saw_tab: bool,
    /// The brackets that are still open, as indices of tokens.
    open: Vec<usize>,
    lexed: Lexed,
}

impl<'a> Lexer<'a> {
    fn lexeme(&mut self, first: char) {
        match first {
            '{' if self.rest().starts_with("{-") => self.block_comment(),
            '(' => self.open_bracket(Kind::OpenParen),
            '[' => self.open_bracket(Kind::OpenBracket),
            '{' => self.open_bracket(Kind::OpenBrace),
            ')' => self.close_bracket(Kind::CloseParen),
            ']' => self.close_bracket(Kind::CloseBracket),
            '}' => self.close_bracket(Kind::CloseBrace),
            ',' => self.push(Kind::Comma, 1, 0),
            ';' => self.push(Kind::Semicolon, 1, 0),
            '`' => self.push(Kind::Backtick, 1, 0),
            '"' => self.literal(text::string(self.rest(), self.offset)),
            '\'' => self.literal(text::character(self.rest(), self.offset)),
            '0'..='9' => self.literal(number::number(self.rest(), self.offset, self.has(Extension::NumDecimals))),
            _ if is_space(first) => self.space(first),
            _ if is_lower(first) => {
                let length = run_length(self.rest(), continues_word);
                self.push(Kind::keyword(&self.rest()[..length]).unwrap_or(Kind::VarId), length, 0);
            }
            _ if is_upper(first) => self.capitalised(),
            _ if is_symbol(first) && !stray::is_dash(first) => self.symbols(),
            _ => self.invalid(stray::explain(first, self.offset), first.len_utf8()),
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn has(&self, extension: Extension) -> bool {
        self.lexed.extensions.has(extension)
    }

    fn span(&self, length: usize) -> Span {
        Span::new(self.offset, self.offset + length)
    }

    fn advance(&mut self, length: usize) {
        for character in self.rest()[..length].chars() {
            self.column = match character {
                '\n' => 1,
                '\t' => self.column.next_multiple_of(TAB_STOP) + 1,
                _ => self.column + 1,
            };
        }
        self.offset += length;
    }

    fn push(&mut self, kind: Kind, length: usize, detail: usize) {
        let starts_line = std::mem::take(&mut self.starts_line);
        let is_prefix = matches!(kind, Kind::VarSym | Kind::At) && self.is_prefix(length);
        let (span, column) = (self.span(length), self.column);
        self.lexed.tokens.push(Token { kind, span, column, starts_line, is_prefix, detail: detail as u32 });
        self.advance(length);
    }

    /// GHC's rule for a prefix occurrence of the operator of this length (GHC proposal 229).
    fn is_prefix(&self, length: usize) -> bool {
        let (before, after) = (&self.text[..self.offset], &self.rest()[length..]);
        let closes = before.ends_with(|last| ")]}\"".contains(last) || continues_word(last)) && !before.ends_with("-}");
        let opens =
            after.starts_with(|next| "([{\"".contains(next) || continues_word(next)) && !after.starts_with("{-");
        opens && !closes
    }

    fn invalid(&mut self, why: Diagnostic, length: usize) {
        self.push(Kind::Invalid, length, self.lexed.invalid.len());
        self.lexed.invalid.push(why);
    }

    fn literal(&mut self, (length, result): (usize, Result<Literal, Diagnostic>)) {
        match result {
            Ok(literal) => {
                self.push(Kind::Literal, length, self.lexed.literals.len());
                self.lexed.literals.push(literal);
            }
            Err(why) => self.invalid(why, length),
        }
    }

    fn open_bracket(&mut self, kind: Kind) {
        self.open.push(self.lexed.tokens.len());
        self.push(kind, 1, 0);
    }

    fn close_bracket(&mut self, kind: Kind) {
        if let Some(opener) = self.open.pop() {
            self.lexed.tokens[opener].detail = self.lexed.tokens.len() as u32;
        }
        self.push(kind, 1, 0);
    }

    fn space(&mut self, space: char) {
        if space == '\t' && self.starts_line && !self.saw_tab && !self.rest().starts_with("\t\n") {
            self.saw_tab = true;
            let warning = Diagnostic::warning("tab", self.span(1), "this line is indented with a tab")
                .help("Haskell puts tab stops 8 columns apart, and your editor may not; spaces line up everywhere");
            self.lexed.diagnostics.push(warning);
        }
        self.starts_line |= space == '\n';
        self.advance(space.len_utf8());
    }

    /// A constructor, or any qualified name.
    fn capitalised(&mut self) {
        let rest = self.rest();
        let mut qualifier = 0;
        loop {
            let end = qualifier + run_length(&rest[qualifier..], continues_word);
            let next = rest[end..].strip_prefix('.').unwrap_or("");
            if next.starts_with(is_upper) {
                qualifier = end + 1;
            } else if next.starts_with(is_lower) {
                return self.push(Kind::VarId, end + 1 + run_length(next, continues_word), end + 1);
            } else if next.starts_with(is_symbol) {
                return self.push(operator_kind(next), end + 1 + run_length(next, is_symbol), end + 1);
            } else {
                return self.push(Kind::ConId, end, qualifier);
            }
        }
    }

    fn symbols(&mut self) {
        let length = run_length(self.rest(), is_symbol);
        let symbols = &self.rest()[..length];
        if length >= 2 && symbols.bytes().all(|byte| byte == b'-') {
            let line = &self.rest()[..run_length(self.rest(), |character| character != '\n')];
            return self.comment(line.trim_end_matches('\r').len());
        }
        let kind = match symbols {
            "!" if self.is_prefix(1) => Kind::Bang,
            "~" if self.is_prefix(1) => Kind::Tilde,
            _ => Kind::reserved_operator(symbols, self.has(Extension::UnicodeSyntax)).unwrap_or(operator_kind(symbols)),
        };
        self.push(kind, length, 0);
    }

    fn comment(&mut self, length: usize) {
        self.lexed.comments.push(self.span(length));
        self.advance(length);
    }

    fn block_comment(&mut self) {
        let Some(length) = block_comment_length(self.rest().as_bytes()) else {
            let why = Diagnostic::error("unclosed-comment", self.span(2), "this comment is never closed")
                .help("end it with `-}`; comments nest, so each `{-` inside needs its own");
            return self.invalid(why, self.rest().len());
        };
        let Some(body) = self.rest()[..length].strip_prefix("{-#").and_then(|rest| rest.strip_suffix("#-}")) else {
            return self.comment(length);
        };
        let is = |name: &str| body.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(name));
        match self.lexed.tokens.last().map(|token| token.kind) {
            None => pragma::apply(body, self.offset + 3, &mut self.lexed.extensions, &mut self.lexed.diagnostics),
            Some(Kind::Instance) if ["OVERLAPPING", "OVERLAPPABLE", "OVERLAPS", "INCOHERENT"].into_iter().any(is) => {
                return self.push(Kind::Overlap, length, 0);
            }
            Some(_) if is("LANGUAGE") => self.lexed.diagnostics.push(
                Diagnostic::warning("misplaced-pragma", self.span(length), "this pragma comes too late to have effect")
                    .help("move it to the very top of the file, above `module` and the imports"),
            ),
            Some(_) => {}
        }
        self.advance(length);
    }
}

fn operator_kind(symbols: &str) -> Kind {
    if symbols.starts_with(':') { Kind::ConSym } else { Kind::VarSym }
}

fn block_comment_length(bytes: &[u8]) -> Option<usize> {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 {
        let (step, change) = match bytes.get(length..length + 2)? {
            b"{-" => (2, 1),
            b"-}" => (2, -1),
            _ => (1, 0),
        };
        length += step;
        depth += change;
    }
    Some(length)
}
