//! The layout rule (Report 10.3).
//!
//! The parser drives it. `peek` compares a token that starts a line with the innermost block, and a block that meets a
//! token it cannot use simply ends, which is the Report's parse-error case.

use super::{Parsed, Parser};
use crate::Extension;
use crate::token::Kind;

#[derive(Default)]
pub(super) struct Layout {
    pub blocks: Vec<Block>,
    /// The token whose indentation has been accounted for.
    settled: Option<usize>,
    /// The innermost block that ended most recently, with the token that it ended at. Only messages use it.
    pub ended: Option<(Block, usize)>,
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub holds: Holds,
    /// 0 between braces, where indentation means nothing.
    pub column: u32,
    /// The first token of its latest item.
    pub item: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holds {
    Declarations,
    Statements,
    Alternatives,
    /// The guards of a multi-way `if`, which nothing separates.
    Guards,
}

impl Parser<'_> {
    /// The kind of the next token, or what layout puts before it.
    pub(super) fn peek(&self) -> Kind {
        let token = self.token();
        if !token.starts_line || self.layout.settled == Some(self.index) {
            return token.kind;
        }
        match self.layout.blocks.last() {
            Some(block) if token.column < block.column => Kind::BlockEnd,
            Some(block) if token.column == block.column && block.column > 0 && block.holds != Holds::Guards => {
                Kind::NextItem
            }
            _ => token.kind,
        }
    }

    fn indentation(&self) -> u32 {
        self.layout.blocks.last().map_or(0, |block| block.column)
    }

    /// Whether the token at `index` lies outside the current item by its indentation.
    pub(super) fn breaks_item(&self, index: usize) -> bool {
        let token = self.token_at(index);
        token.starts_line && token.column <= self.indentation()
    }

    pub(super) fn suspend_layout(&mut self) {
        self.layout.blocks.push(Block { holds: Holds::Declarations, column: 0, item: self.index });
    }

    pub(super) fn resume_layout(&mut self) {
        self.layout.blocks.pop();
    }

    /// Calls `item` for each item of the block that starts here.
    pub(super) fn block(&mut self, holds: Holds, item: &mut dyn FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        if self.token().kind == Kind::OpenBrace {
            let opener = self.open();
            self.items(holds, item)?;
            return self.close(opener);
        }
        let may_align = holds == Holds::Statements && self.has(Extension::NondecreasingIndentation);
        let column = self.token().column;
        if column == 0 || column + u32::from(may_align) <= self.indentation() {
            return Ok(());
        }
        self.layout.blocks.push(Block { holds, column, item: self.index });
        self.layout.settled = Some(self.index);
        self.items(holds, item)?;
        let block = self.layout.blocks.pop();
        if self.layout.ended.is_none_or(|(_, at)| at != self.index) {
            self.layout.ended = block.map(|block| (block, self.index));
        }
        Ok(())
    }

    pub(super) fn block_of<T>(&mut self, holds: Holds, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        self.block(holds, &mut |parser| item(parser).map(|parsed| items.push(parsed)))?;
        Ok(items)
    }

    fn items(&mut self, holds: Holds, item: &mut dyn FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        let is_top = self.layout.blocks.len() == 1 && self.depth == 0;
        loop {
            while holds != Holds::Guards && self.eat_separator() {}
            let ended = matches!(self.peek(), Kind::BlockEnd | Kind::End) || self.at_own_brace();
            if ended || !(is_top || self.starts_item(holds)) {
                return Ok(());
            }
            if let Some(block) = self.layout.blocks.last_mut() {
                block.item = self.index;
            }
            item(self)?;
            if holds != Holds::Guards && !self.peek().ends_item() {
                return Ok(());
            }
        }
    }

    /// Whether the next token closes a block that was opened with a brace.
    pub(super) fn at_own_brace(&self) -> bool {
        self.at(Kind::CloseBrace) && self.indentation() == 0
    }

    pub(super) fn starts_item(&self, holds: Holds) -> bool {
        let kind = self.token().kind;
        let starts_pattern = kind.starts_atomic_pattern() || kind == Kind::Invalid || self.text_at(self.index) == "-";
        match holds {
            Holds::Declarations => {
                starts_pattern || kind == Kind::Infix || (kind.starts_top_declaration() && kind != Kind::Deriving)
            }
            Holds::Statements => starts_pattern || kind.starts_open_expression(),
            Holds::Alternatives => starts_pattern,
            Holds::Guards => kind == Kind::Bar,
        }
    }

    fn eat_separator(&mut self) -> bool {
        if self.at(Kind::NextItem) {
            self.layout.settled = Some(self.index);
            return true;
        }
        self.eat(Kind::Semicolon)
    }

    /// Takes `then` or `else`, which may follow a separator.
    pub(super) fn eat_branch_keyword(&mut self, keyword: Kind) -> bool {
        if self.nth(usize::from(self.at(Kind::Semicolon))) == keyword {
            self.eat_separator();
        }
        self.eat(keyword)
    }

    /// Abandons the top-level item that starts at token `start`, and moves to the next.
    pub(super) fn skip_top_item(&mut self, start: usize) {
        self.layout.blocks.truncate(1);
        self.layout.settled = None;
        if self.index == start {
            self.bump();
        }
        while !self.breaks_item(self.index) {
            self.bump();
        }
    }
}
