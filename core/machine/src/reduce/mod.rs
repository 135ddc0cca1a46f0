//! The reducer's inner loop. Whatever is rare or slow makes it exit to [`crate::Machine`].
//!
//! Invariant: every cycle in a program passes a function's entry, where fuel, stack and heap are checked.

mod arithmetic;
mod frames;

use std::cell::Cell;
use std::slice::Iter;

use faultline_ski::Primitive;
use faultline_ski::term::Constructor;

use crate::heap::Heap;
use crate::instruction::{Instruction, Label, Operand, Slot};
use crate::link::{Function, Program};
use crate::observer::Observer;
use crate::primitives::momentary;
use crate::stack::{Thread, WINDOW};
use crate::value::{Value, kind};
use arithmetic::{any_size, immediate, small};
use frames::window;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// At a function's entry: fuel, stack or heap needs attention.
    Check,
    /// The current instruction is for the machine to carry out. What it needs is evaluated.
    Instruction,
    /// The value in the frame's first slot was applied to arguments.
    NotAFunction,
}

type Flow = Result<(), Exit>;

/// Runs `thread` until an exit, spending `fuel`. A frame may start at `deepest` and no higher.
#[inline(never)]
pub fn reduce(
    program: &Program,
    thread: &mut Thread,
    heap: &mut Heap,
    observer: &mut impl Observer,
    fuel: &mut u64,
    deepest: usize,
) -> Exit {
    let (stack, frame) = (Cell::from_mut(thread.stack.as_mut_slice()).as_slice_of_cells(), thread.frame);
    let (code, functions) = (program.code.as_slice(), program.functions.as_slice());
    let mut state = State { code, functions, constructors: &program.constructors, stack, frame, fuel: *fuel, deepest };
    let next = code[thread.label as usize..].iter();
    let mut reducer = Reducer { next, slots: window(stack, frame), heap, state: &mut state };
    let Err(exit) = reducer.run(observer);
    thread.label = reducer.label() - Label::from(exit == Exit::Instruction);
    (thread.frame, *fuel) = (state.frame, state.fuel);
    exit
}

/// What nearly every instruction needs. No call that is not inlined refers to this, so it can live in registers.
struct Reducer<'r, 'a> {
    next: Iter<'a, Instruction>,
    /// The current frame's link, and then its slots.
    slots: &'a [Cell<Value>; WINDOW],
    heap: &'r mut Heap,
    state: &'r mut State<'a>,
}

/// The rest, which stays in memory.
struct State<'a> {
    code: &'a [Instruction],
    functions: &'a [Function],
    constructors: &'a [Constructor],
    stack: &'a [Cell<Value>],
    frame: usize,
    fuel: u64,
    deepest: usize,
}

/// The value in a slot. If that is a thunk, starts evaluating it instead, after which the instruction runs again.
macro_rules! evaluated {
    ($reducer:ident, $slot:expr, $top:expr, $leave:expr) => {{
        let mut value = $reducer.get($slot);
        if value.is_thunk() {
            value = $reducer.heap.follow(value);
            if value.is_thunk() {
                $reducer.evaluate(value, $slot, $top)?;
                $leave;
            }
            $reducer.set($slot, value);
        }
        value
    }};
}

use evaluated;

impl Reducer<'_, '_> {
    #[inline(always)]
    fn run(&mut self, observer: &mut impl Observer) -> Result<std::convert::Infallible, Exit> {
        use Instruction::*;
        loop {
            match *self.next.next().expect("code ends with a jump of some kind") {
                Move { to, from } => self.set(to, self.read(from)),
                Global { to, function } => {
                    let value = self.heap.global(function);
                    self.set(to, value);
                }
                Literal { to, ref literal } => {
                    let value = self.heap.literal(literal);
                    self.set(to, value);
                }
                Pair { to, shape, fields: [first, second] } => {
                    let (value, fields) = (shape.at(self.heap.words.len()), [self.read(first), self.read(second)]);
                    self.heap.words.extend_from_slice(&fields);
                    self.set(to, value);
                }
                Construct { to, shape, ref fields } => {
                    let value = shape.at(self.heap.words.len());
                    for &field in fields {
                        let field = self.read(field);
                        self.heap.words.push(field);
                    }
                    self.set(to, value);
                }
                Close { kind, to, function, ref routed } => {
                    self.set(to, Value::new(kind, self.heap.words.len() as u32));
                    self.close(Value::header(function, routed.len()), routed);
                }
                Foresee { kind, to, offset } => self.set(to, Value::new(kind, self.heap.words.len() as u32 + offset)),

                Evaluate { slot, top } => drop(evaluated!(self, slot, top, continue)),
                Match { slot, top, shape, otherwise } => match evaluated!(self, slot, top, continue) {
                    value if value.shape() == shape => self.unpack(value, top),
                    _ => self.go(otherwise),
                },
                Unpack { slot, top, shape } => match evaluated!(self, slot, top, continue) {
                    value if value.shape() == shape => self.unpack(value, top),
                    _ => return Err(Exit::Instruction),
                },
                Switch { slot, top, first, ref targets } => {
                    let value = evaluated!(self, slot, top, continue);
                    if let Some(&target) = targets.get(value.shape().number().wrapping_sub(first) as usize)
                        && value.is_constructor()
                    {
                        self.unpack(value, top);
                        self.go(target);
                    }
                }
                Equals { slot, top, value, otherwise } => {
                    let found = evaluated!(self, slot, top, continue);
                    self.branch(found == value, otherwise);
                }
                Search { slot, top, ref table } => {
                    let value = evaluated!(self, slot, top, continue);
                    if let Some(&target) = table.get(&value) {
                        self.go(target);
                    }
                }
                Field { to, slot, index } => {
                    let value = evaluated!(self, slot, to, continue);
                    if !value.is_constructor() || value.shape().arity() <= index as usize {
                        return Err(Exit::Instruction);
                    }
                    self.set(to, self.heap.words[value.address() + index as usize]);
                }

                Add(ref operation) => {
                    let result = small(Primitive::IntAdd, self.read(operation.a), self.read(operation.b));
                    self.store(operation, result)?;
                }
                Subtract(ref operation) => {
                    let result = small(Primitive::IntSubtract, self.read(operation.a), self.read(operation.b));
                    self.store(operation, result)?;
                }
                Arithmetic(ref operation) => {
                    let result = immediate(operation.primitive, self.read(operation.a), self.read(operation.b));
                    self.store(operation, result)?;
                }
                Less(otherwise, ref operation) => {
                    let result = small(Primitive::IntLess, self.read(operation.a), self.read(operation.b));
                    self.test(operation, result, otherwise)?;
                }
                Equal(otherwise, ref operation) => {
                    let result = small(Primitive::IntEqual, self.read(operation.a), self.read(operation.b));
                    self.test(operation, result, otherwise)?;
                }
                Test(otherwise, ref operation) => {
                    let result = immediate(operation.primitive, self.read(operation.a), self.read(operation.b));
                    self.test(operation, result, otherwise)?;
                }
                Perform { primitive, to, ref arguments } => self.perform(primitive, arguments, to)?,

                Try { skip, otherwise, ref operation } => {
                    let (primitive, a, b) = (operation.primitive, self.peek(operation.a), self.peek(operation.b));
                    match immediate(primitive, a, b).or_else(|| any_size(self.heap, primitive, a, b)) {
                        Some(value) => {
                            self.set(operation.to, value);
                            if skip {
                                self.next.next();
                            }
                        }
                        None => self.go(otherwise),
                    }
                }
                TryMatch { top, otherwise, shape, from } => {
                    let value = self.peek(from);
                    self.set(top, value);
                    match shape {
                        Some(shape) if value.shape() == shape => self.unpack(value, top + 1),
                        None if !value.is_thunk() => {}
                        _ => self.go(otherwise),
                    }
                }
                Succeed { to, from } => {
                    self.set(to, self.read(from));
                    self.next.next();
                }

                Call { count, to, function, ref moves } => {
                    let function = self.read(function);
                    self.shuffle(moves);
                    self.push(self.label(), to, to);
                    self.apply(function, count.into())?;
                }
                TailCall { count, function, ref moves } => {
                    let function = self.read(function);
                    self.shuffle(moves);
                    self.apply(function, count.into())?;
                }
                Again { entry, ref moves, .. } => {
                    self.shuffle(moves);
                    self.enter(entry)?;
                }
                ApplyRest => self.apply_rest()?,
                Return { value } => match self.peek(value) {
                    thunk if thunk.is_thunk() => self.become_thunk(thunk)?,
                    value => self.give(value),
                },
                Jump { target, .. } => self.go(target),
                Guard { .. } => {}
                Probes(ref probes) => probes.iter().for_each(|probe| observer.probe(*probe)),

                Entry { .. } | Link(_) | Halt(_) | Unmatched | Loop | Finish => {
                    return Err(Exit::Instruction);
                }
            }
        }
    }

    #[inline(always)]
    fn read(&self, operand: Operand) -> Value {
        if operand.0.kind() == kind::SLOT { self.get(operand.0.payload()) } else { operand.0 }
    }

    /// An operand's value, if it has one yet.
    #[inline(always)]
    fn peek(&self, operand: Operand) -> Value {
        self.heap.follow(self.read(operand))
    }

    #[inline(always)]
    fn go(&mut self, label: Label) {
        self.next = self.state.code[label as usize..].iter();
    }

    /// Of the next instruction.
    #[inline(always)]
    fn label(&self) -> Label {
        (self.state.code.len() - self.next.len()) as Label
    }

    #[inline(always)]
    fn branch(&mut self, holds: bool, otherwise: Label) {
        if !holds {
            self.go(otherwise);
        }
    }

    #[inline(always)]
    fn close(&mut self, header: Value, routed: &[Slot]) {
        match *routed {
            [a] => self.heap.words.extend_from_slice(&[header, self.get(a)]),
            [a, b] => self.heap.words.extend_from_slice(&[header, self.get(a), self.get(b)]),
            [a, b, c] => self.heap.words.extend_from_slice(&[header, self.get(a), self.get(b), self.get(c)]),
            _ => {
                self.heap.words.push(header);
                for &slot in routed {
                    let value = self.get(slot);
                    self.heap.words.push(value);
                }
            }
        }
    }

    #[inline(always)]
    fn unpack(&mut self, constructor: Value, top: Slot) {
        self.load(constructor.address(), constructor.shape().arity(), top);
    }

    /// Evaluates a primitive's operands, and performs it if that takes only a moment.
    #[inline(always)]
    fn perform(&mut self, primitive: Primitive, operands: &[Operand], to: Slot) -> Flow {
        for slot in operands.iter().take(primitive.strict_arguments()).filter_map(|operand| operand.as_slot()) {
            evaluated!(self, slot, to, return Ok(()));
        }
        let arguments = [0, 1, 2].map(|index| operands.get(index).map_or(Value::UNIT, |operand| self.read(*operand)));
        let value = momentary(self.heap, self.state.constructors, primitive, arguments).ok_or(Exit::Instruction)?;
        self.set(to, value);
        Ok(())
    }
}
