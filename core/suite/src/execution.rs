//! One run of one of `Faultline.Base.Testing`'s entry points, in helpings of fuel.

use faultline_ids::GlobalId;
pub use faultline_machine::Limits;
use faultline_machine::{Argument, Machine, Status, Stop};

use channel::{ERRORS, LIST, OUTPUT, STATUS, VALUE};

/// The machine's output channels, as the library uses them.
pub mod channel {
    pub const OUTPUT: u8 = 1;
    pub const ERRORS: u8 = 2;
    pub const STATUS: u8 = 3;
    pub const VALUE: u8 = 4;
    pub const LIST: u8 = 5;
}

const RESTART_COVERAGE: i64 = 0;
const NOTE_INPUT: i64 = 2;

/// A run that has started.
#[derive(Default)]
pub struct Execution {
    /// The counts when a property restarted its coverage, and when it froze it.
    restarted: Option<Vec<(u32, u32)>>,
    frozen: Option<Vec<(u32, u32)>>,
    inputs: i64,
    is_uncounted: bool,
}

/// What a run left behind.
pub struct Trace {
    pub stop: Option<Stop>,
    pub status: String,
    pub value: String,
    pub list: String,
    pub output: String,
    pub counts: Vec<(u32, u32)>,
    /// What had been counted before the part of the run that `counts` is about.
    pub earlier: Vec<(u32, u32)>,
    pub work: u64,
    /// How many inputs its properties noted.
    pub inputs: i64,
}

impl Execution {
    pub fn start(machine: &mut Machine, entry: GlobalId, arguments: &[Argument], limits: Limits) -> Self {
        machine.start(entry, arguments, limits);
        Self::default()
    }

    /// Leaves the trace's counts empty, since sorting them can cost more than the run.
    pub(crate) fn uncounted(self) -> Self {
        Self { is_uncounted: true, ..self }
    }

    fn counts(&self, machine: &Machine) -> Vec<(u32, u32)> {
        if self.is_uncounted { Vec::new() } else { counts(machine) }
    }

    /// Spends up to `fuel`, and gives the trace once the run is over.
    pub fn resume(&mut self, machine: &mut Machine, fuel: &mut u64) -> Option<Trace> {
        while *fuel > 0 {
            let before = machine.work();
            let status = machine.resume(*fuel);
            *fuel = fuel.saturating_sub(machine.work() - before);
            match status {
                Status::Paused => *fuel = 0,
                Status::NeedsInput => machine.close_input(),
                Status::Signalled(RESTART_COVERAGE) => {
                    (self.restarted, self.frozen) = (Some(self.counts(machine)), None)
                }
                Status::Signalled(NOTE_INPUT) => self.inputs += 1,
                Status::Signalled(_) => self.frozen = Some(self.counts(machine)),
                Status::Finished => return Some(self.trace(machine, None)),
                Status::Stopped(stop) => return Some(self.trace(machine, Some(stop))),
            }
        }
        None
    }

    /// Runs to the end, which the limits must keep near.
    pub fn complete(mut self, machine: &mut Machine) -> Trace {
        self.resume(machine, &mut { u64::MAX }).expect("a run ends when its work does")
    }

    fn trace(&mut self, machine: &mut Machine, stop: Option<Stop>) -> Trace {
        let [status, value, list, output, errors] =
            [STATUS, VALUE, LIST, OUTPUT, ERRORS].map(|channel| machine.take_output(channel));
        // A property that fails inside a test which then passes says nothing about that test's coverage.
        let is_counterexample = status != "P";
        let earlier = self.restarted.take().filter(|_| is_counterexample).unwrap_or_default();
        let mut counts = self.frozen.take().filter(|_| is_counterexample).unwrap_or_else(|| self.counts(machine));
        counts.retain_mut(|(site, count)| {
            *count -= earlier.binary_search_by_key(site, |(site, _)| *site).map_or(0, |index| earlier[index].1);
            *count > 0
        });
        Trace {
            stop,
            status,
            value,
            list,
            output: output + &errors,
            counts,
            earlier,
            work: machine.work(),
            inputs: self.inputs,
        }
    }
}

/// How often each site has been evaluated, by ascending site.
pub fn counts(machine: &Machine) -> Vec<(u32, u32)> {
    let mut counts: Vec<_> = machine.counts().map(|(probe, count)| (probe.0, count)).collect();
    counts.sort_unstable();
    counts
}
