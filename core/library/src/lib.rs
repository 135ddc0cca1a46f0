//! The Haskell library, compiled from `haskell/` by the build script.
//!
//! Invariant: only the shells link this crate. The engine asks them for the snapshots that it needs by name.

// Defines `SNAPSHOTS`, sorted by name, and `FIRST`, the names that every job needs.
include!(concat!(env!("OUT_DIR"), "/snapshots.rs"));

pub fn snapshot(name: &str) -> Option<&'static [u8]> {
    SNAPSHOTS.binary_search_by_key(&name, |(name, _)| name).ok().map(|index| SNAPSHOTS[index].1)
}

pub fn all() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    SNAPSHOTS.iter().copied()
}
