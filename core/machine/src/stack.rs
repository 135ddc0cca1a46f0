//! A thread's stack.
//!
//! Invariant: the word below a frame is a [`Link`] to the frame before it, and the lowest link leads to `FINISH`.

use crate::instruction::{Label, Slot};
use crate::link::fixed;
use crate::value::Value;

/// A frame's link, and every slot that a 16-bit number can name.
pub const WINDOW: usize = 1 + (1 << 16);
/// A frame has fewer slots than this, so that a call from it, with what a partial application adds, fits the window.
pub const MOST_SLOTS: Slot = 16_000;
/// Between two checks, frames are started up to a window higher.
pub const HEADROOM: usize = 2 * WINDOW;

/// Where the lowest frame starts. The word below it is never read.
pub const BOTTOM: usize = 1;

/// Where to go on when a frame returns: the label, the size of the frame below, and its slot for the result.
#[derive(Clone, Copy)]
pub struct Link(pub Value);

impl Link {
    /// To a frame that holds only a thunk to update.
    pub const UPDATE: Self = Self::new(fixed::UPDATE, 1, 0);

    /// For the link in slot `top` of the frame that it leads to.
    #[inline(always)]
    pub const fn new(label: Label, top: Slot, result: Slot) -> Self {
        Self(Value((label as u64) << 32 | (top << 16 | result) as u64))
    }

    pub const fn label(self) -> Label {
        self.0.payload()
    }

    pub const fn top(self) -> Slot {
        self.0.0 as Slot >> 16
    }

    pub const fn result(self) -> Slot {
        self.0.0 as Slot & 0xFFFF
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
        self.frame = BOTTOM;
        self.push(Link::new(fixed::FINISH, 0, 0));
        self.tail_call(function, arguments);
    }

    /// Replaces the current frame by a call.
    pub fn tail_call(&mut self, function: Value, arguments: &[Value]) {
        let start = self.frame;
        self.push(Link::new(fixed::APPLY_REST, arguments.len() as Slot + 2, 0));
        self.stack[start + 1] = Value::small(arguments.len() as i64);
        self.stack[start + 2..][..arguments.len()].copy_from_slice(arguments);
        self.give(function);
    }

    /// Starts a frame, with room for one value, above the current one.
    pub fn push(&mut self, link: Link) {
        self.frame += link.top() as usize + 1;
        self.stack.resize(self.stack.len().max(self.frame + 1), Value::default());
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
            (frame > BOTTOM).then(|| caller(&self.stack, frame)).map(|(link, frame)| (link.label(), frame))
        };
        std::iter::successors((self.frame > 0).then_some((self.label, self.frame)), below).map(|(label, _)| label)
    }

    /// Makes room to run, and gives the highest place where a frame may then start.
    pub fn reserve(&mut self) -> usize {
        if self.stack.len() < self.frame + HEADROOM {
            // Zeroed memory costs nothing until it is touched, and most of this never is.
            let mut larger: Vec<_> = vec![0; HEADROOM + 4_096 + 2 * self.frame].into_iter().map(Value).collect();
            let used = self.stack.len().min(self.frame + WINDOW);
            larger[..used].copy_from_slice(&self.stack[..used]);
            self.stack = larger;
        }
        self.stack.len() - HEADROOM
    }

    /// A copy without the room. The current frame must hold one value.
    pub fn suspend(&self) -> Self {
        Self { stack: self.stack[..=self.frame].to_vec(), ..*self }
    }

    /// Becomes a suspended thread, keeping its own room.
    pub fn take_up(&mut self, other: Self) {
        (self.frame, self.label) = (other.frame, other.label);
        self.reserve();
        self.stack[..other.stack.len()].copy_from_slice(&other.stack);
    }
}

/// The link below the frame that starts at `frame`, and the start of the frame that it leads to.
#[inline(always)]
pub fn caller(stack: &[Value], frame: usize) -> (Link, usize) {
    let link = Link(stack[frame - 1]);
    (link, frame - 1 - link.top() as usize)
}
