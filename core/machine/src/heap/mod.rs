//! The heap: one vector of words, in three consecutive parts.
//!
//! ```text
//! | frozen: as at the checkpoint | old: has survived a collection | young |
//! ```
//!
//! Invariant: every write below the young part goes through [`Heap::write`], which notes what a collection must treat
//! as a root and what a rollback must restore. Allocation never collects, so values stay valid between function entries.

mod collect;

use std::borrow::Cow;

use faultline_ski::Scalar;
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::instruction::{FunctionId, Literal};
use crate::value::{Shape, Value, kind};
pub use collect::Collector;

/// The most words allocated between collections. It is meant to fit a second-level cache.
const NURSERY: usize = 64 << 10;
/// Room for more words than this is given back once it is empty.
pub const KEPT_WORDS: usize = 1 << 20;
/// What a big integer costs besides its digits, in words.
const BIG_OVERHEAD: usize = 6;

pub struct Heap {
    pub words: Vec<Value>,
    bigs: Vec<BigInt>,
    /// The size of `bigs`, in words.
    big_words: usize,
    frozen: Extent,
    old: Extent,
    /// The most live words allowed.
    limit: usize,
    /// A collection is due when `words` is longer than this.
    pub due: usize,
    /// The size at which the old part is collected too.
    full: usize,
    /// Addresses below the young part that may point into it.
    remembered: Vec<u32>,
    /// What each changed frozen word was.
    trail: FxHashMap<u32, Value>,
    /// Each top-level constant's thunk, by its function; zero until it is first used.
    globals: Vec<Value>,
    used_globals: Vec<FunctionId>,
    /// How many of those were first used before the checkpoint, and before this run.
    frozen_globals: usize,
    earlier_globals: usize,
    spare: Vec<Value>,
}

/// Where a part of the heap ends.
#[derive(Clone, Copy)]
struct Extent {
    words: usize,
    bigs: usize,
    big_words: usize,
}

impl Extent {
    const EMPTY: Self = Self { words: 1, bigs: 0, big_words: 0 };

    fn size(self) -> usize {
        self.words + self.big_words
    }

    /// Whether `value` refers to something allocated after this point.
    #[inline(always)]
    fn precedes(self, value: Value) -> bool {
        if value.is_pointer() {
            return value.address() >= self.words;
        }
        value.kind() == kind::BIG && value.address() >= self.bigs
    }
}

impl Heap {
    pub fn new() -> Self {
        Self {
            words: vec![Value::UNIT],
            bigs: Vec::new(),
            big_words: 0,
            frozen: Extent::EMPTY,
            old: Extent::EMPTY,
            limit: 0,
            due: 0,
            full: 0,
            remembered: Vec::new(),
            trail: FxHashMap::default(),
            globals: Vec::new(),
            used_globals: Vec::new(),
            frozen_globals: 0,
            earlier_globals: 0,
            spare: Vec::new(),
        }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    /// In words, garbage included.
    pub fn size(&self) -> usize {
        self.extent().size()
    }

    pub fn begin_run(&mut self, limit: usize) {
        (self.limit, self.earlier_globals) = (limit, self.used_globals.len());
        self.due = (self.old.words + self.nursery()).saturating_sub(self.big_words - self.old.big_words);
    }

    /// A small heap is checked more often.
    fn nursery(&self) -> usize {
        NURSERY.min(self.limit / 64)
    }

    fn extent(&self) -> Extent {
        Extent { words: self.words.len(), bigs: self.bigs.len(), big_words: self.big_words }
    }

    pub fn checkpoint(&mut self) {
        (self.frozen, self.frozen_globals) = (self.extent(), self.used_globals.len());
        self.trail.clear();
        self.rollback();
    }

    pub fn rollback(&mut self) {
        // Taking the map keeps one test that changed much from slowing every later rollback.
        for (address, word) in std::mem::take(&mut self.trail) {
            self.words[address as usize] = word;
        }
        for function in self.used_globals.drain(self.frozen_globals..) {
            self.globals[function as usize] = Value::default();
        }
        self.words.truncate(self.frozen.words);
        self.bigs.truncate(self.frozen.bigs);
        self.remembered.clear();
        (self.old, self.big_words, self.full) = (self.frozen, self.frozen.big_words, 0);
    }

    pub fn reset(&mut self) {
        (self.frozen, self.frozen_globals) = (Extent::EMPTY, 0);
        self.rollback();
        self.words.shrink_to(KEPT_WORDS);
    }

    pub fn make_room(&mut self, functions: usize) {
        self.globals.resize(functions.max(self.globals.len()), Value::default());
    }

    /// The thunk of the top-level constant that `function` computes.
    #[inline]
    pub fn global(&mut self, function: FunctionId) -> Value {
        if self.globals[function as usize] == Value::default() {
            self.globals[function as usize] = self.object(kind::THUNK, function, &[]);
            self.used_globals.push(function);
        }
        self.globals[function as usize]
    }

    #[inline(always)]
    pub fn write(&mut self, address: usize, value: Value) {
        if address < self.old.words {
            self.note_write(address, value);
        }
        self.words[address] = value;
    }

    #[inline(never)]
    fn note_write(&mut self, address: usize, value: Value) {
        if address < self.frozen.words {
            self.trail.entry(address as u32).or_insert(self.words[address]);
        }
        if self.old.precedes(value) {
            self.remembered.push(address as u32);
            self.due = self.due.saturating_sub(1);
        }
    }

    /// Looks through thunks that have been evaluated.
    #[inline(always)]
    pub fn follow(&self, mut value: Value) -> Value {
        while value.is_thunk() {
            let first = self.words[value.address()];
            if first.kind() == kind::HEADER {
                break;
            }
            value = first;
        }
        value
    }

    pub fn object(&mut self, kind: u8, function: FunctionId, contents: &[Value]) -> Value {
        let object = Value::new(kind, self.words.len() as u32);
        self.words.push(Value::header(function, contents.len()));
        self.words.extend_from_slice(contents);
        object
    }

    #[inline]
    pub fn construct(&mut self, shape: Shape, fields: &[Value]) -> Value {
        let address = if fields.is_empty() { 0 } else { self.words.len() };
        self.words.extend_from_slice(fields);
        shape.at(address)
    }

    pub fn fields(&self, constructor: Value) -> &[Value] {
        &self.words[constructor.address()..][..constructor.shape().arity()]
    }

    pub fn list(&mut self, elements: impl DoubleEndedIterator<Item = Value>, tail: Value) -> Value {
        elements.rfold(tail, |tail, head| self.construct(Shape::CONS, &[head, tail]))
    }

    pub fn string(&mut self, text: &str, tail: Value) -> Value {
        self.list(text.chars().map(|character| Value::new(kind::CHAR, character.into())), tail)
    }

    #[inline(never)]
    pub fn literal(&mut self, literal: &Literal) -> Value {
        match literal {
            Literal::Scalar(scalar) => self.scalar(*scalar),
            Literal::Big(number) => self.integer(number.clone()),
            Literal::String(text) => self.list(text.iter().map(|&code| Value::new(kind::CHAR, code)), Value::NIL),
        }
    }

    pub fn scalar(&mut self, scalar: Scalar) -> Value {
        let (kind, bits) = match (Value::immediate(scalar), scalar) {
            (Some(value), _) => return value,
            (_, Scalar::Int(number)) => (kind::WIDE_INT, number as u64),
            (_, Scalar::Double(number)) => (kind::WIDE_DOUBLE, number.to_bits()),
            _ => unreachable!("any other scalar is immediate"),
        };
        self.words.push(Value(bits | 1));
        Value(Value::new(kind, self.words.len() as u32 - 1).0 | (bits & 1) << 8)
    }

    pub fn integer(&mut self, number: BigInt) -> Value {
        if let Some(number) = number.to_i64() {
            return self.scalar(Scalar::Int(number));
        }
        self.big_words += big_size(&number);
        self.due = self.due.saturating_sub(big_size(&number));
        self.bigs.push(number);
        Value::new(kind::BIG, self.bigs.len() as u32 - 1)
    }

    fn wide(&self, value: Value) -> u64 {
        self.words[value.address()].0 & !1 | value.size() as u64
    }

    pub fn as_int(&self, value: Value) -> Option<i64> {
        if value.is_small() {
            return Some(value.as_small());
        }
        (value.kind() == kind::WIDE_INT).then(|| self.wide(value) as i64)
    }

    pub fn as_double(&self, value: Value) -> Option<f64> {
        if value.is_double() {
            return Some(value.as_double());
        }
        (value.kind() == kind::WIDE_DOUBLE).then(|| f64::from_bits(self.wide(value)))
    }

    pub fn as_integer(&self, value: Value) -> Option<Cow<'_, BigInt>> {
        if value.kind() == kind::BIG {
            return Some(Cow::Borrowed(&self.bigs[value.address()]));
        }
        Some(Cow::Owned(self.as_int(value)?.into()))
    }
}

fn big_size(number: &BigInt) -> usize {
    (number.bits() / 64) as usize + BIG_OVERHEAD
}
