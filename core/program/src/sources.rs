//! Parsing a job's files, and finding the module behind each import.

use faultline_report::{Diagnostic, Job, Role, Source, SourceFile};
use faultline_snapshot::Catalogue;
use faultline_syntax::{self as syntax, Name, Span, ast};

use crate::{Library, Need, Text};

/// The most bytes that one file may hold.
const LARGEST_FILE: usize = 4 << 20;
const MOST_FILES: usize = 1000;
/// The library's own modules, which programs cannot import.
const INTERNAL: &str = "Faultline.";
/// How the modules of published packages start.
const PUBLISHED: &[&str] = &[
    "Codec",
    "CodeWorld",
    "Control",
    "Criterion",
    "Crypto",
    "Data",
    "Database",
    "Debug",
    "Diagrams",
    "Foreign",
    "GHC",
    "Graphics",
    "Hedgehog",
    "Language",
    "Lens",
    "Math",
    "Network",
    "Numeric",
    "Options",
    "Safe",
    "System",
    "Test",
    "Text",
    "Type",
    "Unsafe",
    "Web",
];

pub struct Sources {
    pub texts: Vec<Text>,
    pub modules: Vec<ast::Module>,
    /// Each file after those that it imports.
    pub order: Vec<usize>,
    pub library_imports: Vec<Name>,
    pub diagnostics: Vec<Diagnostic>,
}

fn parse(file: &SourceFile) -> (ast::Module, Vec<syntax::Diagnostic>) {
    if file.text.len() > LARGEST_FILE {
        let message = format!("this file is over {} MiB, which is Faultline's limit", LARGEST_FILE >> 20);
        return (ast::Module::default(), vec![syntax::Diagnostic::error("too-large", Span::default(), message)]);
    }
    syntax::parse_module(&file.text, file.name.ends_with(".lhs"))
}

/// The names of the modules that a file imports.
pub fn imports(file: &SourceFile) -> Vec<String> {
    parse(file).0.imports.iter().map(|import| import.module.name.to_string()).collect()
}

/// Whether a file of tests is a Haskell module rather than one expression a line.
pub fn is_test_module(text: &str) -> bool {
    let defines = |module: &ast::Module, wanted: fn(&str) -> bool| {
        module.decls.iter().any(|decl| matches!(&decl.kind, ast::DeclKind::Function(name, _) if wanted(&name.name)))
    };
    let is_module = |literate| {
        let module = syntax::parse_module(text, literate).0;
        module.name.is_some()
            || defines(&module, |name| name == "main" || name.starts_with("prop_"))
            || defines(&module, |_| true) && module.imports.iter().any(|import| import.module.name.starts_with("Test."))
    };
    text.len() > LARGEST_FILE || is_module(false) || is_module(true)
}

impl Sources {
    pub fn parse(library: &Library, job: &Job) -> Result<Self, Need> {
        let catalogue = library.catalogue()?;
        let (texts, modules, order, library_imports, diagnostics) = Default::default();
        let mut sources = Self { texts, modules, order, library_imports, diagnostics };
        for (index, file) in job.files.iter().enumerate().take(MOST_FILES) {
            let (module, found) = parse(file);
            sources.texts.push(Text::new(&file.name, &file.text));
            found.iter().for_each(|diagnostic| sources.report(index, diagnostic));
            if let Some(name) = module.name.as_ref().filter(|name| name.name.starts_with(INTERNAL)) {
                sources.report(index, &syntax::Diagnostic::unsupported(name.span, "modules named after its own"));
            }
            sources.modules.push(module);
        }
        if job.files.len() > MOST_FILES {
            let message = format!("there are over {MOST_FILES} files, which is Faultline's limit");
            sources.report(0, &syntax::Diagnostic::error("too-large", Span::default(), message));
        }
        for file in 0..sources.modules.len() {
            sources.visit(file, job, catalogue, &mut Vec::new());
        }
        Ok(sources)
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.is_error)
    }

    fn report(&mut self, file: usize, diagnostic: &syntax::Diagnostic) {
        self.diagnostics.push(self.texts[file].diagnostic(Source::File(file), diagnostic));
    }

    /// The file whose header gives this name.
    pub(crate) fn file_named(&self, name: &str) -> Option<usize> {
        self.modules.iter().position(|module| module.name.as_ref().is_some_and(|header| header.name == name))
    }

    fn visit(&mut self, file: usize, job: &Job, catalogue: &Catalogue, path: &mut Vec<usize>) {
        if self.order.contains(&file) {
            return;
        }
        path.push(file);
        for import in self.modules[file].imports.clone() {
            let ast::Ident { name, span } = &import.module;
            let is_allowed = |allowed: &Vec<String>| {
                job.files[file].role != Role::Module || name == "Prelude" || allowed.iter().any(|other| other == name)
            };
            match self.file_named(name) {
                Some(other) if path.contains(&other) => {
                    self.report(
                        file,
                        &syntax::Diagnostic::error(
                            "cycle",
                            *span,
                            format!("`{name}` imports this module in turn, and imports cannot form a cycle"),
                        ),
                    );
                }
                Some(other) => self.visit(other, job, catalogue, path),
                None => match missing_module(catalogue, &import.module) {
                    Some(error) => self.report(file, &error),
                    None if job.allowed_imports.as_ref().is_none_or(is_allowed) => {
                        self.library_imports.push(name.clone())
                    }
                    None => {
                        let error = syntax::Diagnostic::error(
                            "import-not-allowed",
                            *span,
                            format!("this exercise does not allow importing `{name}`"),
                        );
                        let allowed = job
                            .allowed_imports
                            .iter()
                            .flatten()
                            .fold("Prelude".into(), |list: String, name| format!("{list}, {name}"));
                        self.report(file, &error.help(format!("it allows {allowed}")));
                    }
                },
            }
        }
        path.pop();
        self.order.push(file);
    }
}

/// Why a module that is none of the user's cannot be imported, if it cannot.
pub(crate) fn missing_module(catalogue: &Catalogue, module: &ast::Ident) -> Option<syntax::Diagnostic> {
    let ast::Ident { name, span } = module;
    let public = || catalogue.0.iter().map(|entry| &entry.name).filter(|name| !name.starts_with(INTERNAL));
    if public().any(|other| other == name) {
        return None;
    }
    let is_slip = |other: &&Name| {
        strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase()) <= 1 || **other == format!("Data.{name}")
    };
    let error = syntax::Diagnostic::error("unknown-module", *span, format!("there is no module `{name}`"));
    Some(match public().find(is_slip) {
        Some(near) => error.help(format!("did you mean `{near}`?")),
        None if PUBLISHED.contains(&name.split('.').next()?) => {
            syntax::Diagnostic::unsupported(*span, &format!("the module `{name}`"))
        }
        None => {
            error.help(format!("if it is yours or your course's, add its file, which must start with `module {name}`"))
        }
    })
}
