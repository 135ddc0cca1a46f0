//! The reducer's inner loop. Whatever is rare or slow makes it exit to [`crate::Machine`].
//!
//! Invariant: every cycle in a program passes a function's entry, where fuel, stack and heap are checked. Above any
//! frame that passed the check, the stack has room for whatever is written before the next one.

use std::hint::cold_path;

use faultline_ski::Primitive;

use crate::heap::Heap;
use crate::instruction::{FunctionId, Instruction, Label, Moves, Operand, Slot};
use crate::link::{Function, Program, fixed};
use crate::observer::Observer;
use crate::stack::{Link, Thread, caller};
use crate::value::{Value, kind};

pub enum Exit {
    /// At a function's entry: fuel, stack or heap needs attention.
    Check,
    /// The current instruction is for the machine to carry out. What it needs is evaluated.
    Instruction,
    /// This was applied to arguments.
    NotAFunction(Value),
}

type Flow<T = ()> = Result<T, Exit>;

/// Runs `thread` until an exit, spending `fuel`. A frame may start at `deepest` and no higher.
pub fn reduce(
    program: &Program,
    thread: &mut Thread,
    heap: &mut Heap,
    observer: &mut impl Observer,
    fuel: &mut i64,
    deepest: usize,
) -> Exit {
    let (code, functions) = (program.code.as_slice(), program.functions.as_slice());
    let (stack, frame, next) = (thread.stack.as_mut_slice(), thread.frame, thread.label as usize);
    let mut reducer = Reducer { functions, stack, heap, frame, next, returned: 0, fuel: *fuel, deepest };
    let exit = loop {
        let instruction = &code[reducer.next];
        reducer.next += 1;
        if let Err(exit) = reducer.step(instruction, observer) {
            break exit;
        }
    };
    let label = reducer.next - usize::from(matches!(exit, Exit::Instruction));
    (thread.frame, thread.label, *fuel) = (reducer.frame, label as Label, reducer.fuel);
    exit
}

/// Every method is inlined, so that these fields can live in registers.
struct Reducer<'a> {
    functions: &'a [Function],
    stack: &'a mut [Value],
    heap: &'a mut Heap,
    frame: usize,
    next: usize,
    /// The slot that the last return wrote.
    returned: Slot,
    fuel: i64,
    deepest: usize,
}

/// The value in a slot. If that is a thunk, leaves the current step to evaluate it, and the step runs again.
macro_rules! evaluated {
    ($reducer:ident, $slot:expr, $top:expr) => {{
        let mut value = $reducer.get($slot);
        if value.is_thunk() {
            value = $reducer.heap.follow(value);
            if value.is_thunk() {
                return $reducer.evaluate(value, $slot, $top);
            }
            $reducer.set($slot, value);
        }
        value
    }};
}

impl Reducer<'_> {
    #[inline(always)]
    fn step(&mut self, instruction: &Instruction, observer: &mut impl Observer) -> Flow {
        use Instruction::*;
        match *instruction {
            Move { to, from } => self.set(to, self.read(from)),
            Global { to, function } => {
                let value = self.heap.global(function);
                self.set(to, value);
            }
            Construct { to, shape, ref fields } => {
                let value = shape.at(self.heap.words.len());
                self.allocate(fields);
                self.set(to, value);
            }
            Close { kind, to, function, ref routed } => {
                self.set(to, Value::new(kind, self.heap.words.len() as u32));
                self.heap.words.push(Value::header(function, routed.len()));
                self.allocate(routed);
            }
            Foresee { kind, to, offset } => self.set(to, Value::new(kind, self.heap.words.len() as u32 + offset)),

            Evaluate { slot, top } => drop(evaluated!(self, slot, top)),
            Match { slot, top, shape, otherwise } => match evaluated!(self, slot, top) {
                value if value.shape() == shape => self.unpack(value, top),
                _ => self.go(otherwise),
            },
            Unpack { slot, top, shape } => match evaluated!(self, slot, top) {
                value if value.shape() == shape => self.unpack(value, top),
                _ => return Err(Exit::Instruction),
            },
            Switch { slot, top, first, ref targets } => {
                let value = evaluated!(self, slot, top);
                if let Some(&target) = targets.get(value.shape().number().wrapping_sub(first) as usize)
                    && value.is_constructor()
                    && target as usize != self.next
                {
                    self.unpack(value, top);
                    self.go(target);
                }
            }
            Equals { slot, top, value, otherwise } => {
                if evaluated!(self, slot, top) != value {
                    self.go(otherwise);
                }
            }
            Search { slot, top, ref table } => {
                let value = evaluated!(self, slot, top);
                if let Ok(found) = table.binary_search_by_key(&value, |(key, _)| *key) {
                    self.go(table[found].1);
                }
            }
            Field { to, slot, index } => {
                let value = evaluated!(self, slot, to);
                if !value.is_constructor() || value.shape().arity() <= index as usize {
                    return Err(Exit::Instruction);
                }
                self.set(to, self.heap.words[value.address() + index as usize]);
            }

            Arithmetic { primitive, to, a, b } => match arithmetic(primitive, self.read(a), self.read(b)) {
                Some(value) => self.set(to, value),
                None => return self.retry(&[a, b], to),
            },
            Test { primitive, top, otherwise, a, b } => match arithmetic(primitive, self.read(a), self.read(b)) {
                Some(Value::TRUE) => {}
                Some(_) => self.go(otherwise),
                None => return self.retry(&[a, b], top),
            },
            Primitive { primitive, to, ref arguments } => {
                return self.retry(&arguments[..primitive.strict_arguments()], to);
            }

            Try { primitive, skip, to, otherwise, a, b } => match arithmetic(primitive, self.peek(a), self.peek(b)) {
                Some(value) => {
                    self.set(to, value);
                    self.next += usize::from(skip);
                }
                None => self.go(otherwise),
            },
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
                self.next += 1;
            }

            Call { count, to, function, ref moves } => {
                let function = self.read(function);
                self.shuffle(moves);
                self.push(self.next as Label, to, to);
                return self.apply(function, count.into());
            }
            TailCall { count, function, ref moves } => {
                let function = self.read(function);
                self.shuffle(moves);
                return self.apply(function, count.into());
            }
            ApplyRest => return self.apply(self.get(self.returned), self.returned as usize),
            Return { value } => match self.peek(value) {
                thunk if thunk.is_thunk() => return self.become_thunk(thunk),
                value => self.give(value),
            },
            Jump { target, .. } => self.go(target),
            Guard { .. } => {}
            Probe(probe) => observer.probe(probe),

            Literal { .. } | Entry { .. } | Link(_) | Halt(_) | Unmatched | Loop | Finish => {
                return Err(Exit::Instruction);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn get(&self, slot: Slot) -> Value {
        self.stack[self.frame + slot as usize]
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, value: Value) {
        self.stack[self.frame + slot as usize] = value;
    }

    #[inline(always)]
    fn read(&self, operand: Operand) -> Value {
        operand.as_slot().map_or(operand.0, |slot| self.get(slot))
    }

    /// An operand's value, if it has one yet.
    #[inline(always)]
    fn peek(&self, operand: Operand) -> Value {
        self.heap.follow(self.read(operand))
    }

    #[inline(always)]
    fn go(&mut self, label: Label) {
        self.next = label as usize;
    }

    #[inline(always)]
    fn allocate(&mut self, operands: &[Operand]) {
        for &operand in operands {
            let value = self.read(operand);
            self.heap.words.push(value);
        }
    }

    #[inline(always)]
    fn shuffle(&mut self, moves: &Moves) {
        moves.iter().for_each(|&(to, from)| self.set(to, self.read(from)));
    }

    /// Copies `count` words from the heap to the slots from `to`.
    #[inline(always)]
    fn load(&mut self, address: usize, count: usize, to: usize) {
        let (from, to) = (&self.heap.words[address..address + count], self.frame + to);
        match *from {
            [] => {}
            [a] => self.stack[to] = a,
            [a, b] => self.stack[to..to + 2].copy_from_slice(&[a, b]),
            [a, b, c] => self.stack[to..to + 3].copy_from_slice(&[a, b, c]),
            [a, b, c, d] => self.stack[to..to + 4].copy_from_slice(&[a, b, c, d]),
            _ => self.stack[to..to + count].copy_from_slice(from),
        }
    }

    #[inline(always)]
    fn unpack(&mut self, constructor: Value, top: Slot) {
        self.load(constructor.address(), constructor.shape().arity(), top as usize);
    }

    /// Starts a frame above slot `top`, which returns to `label` with its value in slot `result`.
    #[inline(always)]
    fn push(&mut self, label: Label, top: Slot, result: Slot) {
        self.set(top, Link::new(label, top, result).0);
        self.frame += top as usize + 1;
    }

    #[inline(always)]
    fn enter(&mut self, function: FunctionId) -> Flow {
        self.go(self.functions[function as usize].entry);
        self.fuel -= 1;
        if self.fuel <= 0 || self.frame > self.deepest || self.heap.words.len() > self.heap.due {
            cold_path();
            return Err(Exit::Check);
        }
        Ok(())
    }

    /// Evaluates the first thunk among the operands and runs the instruction again; with none left, exits.
    #[inline(always)]
    fn retry(&mut self, operands: &[Operand], top: Slot) -> Flow {
        let mut changed = false;
        for slot in operands.iter().filter_map(|operand| operand.as_slot()) {
            changed |= self.get(slot).is_thunk();
            evaluated!(self, slot, top);
        }
        self.next -= usize::from(changed);
        if changed { Ok(()) } else { Err(Exit::Instruction) }
    }

    /// Evaluates a thunk into `slot`, and then runs the current instruction again.
    #[inline(always)]
    fn evaluate(&mut self, thunk: Value, slot: Slot, top: Slot) -> Flow {
        self.push(self.next as Label - 1, top, slot);
        self.enter_thunk(thunk)
    }

    /// Makes the current frame one that updates `thunk`, and runs the thunk's code above it.
    #[inline(always)]
    fn enter_thunk(&mut self, thunk: Value) -> Flow {
        self.set(0, thunk);
        self.push(fixed::UPDATE, 1, 0);
        self.open(thunk, Value::header(fixed::BLACK_HOLE, 0))
    }

    /// Runs a thunk's code in the current frame. Until that returns, the thunk is `meanwhile`, and holds nothing alive.
    #[inline(always)]
    fn open(&mut self, thunk: Value, meanwhile: Value) -> Flow {
        let header = self.heap.words[thunk.address()];
        self.load(thunk.address() + 1, header.size(), 0);
        self.heap.write(thunk.address(), meanwhile);
        self.enter(header.payload())
    }

    /// Returns a thunk's value. If that is to update another thunk, the two share one frame, so a loop needs no stack.
    #[inline(always)]
    fn become_thunk(&mut self, thunk: Value) -> Flow {
        let (link, below) = caller(self.stack, self.frame);
        if link.label() == fixed::UPDATE && self.heap.words[thunk.address()].payload() != fixed::BLACK_HOLE {
            return self.open(thunk, self.stack[below]);
        }
        self.enter_thunk(thunk)
    }

    /// Returns a value that is not a thunk.
    #[inline(always)]
    fn give(&mut self, value: Value) {
        let mut link;
        loop {
            (link, self.frame) = caller(self.stack, self.frame);
            if link.label() != fixed::UPDATE {
                break;
            }
            self.heap.write(self.get(0).address(), value);
        }
        self.returned = link.result();
        self.set(link.result(), value);
        self.go(link.label());
    }

    /// Applies `function` to the first `count` slots of the current frame.
    #[inline(always)]
    fn apply(&mut self, mut function: Value, mut count: usize) -> Flow {
        loop {
            let header = match function.kind() {
                kind::FUNCTION => function,
                kind::CLOSURE => self.heap.words[function.address()],
                kind::PARTIAL => {
                    let held = self.heap.words[function.address()].size() - 1;
                    (0..count).rev().for_each(|slot| self.set((held + slot) as Slot, self.get(slot as Slot)));
                    self.load(function.address() + 2, held, 0);
                    (function, count) = (self.heap.words[function.address() + 1], held + count);
                    continue;
                }
                kind::THUNK => {
                    function = self.heap.follow(function);
                    if function.is_thunk() {
                        self.push(fixed::APPLY_REST, count as Slot, count as Slot);
                        return self.enter_thunk(function);
                    }
                    continue;
                }
                _ => return Err(Exit::NotAFunction(function)),
            };
            let arity = self.functions[header.address()].arity as usize;
            if arity > count {
                let partial = Value::new(kind::PARTIAL, self.heap.words.len() as u32);
                self.heap.words.extend_from_slice(&[Value::header(0, 1 + count), function]);
                self.heap.words.extend_from_slice(&self.stack[self.frame..][..count]);
                self.give(partial);
                return Ok(());
            }
            if arity < count {
                self.set_aside(arity as Slot, count as Slot);
            }
            if function.kind() == kind::CLOSURE {
                self.load(function.address() + 1, header.size(), arity);
            }
            return self.enter(header.payload());
        }
    }

    /// Moves the first `arity` of `count` arguments to a new frame, whose result will be applied to the rest.
    #[inline(always)]
    fn set_aside(&mut self, arity: Slot, count: Slot) {
        (0..arity).for_each(|slot| self.set(count + 1 + slot, self.get(slot)));
        (arity..count).for_each(|slot| self.set(slot - arity, self.get(slot)));
        self.push(fixed::APPLY_REST, count, count - arity);
    }
}

/// The result, if the operands and it are all immediate.
#[inline(always)]
fn arithmetic(primitive: Primitive, a: Value, b: Value) -> Option<Value> {
    if a.is_small() && b.is_small() {
        Value::immediate(primitive.on_ints(a.as_small(), b.as_small())?)
    } else if a.is_double() && b.is_double() {
        Value::immediate(primitive.on_doubles(a.as_double(), b.as_double())?)
    } else if a.kind() == kind::CHAR && b.kind() == kind::CHAR {
        Value::immediate(primitive.on_chars(a.payload(), b.payload())?)
    } else {
        None
    }
}
