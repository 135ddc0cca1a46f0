//! Which slots of a stack are still needed.
//!
//! Invariant: a slot is a root only if code that can still run in its frame reads it. So a list is freed as it is
//! consumed, even while the frame that made it waits. This is worked out at the first collection that needs it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::heap::Collector;
use crate::instruction::{Instruction, Label, Slot};
use crate::link::fixed;
use crate::stack::{BOTTOM, Thread, caller};

/// By the label where a frame goes on, and its height.
#[derive(Default)]
pub struct Liveness(FxHashMap<(Label, Slot), Box<[Slot]>>);

impl Liveness {
    /// Moves what `thread` holds. It must be at a function's entry.
    pub fn keep(&mut self, code: &[Instruction], thread: &mut Thread, collector: &mut Collector) {
        let Instruction::Entry { height } = code[thread.label as usize - 1] else {
            unreachable!("threads stop for a collection only at an entry")
        };
        let (stack, mut frame) = (&mut thread.stack, thread.frame);
        stack[frame..][..height as usize].iter_mut().for_each(|value| collector.keep(value));
        while frame > BOTTOM {
            let link;
            (link, frame) = caller(stack, frame);
            let slots = &mut stack[frame..];
            match link.label() {
                fixed::UPDATE => collector.keep(&mut slots[0]),
                fixed::APPLY_REST => {
                    let count = slots[1].as_small() as usize;
                    slots[2..][..count].iter_mut().for_each(|value| collector.keep(value));
                }
                label => {
                    let live = self.0.entry((label, link.top())).or_insert_with(|| live_slots(code, label, link.top()));
                    live.iter().for_each(|&slot| collector.keep(&mut slots[slot as usize]));
                }
            }
        }
    }
}

fn live_slots(code: &[Instruction], start: Label, height: Slot) -> Box<[Slot]> {
    let mut is_live = vec![false; height as usize];
    let (mut seen, mut waiting) = (FxHashSet::default(), vec![(start, height)]);
    while let Some((label, mut height)) = waiting.pop() {
        if !seen.insert(label) {
            continue;
        }
        let instruction = &code[label as usize];
        instruction.operands(|operand| {
            if let Some(slot) = operand.as_slot().filter(|slot| *slot < height) {
                is_live[slot as usize] = true;
            }
        });
        if let Instruction::Jump { ceiling, .. } = instruction {
            height = height.min(*ceiling);
        }
        instruction.successors(label, |next| waiting.push((next, height)));
    }
    (0..height).filter(|slot| is_live[*slot as usize]).collect()
}
