//! A thread's stack.
//!
//! Invariant: the word below a frame is a [`Link`] to the frame before it, and the lowest link leads to `FINISH`.

use crate::instruction::{Label, Slot};
use crate::link::fixed;
use crate::value::Value;

/// Where to go on when a frame returns: the label, the size of the frame below, and its slot for the result.
#[derive(Clone, Copy)]
pub struct Link(pub Value);

impl Link {
    pub const MOST_SLOTS: Slot = (1 << 20) - 2;
    pub const MOST_LABELS: usize = 1 << 24;

    /// For the link in slot `top` of the frame that it leads to.
    #[inline(always)]
    pub const fn new(label: Label, top: Slot, result: Slot) -> Self {
        Self(Value((label as u64) << 40 | (top as u64) << 20 | result as u64))
    }

    pub const fn label(self) -> Label {
        (self.0.0 >> 40) as Label
    }

    pub const fn top(self) -> Slot {
        (self.0.0 >> 20) as Slot & 0xF_FFFF
    }

    pub const fn result(self) -> Slot {
        self.0.0 as Slot & 0xF_FFFF
    }
}

#[derive(Default)]
pub struct Thread {
    pub stack: Vec<Value>,
    /// Where the current frame starts.
    pub frame: usize,
    pub label: Label,
}

impl Thread {
    /// Makes this thread about to apply `function` to `arguments`, and then finish.
    pub fn begin(&mut self, function: Value, arguments: &[Value]) {
        self.frame = 0;
        self.push(Link::new(fixed::FINISH, 0, 0));
        self.tail_call(function, arguments);
    }

    /// Replaces the current frame by a call.
    pub fn tail_call(&mut self, function: Value, arguments: &[Value]) {
        let count = arguments.len() as Slot;
        self.push(Link::new(fixed::APPLY_REST, count, count));
        self.stack[self.frame - 1 - arguments.len()..][..arguments.len()].copy_from_slice(arguments);
        self.give(function);
    }

    /// Starts a frame, with room for one value, above the current one.
    pub fn push(&mut self, link: Link) {
        self.frame += link.top() as usize + 1;
        self.reserve(1);
        self.stack[self.frame - 1] = link.0;
    }

    /// Makes the current frame about to return `value`.
    pub fn give(&mut self, value: Value) {
        self.stack[self.frame] = value;
        self.label = fixed::RETURN_FIRST;
    }

    /// Where each frame will go on, innermost first.
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        let below = |&(_, frame): &(_, usize)| {
            (frame > 0).then(|| caller(&self.stack, frame)).map(|(link, frame)| (link.label(), frame))
        };
        std::iter::successors((self.frame > 0).then_some((self.label, self.frame)), below).map(|(label, _)| label)
    }

    /// Makes room for `slots` in the current frame.
    pub fn reserve(&mut self, slots: usize) {
        let needed = self.frame + slots;
        if self.stack.len() < needed {
            self.stack.resize(needed + 256 + self.frame / 4, Value::default());
        }
    }
}

/// The link below the frame that starts at `frame`, and the start of the frame that it leads to.
#[inline(always)]
pub fn caller(stack: &[Value], frame: usize) -> (Link, usize) {
    let link = Link(stack[frame - 1]);
    (link, frame - 1 - link.top() as usize)
}
