//! Compiles every module under `haskell/`, each against exactly what it imports.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use faultline_ids::ModuleId;
use faultline_ski::term::Unit;
use faultline_ski::{Objects, Options, compile};
use faultline_snapshot::{ALWAYS, CATALOGUE, Catalogue, EXPORTERS, Entry, Exporters, Snapshot, encode};
use faultline_syntax::{Diagnostic, Extension, LineIndex, ast};
use faultline_types::Environment;

/// The modules whose names are suggested when a program forgets an import, most likely first.
const SUGGESTED: &str = "Data.List Data.Char Data.Maybe Data.Either Data.Ord Data.Function Data.Tuple Data.Ratio \
    Data.Foldable Control.Monad Control.Applicative Data.Traversable Data.Functor Data.Bits Data.Monoid Data.Array \
    Text.Read Text.Printf Numeric Data.Int Data.Word Debug.Trace Data.IORef Control.Exception System.IO System.Exit \
    Control.Monad.State Data.List.Split Data.Bifunctor Control.Arrow Test.QuickCheck System.Random Test.Hspec";

struct Source {
    path: PathBuf,
    text: String,
    module: ast::Module,
}

#[derive(Default)]
pub struct Library {
    options: Options,
    pub catalogue: Catalogue,
    snapshots: Vec<Snapshot>,
    objects: Objects,
    pub errors: String,
}

pub fn build(options: Options) -> Library {
    let mut library = Library { options, ..Library::default() };
    let mut sources = BTreeMap::new();
    for entry in walkdir::WalkDir::new("haskell") {
        let path = entry.expect("the library's folder can be read").into_path();
        if path.extension().is_some_and(|extension| extension == "hs") {
            let text = std::fs::read_to_string(&path).expect("a library module is UTF-8");
            let (module, diagnostics) = faultline_syntax::parse_module(&text, false);
            let source = Source { path, text, module };
            library.report(&source, diagnostics.iter());
            sources
                .insert(source.module.name.as_ref().expect("a library module has a header").name.to_string(), source);
        }
    }
    let env = Environment::default();
    let constructors = faultline_desugar::constructors(&env, ModuleId::BUILTIN);
    library.add(&env, Unit { module: ModuleId::BUILTIN, definitions: Vec::new(), constructors }, Vec::new());
    // The Prelude's modules get the lowest numbers, and so come first when the compiler looks for a name.
    let names: Vec<_> = ALWAYS.iter().map(|name| name.to_string()).chain(sources.keys().cloned()).collect();
    for name in names {
        library.load(&name, &mut sources);
    }
    library
}

impl Library {
    /// Compiles a module after its imports. There is no id if it is missing, is in a cycle, or imports such a module.
    fn load(&mut self, name: &str, sources: &mut BTreeMap<String, Source>) -> Option<ModuleId> {
        let Some(source) = sources.remove(name) else { return self.catalogue.id(name) };
        let implicit = source.module.extensions.has(Extension::ImplicitPrelude).then_some("Prelude");
        let mut imports = Vec::new();
        for import in source.module.imports.iter().map(|import| import.module.name.as_str()).chain(implicit) {
            let id = self.load(import, sources);
            imports.push(id.or_else(|| {
                writeln!(self.errors, "{}: cannot import {import}", source.path.display()).ok().and(None)
            })?);
        }
        let mut env = Environment::default();
        self.catalogue
            .closure(imports.iter().copied())
            .iter()
            .for_each(|id| env.insert(self.snapshots[id.0 as usize].interface.clone()));
        let id = ModuleId(self.snapshots.len() as u16);
        let options = faultline_types::Options { is_library: true, ..Default::default() };
        let checked = faultline_types::check(&mut env, id, &source.module, &options);
        self.report(&source, checked.diagnostics.iter().map(|(_, diagnostic)| diagnostic));
        let place = |_| name.to_string();
        let options = faultline_desugar::Options {
            first_site: 0,
            probes: false,
            first_user_module: ModuleId(u16::MAX),
            place: &place,
        };
        self.add(&env, faultline_desugar::unit(&env, &checked, options), imports);
        Some(id)
    }

    fn add(&mut self, env: &Environment, unit: Unit, imports: Vec<ModuleId>) {
        let interface = env.module(unit.module).clone();
        let object = Arc::new(compile(unit, &self.objects, self.options));
        self.objects.insert(object.clone());
        self.catalogue.0.push(Entry { name: interface.name.clone(), imports });
        self.snapshots.push(Snapshot { interface, object });
    }

    /// In the library a warning is an error too.
    fn report<'d>(&mut self, source: &Source, diagnostics: impl Iterator<Item = &'d Diagnostic>) {
        let index = LineIndex::new(&source.text);
        for diagnostic in diagnostics {
            let (line, column) = index.position(&source.text, diagnostic.span.start);
            self.errors += &format!("{}:{line}:{column}: {}\n", source.path.display(), diagnostic.message);
        }
    }

    fn exporters(&self) -> Exporters {
        let mut exporters = Exporters::default();
        for id in SUGGESTED.split_whitespace().rev().filter_map(|name| self.catalogue.id(name)) {
            let interface = &self.snapshots[id.0 as usize].interface;
            let names = interface.exports.values.keys().chain(interface.exports.types.keys());
            exporters.extend(names.map(|name| (name.clone(), interface.name.clone())));
        }
        exporters.extend(["Map", "Set", "Text"].map(|ty| (ty.into(), format!("Data.{ty}").into())));
        let prelude =
            &self.snapshots[self.catalogue.id("Prelude").expect("there is a Prelude").0 as usize].interface.exports;
        exporters.retain(|name, _| !prelude.values.contains_key(name) && !prelude.types.contains_key(name));
        exporters
    }

    pub fn files(&self) -> BTreeMap<&str, Vec<u8>> {
        let mut files = BTreeMap::from([(CATALOGUE, encode(&self.catalogue)), (EXPORTERS, encode(&self.exporters()))]);
        files.extend(self.snapshots.iter().map(|snapshot| (snapshot.interface.name.as_str(), snapshot.to_bytes())));
        files
    }
}
