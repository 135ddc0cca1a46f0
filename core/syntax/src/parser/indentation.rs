//! Recognises the syntax errors that wrong indentation causes.

use super::Parser;
use super::layout::{Block, Holds};
use super::slip::Error;
use crate::Diagnostic;
use crate::token::Kind;

impl Parser<'_> {
    /// The innermost block that the next token was offered to.
    pub(super) fn nearest_block(&self) -> Option<Block> {
        let ended = self.layout.ended.filter(|(_, at)| *at == self.index);
        ended.map(|(block, _)| block).or(self.layout.blocks.last().copied())
    }

    /// Layout cut the item short at a token that can only continue it.
    pub(super) fn needs_indenting(&self) -> Option<Error> {
        let continues = !self.starts_item(Holds::Statements) && !self.starts_item(Holds::Declarations);
        (self.at_line_end() && self.token().kind != Kind::End && continues).then(|| self.indent_further("indentation"))
    }

    pub(super) fn indent_further(&self, code: &'static str) -> Error {
        let message = format!(
            "this line starts with {}, but is not indented enough to continue the one above",
            self.shown(self.index)
        );
        self.mistake(
            code,
            &message,
            "indent it further than the start of the definition or statement that it belongs to",
        )
    }

    pub(super) fn indentation_slip(&self) -> Option<Error> {
        self.misaligned().or_else(|| self.runs_on())
    }

    /// A line that falls between the columns of two blocks.
    pub(super) fn misaligned(&self) -> Option<Error> {
        let (block, at) = self.layout.ended?;
        let token = self.token();
        let could_be_item = self.starts_item(block.holds) || token.kind == Kind::Bar;
        if at != self.index || !token.starts_line || token.column > block.column || !could_be_item || self.at_line_end()
        {
            return None;
        }
        if token.column == block.column {
            return Some(self.indent_further("indentation"));
        }
        let help = format!("the lines of one block start in the same column; that is column {} here", block.column);
        let error = self.mistake("indentation", "this line does not line up with the block above it", &help);
        Some(error.label(self.token_at(block.item).span, "it should line up with this").into())
    }

    /// A line with its own `=`, `<-`, `->` or `::` that was read as more of the item above.
    pub(super) fn runs_on(&self) -> Option<Error> {
        let block = self.nearest_block().filter(|block| block.column > 0)?;
        let fits = match (self.peek(), block.holds) {
            (Kind::Equals | Kind::DoubleColon | Kind::Bar, Holds::Declarations) => true,
            (Kind::LeftArrow | Kind::Let, Holds::Statements) | (Kind::RightArrow, Holds::Alternatives) => true,
            (kind, _) => kind.starts_top_declaration() && kind != Kind::Deriving && self.token().starts_line,
        };
        // A guard cannot continue a signature, so the equation that it belongs to was swallowed.
        let guards_signature = self.at(Kind::Bar) && self.token_at(block.item + 1).kind == Kind::DoubleColon;
        let line = self.line_start(self.index - usize::from(guards_signature));
        let first = self.token_at(line);
        let starts_item = first.kind.starts_atomic_pattern() || (line == self.index && self.starts_item(block.holds));
        let plain = (line..self.index).all(|index| {
            let kind = self.token_at(index).kind;
            !kind.starts_open_expression() && !matches!(kind, Kind::Equals | Kind::Then | Kind::Else)
        });
        (fits && starts_item && plain && line > block.item && first.column > block.column).then(|| {
            Diagnostic::error(
                "indentation",
                first.span,
                "this line is indented too far, so it is read as part of the one above",
            )
            .label(self.token_at(block.item).span, "it continues what starts here")
            .help(format!("to start something new, line it up in column {}", block.column))
            .into()
        })
    }
}
