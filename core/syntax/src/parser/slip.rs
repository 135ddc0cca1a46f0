//! Words for syntax errors.
//!
//! Where the parser stops is often not where the slip was made, so these look at the tokens around for the likely cause.

use super::Parser;
use super::layout::Holds;
use crate::token::Kind;
use crate::{Diagnostic, Extension, Span, pragma};

pub(super) const MISSING_EQUALS: &str = "missing-equals";
pub(super) const NOT_A_DECLARATION: &str = "not-a-declaration";

pub(super) type Error = Box<Diagnostic>;

impl Parser<'_> {
    /// The grammar wanted `expected` here.
    pub(super) fn unexpected(&self, expected: &str) -> Error {
        if let Some(error) = self.invalid_token().or_else(|| self.needs_indenting()) {
            return error;
        }
        if !self.at_line_end() {
            let message = format!("expected {expected}, but found {}", self.shown(self.index));
            let error = Diagnostic::error("syntax", self.token().span, message);
            return self.indentation_slip().or_else(|| self.keyword_as_name()).unwrap_or(error.into());
        }
        let Some(last) = self.index.checked_sub(1) else {
            return Diagnostic::error("syntax", self.token().span, format!("expected {expected}")).into();
        };
        let error = Diagnostic::error(
            "incomplete",
            self.previous().span,
            format!("expected {expected} after {}", self.shown(last)),
        );
        match self.token().kind {
            Kind::End => error.into(),
            _ => error.help("if the next line is meant to continue this one, indent it further").into(),
        }
    }

    /// Something is complete, and yet its line or item goes on.
    pub(super) fn leftover(&self) -> Error {
        self.known_slip().unwrap_or_else(|| {
            let message = format!("{} does not fit with what comes before it", self.shown(self.index));
            Diagnostic::error("syntax", self.token().span, message).into()
        })
    }

    /// Whether the block that just ended did so at a token that nothing around it can use either.
    pub(super) fn ended_by_slip(&self) -> bool {
        matches!(self.peek(), Kind::Invalid | Kind::Equals | Kind::LeftArrow)
            || (self.misaligned().is_some() && self.starts_item(Holds::Statements))
    }

    fn known_slip(&self) -> Option<Error> {
        let found = self.invalid_token().or_else(|| self.indentation_slip()).or_else(|| self.keyword_as_name());
        found.or_else(|| self.misplaced_token())
    }

    pub(super) fn at_line_end(&self) -> bool {
        matches!(self.peek(), Kind::NextItem | Kind::BlockEnd | Kind::End)
    }

    /// The first token of the line that the token at `index` is on.
    pub(super) fn line_start(&self, index: usize) -> usize {
        (0..=index).rev().find(|&index| self.token_at(index).starts_line).unwrap_or(0)
    }

    pub(super) fn shown(&self, index: usize) -> String {
        match self.text_at(index) {
            "`" => "a backtick".to_owned(),
            text if text.len() > 40 || text.contains(['\n', '`']) => "this text".to_owned(),
            text => format!("`{text}`"),
        }
    }

    fn invalid_token(&self) -> Option<Error> {
        self.at(Kind::Invalid).then(|| self.lexed.invalid[self.token().detail as usize].clone().into())
    }

    fn keyword_as_name(&self) -> Option<Error> {
        let kind = self.peek();
        let reads_as_name = kind.starts_top_declaration() || matches!(kind, Kind::Module | Kind::Infix);
        (reads_as_name && kind != Kind::Deriving && !self.token().starts_line).then(|| self.reserved_word())
    }

    fn reserved_word(&self) -> Error {
        let word = self.text_at(self.index);
        let message = format!("`{word}` is a reserved word, so it cannot be used as a name");
        self.mistake("reserved-word", &message, &format!("choose another name, such as `{word}'`"))
    }

    /// Tokens that have one usual way of turning up after a complete expression.
    fn misplaced_token(&self) -> Option<Error> {
        let in_do = self
            .nearest_block()
            .is_some_and(|block| block.holds == Holds::Statements && self.only_patterns_since(block.item));
        let (code, message, help) = match self.peek() {
            Kind::Equals if in_do => (
                "missing-let",
                "a definition inside a `do` block needs `let`",
                "write `let x = value` to name a value, or `x <- action` to name what an action gives",
            ),
            Kind::Equals => (
                "equals",
                "`=` makes a definition, so it cannot stand inside an expression",
                "to compare two values, write `==`",
            ),
            Kind::LeftArrow => (
                "syntax",
                "`<-` can only follow a pattern at the start of a statement",
                "statements stand in a `do` block, one a line, or between commas in a list comprehension",
            ),
            Kind::Bar => (
                "syntax",
                "a guard cannot follow a result that has no guard",
                "guards come straight after the arguments, as in `f x | x > 0 = 1`; \"or\" is written `||`",
            ),
            Kind::Where => (
                "syntax",
                "`where` cannot stand here",
                "one `where` goes at the very end of an equation; inside an expression, use `let`",
            ),
            Kind::In => (
                "syntax",
                "this `in` belongs to no `let`",
                "in a `do` block, leave `in` out; to test for membership, use `elem`",
            ),
            Kind::Then | Kind::Else => (
                "syntax",
                "this branch belongs to no `if`",
                "each `if` has one `then` and one `else`; chain them with `else if`",
            ),
            Kind::RightArrow => {
                ("syntax", "`->` cannot stand here", "a lambda starts with a backslash, as in `\\x -> x + 1`")
            }
            Kind::DotDot => {
                ("syntax", "`..` can only stand in a range", "a range has square brackets, as in `[1 .. 10]`")
            }
            Kind::Comma => (
                "syntax",
                "this comma is not inside a list or a tuple",
                "a function's arguments are separated by spaces alone",
            ),
            Kind::Bang | Kind::Tilde => (
                "syntax",
                "set against what follows it, this marks a pattern",
                "to use it as an operator, put a space after it",
            ),
            Kind::At => (
                "syntax",
                "`@` can only name a pattern or give a type argument",
                "a pattern is named like `whole@(x:xs)`",
            ),
            kind if kind.is_closer() => {
                ("unopened-bracket", "this bracket closes nothing", "remove it, or add the bracket that opens it")
            }
            _ => return None,
        };
        Some(self.mistake(code, message, help))
    }

    fn only_patterns_since(&self, start: usize) -> bool {
        let mut level = std::iter::successors(Some(start), |&index| self.past(index));
        level.find(|&index| index >= self.index || !self.token_at(index).kind.starts_atomic_pattern())
            == Some(self.index)
    }

    pub(super) fn not_a_declaration(&self) -> Error {
        let kind = self.peek();
        let help = "the top level of a file holds only declarations, such as `name = expression`";
        match kind {
            Kind::Invalid => self.leftover(),
            Kind::Module if self.nth(1) == Kind::ConId => self.mistake(
                "syntax",
                "the `module` line must come first",
                "only comments and pragmas may stand above it",
            ),
            _ if Kind::keyword(self.text_at(self.index)).is_some()
                && matches!(self.nth(1), Kind::Equals | Kind::DoubleColon) =>
            {
                self.reserved_word()
            }
            Kind::Data | Kind::Newtype | Kind::Type | Kind::Class => self.mistake(
                "incomplete",
                &format!("expected a name after {}", self.shown(self.index)),
                "it starts with a capital letter",
            ),
            Kind::Let => {
                self.mistake(NOT_A_DECLARATION, "a definition at the top level of a file has no `let`", "remove `let`")
            }
            _ if kind.starts_open_expression() => {
                self.mistake(NOT_A_DECLARATION, "an expression cannot stand on its own here", help)
            }
            Kind::VarSym if self.text_at(self.index).starts_with("--") => self.dashes_as_operator(),
            Kind::VarSym if ["//", "#", "/*"].iter().any(|mark| self.text_at(self.index).starts_with(mark)) => {
                self.mistake("comment", "this is not how Haskell marks a comment", "start a comment with `--`")
            }
            _ if self.index == 0
                || !self.token().starts_line
                || matches!(kind, Kind::Default | Kind::Foreign | Kind::Module) =>
            {
                self.mistake(
                    NOT_A_DECLARATION,
                    &format!("a declaration cannot start with {}", self.shown(self.index)),
                    help,
                )
            }
            _ => self.indent_further(NOT_A_DECLARATION),
        }
    }

    fn dashes_as_operator(&self) -> Error {
        self.mistake(
            "comment",
            "with a symbol straight after it, `--` does not start a comment",
            "put a space after `--`",
        )
    }

    pub(super) fn not_local(&self) -> Error {
        if matches!(self.nth(1), Kind::Equals | Kind::DoubleColon) {
            return self.reserved_word();
        }
        let message = format!("{} can only stand at the top level of a file", self.shown(self.index));
        self.mistake("syntax", &message, "move it out of this block, to the start of a line")
    }

    pub(super) fn methods_without_where(&self) -> Error {
        let line = self.line_start(self.index);
        if self.at(Kind::Invalid) || self.layout.blocks.last().is_none_or(|block| line <= block.item) {
            return self.unexpected("`where`");
        }
        Diagnostic::error("missing-where", self.token_at(line - 1).span, "`where` is missing before the methods").into()
    }

    pub(super) fn missing_expression(&self) -> Error {
        let after = self.previous().kind;
        match self.peek() {
            Kind::Bar if after == Kind::Equals => Diagnostic::error(
                "equals-before-guard",
                self.previous().span,
                "an equation with guards has no `=` before them",
            )
            .help("remove this `=`; each guard has its own")
            .into(),
            Kind::VarSym if self.text_at(self.index).starts_with("--") => self.dashes_as_operator(),
            Kind::Else if after == Kind::Bar => self.mistake("syntax", "a guard cannot be `else`", "write `otherwise`"),
            Kind::Bang | Kind::Tilde => self.leftover(),
            _ => self.unexpected("an expression"),
        }
    }

    /// After the patterns of an equation, an alternative or a lambda, `mark` is not next.
    pub(super) fn missing_body(&self, mark: Kind) -> Error {
        let (wanted, other) = if mark == Kind::Equals { ("`=`", Kind::RightArrow) } else { ("`->`", Kind::Equals) };
        let item = self.layout.blocks.last().map_or(0, |block| block.item);
        let defines = self.ahead().any(|(_, kind)| kind == mark || kind == Kind::Bar);
        match self.peek() {
            kind if kind == other => self.wrong_mark(mark),
            Kind::ConSym if !defines && mark == Kind::Equals => self.single_colon(self.token().span),
            Kind::ConSym => self.mistake(
                "pattern-brackets",
                &format!("a pattern with {} needs brackets round it", self.shown(self.index)),
                "write it like `(x:xs)`",
            ),
            Kind::VarSym if self.at_word("∷") || self.at_word("→") => self.needs_unicode(),
            Kind::VarSym if self.at_word("==") && !defines && mark == Kind::Equals => self.mistake(
                MISSING_EQUALS,
                "`==` compares two values, and defines nothing",
                "a definition has a single `=`",
            ),
            Kind::VarSym if self.at_word("-") && self.number_follows() && defines => self.mistake(
                "pattern-brackets",
                "a negative number in a pattern needs brackets round it",
                "write it like `(-1)`",
            ),
            Kind::VarSym | Kind::Backtick if defines => self.operator_in_pattern(),
            Kind::DoubleColon if mark == Kind::Equals => self.mistake(
                "syntax",
                "a signature has only the name before `::`",
                "the arguments go in the equation below it",
            ),
            Kind::LeftArrow if mark == Kind::Equals => self.mistake(
                MISSING_EQUALS,
                "`<-` can only be used inside a `do` block",
                "if this line belongs to one, line it up with the other statements",
            ),
            _ if mark == Kind::Equals && (self.at_line_end() || self.peek_operator().is_some()) => {
                self.needs_indenting().unwrap_or_else(|| self.no_definition(item))
            }
            _ => self.unexpected(wanted),
        }
    }

    pub(super) fn no_definition(&self, item: usize) -> Error {
        let (first, second) = (self.token_at(item), self.token_at(item + 1));
        if self.text_at(item + 1) == "∷" {
            return Diagnostic { span: second.span, ..*self.needs_unicode() }.into();
        }
        let help = match self.text_at(item) {
            "Import" | "Data" | "Module" | "Type" | "Class" | "Instance" => "keywords are written in small letters",
            _ => {
                "a file holds definitions like `name = expression`; if this line continues the one above, indent it further"
            }
        };
        Diagnostic::error(MISSING_EQUALS, self.since(first.span), "this is not a definition, since it has no `=`")
            .help(help)
            .into()
    }

    pub(super) fn single_colon(&self, span: Span) -> Error {
        Diagnostic::error("single-colon", span, "`:` puts an element on a list")
            .help("a type signature has two colons: `::`")
            .into()
    }

    fn needs_unicode(&self) -> Error {
        let help = format!(
            "write it in ASCII, or put `{}` at the top of the file",
            pragma::line_for(Extension::UnicodeSyntax)
        );
        self.mistake("needs-extension", "this Unicode symbol needs a language extension", &help)
    }

    fn wrong_mark(&self, mark: Kind) -> Error {
        match mark {
            Kind::Equals => self.mistake(
                "wrong-mark",
                "an equation takes `=` here, not `->`",
                "`->` belongs to `case` and to lambdas; if this is an alternative, indent it further",
            ),
            _ => self.mistake(
                "wrong-mark",
                "`->` is needed here, not `=`",
                "a lambda and an alternative of `case` have `->` before their result",
            ),
        }
    }

    pub(super) fn guard_without_body(&self, guard: Span, mark: Kind) -> Error {
        match self.peek() {
            Kind::Equals | Kind::RightArrow => self.wrong_mark(mark),
            _ if self.at(Kind::Bar) || self.at(Kind::Where) || (self.at_line_end() && self.token().kind != mark) => {
                let wanted = if mark == Kind::Equals { "=" } else { "->" };
                Diagnostic::error("guard-without-result", guard, "this guard has no result")
                    .help(format!("a guard is written `| condition {wanted} result`"))
                    .into()
            }
            _ => self.unexpected("the guard's result"),
        }
    }

    /// `keyword` is not next. `absent` is the error if nothing else explains that.
    pub(super) fn missing_keyword(&self, keyword: Kind, absent: Diagnostic) -> Error {
        if self.token().kind == keyword {
            return self.indent_further("indentation");
        }
        let cause = match self.peek() {
            Kind::Invalid | Kind::Equals | Kind::Bang | Kind::Tilde | Kind::LeftArrow => self.known_slip(),
            _ => self.indentation_slip().or_else(|| self.keyword_as_name()),
        };
        cause.unwrap_or(absent.into())
    }

    pub(super) fn unbracketed_argument(&self) -> Error {
        self.runs_on().unwrap_or_else(|| {
            let what = if self.at(Kind::Backslash) { "a lambda".to_owned() } else { self.shown(self.index) };
            let help = if self.token().starts_line {
                "if this line is not an argument of the one above, check its indentation"
            } else {
                "put brackets round it or `$` before it, or turn on `BlockArguments`"
            };
            self.mistake("block-argument", &format!("{what} needs brackets when it is a function's argument"), help)
        })
    }

    pub(super) fn operator_in_pattern(&self) -> Error {
        let help = match self.text_at(self.index) {
            "++" => "a list is taken apart with `:`, one element at a time, as in `(x:xs)`",
            _ => "name the value with a variable, and test it in a guard such as `| n > 0`",
        };
        self.mistake("pattern", &format!("{} cannot be used in a pattern", self.shown(self.index)), help)
    }

    pub(super) fn operator_in_type(&self) -> Error {
        let help = "a function's type is written with `->`, as in `Int -> Bool`";
        self.mistake("syntax", &format!("{} cannot be used in a type", self.shown(self.index)), help)
    }

    /// The bracket at token `opener` is not closed here.
    pub(super) fn unclosed(&self, opener: usize) -> Error {
        let open = self.token_at(opener);
        let partner = (open.detail > 0).then(|| self.token_at(open.detail as usize));
        let closer = match open.kind {
            Kind::OpenParen => "`)`",
            Kind::OpenBracket => "`]`",
            _ => "`}`",
        };
        let never_closed =
            Diagnostic::error("unclosed-bracket", open.span, format!("this {} is never closed", self.shown(opener)));
        match partner {
            _ if self.at(Kind::Invalid) => self.leftover(),
            None => never_closed.help(format!("add the {closer} that matches it")).into(),
            Some(partner) if Some(partner.kind) != open.kind.closer() => {
                never_closed.label(partner.span, format!("{closer} is needed before this")).into()
            }
            Some(_) if self.at_line_end() => self.indent_further("indentation"),
            Some(_) => self.known_slip().unwrap_or_else(|| self.unexpected(closer)),
        }
    }
}
