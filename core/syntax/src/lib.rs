//! Haskell text to a syntax tree.
//!
//! Invariant: parsing never panics and knows nothing of other modules. Every node keeps the bytes it came from.

pub mod ast;
mod diagnostic;
mod extension;
mod lexer;
mod line_index;
mod literate;
mod name;
mod parser;
mod pragma;
mod span;
mod token;

pub use diagnostic::{Diagnostic, Label, Severity};
pub use extension::{Extension, Extensions};
pub use line_index::LineIndex;
pub use literate::code_only;
pub use name::{is_constructor, is_operator};
pub use span::Span;

use parser::Parser;

pub type Name = smol_str::SmolStr;

/// How deep expressions, patterns and types may nest. The elements of one list or operator sequence do not nest.
///
/// Parsing at this depth takes up to 8 MB of stack.
pub const NESTING_LIMIT: u32 = 1000;

/// One line typed at a prompt.
#[derive(Clone, Debug)]
pub enum Prompt {
    Expr(ast::Expr),
    Decls(Vec<ast::Decl>),
    Import(ast::Import),
}

/// Parses a file. A top-level declaration with a syntax error is left out of the module, and the rest are kept.
pub fn parse_module(text: &str, literate: bool) -> (ast::Module, Vec<Diagnostic>) {
    if !literate {
        return Parser::new(text, Extensions::default()).module();
    }
    let (code, mut diagnostics) = literate::code_only(text);
    let (module, found) = Parser::new(&code, Extensions::default()).module();
    diagnostics.extend(found);
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    (module, diagnostics)
}

/// Where each token of a text is. Comments are not tokens.
pub fn token_spans(text: &str) -> impl Iterator<Item = Span> {
    let tokens = lexer::lex(text, Extensions::default()).tokens.into_iter();
    tokens.map(|token| token.span).filter(|span| span.start < span.end)
}

pub fn parse_expression(text: &str, extensions: Extensions) -> Result<ast::Expr, Diagnostic> {
    Parser::new(text, extensions).whole(Parser::expression)
}

/// Parses top-level declarations, without a header or imports.
pub fn parse_declarations(text: &str, extensions: Extensions) -> Result<Vec<ast::Decl>, Diagnostic> {
    Parser::new(text, extensions).whole(Parser::declarations_alone)
}

/// Parses a line as GHCi does: `let x = 1` and `x = 1` are both declarations.
pub fn parse_prompt(text: &str, extensions: Extensions) -> Result<Prompt, Diagnostic> {
    Parser::new(text, extensions).whole(Parser::prompt)
}
