//! The records of a run.
//!
//! Invariant: records and frames are numbered in the order that they were made, and refer to a heap that never moves.

use faultline_machine::{Look, Machine, Reference};
use faultline_types::hir::{ExprId, LocalId};

use crate::instrument::{Event, FIRST_VALUE, Point, What};
use crate::outline::At;

pub type RecordId = u32;
pub type FrameId = u32;

/// The frame of top-level code, and of whatever was started while nothing was being recorded.
pub const OUTSIDE: FrameId = 0;

/// One evaluation of an expression, or one call.
pub struct Record {
    pub what: What,
    /// For a call, the frame that it starts.
    pub frame: FrameId,
    pub signal: Reference,
    /// The thunk that gets its value.
    pub cell: Reference,
    /// A chain of tail calls shares a cell. This is the chain's first record, and the one after this.
    pub first: RecordId,
    pub becomes: Option<RecordId>,
    /// What was being evaluated when the chain was needed.
    pub demander: Option<RecordId>,
    pub entered: u32,
    /// When the chain got its value or threw. Only its first record has it.
    finished: Option<u32>,
    earlier_in_frame: Option<RecordId>,
}

/// One use of a function's body.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// The frame in which the function was defined.
    pub outer: FrameId,
    /// The frame in which it was mentioned, and the expression that did it.
    pub caller: FrameId,
    pub mention: Option<At<ExprId>>,
    pub call: Option<RecordId>,
    last_record: Option<RecordId>,
    last_binding: Option<u32>,
}

struct Binding {
    local: LocalId,
    value: Reference,
    earlier_in_frame: Option<u32>,
}

pub struct Log {
    pub records: Vec<Record>,
    pub frames: Vec<Frame>,
    /// The signals of the uses of functions that calls gave, with those calls' frames.
    pub uses: Vec<(FrameId, Reference)>,
    bindings: Vec<Binding>,
    /// The latest record of each chain that has no value yet, outermost first.
    open: Vec<RecordId>,
    through: Option<(FrameId, At<ExprId>)>,
    pub clock: u32,
}

impl Default for Log {
    fn default() -> Self {
        let (records, uses, bindings, open, through, clock) = Default::default();
        Self { records, frames: vec![Frame::default()], uses, bindings, open, through, clock }
    }
}

impl Log {
    pub fn entries(&self) -> usize {
        self.records.len() + self.frames.len() + self.uses.len() + self.bindings.len()
    }

    /// Takes the signal that the machine has just sent, and gives the frame that the code goes on in.
    pub fn note(&mut self, machine: &Machine, point: &Point) -> FrameId {
        self.settle(machine);
        let signal = machine.signalled();
        let mut frame = machine.parts(signal).next().map_or(OUTSIDE, |mark| frame_of(machine, mark).unwrap_or(OUTSIDE));
        let through = self.through.take();
        match point.event {
            Event::Enter(what @ What::Expression(_)) => self.enter(machine, what, frame),
            Event::Enter(what) => {
                frame = self.call_frame(frame, through);
                self.enter(machine, what, frame);
            }
            Event::Frame => frame = self.add_frame(Frame { outer: frame, ..Frame::default() }),
            Event::Through(mention) => self.through = Some((frame, mention)),
            Event::Use => self.uses.push((frame, signal)),
            Event::Bind => {}
        }
        for &(local, position) in point.binds.iter().filter(|_| frame != OUTSIDE) {
            let value = machine.parts(signal).nth(FIRST_VALUE + position).expect("a signal holds what it binds");
            let earlier_in_frame = self.frames[frame as usize].last_binding.replace(self.bindings.len() as u32);
            self.bindings.push(Binding { local, value, earlier_in_frame });
        }
        frame
    }

    /// Notes which chains have got their values. Asking afterwards keeps tail calls from using the stack.
    pub fn settle(&mut self, machine: &Machine) {
        while let Some(&last) = self.open.last().filter(|last| machine.look(self[**last].cell) != Look::Running) {
            let first = self[last].first;
            self.records[first as usize].finished = Some(self.tick());
            self.open.pop();
        }
    }

    fn tick(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    fn add_frame(&mut self, frame: Frame) -> FrameId {
        self.frames.push(frame);
        self.frames.len() as FrameId - 1
    }

    fn call_frame(&mut self, outer: FrameId, through: Option<(FrameId, At<ExprId>)>) -> FrameId {
        let (caller, mention) = match (through, self.open.last().map(|last| &self[*last])) {
            (Some((frame, mention)), _) => (frame, Some(mention)),
            (None, Some(&Record { what: What::Expression(at), frame, .. })) => (frame, Some(at)),
            (None, last) => (last.map_or(OUTSIDE, |last| last.frame), None),
        };
        self.add_frame(Frame { outer, caller, mention, call: Some(self.records.len() as RecordId), ..Frame::default() })
    }

    fn enter(&mut self, machine: &Machine, what: What, frame: FrameId) {
        let (id, signal) = (self.records.len() as RecordId, machine.signalled());
        let cell = machine.updating().expect("a record's signal is the first thing that its thunk does");
        let (first, demander) = match self.open.last().copied() {
            Some(last) if self[last].cell == cell => {
                self.records[last as usize].becomes = Some(id);
                self.open.pop();
                (self[last].first, self[last].demander)
            }
            last => (id, last),
        };
        let earlier_in_frame =
            if frame == OUTSIDE { None } else { self.frames[frame as usize].last_record.replace(id) };
        let (entered, becomes, finished) = (self.tick(), None, None);
        self.records.push(Record {
            what,
            frame,
            signal,
            cell,
            first,
            becomes,
            demander,
            entered,
            finished,
            earlier_in_frame,
        });
        self.open.push(id);
    }

    pub fn ids(&self) -> std::ops::Range<RecordId> {
        0..self.records.len() as RecordId
    }

    pub fn finished(&self, id: RecordId) -> Option<u32> {
        self[self[id].first].finished
    }

    /// A frame's records, the latest first.
    pub fn within(&self, frame: FrameId) -> impl Iterator<Item = RecordId> {
        std::iter::successors(self.frames[frame as usize].last_record, |id| self[*id].earlier_in_frame)
    }

    pub fn evaluation(&self, at: At<ExprId>, frame: FrameId) -> Option<RecordId> {
        self.within(frame).find(|id| self[*id].what == What::Expression(at))
    }

    /// A variable's value as seen from a frame, and the frame that binds it.
    pub fn variable(&self, local: LocalId, frame: FrameId) -> Option<(Reference, FrameId)> {
        let outwards = |frame: &FrameId| Some(self.frames[*frame as usize].outer).filter(|outer| *outer != OUTSIDE);
        std::iter::successors(Some(frame), outwards).find_map(|frame| {
            let binding = |index: Option<u32>| index.map(|index| &self.bindings[index as usize]);
            let last = binding(self.frames[frame as usize].last_binding);
            let mut bindings = std::iter::successors(last, |later| binding(later.earlier_in_frame));
            bindings.find(|binding| binding.local == local).map(|binding| (binding.value, frame))
        })
    }
}

impl std::ops::Index<RecordId> for Log {
    type Output = Record;

    fn index(&self, id: RecordId) -> &Record {
        &self.records[id as usize]
    }
}

pub fn frame_of(machine: &Machine, mark: Reference) -> Option<FrameId> {
    if let Look::Mark(frame) = machine.look(mark) { Some(frame) } else { None }
}
