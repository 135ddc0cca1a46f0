//! The compiled library as bytes: one snapshot a module, a catalogue of them, and an index of exported names.
//!
//! Invariant: the bytes are only ever read by the build that wrote them, so they carry no version.

use std::sync::Arc;

use faultline_ids::ModuleId;
use faultline_ski::Object;
use faultline_syntax::Name;
use faultline_types::Interface;
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The names of the two snapshots that are not modules.
pub const CATALOGUE: &str = "catalogue";
pub const EXPORTERS: &str = "exporters";

/// The library modules that every job loads, with what they import.
pub const ALWAYS: &[&str] = &["Prelude", "Faultline.Base.Testing", "Faultline.Base.Trial"];

/// Every library module, at the position of its `ModuleId` and after the modules that it imports.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Catalogue(pub Vec<Entry>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub name: Name,
    pub imports: Vec<ModuleId>,
}

/// For each name that the Prelude lacks, the module to suggest importing.
pub type Exporters = FxHashMap<Name, Name>;

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub interface: Arc<Interface>,
    pub object: Arc<Object>,
}

impl Catalogue {
    pub fn id(&self, name: &str) -> Option<ModuleId> {
        self.0.iter().position(|entry| entry.name == name).map(|index| ModuleId(index as u16))
    }

    pub fn name(&self, id: ModuleId) -> &Name {
        &self.0[id.0 as usize].name
    }

    /// These modules and all that they import, each after its imports.
    pub fn closure(&self, roots: impl IntoIterator<Item = ModuleId>) -> Vec<ModuleId> {
        let mut wanted = vec![false; self.0.len()];
        roots.into_iter().chain([ModuleId::BUILTIN]).for_each(|id| wanted[id.0 as usize] = true);
        for index in (0..self.0.len()).rev() {
            if wanted[index] {
                self.0[index].imports.iter().for_each(|id| wanted[id.0 as usize] = true);
            }
        }
        (0..self.0.len()).filter(|index| wanted[*index]).map(|index| ModuleId(index as u16)).collect()
    }
}

impl Snapshot {
    pub fn to_bytes(&self) -> Vec<u8> {
        [encode(&self.interface), self.object.to_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (interface, rest) = postcard::take_from_bytes(bytes).ok()?;
        Some(Self { interface, object: Arc::new(Object::from_bytes(rest.to_vec()).ok()?) })
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("writing to a vector cannot fail")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
