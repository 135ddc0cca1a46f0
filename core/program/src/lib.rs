//! A job's files and test lines, parsed, checked and compiled against the library.
//!
//! Invariant: either nothing can run (a syntax error, a missing module), or every module and every test line has code,
//! in which whatever has an error halts when it is reached.

mod library;
mod prompt;
mod sources;
mod text;

use std::sync::Arc;

use faultline_desugar::Site;
use faultline_ids::{GlobalId, ModuleId};
use faultline_report::{Diagnostic, Job, Role};
use faultline_ski::{Basis, Objects};
use faultline_syntax::Span;
use faultline_types::{Checked, Environment};

pub use library::{Library, Need};
pub use prompt::{Entry, Line};
pub use sources::{Sources, imports, is_test_module};
pub use text::Text;

/// What the program is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Nothing is compiled.
    Check,
    Run(Basis),
    /// The student's modules get probes, and each of their definitions can be replaced.
    Analyse(Basis),
}

pub struct Program {
    pub env: Environment,
    pub objects: Objects,
    /// The job's files, each after its imports, and then the modules made of test lines.
    pub modules: Vec<Module>,
    /// The text of each of the job's files.
    pub texts: Vec<Text>,
    /// One for each of the lines given to `build`.
    pub entries: Vec<Entry>,
    pub diagnostics: Vec<Diagnostic>,
    pub untyped: bool,
    purpose: Purpose,
    first_user_module: ModuleId,
}

pub struct Module {
    /// Absent for a module of test lines.
    pub file: Option<usize>,
    /// Whether it is the student's.
    pub is_subject: bool,
    pub checked: Checked,
    pub first_site: u32,
}

impl Program {
    /// Builds a job whose sources have no errors.
    pub fn build(
        library: &Library,
        job: &Job,
        sources: &Sources,
        lines: &[Line],
        purpose: Purpose,
    ) -> Result<Self, Need> {
        let mut program = Self::check(library, job, sources, lines, purpose, false)?;
        if job.untyped && program.diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
            program =
                Self { diagnostics: program.diagnostics, ..Self::check(library, job, sources, lines, purpose, true)? };
        }
        for index in 0..program.modules.len() {
            program.compile(index);
        }
        Ok(program)
    }

    fn check(
        library: &Library,
        job: &Job,
        sources: &Sources,
        lines: &[Line],
        purpose: Purpose,
        untyped: bool,
    ) -> Result<Self, Need> {
        let mut program = Self {
            env: Environment::default(),
            objects: Objects::default(),
            modules: Vec::new(),
            texts: sources.texts.clone(),
            entries: Vec::new(),
            diagnostics: sources.diagnostics.clone(),
            untyped,
            purpose,
            first_user_module: library.first_user_module()?,
        };
        library.prepare(&mut program.env, &mut program.objects, &sources.library_imports, untyped)?;
        for &file in &sources.order {
            let parsed = &sources.modules[file];
            let imports = parsed.imports.iter().map(|import| import.module.name.as_str());
            library.load(
                &mut program.env,
                &mut program.objects,
                imports.filter(|name| sources.library_imports.iter().any(|other| other == name)),
            )?;
            let options = faultline_types::Options { untyped, ..Default::default() };
            let checked = program.check_module(parsed, &options);
            let text = &program.texts[file];
            program.diagnostics.extend(
                checked
                    .diagnostics
                    .iter()
                    .map(|(_, found)| text.diagnostic(faultline_report::Source::File(file), found)),
            );
            program.add(Some(file), job.files[file].role == Role::Module, checked);
        }
        program.add_lines(library, sources, lines)?;
        if program
            .diagnostics
            .iter()
            .any(|diagnostic| ["unknown-name", "unknown-type"].contains(&diagnostic.code.as_str()))
        {
            library.want_exporters()?;
        }
        program.diagnostics.sort_by_key(|diagnostic| (diagnostic.source, diagnostic.region));
        Ok(program)
    }

    fn check_module(&mut self, module: &faultline_syntax::ast::Module, options: &faultline_types::Options) -> Checked {
        let id = ModuleId(self.first_user_module.0 + self.modules.len() as u16);
        faultline_types::check(&mut self.env, id, module, options)
    }

    fn add(&mut self, file: Option<usize>, is_subject: bool, checked: Checked) {
        let first_site = self.modules.last().map_or(0, |last| last.first_site + Site::count(&last.checked.hir));
        self.modules.push(Module { file, is_subject, checked, first_site });
    }

    fn compile(&mut self, index: usize) {
        let module = &self.modules[index];
        let (basis, probes) = match self.purpose {
            Purpose::Check => return,
            Purpose::Run(basis) => (basis, false),
            Purpose::Analyse(basis) => (basis, module.is_subject),
        };
        let unit = self.desugar(module, probes, |options| faultline_desugar::unit(&self.env, &module.checked, options));
        let options = faultline_ski::Options { basis, optimise: true, isolate: probes };
        self.objects.insert(Arc::new(faultline_ski::compile(unit, &self.objects, options)));
    }

    /// Calls `translate` with the options that one of the modules is desugared under.
    pub fn desugar<T>(
        &self,
        module: &Module,
        probes: bool,
        translate: impl FnOnce(faultline_desugar::Options) -> T,
    ) -> T {
        let place = |span: Span| module.file.map_or("a test".into(), |file| self.texts[file].place(span));
        translate(faultline_desugar::Options {
            first_site: module.first_site,
            probes,
            first_user_module: self.first_user_module,
            place: &place,
        })
    }

    /// The module and the part of it that a probe or a halt is about.
    pub fn site(&self, number: u32) -> (&Module, Site) {
        let module =
            &self.modules[self.modules.partition_point(|module| module.first_site <= number).saturating_sub(1)];
        (module, Site::numbered(&module.checked.hir, number - module.first_site))
    }

    pub fn site_count(&self) -> usize {
        self.modules.last().map_or(0, |last| last.first_site + Site::count(&last.checked.hir)) as usize
    }

    pub fn module_of(&self, file: usize) -> Option<&Module> {
        self.modules.iter().find(|module| module.file == Some(file))
    }

    pub fn is_library(&self, module: ModuleId) -> bool {
        module < self.first_user_module
    }

    /// One of the entry points of `Faultline.Base.Testing`.
    pub fn runner(&self, name: &str) -> GlobalId {
        self.env.known_value(name).expect("every job loads the test runners")
    }
}
