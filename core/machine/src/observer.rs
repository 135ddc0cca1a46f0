//! What watches a run. The reducer is compiled once per observer, so events that one ignores cost it nothing.

use faultline_ids::ProbeId;

pub trait Observer {
    /// Evaluation of a probed expression starts.
    fn probe(&mut self, probe: ProbeId);
}

/// How often each probe has fired.
///
/// Invariant: `fired` lists exactly the probes whose count is not zero, and `counts` reaches past every linked probe.
#[derive(Default)]
pub struct Counter {
    counts: Vec<u32>,
    fired: Vec<ProbeId>,
    saved: Vec<(ProbeId, u32)>,
}

impl Observer for Counter {
    #[inline(always)]
    fn probe(&mut self, probe: ProbeId) {
        let count = &mut self.counts[probe.0 as usize];
        if *count == 0 {
            self.fired.push(probe);
        }
        *count = count.saturating_add(1);
    }
}

impl Counter {
    pub fn make_room(&mut self, probes: usize) {
        self.counts.resize(probes.max(self.counts.len()), 0);
    }

    pub fn counts(&self) -> impl Iterator<Item = (ProbeId, u32)> {
        self.fired.iter().map(|probe| (*probe, self.counts[probe.0 as usize]))
    }

    pub fn checkpoint(&mut self) {
        self.saved = self.counts().collect();
    }

    pub fn rollback(&mut self) {
        self.fired.drain(self.saved.len()..).for_each(|probe| self.counts[probe.0 as usize] = 0);
        self.saved.iter().for_each(|(probe, count)| self.counts[probe.0 as usize] = *count);
    }

    pub fn reset(&mut self) {
        self.saved.clear();
        self.rollback();
    }
}
