//! Compiles a unit: each definition after those it mentions, so that they can be inlined into it.
//!
//! Invariant: a definition that is being compiled, or is sealed, is opaque to the others.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use faultline_ids::{GlobalId, ModuleId};
use rustc_hash::FxHashMap;
use typed_arena::Arena;

use crate::expr::{Body, Expr};
use crate::lower::lower;
use crate::object::{Labels, Object, Objects, Patch};
use crate::pure::to_pure_basis;
use crate::simplify::optimise;
use crate::summary::{Kind, Summary, is_dictionary};
use crate::term::{Definition, Unit};
use crate::wide::abstract_global;

/// How many definitions may wait for the next one. This bounds the native stack on long chains of calls.
const LONGEST_CHAIN: u32 = 24;
/// The nodes that a unit may spend on specialised copies, besides as many as it has itself.
const SPECIALISATION_ALLOWANCE: usize = 4_000;
const LARGEST_SPECIALISED: u32 = 600;
/// Polymorphic recursion builds ever deeper dictionaries.
pub(crate) const DEEPEST_DICTIONARY: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Basis {
    #[default]
    Wide,
    /// `S`, `K` and `I`, without optimisation. A definition that is [`TooLarge`](crate::TooLarge) for it stays wide.
    Ski,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub basis: Basis,
    pub optimise: bool,
    /// No other definition assumes anything about this unit's, so each can be patched. Probes imply it.
    pub isolate: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { basis: Basis::Wide, optimise: true, isolate: false }
    }
}

pub fn compile(unit: Unit, imports: &Objects, options: Options) -> Object {
    let sources: Vec<_> = unit.definitions.iter().map(lower).collect();
    let (mut size, mut probed) = (0, false);
    for source in &sources {
        source.expr.walk(&mut |part| (size, probed) = (size + 1, probed || matches!(part, Expr::Probe(..))));
    }
    let options = Options { isolate: options.isolate || probed, ..options };
    let arena = Arena::new();
    let compiler = Compiler::new(Some(unit.module), imports, options, &arena, SPECIALISATION_ALLOWANCE + size);
    for (source, definition) in sources.iter().zip(&unit.definitions) {
        compiler.add(Entry::new(State::Waiting(source, Vec::new()), definition.dictionaries, None));
    }
    let (places, origins) = compiler.finish();
    let mut bodies: Vec<_> = arena.into_vec().into_iter().map(Some).collect();
    let mut globals: Vec<_> =
        places.into_iter().filter_map(|(summary, place)| Some((summary, bodies[place].take()?))).collect();
    drop_unused_copies(unit.module, unit.definitions.len(), &mut globals);
    let names = unit.definitions.iter().map(|definition| definition.name.clone()).collect();
    Object::new(unit.module, globals, Labels { names, origins, constructors: unit.constructors })
}

/// Compiles one definition to stand in for global `id` of an isolated unit.
pub fn compile_patch(id: GlobalId, definition: Definition, imports: &Objects, options: Options) -> Patch {
    let arena = Arena::new();
    let body = Compiler::new(None, imports, options, &arena, 0).translate(&lower(&definition), &[]);
    Patch { id, combinator: Arc::new(abstract_global(id, &body, &|id| imports.summary(id))) }
}

/// Empties the specialised copies that were inlined wherever they were called.
fn drop_unused_copies(module: ModuleId, definitions: usize, globals: &mut [(Summary, Body)]) {
    let mut used: Vec<_> = (0..globals.len()).map(|index| index < definitions).collect();
    let mut waiting: Vec<_> = (0..definitions).collect();
    while let Some(index) = waiting.pop() {
        globals[index].1.expr.walk(&mut |part| {
            if let Some(id) = part.as_global().filter(|id| id.module == module)
                && let Some(unused @ false) = used.get_mut(id.index as usize)
            {
                *unused = true;
                waiting.push(id.index as usize);
            }
        });
    }
    for (global, _) in globals.iter_mut().zip(used).filter(|(_, used)| !used) {
        *global = (Summary::sealed(&Expr::UNIT), Body::new(0, Expr::UNIT));
    }
}

pub(crate) struct Compiler<'a> {
    /// Nothing for a patch, which can add no globals.
    module: Option<ModuleId>,
    imports: &'a Objects,
    options: Options,
    arena: &'a Arena<Body>,
    entries: RefCell<Vec<Entry<'a>>>,
    copies: RefCell<FxHashMap<(GlobalId, Vec<GlobalId>), GlobalId>>,
    allowance: Cell<usize>,
    chain: Cell<u32>,
}

struct Entry<'a> {
    state: State<'a>,
    dictionaries: usize,
    /// For a specialised copy: what it is a copy of, and how deeply its dictionaries nest.
    origin: Option<(GlobalId, u32)>,
}

impl<'a> Entry<'a> {
    fn new(state: State<'a>, dictionaries: usize, origin: Option<(GlobalId, u32)>) -> Self {
        Self { state, dictionaries, origin }
    }
}

enum State<'a> {
    /// Its source, and the dictionaries to apply that to.
    Waiting(&'a Body, Vec<GlobalId>),
    Started,
    /// With the body's place in the arena.
    Done(Summary, &'a Body, usize),
}

impl<'a> Compiler<'a> {
    fn new(
        module: Option<ModuleId>,
        imports: &'a Objects,
        options: Options,
        arena: &'a Arena<Body>,
        allowance: usize,
    ) -> Self {
        let (entries, copies) = Default::default();
        Self { module, imports, options, arena, entries, copies, allowance: allowance.into(), chain: 0.into() }
    }

    fn add(&self, entry: Entry<'a>) -> usize {
        self.entries.borrow_mut().push(entry);
        self.entries.borrow().len() - 1
    }

    /// Each global's summary and place in the arena, and the origins of the copies.
    fn finish(self) -> (Vec<(Summary, usize)>, Vec<GlobalId>) {
        let mut index = 0;
        while let Some(module) = self.module.filter(|_| index < self.entries.borrow().len()) {
            self.ensure(GlobalId::new(module, index));
            index += 1;
        }
        let entries = self.entries.into_inner();
        let origins = entries.iter().filter_map(|entry| Some(entry.origin?.0)).collect();
        let place = |entry: Entry| match entry.state {
            State::Done(summary, _, place) => (summary, place),
            _ => unreachable!("every entry was compiled above"),
        };
        (entries.into_iter().map(place).collect(), origins)
    }

    fn optimises(&self) -> bool {
        self.options.optimise && self.options.basis == Basis::Wide
    }

    fn translate(&self, source: &Body, dictionaries: &[GlobalId]) -> Body {
        match self.options.basis {
            Basis::Ski => to_pure_basis(source).unwrap_or_else(|_| source.clone()),
            // A dictionary stays a table of names, which callers select from.
            Basis::Wide if !self.options.optimise || is_dictionary(&source.expr) => source.clone(),
            Basis::Wide => optimise(self, source, dictionaries),
        }
    }

    /// Compiles one of this unit's globals, unless that has begun.
    fn ensure(&self, id: GlobalId) {
        let mut entries = self.entries.borrow_mut();
        let Some(entry) = entries.get_mut(id.index as usize) else { return };
        let State::Waiting(source, applied) = &mut entry.state else { return };
        let (source, applied, dictionaries) = (*source, std::mem::take(applied), entry.dictionaries);
        let sealed = !self.optimises() || self.options.isolate && entry.origin.is_none();
        entry.state = State::Started;
        drop(entries);
        self.chain.set(self.chain.get() + 1);
        let body = self.translate(source, &applied);
        let summary = match sealed {
            true => Summary::sealed(&body.expr),
            false => Summary::of(id, dictionaries, &body.expr, &|id| self.summary(id)),
        };
        self.chain.set(self.chain.get() - 1);
        self.entries.borrow_mut()[id.index as usize].state = self.done(summary, body);
    }

    fn done(&self, summary: Summary, body: Body) -> State<'a> {
        let place = self.arena.len();
        State::Done(summary, self.arena.alloc(body), place)
    }

    pub fn summary(&self, id: GlobalId) -> Option<Summary> {
        if Some(id.module) != self.module {
            return self.imports.summary(id);
        }
        if self.options.isolate && self.entries.borrow().get(id.index as usize)?.origin.is_none() {
            return None;
        }
        if self.chain.get() < LONGEST_CHAIN {
            self.ensure(id);
        }
        match &self.entries.borrow().get(id.index as usize)?.state {
            State::Done(summary, ..) => Some(summary.clone()),
            _ => None,
        }
    }

    /// The body of a global that has a summary.
    pub fn body(&self, id: GlobalId) -> Option<&'a Body> {
        if Some(id.module) != self.module {
            return self.imports.body(id);
        }
        match self.entries.borrow().get(id.index as usize)?.state {
            State::Done(_, body, _) => Some(body),
            _ => None,
        }
    }

    fn nesting(&self, dictionary: GlobalId) -> u32 {
        let entries = self.entries.borrow();
        let entry = entries.get(dictionary.index as usize).filter(|_| Some(dictionary.module) == self.module);
        entry.and_then(|entry| entry.origin).map_or(0, |(_, nesting)| nesting)
    }

    /// A global for `id` applied to constant dictionaries.
    pub fn specialise(&self, id: GlobalId, summary: &Summary, dictionaries: Vec<GlobalId>) -> Option<GlobalId> {
        let (module, key) = (self.module?, (id, dictionaries));
        if let Some(copy) = self.copies.borrow().get(&key) {
            return Some(*copy);
        }
        let nesting = 1 + key.1.iter().map(|dictionary| self.nesting(*dictionary)).max()?;
        let cost = if summary.kind == Kind::Dictionary { 1 } else { summary.size };
        if nesting > DEEPEST_DICTIONARY || cost > LARGEST_SPECIALISED {
            return None;
        }
        self.allowance.set(self.allowance.get().checked_sub(cost as usize)?);
        let state = if summary.kind == Kind::Dictionary {
            // Its methods are specialised only as they are selected.
            let expr = Expr::apply(Expr::global(id), key.1.iter().copied().map(Expr::global).collect());
            self.done(Summary { kind: Kind::Dictionary, ..Summary::sealed(&expr) }, Body::new(0, expr))
        } else {
            State::Waiting(self.body(id)?, key.1.clone())
        };
        let copy = GlobalId::new(module, self.add(Entry::new(state, 0, Some((id, nesting)))));
        self.copies.borrow_mut().insert(key, copy);
        Some(copy)
    }
}
