//! Test lines, compiled as a module of their own that sees what a prompt inside another module would see.

use faultline_ids::GlobalId;
use faultline_report::{Diagnostic, Source};
use faultline_syntax::ast::{self, DeclKind};
use faultline_syntax::{self as syntax, Extension, Extensions, Span};
use faultline_types::hir::{ExprKind, TestForm};
use faultline_types::{Origin, Prompt, TestShape};

use crate::sources::missing_module;
use crate::{Library, Need, Program, Sources, Text};

const PROPERTIES: &str = "Faultline.Base.PropertyTest";

/// One line at a prompt.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// The file whose top-level names it sees.
    pub inside: usize,
    pub source: Source,
    /// Where it stands, if it was found in a file. Its mistakes are then warnings there, as the file itself compiles.
    pub span: Option<Span>,
    pub form: TestForm,
    /// Definitions that only this line sees.
    pub given: Vec<ast::Decl>,
}

/// What became of a line.
#[derive(Clone, Debug)]
pub enum Entry {
    /// The global that holds its `Test`. A comparison has the shape of a `Bool`.
    Test(GlobalId, TestShape),
    /// It is a `let` or an `import`, for the other lines to use.
    Definition,
    /// It asks for an expression's type, and this is the answer.
    Type(String),
    /// It has an error, with this message.
    Broken(String),
}

/// The lines inside one file, as a module.
#[derive(Default)]
struct Draft {
    module: ast::Module,
    /// The line behind each declaration and each import.
    decls: Vec<usize>,
    imports: Vec<usize>,
    tests: rustc_hash::FxHashMap<usize, TestForm>,
}

impl Program {
    pub(crate) fn add_lines(&mut self, library: &Library, sources: &Sources, lines: &[Line]) -> Result<(), Need> {
        self.entries = vec![Entry::Definition; lines.len()];
        for file in 0..sources.modules.len() {
            if lines.iter().any(|line| line.inside == file) {
                self.add_prompt(library, sources, lines, file)?;
            }
        }
        Ok(())
    }

    fn add_prompt(&mut self, library: &Library, sources: &Sources, lines: &[Line], file: usize) -> Result<(), Need> {
        let draft = self.draft(library, sources, lines, file)?;
        let imports = draft.module.imports.iter().map(|import| import.module.name.as_str());
        library.load(&mut self.env, &mut self.objects, imports.filter(|name| sources.file_named(name).is_none()))?;
        let inside = self.module_of(file).map(|module| module.checked.scope.clone()).unwrap_or_default();
        let prompt = Some(Prompt { inside, tests: draft.tests.clone() });
        let options = faultline_types::Options { untyped: self.untyped, prompt, ..Default::default() };
        let mut checked = self.check_module(&draft.module, &options);
        if checked.inference.tests.values().any(|shape| *shape == TestShape::Property)
            && self.env.module_named(PROPERTIES).is_none()
        {
            library.load(&mut self.env, &mut self.objects, [PROPERTIES].into_iter())?;
            checked = self.check_module(&draft.module, &options);
        }
        let hir = &checked.hir;
        for binding in hir.top.iter().flat_map(|group| &group.bindings).map(|id| &hir.bindings[*id]) {
            if let Origin::Decl(position) = binding.origin
                && let Some(global) = binding.binds.first().and_then(|local| hir.locals[*local].global)
            {
                if let Some(asked) = asks_type(&lines[draft.decls[position]].text) {
                    let ty = checked.show_type(&self.env, &self.env.value(global).ty);
                    let answer = match self.untyped {
                        true => "A module that runs without types has none to show.".into(),
                        false => format!("{} :: {ty}", asked.trim()),
                    };
                    self.entries[draft.decls[position]] = Entry::Type(answer);
                }
                if !draft.tests.contains_key(&position) {
                    continue;
                }
                let body = binding.body.clauses[0].bodies[0].body;
                let shape = if let ExprKind::Test(..) = hir.exprs[body].kind {
                    checked.inference.tests[&body]
                } else {
                    TestShape::Bool
                };
                self.entries[draft.decls[position]] = Entry::Test(global, shape);
            }
        }
        for (origin, diagnostic) in checked.diagnostics.iter().filter(|(_, diagnostic)| diagnostic.is_error()) {
            match *origin {
                Origin::Decl(position) => self.reject(lines, draft.decls[position], diagnostic),
                Origin::Import(position) => self.reject(lines, draft.imports[position], diagnostic),
                Origin::Header => {}
            }
        }
        self.add(None, false, checked);
        Ok(())
    }

    fn draft(&mut self, library: &Library, sources: &Sources, lines: &[Line], file: usize) -> Result<Draft, Need> {
        let mut draft = Draft::default();
        let extensions = sources.modules[file].extensions.with(Extension::ExtendedDefaultRules, true);
        draft.module.extensions = extensions.with(Extension::MonomorphismRestriction, false);
        draft.module.name = Some(ast::Ident { name: "Faultline.Tests".into(), span: Span::default() });
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.inside == file) {
            match parse(&line.text, extensions) {
                Ok(syntax::Prompt::Expr(expr)) => {
                    if asks_type(&line.text).is_none() {
                        draft.tests.insert(draft.module.decls.len(), line.form);
                    }
                    draft.module.decls.push(definition(index, expr, line.given.clone()));
                }
                Ok(syntax::Prompt::Decls(decls)) => draft.module.decls.extend(decls),
                Ok(syntax::Prompt::Import(import)) => {
                    match missing_module(library.catalogue()?, &import.module)
                        .filter(|_| sources.file_named(&import.module.name).is_none())
                    {
                        Some(error) => self.reject(lines, index, &error),
                        None => draft.module.imports.push(import),
                    }
                }
                Err(error) => self.reject(lines, index, &error),
            }
            draft.decls.resize(draft.module.decls.len(), index);
            draft.imports.resize(draft.module.imports.len(), index);
        }
        Ok(draft)
    }

    fn reject(&mut self, lines: &[Line], index: usize, error: &syntax::Diagnostic) {
        let line = &lines[index];
        if !matches!(self.entries[index], Entry::Broken(_)) {
            self.entries[index] = Entry::Broken(error.message.clone());
        }
        // A label may point into another line's text, and then cannot be shown.
        let mut error = error.clone();
        error.labels.retain(|label| {
            line.span.is_none() && error.code != "duplicate" && line.text.get(label.span.range()).is_some()
        });
        self.diagnostics.push(match line.span {
            Some(span) => Diagnostic {
                is_error: false,
                ..self.texts[line.inside].diagnostic(line.source, &syntax::Diagnostic { span, ..error })
            },
            None => Text::new("", &line.text).diagnostic(line.source, &error),
        });
    }
}

/// What follows `:type` or `:t`.
fn asks_type(text: &str) -> Option<&str> {
    let (command, asked) = text.trim_start().split_once(' ')?;
    matches!(command, ":t" | ":type").then_some(asked)
}

/// Only `let` starts a definition: a bare `f 1 = 2` is a slip for `==`, and must not redefine `f` for the other tests.
fn parse(text: &str, extensions: Extensions) -> Result<syntax::Prompt, syntax::Diagnostic> {
    if let Some(asked) = asks_type(text) {
        let padded = " ".repeat(text.len() - asked.len()) + asked;
        return syntax::parse_expression(&padded, extensions).map(syntax::Prompt::Expr);
    }
    match text.split_whitespace().next() {
        Some("let" | "import") => syntax::parse_prompt(text, extensions),
        _ => syntax::parse_expression(text, extensions).map(syntax::Prompt::Expr),
    }
}

/// `name = body where decls`, under a name that no program can write.
fn definition(index: usize, body: ast::Expr, decls: Vec<ast::Decl>) -> ast::Decl {
    let span = body.span;
    let rhs = ast::Rhs { bodies: vec![ast::Guarded { span, guards: Vec::new(), body }], decls };
    let name = ast::Ident { name: format!("test {}", index + 1).into(), span };
    ast::Decl { span, kind: DeclKind::Function(name, vec![ast::Clause { span, patterns: Vec::new(), rhs }]) }
}
