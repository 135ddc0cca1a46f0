//! Inputs that nobody wrote: calls from the tests with their values varied, and calls made from the functions' types.
//!
//! Invariant: an input is the text of an expression, and the same job always gets the same inputs. One that does not
//! compile is harmless, as it is left out when it is run.

mod typed;
mod varied;

use fastrand::Rng;
use faultline_edits::words;
use faultline_program::Program;
use faultline_report::{Job, Source, TestLine};
use faultline_types::ValueSort;

pub use varied::smaller;

const LONGEST: usize = 240;
/// How many tries there are for each input that is wanted.
const TRIES: usize = 4;

#[derive(Clone)]
pub struct Input {
    pub text: String,
    /// For one that was made from a test: whether that fails.
    pub is_near_failing: Option<bool>,
}

/// Up to `count` inputs, for those of the first file's functions that are wanted.
///
/// `failing` has the indices of the test lines that fail. The tests' own calls are likeliest to meet the functions' preconditions, so without a reference to say what is
/// allowed, types are used only when there are no such calls.
pub fn generate(
    program: &Program,
    job: &Job,
    count: usize,
    is_wanted: &dyn Fn(&str) -> bool,
    failing: &[usize],
) -> Vec<Input> {
    let Some(module) = program.module_of(0) else { return Vec::new() };
    let values = program.env.module(module.checked.module).values.iter();
    let functions: Vec<_> = values
        .filter(|value| value.sort == ValueSort::Plain && !value.name.starts_with("prop_") && is_wanted(&value.name))
        .collect();
    let is_call = |text: &str| words(text).any(|word| functions.iter().any(|function| function.name == word));
    let shown = job.tests.iter().enumerate().filter(|(line, _)| !job.hidden.contains(&Source::TestLine(*line)));
    let call = |(line, test): (usize, &'_ TestLine)| {
        Some((varied::call(&test.text, &is_call)?.to_string(), failing.contains(&line)))
    };
    let mut calls: Vec<_> = shown.filter_map(call).collect();
    // Fixes differ most near the inputs that fail.
    calls.extend(calls.clone().into_iter().filter(|(_, fails)| *fails));
    let has_negatives = calls.is_empty()
        || calls.iter().any(|(call, _)| ["(-", "[-", ",-", ", -"].iter().any(|sign| call.contains(sign)));
    let maker = typed::Maker { env: &program.env, scope: &module.checked.scope, has_negatives };
    let (mut random, mut inputs) = (Rng::with_seed(1), Vec::<Input>::new());
    for round in 0..count * TRIES {
        let input = if calls.is_empty() || job.reference.is_some() && round % 3 == 0 {
            let size = 1 + 4 * inputs.len() / count;
            let text = pick(&mut random, &functions).and_then(|function| maker.call(function, size, &mut random));
            text.map(|text| Input { text, is_near_failing: None })
        } else {
            pick(&mut random, &calls).and_then(|(call, fails)| {
                Some(Input { text: varied::vary(call, &maker, &mut random)?, is_near_failing: Some(*fails) })
            })
        };
        let known = || inputs.iter().map(|input| &input.text).chain(calls.iter().map(|(call, _)| call));
        let input = input.filter(|input| input.text.len() <= LONGEST && known().all(|other| *other != input.text));
        inputs.extend(input);
        if inputs.len() == count {
            break;
        }
    }
    inputs
}

pub fn texts(inputs: &[Input]) -> Vec<String> {
    inputs.iter().map(|input| input.text.clone()).collect()
}

/// Shrinking goes by this order, so it ends.
pub fn size(input: &str) -> (usize, &str) {
    (input.len(), input)
}

/// A draw that is the same on 32 and 64 bits.
fn below(random: &mut Rng, bound: usize) -> usize {
    random.u32(..bound as u32) as usize
}

fn pick<'a, T>(random: &mut Rng, items: &'a [T]) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[below(random, items.len())])
}
