//! What came of trying one edit.

use std::rc::Rc;

use faultline_edits::{Choice, Family};

use crate::reach::Reach;

#[derive(Clone)]
pub struct Finding {
    pub family: Rc<Family>,
    /// The edit, by its indices in the family.
    pub first: usize,
    pub second: Option<usize>,
    pub effect: Effect,
    /// For an added guard or clause: a failing test that comes to it, and the variables' values there.
    pub witness: Option<(usize, String)>,
    pub(crate) reach: Rc<Reach>,
}

#[derive(Clone, Debug, Default)]
pub struct Effect {
    /// The failing tests that pass after the edit.
    pub fixed: Vec<usize>,
    /// Those that still fail with a value nearer the expected one.
    pub closer: Vec<usize>,
    /// Those that give another wrong value than before, the nearer ones among them.
    pub changed: Vec<usize>,
    /// How many that gave a value now crash or loop.
    pub crashed: u32,
    /// Those that an added guard catches, when no result was found for it.
    pub caught: Vec<usize>,
    /// How many passing tests were run, and how many of them now fail.
    pub tried: u32,
    pub broken: u32,
}

impl Finding {
    pub fn choice(&self) -> &Choice {
        &self.family.first[self.first]
    }

    pub fn cost(&self) -> f32 {
        self.choice().cost + self.second.map_or(0.0, |index| self.family.second[index].cost)
    }
}
