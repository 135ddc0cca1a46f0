//! Reading a run from outside, without evaluating anything.
//!
//! Invariant: a [`Reference`] stays valid while the heap is held, and for good if it is then frozen. Any other lasts until
//! the machine next runs.

use faultline_ids::{ConId, GlobalId, ProbeId};
use num_bigint::BigInt;

use crate::instruction::Instruction;
use crate::link::fixed;
use crate::machine::{WORD_BYTES, words};
use crate::primitives::{Sort, sort};
use crate::stack::{Link, caller};
use crate::value::{Value, kind};
use crate::{Argument, Limits, Machine, Status};

/// A value or a thunk. Two are equal if they are the same object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reference(Value);

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    /// A thunk that has not been entered.
    Suspended,
    /// A thunk that has been entered, and has no value yet.
    Running,
    /// A thunk that threw.
    Failed,
    Constructor(ConId),
    Integer(BigInt),
    Double(f64),
    Float(f32),
    Char(u32),
    Function,
    Array,
    /// What [`Machine::reply`] made.
    Mark(u32),
}

impl Machine {
    /// Stops collecting for the rest of this run, or until [`Self::freeze`]. The caller must watch [`Self::heap_bytes`].
    pub fn hold(&mut self) {
        self.heap.due = usize::MAX;
    }

    /// Keeps all that is on the heap where it is, even if the run is cut short, and starts collecting what comes after.
    pub fn freeze(&mut self) {
        self.heap.checkpoint();
        self.heap.begin_run(words(self.limits.heap_bytes));
    }

    pub fn heap_bytes(&self) -> usize {
        self.heap.size() * WORD_BYTES
    }

    /// The second argument of the signal that has just been sent.
    pub fn signalled(&self) -> Reference {
        Reference(self.signal.0)
    }

    /// Makes a mark, which no program can make itself, the result of the signal that has just been sent.
    pub fn reply(&mut self, mark: u32) {
        self.thread.stack[self.thread.frame + self.signal.1 as usize] = Value::new(kind::MARK, mark);
    }

    /// The thunk that will hold the result of the running code. A chain of tail calls shares one.
    pub fn updating(&self) -> Option<Reference> {
        let (link, below) = caller(&self.thread.stack, self.thread.frame);
        (link.0 == Link::UPDATE.0).then(|| Reference(self.thread.stack[below]))
    }

    pub fn global(&mut self, id: GlobalId) -> Reference {
        Reference(self.argument(Argument::Global(id)))
    }

    /// Prepares to evaluate `function arguments` with the heap held. The last run must have finished or been rolled back.
    pub fn start_on(&mut self, function: Reference, arguments: &[Reference], limits: Limits) {
        self.thread.begin(function.0, &arguments.iter().map(|argument| argument.0).collect::<Vec<_>>());
        if arguments.is_empty() {
            self.thread.frame = caller(&self.thread.stack, self.thread.frame).1;
            self.thread.give(function.0);
        }
        self.heap.begin_run(words(limits.heap_bytes));
        self.hold();
        (self.status, self.limits, self.work, self.written) = (Status::Paused, limits, 0, 0);
    }

    /// The value of a run that has finished.
    pub fn result(&self) -> Reference {
        Reference(self.thread.stack[self.thread.frame])
    }

    /// What a thunk has been overwritten with, which may be another thunk.
    pub fn forwarded(&self, Reference(value): Reference) -> Option<Reference> {
        let first = value.is_thunk().then(|| self.heap.words[value.address()])?;
        (first.kind() != kind::HEADER).then_some(Reference(first))
    }

    /// The last of those.
    pub fn settled(&self, reference: Reference) -> Reference {
        Reference(self.heap.follow(reference.0))
    }

    pub fn look(&self, reference: Reference) -> Look {
        let value = self.heap.follow(reference.0);
        match sort(value) {
            Sort::Constructor => Look::Constructor(self.program.constructors[value.shape().number() as usize].id),
            Sort::Integer => Look::Integer(self.heap.as_integer(value).unwrap_or_default().into_owned()),
            Sort::Double => Look::Double(self.heap.as_double(value).unwrap_or_default()),
            Sort::Float => Look::Float(f32::from_bits(value.payload())),
            Sort::Char => Look::Char(value.payload()),
            Sort::Function => Look::Function,
            Sort::Other if value.kind() == kind::MARK => Look::Mark(value.payload()),
            Sort::Other if !value.is_thunk() => Look::Array,
            Sort::Other => match self.heap.words[value.address()].payload() {
                fixed::BLACK_HOLE => Look::Running,
                fixed::RETHROW => Look::Failed,
                _ => Look::Suspended,
            },
        }
    }

    /// A constructor's fields, an array's elements, or what has been routed to a thunk.
    pub fn parts(&self, reference: Reference) -> impl ExactSizeIterator<Item = Reference> + DoubleEndedIterator {
        let value = self.heap.follow(reference.0);
        let after_first = |count: fn(Value) -> usize| {
            &self.heap.words[value.address() + 1..][..count(self.heap.words[value.address()])]
        };
        let parts = match value.kind() {
            _ if value.is_constructor() => self.heap.fields(value),
            kind::ARRAY => after_first(|length| length.as_small() as usize),
            kind::THUNK => after_first(Value::size),
            _ => &[],
        };
        parts.iter().copied().map(Reference)
    }

    /// The probe that a thunk would fire as soon as it was entered.
    pub fn first_probe(&self, reference: Reference) -> Option<ProbeId> {
        let thunk = Some(self.heap.follow(reference.0)).filter(|value| value.is_thunk())?;
        let entry = self.program.functions[self.heap.words[thunk.address()].address()].entry;
        if let Instruction::Probes(probes) = &self.program.code[entry as usize] {
            probes.first().copied()
        } else {
            None
        }
    }
}
