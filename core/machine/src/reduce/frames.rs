//! Frames in the inner loop: calls, returns, and entering and updating thunks.
//!
//! Invariant: slots are read through a window of 2¹⁶, so no access to one needs a bounds check.

use std::cell::Cell;
use std::hint::cold_path;

use super::{Exit, Flow, Reducer};
use crate::instruction::{Label, Moves, Slot};
use crate::link::fixed;
use crate::stack::{Link, WINDOW};
use crate::value::{Value, kind};

#[inline(always)]
pub fn window(stack: &[Cell<Value>], frame: usize) -> &[Cell<Value>; WINDOW] {
    stack[frame - 1..].first_chunk().expect("the stack has a window's room above any frame")
}

impl Reducer<'_, '_> {
    #[inline(always)]
    pub(super) fn get(&self, slot: Slot) -> Value {
        self.slots[1 + usize::from(slot as u16)].get()
    }

    #[inline(always)]
    pub(super) fn set(&self, slot: Slot, value: Value) {
        self.slots[1 + usize::from(slot as u16)].set(value);
    }

    #[inline(always)]
    pub(super) fn shuffle(&self, moves: &Moves) {
        for &(to, from) in moves {
            self.set(to, self.read(from));
        }
    }

    /// Copies `count` words from the heap to the slots from `to`.
    #[inline(always)]
    pub(super) fn load(&self, address: usize, count: usize, to: Slot) {
        let words = self.heap.words.as_slice();
        if count == 2 {
            let pair = &words[address..address + 2];
            self.set(to, pair[0]);
            self.set(to + 1, pair[1]);
        } else {
            (0..count).for_each(|index| self.set(to + index as Slot, words[address + index]));
        }
    }

    #[inline(always)]
    fn move_to(&mut self, frame: usize) {
        (self.state.frame, self.slots) = (frame, window(self.state.stack, frame));
    }

    /// Starts a frame above slot `top`, which returns to `label` with its value in slot `result`.
    #[inline(always)]
    pub(super) fn push(&mut self, label: Label, top: Slot, result: Slot) {
        self.set(top, Link::new(label, top, result).0);
        self.move_to(self.state.frame + top as usize + 1);
    }

    #[inline(always)]
    pub(super) fn enter(&mut self, entry: Label) -> Flow {
        self.go(entry);
        self.state.fuel -= 1;
        if self.state.fuel == 0 || self.state.frame > self.state.deepest || self.heap.words.len() > self.heap.due {
            cold_path();
            return Err(Exit::Check);
        }
        Ok(())
    }

    /// Evaluates a thunk into `slot`, and then runs the current instruction again.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, thunk: Value, slot: Slot, top: Slot) -> Flow {
        self.set(top, Link::new(self.label() - 1, top, slot).0);
        self.enter_thunk(thunk, top + 1)
    }

    /// Makes a frame at slot `at` that updates `thunk`, and runs the thunk's code above it.
    #[inline(always)]
    fn enter_thunk(&mut self, thunk: Value, at: Slot) -> Flow {
        self.set(at, thunk);
        self.set(at + 1, Link::UPDATE.0);
        self.move_to(self.state.frame + at as usize + 2);
        self.open(thunk, Value::header(fixed::BLACK_HOLE, 0))
    }

    /// Runs a thunk's code in the current frame. Until that returns, the thunk is `meanwhile`, and holds nothing alive.
    #[inline(always)]
    fn open(&mut self, thunk: Value, meanwhile: Value) -> Flow {
        let header = self.heap.words[thunk.address()];
        self.load(thunk.address() + 1, header.size(), 0);
        self.heap.write(thunk.address(), meanwhile);
        self.enter(self.state.functions[header.address()].entry)
    }

    /// Returns a thunk's value. If that is to update another thunk, the two share one frame, so a loop needs no stack.
    #[inline(always)]
    pub(super) fn become_thunk(&mut self, thunk: Value) -> Flow {
        if self.slots[0].get() == Link::UPDATE.0 && self.heap.words[thunk.address()].payload() != fixed::BLACK_HOLE {
            return self.open(thunk, self.state.stack[self.state.frame - 2].get());
        }
        self.enter_thunk(thunk, 0)
    }

    /// Returns a value that is not a thunk.
    #[inline(always)]
    pub(super) fn give(&mut self, value: Value) {
        let (mut link, mut frame) = (Link(self.slots[0].get()), self.state.frame);
        // No frame that updates a thunk is directly above another, unless the program is in a loop that ends the run.
        if link.0 == Link::UPDATE.0 {
            frame -= 2;
            self.heap.write(self.state.stack[frame].get().address(), value);
            link = Link(self.state.stack[frame - 1].get());
        }
        self.move_to(frame - 1 - link.top() as usize);
        self.set(link.result(), value);
        self.go(link.label());
    }

    /// Applies `function` to the first `count` slots of the current frame.
    #[inline(always)]
    pub(super) fn apply(&mut self, function: Value, count: Slot) -> Flow {
        if function.kind() == kind::FUNCTION {
            let callee = &self.state.functions[function.address()];
            if callee.arity == count {
                return self.enter(callee.entry);
            }
        } else if function.kind() == kind::CLOSURE {
            let header = self.heap.words[function.address()];
            let callee = &self.state.functions[header.address()];
            if callee.arity == count {
                self.load(function.address() + 1, header.size(), count);
                return self.enter(callee.entry);
            }
        }
        let mut copy = Reducer { next: self.next.clone(), slots: self.slots, heap: self.heap, state: self.state };
        let flow = copy.apply_anything(function, count);
        (self.next, self.slots) = (copy.next, copy.slots);
        flow
    }

    /// A frame that waits for a function holds it in slot 0 once it is returned, then a count, then the arguments.
    #[inline(always)]
    pub(super) fn apply_rest(&mut self) -> Flow {
        let (function, count) = (self.get(0), self.get(1).as_small() as Slot);
        (0..count).for_each(|slot| self.set(slot, self.get(slot + 2)));
        self.apply(function, count)
    }

    #[inline(never)]
    fn apply_anything(&mut self, mut function: Value, mut count: Slot) -> Flow {
        function = self.heap.follow(function);
        if function.kind() == kind::PARTIAL {
            let held = self.heap.words[function.address()].size() - 1;
            (0..count).rev().for_each(|slot| self.set(held as Slot + slot, self.get(slot)));
            self.load(function.address() + 2, held, 0);
            (function, count) = (self.heap.words[function.address() + 1], held as Slot + count);
        }
        let header = match function.kind() {
            kind::FUNCTION => function,
            kind::CLOSURE => self.heap.words[function.address()],
            kind::THUNK => {
                self.set_aside(0, count);
                return self.enter_thunk(function, 0);
            }
            _ => {
                self.set(0, function);
                return Err(Exit::NotAFunction);
            }
        };
        let callee = self.state.functions[header.address()];
        if callee.arity > count {
            let partial = Value::new(kind::PARTIAL, self.heap.words.len() as u32);
            self.heap.words.extend_from_slice(&[Value::header(0, 1 + count as usize), function]);
            self.heap.words.extend(self.slots[1..][..count as usize].iter().map(Cell::get));
            self.give(partial);
            return Ok(());
        }
        if callee.arity < count {
            self.set_aside(callee.arity, count);
        }
        self.load(function.address() + 1, header.size(), callee.arity);
        self.enter(callee.entry)
    }

    /// Moves the first `arity` of `count` arguments to a new frame, whose result will be applied to the rest.
    fn set_aside(&mut self, arity: Slot, count: Slot) {
        let (top, rest) = (count + 2, count - arity);
        (0..arity).for_each(|slot| self.set(top + 1 + slot, self.get(slot)));
        let lower = |slot| self.set(2 + slot, self.get(arity + slot));
        if arity < 2 {
            (0..rest).rev().for_each(lower)
        } else {
            (0..rest).for_each(lower)
        }
        self.set(1, Value::small(rest.into()));
        self.push(fixed::APPLY_REST, top, 0);
    }
}
