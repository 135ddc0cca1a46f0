//! The instructions that the reducer leaves to the machine: linking, faults, exceptions, threads and primitives.
//!
//! Invariant: an instruction that waits for input or runs out of work has changed nothing, and can be run again.

use faultline_ski::Primitive;
use smallvec::SmallVec;

use crate::instruction::{Instruction, Operand, Operation, Slot};
use crate::link::fixed;
use crate::stack::{BOTTOM, Link, Thread, caller};
use crate::value::{Shape, Value, kind};
use crate::{Machine, Status, Stop};

impl Machine {
    pub(crate) fn carry_out(&mut self) -> Result<(), Status> {
        let stop = match *self.instruction() {
            Instruction::Link(id) => {
                let linked = self.program.link(id);
                self.make_room();
                self.thread.label = linked?;
                return Ok(());
            }
            Instruction::Less(otherwise, operation)
            | Instruction::Equal(otherwise, operation)
            | Instruction::Test(otherwise, operation) => {
                let Operation { primitive, a, b, .. } = operation;
                let holds = self.primitive(primitive, &[self.read(a), self.read(b)])? == Value::TRUE;
                self.thread.label = if holds { self.thread.label + 1 } else { otherwise };
                return Ok(());
            }
            Instruction::Add(operation) | Instruction::Subtract(operation) | Instruction::Arithmetic(operation) => {
                let Operation { primitive, to, a, b } = operation;
                return self.perform(primitive, to, &[self.read(a), self.read(b)][..primitive.arity()]);
            }
            Instruction::Perform { primitive, to, ref arguments } => {
                let arguments: SmallVec<[_; 6]> = arguments.iter().map(|argument| self.read(*argument)).collect();
                return self.perform(primitive, to, &arguments);
            }
            Instruction::Finish => return Err(Status::Finished),
            Instruction::Halt(reason) => Stop::Halted(reason),
            Instruction::Loop => Stop::Loop,
            Instruction::Unpack { slot, shape, .. } => {
                self.wrong_sort(&self.describe(shape.at(0)), self.read(Operand::slot(slot)))
            }
            Instruction::Field { slot, .. } => self.wrong_sort("a class instance", self.read(Operand::slot(slot))),
            Instruction::Unmatched => Stop::Fault("a value is of another type than the patterns for it".into()),
            _ => unreachable!("the reducer runs any other instruction itself"),
        };
        Err(stop.into())
    }

    fn read(&self, operand: Operand) -> Value {
        operand.as_slot().map_or(operand.0, |slot| self.thread.stack[self.thread.frame + slot as usize])
    }

    fn complete(&mut self, to: Slot, value: Value) {
        self.thread.stack[self.thread.frame + to as usize] = value;
        self.thread.label += 1;
    }

    fn perform(&mut self, primitive: Primitive, to: Slot, arguments: &[Value]) -> Result<(), Status> {
        let value = match primitive {
            Primitive::Throw => return Ok(self.throw(arguments[0])?),
            Primitive::SwitchThread => return Ok(self.switch_thread(arguments[0], to)?),
            Primitive::NewThread => self.new_thread(arguments[0])?,
            Primitive::Signal => {
                let (signal, done) = (self.int(arguments[0])?, self.done(Value::UNIT));
                self.signal = (arguments[1], to);
                self.complete(to, done);
                return Err(Status::Signalled(signal));
            }
            Primitive::ReadChar => match self.input.pop_front() {
                None if self.input_open => return Err(Status::NeedsInput),
                next => self.done(Value::small(next.map_or(-1, |character| character as i64))),
            },
            _ => self.primitive(primitive, arguments)?,
        };
        self.complete(to, value);
        Ok(())
    }

    pub(crate) fn done(&mut self, result: Value) -> Value {
        self.heap.construct(Shape::DONE, &[result])
    }

    /// Unwinds to a guard. Without one, the stack is left for [`Machine::running`].
    fn throw(&mut self, exception: Value) -> Result<(), Stop> {
        let rethrow = self.heap.object(kind::THUNK, fixed::RETHROW, &[exception]);
        let mut frame = self.thread.frame;
        while frame > BOTTOM {
            let (link, below) = caller(&self.thread.stack, frame);
            if link.label() == fixed::UPDATE {
                self.heap.write(self.thread.stack[below].address(), rethrow);
            } else if let Instruction::Guard { handler } = self.program.code[link.label() as usize] {
                self.thread.frame = below;
                let handler = self.read(handler);
                // The handler takes the place of the action, but returns past the guard.
                self.thread.push(Link::new(link.label() + 1, link.top(), link.result()));
                self.thread.tail_call(handler, &[exception, Value::UNIT]);
                return Ok(());
            }
            frame = below;
        }
        Err(Stop::Uncaught)
    }

    fn new_thread(&mut self, action: Value) -> Result<Value, Stop> {
        /// What a thread is taken to cost, in words.
        const THREAD: u64 = 32;
        self.charge(THREAD, THREAD * self.threads.len() as u64)?;
        let mut thread = Thread::default();
        thread.begin(action, &[Value::UNIT]);
        self.threads.resize_with(self.threads.len().max(1), Thread::default);
        self.threads.push(thread);
        Ok(self.done(Value::small(self.threads.len() as i64 - 1)))
    }

    fn switch_thread(&mut self, number: Value, to: Slot) -> Result<(), Stop> {
        let number = usize::try_from(self.int(number)?).ok().filter(|number| *number < self.threads.len().max(1));
        let number = number.ok_or_else(|| Stop::Fault("there is no such thread".into()))?;
        self.charge(self.thread.frame as u64, 0)?;
        let done = self.done(Value::UNIT);
        self.thread.push(Link::new(self.thread.label + 1, to, to));
        self.thread.give(done);
        if number != self.current {
            let next = std::mem::take(&mut self.threads[number]);
            self.threads[self.current] = self.thread.suspend();
            self.thread.take_up(next);
            self.current = number;
        }
        Ok(())
    }
}
