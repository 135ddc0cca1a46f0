//! Keeping a task's work, and its earlier versions.
//!
//! Invariant: stored work is replaced only by an edit of it, or after it has been set aside.

use faultline_model::task::Task;
use faultline_model::work::Work;
use serde::{Deserialize, Serialize};

use crate::script::{from_json, to_json};
use crate::storage;

const EARLIER_VERSIONS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    Untouched,
    Saved,
    Failing,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Earlier {
    pub reason: String,
    pub work: Work,
}

pub struct Shelf {
    key: String,
    /// What storage held when this tab last read or wrote it.
    seen: Option<String>,
}

pub fn parse(json: &str) -> Result<Work, String> {
    from_json::<Work>(json)?.checked()
}

impl Shelf {
    pub fn new(task: &Task) -> Self {
        Self { key: task.key.clone(), seen: None }
    }

    pub fn name(&self) -> String {
        format!("work:{}", self.key)
    }

    pub fn load(&mut self) -> Result<Option<Work>, String> {
        let stored = storage::read(&self.name());
        let work = stored.as_deref().map(parse).transpose()?;
        self.seen = stored;
        Ok(work)
    }

    pub fn save(&mut self, work: &Work) -> Saving {
        // Another tab's edits normally arrive as they are made, but a tab that was asleep misses them.
        if let Some(unseen) = storage::read(&self.name()).filter(|stored| Some(stored) != self.seen.as_ref()) {
            let is_kept = match parse(&unseen) {
                Ok(other) => self.set_aside("From another tab", other),
                Err(_) => storage::write(&format!("unreadable:{}", self.key), &unseen),
            };
            if !is_kept && storage::is_available() {
                return Saving::Failing;
            }
        }
        let json = self.seen.insert(to_json(work));
        if storage::write(&format!("work:{}", self.key), json) { Saving::Saved } else { Saving::Failing }
    }

    /// Newest first.
    pub fn earlier(&self) -> Vec<Earlier> {
        storage::read(&format!("earlier:{}", self.key)).and_then(|json| from_json(&json).ok()).unwrap_or_default()
    }

    /// Gives whether it will outlive the page.
    pub fn set_aside(&self, reason: &str, work: Work) -> bool {
        let mut earlier = self.earlier();
        earlier.retain(|version| !version.work.reads_the_same(&work));
        earlier.insert(0, Earlier { reason: reason.to_owned(), work });
        earlier.truncate(EARLIER_VERSIONS);
        storage::write(&format!("earlier:{}", self.key), &to_json(&earlier))
    }
}
