//! A copying collector. What survives above a boundary is copied aside and then put back at that boundary.
//!
//! Invariant: new and old addresses overlap, so each root is moved exactly once.

use std::mem::take;

use num_bigint::BigInt;
use rustc_hash::FxHashSet;

use super::{Extent, Heap, KEPT_WORDS, big_size};
use crate::instruction::FunctionId;
use crate::link::Function;
use crate::value::{Value, kind};

pub struct Collector<'a> {
    from: &'a mut [Value],
    to: Vec<Value>,
    /// The words of `to` before this have been moved.
    scanned: usize,
    boundary: Extent,
    old_bigs: Vec<BigInt>,
    moved_bigs: Vec<Option<Value>>,
    bigs: &'a mut Vec<BigInt>,
    functions: &'a [Function],
    globals: &'a mut [Value],
    /// The constants that will be freed unless they are kept.
    doubtful: FxHashSet<FunctionId>,
    /// The functions that are roots, and how far into the heap others have been looked for.
    seen: FxHashSet<FunctionId>,
    searched: Option<usize>,
}

pub struct Collected {
    /// In words.
    pub examined: usize,
    pub overflowed: bool,
}

impl Heap {
    /// `roots` moves what the stacks, of `stack` words, hold.
    pub fn collect(
        &mut self,
        functions: &[Function],
        stack: usize,
        may_free_globals: bool,
        roots: impl FnOnce(&mut Collector),
    ) -> Collected {
        // A dead old thunk keeps alive all of a lazy list that grew from it, so a small old part is always collected.
        let everything = self.old.size() - self.frozen.size() < self.nursery() / 8 || self.old.size() > self.full;
        let boundary = if everything { self.frozen } else { self.old };
        let allocated = self.extent().size() - self.old.size();
        let mut written = take(&mut self.remembered);
        if everything {
            written.clear();
            written.extend(self.trail.keys());
        }

        // Finding which constants are reachable takes milliseconds, so it waits until much could be freed.
        let is_large = self.old.size() - self.frozen.size() > 8 * self.nursery();
        let certain =
            if may_free_globals && everything && is_large { self.earlier_globals } else { self.used_globals.len() };

        self.spare.reserve_exact(self.words.len() - boundary.words);
        let old_bigs = self.bigs.split_off(boundary.bigs);
        let mut collector = Collector {
            from: &mut self.words,
            to: take(&mut self.spare),
            scanned: 0,
            boundary,
            moved_bigs: vec![None; old_bigs.len()],
            old_bigs,
            bigs: &mut self.bigs,
            functions,
            globals: &mut self.globals,
            doubtful: self.used_globals[certain..].iter().copied().collect(),
            seen: FxHashSet::default(),
            searched: None,
        };
        self.used_globals[self.frozen_globals..certain].iter().for_each(|function| collector.move_global(*function));
        collector.keep_words(&written);
        written.clear();
        roots(&mut collector);
        collector.scan();
        let Collector { to, doubtful, .. } = collector;
        if !doubtful.is_empty() {
            self.used_globals.retain(|function| !doubtful.contains(function));
            doubtful.into_iter().for_each(|function| self.globals[function as usize] = Value::default());
        }
        self.spare = to;
        self.remembered = written;

        self.words.truncate(boundary.words);
        self.words.append(&mut self.spare);
        self.big_words = boundary.big_words + self.bigs[boundary.bigs..].iter().map(big_size).sum::<usize>();
        self.old = self.extent();
        // Every collection reads the whole stack, so a deep one makes them rarer.
        self.due = self.words.len() + self.nursery().max(stack);
        // Doubling would make a run near its limit ask for twice the memory that it can use.
        self.spare.shrink_to(KEPT_WORDS);
        if self.words.capacity() < self.due + self.nursery() {
            self.words.reserve_exact(self.due / 4 + self.due + self.nursery() - self.words.len());
        }
        let live = self.old.size();
        if everything {
            self.full = (3 * live + 4 * self.nursery()).min(self.limit).max(live + live / 4);
        }
        Collected { examined: allocated + live - boundary.size(), overflowed: everything && live > self.limit }
    }
}

impl Collector<'_> {
    #[inline(never)]
    pub fn keep(&mut self, root: &mut Value) {
        *root = self.moved(*root);
        if root.kind() == kind::FUNCTION && self.frees_globals() {
            self.seen.insert(root.payload());
        }
    }

    /// An address may be listed twice, so each word is read before any is written.
    fn keep_words(&mut self, addresses: &[u32]) {
        let mut words: Vec<_> = addresses.iter().map(|address| self.from[*address as usize]).collect();
        words.iter_mut().for_each(|word| self.keep(word));
        addresses.iter().zip(words).for_each(|(address, word)| self.from[*address as usize] = word);
    }

    /// Whether constants will be freed unless [`Self::keep_global`] is called for them.
    pub fn frees_globals(&self) -> bool {
        !self.doubtful.is_empty()
    }

    /// Keeps a constant, and says whether it has been used.
    pub fn keep_global(&mut self, function: FunctionId) -> bool {
        if self.doubtful.remove(&function) {
            self.move_global(function);
        }
        self.globals[function as usize] != Value::default()
    }

    fn move_global(&mut self, function: FunctionId) {
        let mut value = self.globals[function as usize];
        self.keep(&mut value);
        self.globals[function as usize] = value;
    }

    /// The functions in what has been kept since this was last called.
    pub fn take_functions(&mut self) -> FxHashSet<FunctionId> {
        self.scan();
        let unmoved = if self.searched.is_none() { &self.from[..self.boundary.words] } else { &[] };
        let words = unmoved.iter().chain(&self.to[self.searched.replace(self.to.len()).unwrap_or(0)..]);
        self.seen.extend(
            words.filter(|word| matches!(word.kind(), kind::HEADER | kind::FUNCTION)).map(|word| word.payload()),
        );
        take(&mut self.seen)
    }

    fn scan(&mut self) {
        while let Some(&word) = self.to.get(self.scanned) {
            if self.boundary.precedes(word) {
                self.to[self.scanned] = self.moved(word);
            }
            self.scanned += 1;
        }
    }

    #[inline(always)]
    fn moved(&mut self, mut value: Value) -> Value {
        // A longer chain of selections than this must be a cycle.
        let mut selections = self.from.len();
        while self.boundary.precedes(value) {
            if value.kind() == kind::BIG {
                return self.moved_big(value);
            }
            let first = self.from[value.address()];
            let size = match value.kind() {
                _ if first.kind() == kind::MOVED => return value.with_address(first.address()),
                _ if value.is_constructor() => value.shape().arity(),
                kind::THUNK if first.kind() != kind::HEADER => {
                    value = first;
                    continue;
                }
                kind::THUNK if first.size() == 1 && selections > 0 => match self.selected(value, first) {
                    Some((field, true)) => return field,
                    Some((field, false)) => {
                        (value, selections) = (field, selections - 1);
                        continue;
                    }
                    None => 2,
                },
                kind::THUNK | kind::CLOSURE | kind::PARTIAL => 1 + first.size(),
                kind::ARRAY => 1 + first.as_small() as usize,
                _ => 1,
            };
            let address = self.boundary.words + self.to.len();
            match self.from[value.address()..][..size] {
                [a, b] => self.to.extend_from_slice(&[a, b]),
                [a, b, c] => self.to.extend_from_slice(&[a, b, c]),
                ref object => self.to.extend_from_slice(object),
            }
            self.from[value.address()] = Value::new(kind::MOVED, address as u32);
            return value.with_address(address);
        }
        value
    }

    /// For a thunk that only takes a field from a value that exists: that field, and whether it has been moved.
    /// Keeping such a thunk would keep the other fields too (Wadler, "Fixing some space leaks with a garbage collector").
    fn selected(&self, thunk: Value, header: Value) -> Option<(Value, bool)> {
        let (shape, field) = self.functions[header.address()].selects?;
        let mut whole = self.from[thunk.address() + 1];
        while whole.is_thunk() && self.boundary.precedes(whole) {
            whole = self.from[whole.address()];
        }
        if whole.shape() != shape {
            return None;
        }
        let word = self.from[whole.address() + field as usize];
        if word.kind() != kind::MOVED {
            return Some((word, false));
        }
        let copy = word.address() - self.boundary.words;
        Some((self.to[copy], copy < self.scanned))
    }

    #[cold]
    fn moved_big(&mut self, value: Value) -> Value {
        let index = value.address() - self.boundary.bigs;
        *self.moved_bigs[index].get_or_insert_with(|| {
            self.bigs.push(take(&mut self.old_bigs[index]));
            Value::new(kind::BIG, self.bigs.len() as u32 - 1)
        })
    }
}
