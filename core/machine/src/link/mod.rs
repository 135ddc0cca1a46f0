//! The code that has been linked so far. A global is linked when it is first entered.
//!
//! Invariant: code reaches a global only through its entry in `functions`, so changing that entry patches every use.

mod branch;
mod build;
mod emit;

use std::cell::RefCell;
use std::sync::Arc;

use faultline_ids::{GlobalId, ModuleId};
use faultline_ski::term::Constructor;
use faultline_ski::{Objects, Patch, Primitive};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Stop;
use crate::instruction::{FunctionId, Instruction, Label, Operand};
use crate::roots::Liveness;
use crate::value::{Shape, Value, kind};

/// Code that every program starts with.
pub mod fixed {
    use super::{FunctionId, Label};

    /// Never run: a return to this label overwrites the thunk in slot 0, and returns again.
    pub const UPDATE: Label = 0;
    pub const APPLY_REST: Label = 1;
    pub const FINISH: Label = 2;
    pub const RETURN_FIRST: Label = 4;

    /// A thunk that is being evaluated.
    pub const BLACK_HOLE: FunctionId = 0;
    /// A thunk that throws the one value routed to it.
    pub const RETHROW: FunctionId = 1;
}

/// Unreachable code is dropped when there is at least this much, and it is more than half.
const TOLERATED_GARBAGE: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Function {
    pub entry: Label,
    pub arity: u32,
    /// For a thunk that only takes one field from the value routed to it.
    pub selects: Option<(Shape, u32)>,
}

pub struct Program {
    pub objects: Objects,
    pub code: Vec<Instruction>,
    pub functions: Vec<Function>,
    /// By number. Arities are in values, and not here.
    pub constructors: Vec<Constructor>,
    pub liveness: RefCell<Liveness>,
    /// Every linked probe is below this.
    pub probes: usize,
    pub globals: FxHashMap<GlobalId, FunctionId>,
    /// Those without even a stub.
    mentioned: Vec<GlobalId>,
    /// The number of each type's first constructor.
    types: FxHashMap<(faultline_ids::ConId, u16), u32>,
    /// Where each stretch of code starts, and the global that it belongs to.
    owners: Vec<(Label, GlobalId)>,
    /// How many instructions each module has.
    sizes: FxHashMap<ModuleId, usize>,
    /// The first module's code refers to the second's.
    references: FxHashSet<(ModuleId, ModuleId)>,
    /// Each with what it replaced.
    patches: Vec<(Patch, Function)>,
    garbage: usize,
}

impl Program {
    pub fn new(objects: Objects) -> Self {
        let first = Operand::slot(0);
        let code = vec![
            Instruction::Finish,
            Instruction::ApplyRest,
            Instruction::Finish,
            Instruction::Entry { height: 1 },
            Instruction::Return { value: first },
            Instruction::Entry { height: 0 },
            Instruction::Loop,
            Instruction::Entry { height: 1 },
            Instruction::Perform { primitive: Primitive::Throw, to: 1, arguments: [first].into() },
        ];
        let mut program = Self {
            objects,
            code,
            functions: [6, 8].map(|entry| Function { entry, arity: 0, selects: None }).into(),
            constructors: Vec::new(),
            liveness: RefCell::default(),
            probes: 0,
            globals: FxHashMap::default(),
            mentioned: Vec::new(),
            types: FxHashMap::default(),
            owners: Vec::new(),
            sizes: FxHashMap::default(),
            references: FxHashSet::default(),
            patches: Vec::new(),
            garbage: 0,
        };
        use Constructor as C;
        for eldest in [C::FALSE, C::NIL, C::LT, C::DONE, C::UNIT, C::tuple(2)] {
            program.number(eldest);
        }
        program
    }

    /// Forgets the modules that differ, and those that refer to them.
    pub fn set_objects(&mut self, objects: Objects) {
        self.unpatch();
        let differs =
            |module: &ModuleId| self.objects.get(*module).map(Arc::as_ptr) != objects.get(*module).map(Arc::as_ptr);
        let mut stale: Vec<_> = self.sizes.keys().copied().filter(differs).collect();
        while let Some(module) = stale.pop() {
            let Some(size) = self.sizes.remove(&module) else { continue };
            self.garbage += size;
            self.globals.retain(|id, _| id.module != module);
            stale.extend(self.references.iter().filter(|(_, to)| *to == module).map(|(from, _)| *from));
            self.references.retain(|(from, _)| *from != module);
        }
        self.objects = objects;
    }

    /// Starts afresh if most of the code is unreachable. Nothing may be on the heap.
    pub fn compact(&mut self) {
        if self.garbage > TOLERATED_GARBAGE.max(self.code.len() / 2) {
            let old = std::mem::replace(self, Self::new(self.objects.clone()));
            old.patches.iter().for_each(|(patch, _)| self.patch(patch));
        }
    }

    pub fn patch(&mut self, patch: &Patch) {
        let function = self.declare(patch.id);
        let original = self.functions[function as usize];
        self.patches.push((patch.clone(), original));
        // Other code shares a constant through a thunk, so it has to stay one.
        let arity = if original.arity == 0 { 0 } else { patch.combinator.arity };
        self.functions[function as usize] = self.stub(patch.id, arity);
        self.garbage += 2;
    }

    pub fn is_patched(&self) -> bool {
        !self.patches.is_empty()
    }

    pub fn unpatch(&mut self) {
        while let Some((patch, original)) = self.patches.pop() {
            self.functions[self.globals[&patch.id] as usize] = original;
        }
    }

    /// A global's function, which may not be linked yet.
    pub fn declare(&mut self, id: GlobalId) -> FunctionId {
        let function = self.mention(id);
        self.add_stubs();
        function
    }

    /// The same in the middle of other code, where the stub has to wait.
    fn mention(&mut self, id: GlobalId) -> FunctionId {
        *self.globals.entry(id).or_insert_with(|| {
            self.functions.push(Function { entry: 0, arity: 0, selects: None });
            self.mentioned.push(id);
            self.functions.len() as FunctionId - 1
        })
    }

    fn add_stubs(&mut self) {
        while let Some(id) = self.mentioned.pop() {
            self.functions[self.globals[&id] as usize] = self.stub(id, self.objects.arity(id).unwrap_or(0));
            *self.sizes.entry(id.module).or_default() += 2;
        }
    }

    fn stub(&mut self, id: GlobalId, arity: u32) -> Function {
        self.code.extend([Instruction::Entry { height: arity }, Instruction::Link(id)]);
        Function { entry: self.code.len() as Label - 1, arity, selects: None }
    }

    /// Links a global that has been declared, and gives its entry.
    pub fn link(&mut self, id: GlobalId) -> Result<Label, Stop> {
        let function = self.globals[&id];
        let stub = self.functions[function as usize];
        let patch = self.patches.iter().rfind(|(patch, _)| patch.id == id).map(|(patch, _)| patch.combinator.clone());
        let combinator = patch.clone().or_else(|| self.objects.combinator(id).map(Arc::new));
        let combinator = combinator
            .ok_or_else(|| Stop::Fault(format!("definition {} of module {} is not loaded", id.index, id.module.0)))?;
        let start = self.code.len();
        self.owners.push((start as Label, id));
        let target = if combinator.arity == stub.arity { function } else { self.returning(function, combinator.arity) };
        let fits = emit::link(self, id.module, target, &combinator);
        let size = if patch.is_some() { &mut self.garbage } else { self.sizes.entry(id.module).or_default() };
        *size += self.code.len() - start;
        self.add_stubs();
        if !fits {
            self.functions[function as usize] = stub;
            return Err(Stop::Fault(format!("`{}` is too large to run", self.objects.name(id).unwrap_or("?"))));
        }
        Ok(self.functions[function as usize].entry)
    }

    /// Makes a constant's code return a new function, and gives that.
    fn returning(&mut self, constant: FunctionId, arity: u32) -> FunctionId {
        let function = self.functions.len() as FunctionId;
        self.functions.push(Function { entry: 0, arity, selects: None });
        let value = Operand(Value::new(kind::FUNCTION, function));
        self.code.extend([Instruction::Entry { height: 0 }, Instruction::Return { value }]);
        self.functions[constant as usize].entry = self.code.len() as Label - 1;
        function
    }

    /// The definition whose code is at `label`.
    pub fn owner(&self, label: Label) -> Option<GlobalId> {
        if let Instruction::Link(id) = self.code[label as usize] {
            return Some(self.objects.origin(id));
        }
        let after = self.owners.partition_point(|(start, _)| *start <= label);
        Some(self.objects.origin(self.owners[after.checked_sub(1)?].1))
    }

    /// The constructors of a type have consecutive numbers.
    fn number(&mut self, constructor: Constructor) -> u32 {
        let (eldest, siblings) = (constructor.eldest(), constructor.siblings);
        let first = self.types.entry((eldest, siblings)).or_insert_with(|| {
            let first = self.constructors.len() as u32;
            let id = |tag| faultline_ids::ConId { index: eldest.index + u32::from(tag), ..eldest };
            self.constructors.extend((0..siblings).map(|tag| Constructor { id: id(tag), tag, siblings, arity: 0 }));
            first
        });
        *first + u32::from(constructor.tag)
    }
}
