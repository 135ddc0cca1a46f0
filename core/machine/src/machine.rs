//! The machine: runs, their budgets, and what is kept between them.
//!
//! Invariant: a run that is cut short leaves thunks half evaluated, so the next one starts from the checkpoint's heap.

use std::collections::VecDeque;

use faultline_ids::{GlobalId, ProbeId};
use faultline_ski::{Objects, Patch, Scalar};

use crate::constants::keep_reachable;
use crate::heap::{Heap, KEPT_WORDS};
use crate::instruction::{Instruction, Slot};
use crate::link::Program;
use crate::observer::Counter;
use crate::reduce::{Exit, reduce};
use crate::stack::Thread;
use crate::value::{Value, kind};
use crate::{Argument, Limits, Status, Stop};

pub const WORD_BYTES: usize = 8;
/// Sizes in words stay far enough below 2³² that sums of them cannot overflow, on any platform.
const MOST_WORDS: usize = 1 << 28;
/// Allocating, copying or computing this many words is one unit of work.
pub const WORDS_PER_WORK: u64 = 16;
/// How many globals [`Machine::running`] names, and how many frames it looks at.
const MOST_NAMED: usize = 8;
const MOST_EXAMINED: usize = 1_000;

pub struct Machine {
    pub(crate) program: Program,
    pub(crate) heap: Heap,
    pub(crate) thread: Thread,
    /// By number, once there is more than one. The running thread's entry is empty.
    pub(crate) threads: Vec<Thread>,
    pub(crate) current: usize,
    pub(crate) limits: Limits,
    pub(crate) work: u64,
    pub(crate) output: [String; 16],
    pub(crate) written: usize,
    pub(crate) input: VecDeque<char>,
    pub(crate) input_open: bool,
    counter: Counter,
    pub(crate) status: Status,
    /// The latest signal's second argument, and the slot for its result.
    pub(crate) signal: (Value, Slot),
}

impl From<Stop> for Status {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Machine {
    pub fn new(objects: Objects) -> Self {
        Self {
            program: Program::new(objects),
            heap: Heap::new(),
            thread: Thread::default(),
            threads: Vec::new(),
            current: 0,
            limits: Limits { work: 0, stack_bytes: 0, heap_bytes: 0, output_bytes: 0 },
            work: 0,
            output: Default::default(),
            written: 0,
            input: VecDeque::new(),
            input_open: false,
            counter: Counter::default(),
            status: Status::Finished,
            signal: Default::default(),
        }
    }

    /// Resets the machine and removes its patches. Code linked from the objects that are unchanged is kept.
    pub fn set_objects(&mut self, objects: Objects) {
        self.program.set_objects(objects);
        self.reset();
    }

    /// Replaces a global's code until [`Self::unpatch`]. Values that are already on the heap stay as they are.
    pub fn patch(&mut self, patch: &Patch) {
        self.abandon();
        self.program.patch(patch);
    }

    /// Removes every patch.
    pub fn unpatch(&mut self) {
        self.abandon();
        self.program.unpatch();
    }

    /// Forgets the heap, the checkpoint, top-level constants, counts, output and input.
    pub fn reset(&mut self) {
        self.abandon();
        self.heap.reset();
        self.thread.stack.truncate(KEPT_WORDS);
        self.thread.stack.shrink_to_fit();
        self.counter.reset();
        self.program.compact();
        self.output.iter_mut().for_each(String::clear);
        self.input.clear();
        (self.input_open, self.work) = (false, 0);
    }

    /// Makes the heap and the counts, as the last finished run left them, what [`Self::rollback`] returns to.
    pub fn checkpoint(&mut self) {
        self.abandon();
        self.heap.checkpoint();
        self.counter.checkpoint();
    }

    pub fn rollback(&mut self) {
        self.abandon();
        self.heap.rollback();
        self.counter.rollback();
    }

    fn abandon(&mut self) {
        if !matches!(self.status, Status::Finished | Status::Stopped(Stop::Uncaught)) {
            self.heap.rollback();
        }
        self.threads.clear();
        (self.status, self.thread.frame, self.current) = (Status::Finished, 0, 0);
    }

    /// Prepares to evaluate `function arguments world`.
    pub fn start(&mut self, function: GlobalId, arguments: &[Argument], limits: Limits) {
        self.abandon();
        self.heap.begin_run(words(limits.heap_bytes));
        let function = self.argument(Argument::Global(function));
        let arguments: Vec<_> =
            arguments.iter().map(|argument| self.argument(*argument)).chain([Value::UNIT]).collect();
        self.thread.begin(function, &arguments);
        (self.status, self.limits, self.work, self.written) = (Status::Paused, limits, 0, 0);
    }

    pub(crate) fn argument(&mut self, argument: Argument) -> Value {
        let id = match argument {
            Argument::Int(number) => return self.heap.scalar(Scalar::Int(number)),
            Argument::Global(id) => id,
        };
        let function = self.program.declare(id);
        self.make_room();
        match self.program.objects.arity(id) {
            Some(1..) => Value::new(kind::FUNCTION, function),
            _ => self.heap.global(function),
        }
    }

    /// Keeps the tables that follow the program's as long as they are.
    pub(crate) fn make_room(&mut self) {
        self.heap.make_room(self.program.functions.len());
        self.counter.make_room(self.program.probes);
    }

    /// Changes the run's limit on work, so that one that ran out can go on.
    pub fn allow_work(&mut self, work: u64) {
        self.limits.work = work;
        if self.status == Stop::OutOfWork.into() {
            self.status = Status::Paused;
        }
    }

    /// Does about `fuel` more units of work.
    pub fn resume(&mut self, fuel: u64) -> Status {
        if let Status::Paused | Status::NeedsInput | Status::Signalled(_) = self.status {
            let pause = self.work.saturating_add(fuel.max(1));
            self.status = loop {
                if let Err(status) = self.advance(pause) {
                    break status;
                }
            };
        }
        self.status.clone()
    }

    fn advance(&mut self, pause: u64) -> Result<(), Status> {
        if self.work > self.limits.work {
            return Err(Stop::OutOfWork.into());
        }
        if self.work >= pause {
            return Err(Status::Paused);
        }
        let stack_words = words(self.limits.stack_bytes);
        let deepest = stack_words.min(self.thread.reserve());
        let given = pause.min(self.limits.work.saturating_add(1)) - self.work;
        let mut fuel = given;
        let exit = reduce(&self.program, &mut self.thread, &mut self.heap, &mut self.counter, &mut fuel, deepest);
        self.work += given - fuel;
        match exit {
            Exit::Instruction => self.carry_out(),
            Exit::NotAFunction => Err(self.wrong_sort("a function", self.thread.stack[self.thread.frame]).into()),
            Exit::Check if self.thread.frame > stack_words => Err(Stop::StackOverflow.into()),
            Exit::Check if self.heap.words.len() > self.heap.due => Ok(self.collect()?),
            Exit::Check => Ok(()),
        }
    }

    fn collect(&mut self) -> Result<(), Stop> {
        let stack = self.thread.frame + self.threads.iter().map(|thread| thread.frame).sum::<usize>();
        let (program, mut liveness) = (&self.program, self.program.liveness.borrow_mut());
        let mut threads: Vec<_> = self.threads.iter_mut().filter(|thread| thread.frame > 0).collect();
        threads.push(&mut self.thread);
        // No object says what a patch refers to.
        let collected = self.heap.collect(&program.functions, stack, !program.is_patched(), |collector| {
            threads.iter_mut().for_each(|thread| liveness.keep(&program.code, thread, collector));
            if collector.frees_globals() {
                keep_reachable(program, threads.iter().flat_map(|thread| thread.labels()).collect(), collector);
            }
        });
        self.work += collected.examined as u64 / WORDS_PER_WORK;
        if collected.overflowed { Err(Stop::HeapOverflow) } else { Ok(()) }
    }

    /// Pays in advance for handling this many words, of which `kept` go to the heap.
    pub(crate) fn charge(&mut self, words: u64, kept: u64) -> Result<(), Stop> {
        let work = self.work.saturating_add(words / WORDS_PER_WORK);
        if kept > self.heap.limit() as u64 {
            return Err(Stop::HeapOverflow);
        }
        if work > self.limits.work {
            return Err(Stop::OutOfWork);
        }
        self.work = work;
        Ok(())
    }

    /// The work that the current run has done.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// A few of the definitions whose code is running or waiting, innermost first.
    pub fn running(&self) -> Vec<GlobalId> {
        let mut running = Vec::new();
        for id in self.thread.labels().take(MOST_EXAMINED).filter_map(|label| self.program.owner(label)) {
            if running.len() < MOST_NAMED && !running.contains(&id) {
                running.push(id);
            }
        }
        running
    }

    /// What has been written to a channel, from 1 to 15, since this was last called.
    pub fn take_output(&mut self, channel: u8) -> String {
        self.output.get_mut(usize::from(channel)).map(std::mem::take).unwrap_or_default()
    }

    pub fn supply_input(&mut self, text: &str) {
        self.input.extend(text.chars());
    }

    /// Makes a read past the supplied input wait for more.
    pub fn open_input(&mut self) {
        self.input_open = true;
    }

    /// Makes a read past the supplied input find its end.
    pub fn close_input(&mut self) {
        self.input_open = false;
    }

    /// The probes that have fired since the last reset, and how often.
    pub fn counts(&self) -> impl Iterator<Item = (ProbeId, u32)> {
        self.counter.counts()
    }

    pub(crate) fn instruction(&self) -> &Instruction {
        &self.program.code[self.thread.label as usize]
    }
}

pub fn words(bytes: usize) -> usize {
    (bytes / WORD_BYTES).min(MOST_WORDS)
}
