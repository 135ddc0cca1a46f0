//! Modules, exports and imports (Report 5), and lines typed at a prompt.

use super::binding::push_merged;
use super::layout::Holds;
use super::names::unqualified;
use super::slip::{MISSING_EQUALS, NOT_A_DECLARATION};
use super::{Parsed, Parser};
use crate::ast::{Export, Ident, Import, Item, Module};
use crate::token::Kind;
use crate::{Diagnostic, Extension, Name, Prompt};

impl Parser<'_> {
    pub fn module(mut self) -> (Module, Vec<Diagnostic>) {
        let mut module = Module { extensions: self.lexed.extensions, ..Module::default() };
        let mut errors = Vec::new();
        if let Err(error) = self.header(&mut module) {
            errors.push(*error);
            self.skip_header();
        }
        self.body(&mut module, &mut errors);
        let mut diagnostics = self.lexed.diagnostics;
        // Under an extension that we lack, what looks like a syntax error may be right.
        if !diagnostics.iter().any(|diagnostic| diagnostic.code == "unsupported") {
            diagnostics.extend(errors);
        }
        diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        module.comments = self.lexed.comments;
        (module, diagnostics)
    }

    pub fn prompt(&mut self) -> Parsed<Prompt> {
        if self.at(Kind::Import) {
            return self.import().map(Prompt::Import);
        }
        if self.at(Kind::Let) {
            let start = self.bump();
            let decls = self.nested(Self::local_declarations)?;
            return if self.at(Kind::End) {
                Ok(Prompt::Decls(decls))
            } else {
                self.let_body(start, decls).map(Prompt::Expr)
            };
        }
        let mut before_expression = self.ahead().take_while(|(_, kind)| !kind.starts_open_expression());
        let defines = before_expression.any(|(_, kind)| kind == Kind::Equals);
        drop(before_expression);
        if !(defines || self.at(Kind::Infix) || self.peek().starts_top_declaration()) {
            return self.expression().map(Prompt::Expr);
        }
        self.declarations_alone().map(Prompt::Decls)
    }

    pub fn declarations_alone(&mut self) -> Parsed<Vec<crate::ast::Decl>> {
        let mut decls = Vec::new();
        self.block(Holds::Declarations, &mut |parser| {
            parser.top_declaration().map(|decl| push_merged(&mut decls, decl))
        })?;
        Ok(decls)
    }

    fn header(&mut self, module: &mut Module) -> Parsed<()> {
        if self.eat(Kind::Module) {
            module.name = Some(self.module_name()?);
            module.exports = self.at(Kind::OpenParen).then(|| self.entries(Self::export)).transpose()?;
            if !self.at(Kind::Where) && self.token().starts_line {
                let message = "the module's header needs `where` at its end";
                return Err(Diagnostic::error("missing-where", self.previous().span, message).into());
            }
            self.expect(Kind::Where, "`where`")?;
        }
        Ok(())
    }

    fn skip_header(&mut self) {
        while !self.eat(Kind::Where) && !self.at(Kind::End) {
            if self.token().column == 1 && self.starts_item(Holds::Declarations) {
                return;
            }
            self.bump();
        }
    }

    fn body(&mut self, module: &mut Module, errors: &mut Vec<Diagnostic>) {
        let mut after_error = false;
        while !self.at(Kind::End) {
            let first = self.token();
            let result = self.block(Holds::Declarations, &mut |parser| {
                let start = parser.index;
                let result = parser.top_item(module);
                let follows_error = std::mem::replace(&mut after_error, result.is_err());
                if let Err(error) = result {
                    // What is no declaration at all is likely to be the rest of the broken one above it.
                    if !(follows_error && [MISSING_EQUALS, NOT_A_DECLARATION].contains(&error.code)) {
                        errors.push(*error);
                    }
                    parser.skip_top_item(start);
                }
                Ok(())
            });
            if first.kind == Kind::OpenBrace {
                let error = result.err().or_else(|| (!self.at(Kind::End)).then(|| self.leftover()));
                errors.extend(error.filter(|_| !after_error).map(|error| *error));
                return;
            }
            if !self.at(Kind::End) {
                let message = "this line is indented less than the first declaration of the file";
                let error =
                    self.mistake("indentation", message, "start every top-level declaration in the same column");
                errors.push(error.label(first.span, "the first one starts here"));
            }
        }
    }

    fn top_item(&mut self, module: &mut Module) -> Parsed<()> {
        if self.at(Kind::Import) {
            if !module.decls.is_empty() {
                let help = "move it up, so that all imports come before the first definition";
                return Err(self.mistake("late-import", "this `import` comes after a declaration", help));
            }
            let import = self.import()?;
            self.end_of_top_item()?;
            module.imports.push(import);
        } else {
            let decl = self.top_declaration()?;
            self.end_of_top_item()?;
            push_merged(&mut module.decls, decl);
        }
        Ok(())
    }

    fn end_of_top_item(&self) -> Parsed<()> {
        if self.peek().ends_item() || self.at_own_brace() { Ok(()) } else { Err(self.leftover()) }
    }

    fn module_name(&mut self) -> Parsed<Ident> {
        if self.text_at(self.index).rsplit('.').any(|part| part.starts_with(char::is_lowercase))
            && !self.token().starts_line
        {
            return Err(self.mistake(
                "syntax",
                "expected a module's name",
                "each part of one starts with a capital letter, as in `Data.List`",
            ));
        }
        let span = self.expect(Kind::ConId, "a module's name")?;
        Ok(Ident { name: Name::new(self.source(span)), span })
    }

    fn import(&mut self) -> Parsed<Import> {
        let start = self.bump();
        self.eat_word("safe");
        let mut qualified = self.eat_word("qualified");
        if self.at(Kind::Literal) {
            self.require(Extension::PackageImports, "naming a package in an import")?;
            self.string();
        }
        let module = self.module_name()?;
        qualified = qualified || self.eat_word("qualified");
        let alias = self.eat_word("as").then(|| self.module_name()).transpose()?;
        let hiding = self.eat_word("hiding");
        if hiding && !self.at(Kind::OpenParen) {
            return Err(self.unexpected("a list of names in round brackets"));
        }
        let items = self.at(Kind::OpenParen).then(|| self.entries(Self::item)).transpose()?;
        Ok(Import { span: self.since(start), module, qualified, alias, hiding, items })
    }

    /// An import or export list, in which spare commas are allowed.
    fn entries<T>(&mut self, entry: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let optional = |parser: &mut Self| match parser.peek() {
            Kind::Comma | Kind::CloseParen => Ok(None),
            _ => entry(parser).map(Some),
        };
        Ok(self.bracketed(optional)?.into_iter().flatten().collect())
    }

    fn export(&mut self) -> Parsed<Export> {
        if self.eat(Kind::Module) { self.module_name().map(Export::Module) } else { self.item().map(Export::Item) }
    }

    fn item(&mut self) -> Parsed<Item> {
        let is_type = self.eat(Kind::Type);
        match self.peek_name() {
            Kind::VarId if !is_type => return Ok(Item::Value(self.name())),
            Kind::VarId | Kind::ConId => {}
            Kind::VarSym | Kind::ConSym => {
                let help = format!("write `({})`", self.text_at(self.index));
                return Err(self.mistake("syntax", "an operator in this list needs its own brackets", &help));
            }
            _ => return Err(self.unexpected("a name")),
        }
        let name = self.name();
        let listed = if self.at(Kind::OpenParen) { self.bracketed(Self::member)? } else { Vec::new() };
        Ok(Item::Type { name, all: listed.contains(&None), members: listed.into_iter().flatten().collect() })
    }

    /// Nothing stands for `..`.
    fn member(&mut self) -> Parsed<Option<Ident>> {
        match self.peek_name() {
            Kind::VarId | Kind::ConId => unqualified(self.name()).map(Some),
            _ => self.expect(Kind::DotDot, "a name or `..`").map(|_| None),
        }
    }
}
