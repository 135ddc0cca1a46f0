//! The definitions that an exercise does not let its student change.
//!
//! Invariant: a locked definition may move, and a whole new text may be pasted, so long as its lines are still there.

use std::ops::Range;

/// Each declaration's name and source.
#[derive(Clone, Debug, Default)]
pub struct Locks(pub Vec<(String, String)>);

impl Locks {
    /// Why a file's text may not go from `before` to `after`, if it may not.
    pub fn refusal(&self, before: &str, after: &str) -> Option<String> {
        let broken = self.0.iter().find(|(_, source)| find(before, source).is_some() && find(after, source).is_none());
        broken.map(|(name, _)| format!("`{name}` is locked in this exercise, so it cannot be changed."))
    }

    pub fn lines(&self, text: &str) -> impl Iterator<Item = u32> {
        self.0.iter().filter_map(move |(_, source)| find(text, source)).flatten()
    }
}

/// The numbers of the whole lines of `text` that are `source`.
fn find(text: &str, source: &str) -> Option<Range<u32>> {
    let start = format!("\n{text}\n").find(&format!("\n{source}\n"))?;
    let first = text[..start].matches('\n').count() as u32 + 1;
    Some(first..first + source.lines().count() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locked_definition_may_move_but_not_change() {
        let locks = Locks(vec![("limit".into(), "limit = 10".into())]);
        assert_eq!(locks.refusal("limit = 10\n", "f = 1\nlimit = 10"), None);
        assert_eq!(Vec::from_iter(locks.lines("f = 1\nlimit = 10")), [2]);
        assert!(locks.refusal("limit = 10\n", "limit = 100\n").is_some());
        assert!(locks.refusal("limit = 10\n", "-- limit = 10\n").is_some());
    }
}
