//! The top-level names that a module can see (Report, chapter 5).

use std::sync::Arc;

use faultline_syntax::Name;
use faultline_syntax::ast::Path;
use smallvec::SmallVec;

use crate::{Names, TypeName, Value, builtin};

#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub(crate) sources: Vec<Source>,
}

/// One import, or a module's own definitions.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// The module as the user named it.
    pub module: Name,
    pub alias: Name,
    pub qualified: bool,
    pub names: Arc<Names>,
    pub is_own: bool,
    /// Whether an import list names what it brings.
    pub is_listed: bool,
}

/// Each distinct thing that a name could mean, with where it came from. The module's own definitions come first.
pub(crate) type Meanings<'a, T> = SmallVec<[(T, &'a Source); 1]>;

impl Scope {
    pub(crate) fn visible<'a>(&'a self, qualifier: Option<&Name>) -> impl Iterator<Item = &'a Source> {
        let sources = self.sources.iter().rev();
        sources.filter(move |source| qualifier.map_or(!source.qualified, |qualifier| source.alias == *qualifier))
    }

    fn meanings<T: Copy + PartialEq>(&self, path: &Path, find: impl Fn(&Names) -> Option<&T>) -> Meanings<'_, T> {
        let mut found = Meanings::new();
        for source in self.visible(path.qualifier.as_ref()) {
            if let Some(thing) = find(&source.names)
                && found.iter().all(|(other, _)| other != thing)
            {
                found.push((*thing, source));
            }
        }
        found.sort_by_key(|(_, source)| !source.is_own);
        found
    }

    pub(crate) fn values(&self, path: &Path) -> Meanings<'_, Value> {
        self.meanings(path, |names| names.values.get(&path.name))
    }

    pub(crate) fn types(&self, path: &Path) -> Meanings<'_, TypeName> {
        self.meanings(path, |names| names.types.get(&path.name))
    }

    /// Whether a value is in scope under any name.
    pub(crate) fn has(&self, name: &Name, value: Value) -> bool {
        self.sources.iter().any(|source| source.names.values.get(name) == Some(&value))
    }

    /// The values that are imported by name, with the names that reach them.
    pub fn imported_by_name(&self) -> impl Iterator<Item = &Name> {
        self.sources
            .iter()
            .filter(|source| source.is_listed && !source.qualified)
            .flat_map(|source| source.names.values.keys())
    }

    /// What an unqualified name means, when it means one thing or one of the module's own.
    pub fn value(&self, name: &str) -> Option<Value> {
        self.qualified_value(None, name)
    }

    pub fn qualified_value(&self, qualifier: Option<&str>, name: &str) -> Option<Value> {
        let path = Path { qualifier: qualifier.map(Name::new), name: name.into(), span: Default::default() };
        match self.values(&path)[..] {
            [(value, _)] => Some(value),
            [(value, source), ..] if source.is_own => Some(value),
            _ => builtin::special_con(name).map(Value::Con),
        }
    }
}
