//! Running one test with tracing, within bounds.
//!
//! Records are kept for a window of the run, during which nothing is collected. When the window is full the heap is
//! frozen and the run goes on without records, so that those it has still get their values.
//!
//! Invariant: a run is the same whatever its window, so one run can say where the next should open it.

use faultline_machine::{Argument, Limits, Machine, Status, Stop};
use faultline_program::Program;
use faultline_report::Outcome;
use faultline_ski::Objects;
use faultline_suite::Target;

use crate::instrument::Point;
use crate::log::{Log, OUTSIDE};

/// A window holds this many records, frames and variables, and this much heap.
const MOST_ENTRIES: usize = 500_000;
pub const WINDOW_BYTES: usize = 40 << 20;
pub const LIMITS: Limits =
    Limits { work: 80_000_000, stack_bytes: 32 << 20, heap_bytes: 64 << 20, output_bytes: 1 << 20 };
/// How long a test that is known not to end runs after its window, so that the calls which do end can.
const GRACE: u64 = 2_000_000;
/// How much work may be done between two looks at the heap's size.
pub const FUEL: u64 = 20_000;

/// What a property signals as it starts a trial, and after the one that it will report.
const NEW_TRIAL: i64 = 0;
const LAST_TRIAL_OVER: i64 = 1;

pub struct Recording {
    pub machine: Machine,
    pub log: Log,
    /// Whether the run went on after its window.
    pub overflowed: bool,
    pub stop: Option<Stop>,
    /// How many signals there were in all, and before the window.
    pub signals: u64,
    pub opening: u64,
    /// For each point, how often it signalled and when it first did. A property's earlier trials do not count.
    pub visits: Vec<(u32, u64)>,
    /// The log's time when the test began. A test module lists its tests first.
    pub began: u32,
}

/// Without an `opening`, the window starts with the test, or with a property's last trial.
pub fn record(
    (program, objects, points): (&Program, &Objects, &[Point]),
    (target, outcome): (&Target, Outcome),
    opening: Option<u64>,
) -> Recording {
    let run = |opening| {
        let recording = Recording {
            machine: Machine::new(objects.clone()),
            log: Log::default(),
            overflowed: false,
            stop: None,
            signals: 0,
            opening,
            visits: vec![(0, 0); points.len()],
            began: 0,
        };
        let never_ends = matches!(outcome, Outcome::Looped | Outcome::DidNotFinish);
        let mut recorder = Recorder { recording, points, window: Window::Waiting, better_opening: 0, never_ends };
        recorder.test(program, target);
        (recorder.recording, recorder.better_opening)
    };
    match run(opening.unwrap_or(0)) {
        (recording, better) if opening.is_some() || better == 0 => recording,
        (recording, better) => {
            drop(recording);
            run(better).0
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Window {
    Waiting,
    Open,
    Closed,
}

struct Recorder<'a> {
    recording: Recording,
    points: &'a [Point],
    window: Window,
    better_opening: u64,
    never_ends: bool,
}

impl Recorder<'_> {
    fn test(&mut self, program: &Program, target: &Target) {
        match *target {
            Target::Line(test) => self.run(program.runner("runTest"), Argument::Global(test)),
            Target::Submitted { main, number } => {
                self.run(program.runner("discoverTests"), Argument::Global(main));
                if self.window == Window::Closed {
                    self.better_opening = self.recording.signals;
                }
                if self.recording.stop.is_none() {
                    self.recording.began = self.recording.log.clock;
                    self.run(program.runner("runCase"), Argument::Int(number as i64));
                }
            }
            Target::Settled(..) => {}
        }
        let Recording { machine, log, .. } = &mut self.recording;
        if self.window == Window::Open {
            log.settle(machine);
        }
        machine.freeze();
        machine.rollback();
    }

    fn run(&mut self, entry: faultline_ids::GlobalId, argument: Argument) {
        self.recording.machine.start(entry, &[argument], LIMITS);
        if self.window == Window::Open {
            self.recording.machine.hold();
        }
        loop {
            match self.recording.machine.resume(FUEL) {
                Status::Signalled(number @ ..0) => self.signal((-1 - number) as usize),
                Status::Signalled(NEW_TRIAL) => self.new_trial(),
                Status::Signalled(LAST_TRIAL_OVER) | Status::Finished => return,
                Status::Signalled(_) | Status::Paused => {}
                Status::NeedsInput => self.recording.machine.close_input(),
                Status::Stopped(stop) => return self.recording.stop = Some(stop),
            }
            if self.window == Window::Open && self.is_full() {
                self.close();
                let machine = &mut self.recording.machine;
                machine.allow_work(if self.never_ends { machine.work() + GRACE } else { LIMITS.work });
            }
        }
    }

    fn signal(&mut self, point: usize) {
        let Recording { machine, log, signals, opening, visits, .. } = &mut self.recording;
        if self.window == Window::Waiting && signals >= opening {
            self.window = Window::Open;
            machine.hold();
        }
        let (count, first) = visits[point];
        visits[point] = (count + 1, if count == 0 { *signals } else { first });
        *signals += 1;
        let frame = if self.window == Window::Open { log.note(machine, &self.points[point]) } else { OUTSIDE };
        machine.reply(frame);
    }

    fn is_full(&self) -> bool {
        let Recording { machine, log, opening, .. } = &self.recording;
        // A window that opens late starts with whatever is alive then.
        let most_bytes = if *opening == 0 { WINDOW_BYTES } else { LIMITS.heap_bytes * 7 / 8 };
        log.entries() > MOST_ENTRIES || machine.heap_bytes() > most_bytes
    }

    fn close(&mut self) {
        let Recording { machine, log, overflowed, .. } = &mut self.recording;
        log.settle(machine);
        machine.freeze();
        (self.window, *overflowed) = (Window::Closed, true);
    }

    fn new_trial(&mut self) {
        let recording = &mut self.recording;
        recording.visits.fill((0, 0));
        self.better_opening = recording.signals;
        recording.machine.allow_work(LIMITS.work);
        if self.window == Window::Open && recording.opening == 0 && recording.signals > 0 {
            self.close();
        }
    }
}
