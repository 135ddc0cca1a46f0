//! Code for case analysis.

use faultline_ids::ConId;
use faultline_ski::combinator::{Case, Code, Constant};
use faultline_ski::term::Constructor;
use faultline_ski::{Primitive, Scalar};

use super::emit::{Destination, Linker};
use crate::instruction::{Instruction, Label, Operand, Operation, Slot};
use crate::value::Value;

/// Up to this many branches are tried one after another; more get a table.
const LONGEST_CHAIN: usize = 2;

impl<'a> Linker<'a> {
    /// If the case makes no choice: enters its one alternative, and gives that.
    pub fn single_alternative(&mut self, case: &'a Case) -> Option<&'a Code> {
        match (case.branches.as_slice(), &case.default) {
            ([], Some(body)) => {
                let value = self.evaluated(&case.scrutinee);
                self.vector.push(value);
                Some(body)
            }
            ([(Constant::Constructor(constructor), body)], None) => {
                let (slot, shape) = (self.scrutinee(case), self.shape(*constructor));
                self.emit(Instruction::Unpack { slot, top: self.top, shape });
                self.bind_fields(constructor.arity);
                Some(body)
            }
            _ => None,
        }
    }

    fn scrutinee(&mut self, case: &'a Case) -> Slot {
        let operand = self.operand(&case.scrutinee);
        let slot = self.in_slot(operand);
        self.vector.push(Operand::slot(slot));
        slot
    }

    fn bind_fields(&mut self, arity: u16) {
        let first = self.claim(arity.into());
        self.vector.extend((first..self.top).map(Operand::slot));
    }

    fn alternative(&mut self, (head, body): &'a (Constant, Code), destination: Destination) {
        let (length, top) = (self.vector.len(), self.top);
        if let Constant::Constructor(constructor) = head {
            self.bind_fields(constructor.arity);
        }
        self.finish(body, destination);
        self.vector.truncate(length);
        self.top = top;
    }

    pub fn branch(&mut self, case: &'a Case, destination: Destination) {
        if self.comparison(case, destination).is_some() {
            return;
        }
        let slot = self.scrutinee(case);
        match case.branches.first() {
            Some((Constant::Constructor(first), _)) if case.branches.len() > LONGEST_CHAIN => {
                self.switch(case, slot, *first, destination);
            }
            _ if case.branches.len() > LONGEST_CHAIN && case.branches.iter().all(|(head, _)| key(head).is_some()) => {
                self.search(case, slot, destination);
            }
            _ => self.chain(case, slot, destination),
        }
    }

    fn default(&mut self, case: &'a Case, slot: Slot, destination: Destination) {
        match (&case.default, case.branches.first()) {
            (Some(body), _) => return self.finish(body, destination),
            // This cannot match, and its fault says what was expected.
            (_, Some((Constant::Constructor(constructor), _))) => {
                let shape = self.shape(*constructor);
                self.emit(Instruction::Unpack { slot, top: self.top, shape })
            }
            _ => self.emit(Instruction::Evaluate { slot, top: self.top }),
        };
        self.emit(Instruction::Unmatched);
    }

    /// A choice by a comparison needs no `Bool`.
    fn comparison(&mut self, case: &'a Case, destination: Destination) -> Option<()> {
        let Code::Primitive(primitive, arguments) = &case.scrutinee else { return None };
        let body = |id: ConId| {
            let is_for = |(head, _): &&(Constant, _)| matches!(head, Constant::Constructor(found) if found.id == id);
            case.branches.iter().find(is_for).map(|(_, body)| body).or(case.default.as_ref())
        };
        let (yes, no) = (body(ConId::TRUE)?, body(ConId::FALSE)?);
        if !primitive.is_comparison() || std::ptr::eq(yes, no) {
            return None;
        }
        let (operands, top) = (self.operands(*primitive, arguments), self.top);
        let test = self.emit(Instruction::test(Operation::new(*primitive, top, &operands)));
        self.vector.push(Operand(Value::bool(true)));
        self.finish(yes, destination);
        self.land(test);
        self.vector.pop();
        self.vector.push(Operand(Value::bool(false)));
        self.finish(no, destination);
        Some(())
    }

    fn chain(&mut self, case: &'a Case, slot: Slot, destination: Destination) {
        // A constructor with fields is the likelier one in a loop over a list or a tree.
        let has_fields =
            |(head, _): &&(Constant, Code)| matches!(head, Constant::Constructor(Constructor { arity: 1.., .. }));
        let (mut branches, others): (Vec<_>, Vec<_>) = case.branches.iter().partition(has_fields);
        branches.extend(others);
        for (index, branch) in branches.iter().enumerate() {
            let (top, otherwise) = (self.top, 0);
            let test = match (branch.0, key(&branch.0)) {
                (Constant::Constructor(constructor), _) => {
                    let shape = self.shape(constructor);
                    if case.default.is_none() && index + 1 == branches.len() {
                        self.emit(Instruction::Unpack { slot, top, shape });
                        return self.alternative(branch, destination);
                    }
                    Instruction::Match { slot, top, shape, otherwise }
                }
                (_, Some(value)) => Instruction::Equals { slot, top, value, otherwise },
                (wide, None) => {
                    let (a, b) = (Operand::slot(slot), self.constant(wide));
                    Instruction::test(Operation::new(Primitive::IntegerEqual, self.top, &[a, b]))
                }
            };
            let test = self.emit(test);
            self.alternative(branch, destination);
            self.land(test);
        }
        self.default(case, slot, destination);
    }

    /// Leaves room for a table, emits the alternatives, and gives the room's label and each branch's.
    fn table(&mut self, case: &'a Case, slot: Slot, destination: Destination) -> (Label, Vec<Label>) {
        let table = self.emit(Instruction::Unmatched);
        self.default(case, slot, destination);
        let label = |branch| {
            let label = self.here();
            self.alternative(branch, destination);
            label
        };
        (table, case.branches.iter().map(label).collect())
    }

    fn switch(&mut self, case: &'a Case, slot: Slot, member: Constructor, destination: Destination) {
        let first = self.shape(member).number() - u32::from(member.tag);
        let (table, labels) = self.table(case, slot, destination);
        let mut targets = vec![table + 1; member.siblings.into()];
        for ((head, _), label) in case.branches.iter().zip(labels) {
            if let Constant::Constructor(constructor) = head {
                targets[usize::from(constructor.tag)] = label;
            }
        }
        self.program.code[table as usize] = Instruction::Switch { slot, top: self.top, first, targets: targets.into() };
    }

    fn search(&mut self, case: &'a Case, slot: Slot, destination: Destination) {
        let (label, labels) = self.table(case, slot, destination);
        let table = Box::new(case.branches.iter().filter_map(|(head, _)| key(head)).zip(labels).collect());
        self.program.code[label as usize] = Instruction::Search { slot, top: self.top, table };
    }
}

/// The one word that a literal pattern matches, if it is that small.
fn key(head: &Constant) -> Option<Value> {
    match *head {
        Constant::Int(number) => Value::immediate(Scalar::Int(number)),
        Constant::Char(character) => Value::immediate(Scalar::Char(character)),
        _ => None,
    }
}
