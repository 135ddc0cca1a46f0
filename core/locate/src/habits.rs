//! Which tokens follow one another in a module. Code repeats itself, so an edit that makes it less like the rest is
//! seldom the correction.
//!
//! Invariant: tokens are only compared with each other, so how the author spells a name plays no part.

use faultline_syntax::{Span, token_spans};
use rustc_hash::FxHashMap;

/// How many tokens on each side of a change are looked at.
const CONTEXT: usize = 2;

type Pair<'a> = (&'a str, &'a str);

pub struct Habits<'a> {
    code: &'a str,
    spans: Vec<Span>,
    pairs: FxHashMap<Pair<'a>, u32>,
}

/// How an edit reads.
#[derive(Default)]
pub struct Reading {
    /// Of the pairs of tokens that it adds, and of those that it removes: the share that the module has elsewhere.
    pub familiar: f32,
    pub lost: f32,
    /// How many tokens longer it makes the code.
    pub growth: f32,
    /// Whether it leaves an operator between two mentions of one thing, as in `n - n`.
    pub is_degenerate: bool,
    /// Whether it changes a number above 2, which its author is likely to have been given.
    pub is_magic: bool,
}

/// Brackets are left out, as an edit comes with more than it needs.
fn spans(code: &str) -> Vec<Span> {
    token_spans(code).filter(|span| !["(", ")", "`"].contains(&&code[span.range()])).collect()
}

fn texts<'a>(code: &'a str, spans: &[Span]) -> Vec<&'a str> {
    spans.iter().map(|span| &code[span.range()]).collect()
}

fn pairs<'a>(tokens: &[&'a str]) -> Vec<Pair<'a>> {
    tokens.windows(2).map(|pair| (pair[0], pair[1])).collect()
}

fn degenerate(tokens: &[&str]) -> usize {
    let is_operator =
        |token: &str| ["-", "/", "+", "div", "mod", "==", "/=", "<", ">", "<=", ">=", "++"].contains(&token);
    tokens.windows(3).filter(|three| three[0] == three[2] && is_operator(three[1])).count()
}

impl<'a> Habits<'a> {
    pub fn of(code: &'a str) -> Self {
        let (spans, mut counts) = (spans(code), FxHashMap::default());
        pairs(&texts(code, &spans)).into_iter().for_each(|pair| *counts.entry(pair).or_default() += 1);
        Self { code, spans, pairs: counts }
    }

    pub fn read(&self, changes: Vec<(Span, String)>) -> Reading {
        let Some(changed) = changes.iter().map(|(span, _)| *span).reduce(Span::to) else { return Reading::default() };
        let first = self.spans.partition_point(|span| span.end <= changed.start).saturating_sub(CONTEXT);
        let end = self.spans.len().min(self.spans.partition_point(|span| span.start < changed.end) + CONTEXT);
        let near = &self.spans[first..end];
        let edited = faultline_edits::splice(self.code, near.iter().copied().fold(changed, Span::to), changes);
        let (old, new) = (texts(self.code, near), texts(&edited, &spans(&edited)));
        let (mut removed, mut added) = (pairs(&old), pairs(&new));
        added.retain(|pair| removed.iter().position(|other| other == pair).map(|at| removed.remove(at)).is_none());
        let share = |pairs: &[Pair], own: u32| {
            let known = pairs.iter().filter(|pair| self.pairs.get(*pair).is_some_and(|count| *count > own));
            known.count() as f32 / pairs.len().max(1) as f32
        };
        let count = |tokens: &[&str], token: &str| tokens.iter().filter(|other| **other == token).count();
        let is_large = |token: &&&str| token.parse::<u64>().is_ok_and(|number| number > 2);
        Reading {
            familiar: share(&added, 0),
            lost: share(&removed, 1),
            growth: new.len() as f32 - old.len() as f32,
            is_degenerate: degenerate(&new) > degenerate(&old),
            is_magic: old.iter().filter(is_large).any(|token| count(&new, token) < count(&old, token)),
        }
    }
}
