//! The library snapshots that a shell has supplied.

use std::sync::Arc;

use faultline_ids::ModuleId;
use faultline_ski::Objects;
use faultline_snapshot::{ALWAYS, CATALOGUE, Catalogue, EXPORTERS, Exporters, Snapshot, decode};
use faultline_syntax::Name;
use faultline_types::Environment;
use rustc_hash::FxHashMap;

const UNTYPED: &str = "Faultline.Base.Untyped";

/// The snapshots that must be supplied before trying again.
#[derive(Debug)]
pub struct Need(pub Vec<String>);

#[derive(Clone, Default)]
pub struct Library {
    catalogue: Option<Catalogue>,
    exporters: Option<Arc<Exporters>>,
    modules: FxHashMap<ModuleId, Snapshot>,
}

impl Library {
    pub fn supply(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let damaged = || format!("the library file `{name}` is damaged or incomplete");
        match name {
            CATALOGUE => self.catalogue = Some(decode(bytes).ok_or_else(damaged)?),
            EXPORTERS => self.exporters = Some(decode(bytes).ok_or_else(damaged)?),
            _ => {
                let snapshot = Snapshot::from_bytes(bytes).ok_or_else(damaged)?;
                self.modules.insert(snapshot.interface.id, snapshot);
            }
        }
        Ok(())
    }

    pub(crate) fn catalogue(&self) -> Result<&Catalogue, Need> {
        self.catalogue.as_ref().ok_or_else(|| Need(vec![CATALOGUE.into()]))
    }

    pub(crate) fn first_user_module(&self) -> Result<ModuleId, Need> {
        Ok(ModuleId(self.catalogue()?.0.len() as u16))
    }

    pub(crate) fn want_exporters(&self) -> Result<(), Need> {
        self.exporters.as_ref().map(|_| ()).ok_or_else(|| Need(vec![EXPORTERS.into()]))
    }

    /// Loads what every job needs, having asked in one go for all that this job is known to need.
    pub(crate) fn prepare(
        &self,
        env: &mut Environment,
        objects: &mut Objects,
        imports: &[Name],
        untyped: bool,
    ) -> Result<(), Need> {
        let always = || ALWAYS.iter().copied().chain(untyped.then_some(UNTYPED));
        self.closure(always().chain(imports.iter().map(Name::as_str)))?;
        env.exporters = self.exporters.clone().unwrap_or_default();
        self.load(env, objects, always())
    }

    /// Adds modules and what they import. A module is added only once something imports it, as its instances would show.
    pub(crate) fn load<'n>(
        &self,
        env: &mut Environment,
        objects: &mut Objects,
        names: impl Iterator<Item = &'n str>,
    ) -> Result<(), Need> {
        for snapshot in self.closure(names)? {
            let id = snapshot.interface.id;
            if objects.get(id).is_none() {
                env.insert(snapshot.interface.clone());
                objects.insert(snapshot.object.clone());
            }
        }
        Ok(())
    }

    fn closure<'n>(&self, names: impl Iterator<Item = &'n str>) -> Result<Vec<&Snapshot>, Need> {
        let catalogue = self.catalogue()?;
        let ids = catalogue.closure(names.filter_map(|name| catalogue.id(name)));
        let missing: Vec<_> =
            ids.iter().filter(|id| !self.modules.contains_key(id)).map(|id| catalogue.name(*id).to_string()).collect();
        if missing.is_empty() { Ok(ids.iter().map(|id| &self.modules[id]).collect()) } else { Err(Need(missing)) }
    }
}
