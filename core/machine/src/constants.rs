//! Frees the top-level constants that the rest of a run cannot reach, such as the long list that `main` walks.
//!
//! Invariant: a global's references are read from its object and not from linked code, so what is freed does not depend
//! on what happens to be linked.

use faultline_ids::GlobalId;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::heap::Collector;
use crate::instruction::{FunctionId, Instruction, Label};
use crate::link::Program;
use crate::value::kind;

/// Keeps every constant that code at `labels`, or on the heap, can still mention.
pub fn keep_reachable(program: &Program, labels: Vec<Label>, collector: &mut Collector) {
    let mut search = Search {
        program,
        ids: program.globals.iter().map(|(id, function)| (*function, *id)).collect(),
        labels,
        globals: Vec::new(),
        seen_labels: FxHashSet::default(),
        seen_globals: FxHashSet::default(),
    };
    loop {
        collector.take_functions().into_iter().for_each(|function| search.code(function));
        if search.labels.is_empty() && search.globals.is_empty() {
            return;
        }
        search.follow(collector);
    }
}

struct Search<'a> {
    program: &'a Program,
    ids: FxHashMap<FunctionId, GlobalId>,
    labels: Vec<Label>,
    globals: Vec<GlobalId>,
    seen_labels: FxHashSet<Label>,
    seen_globals: FxHashSet<GlobalId>,
}

impl Search<'_> {
    /// The code of `function` may run.
    fn code(&mut self, function: FunctionId) {
        match self.ids.get(&function) {
            Some(id) => self.globals.extend(self.program.objects.mentions(*id)),
            None => self.labels.push(self.program.functions[function as usize].entry),
        }
    }

    fn follow(&mut self, collector: &mut Collector) {
        while let Some(label) = self.labels.pop() {
            if self.seen_labels.insert(label) {
                self.instruction(label);
            }
        }
        while let Some(id) = self.globals.pop() {
            // A constant that has been used needs only what its value or its thunk does.
            let mut is_kept = || self.program.globals.get(&id).is_some_and(|function| collector.keep_global(*function));
            if self.seen_globals.insert(id) && !is_kept() {
                self.globals.extend(self.program.objects.mentions(id));
            }
        }
    }

    fn instruction(&mut self, label: Label) {
        let instruction = &self.program.code[label as usize];
        instruction.successors(label, |next| self.labels.push(next));
        instruction.operands(|operand| {
            if operand.0.kind() == kind::FUNCTION {
                self.code(operand.0.payload());
            }
        });
        match *instruction {
            Instruction::Global { function, .. } => self.globals.extend(self.ids.get(&function)),
            Instruction::Close { function, .. } => self.code(function),
            Instruction::Again { entry, .. } => self.labels.push(entry),
            Instruction::Link(id) => self.globals.extend(self.program.objects.mentions(id)),
            _ => {}
        }
    }
}
