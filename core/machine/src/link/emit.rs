//! Flattens a combinator to instructions: calls, primitives, and the order of evaluation.
//!
//! Invariant: `vector` says where each value of the combinator's vector is, and every slot in it is below `top`.

use faultline_ids::ModuleId;
use faultline_ski::Primitive;
use faultline_ski::combinator::{Code, Combinator};

use super::Program;
use crate::instruction::{FunctionId, Instruction, Label, Moves, Operand, Operation, Slot};
use crate::stack::MOST_SLOTS;
use crate::value::{Shape, Value, kind};

/// Links `combinator` as `function`, and everything inside it. Says whether it fits the machine's formats.
pub fn link(program: &mut Program, module: ModuleId, function: FunctionId, combinator: &Combinator) -> bool {
    let itself = Operand(Value::new(kind::FUNCTION, function));
    let mut linker = Linker {
        program,
        module,
        vector: Vec::new(),
        top: 0,
        joins: Vec::new(),
        meetings: Vec::new(),
        waiting: vec![Waiting { function, combinator, routed: Vec::new(), height: combinator.arity, itself }],
        running: Running { itself, arity: 0, height: 0, entry: 0 },
        fits: true,
    };
    while let Some(waiting) = linker.waiting.pop() {
        linker.function(waiting);
    }
    let Linker { program, fits, .. } = linker;
    fits && program.constructors.len() <= Shape::MOST_CONSTRUCTORS
}

pub struct Linker<'a> {
    pub program: &'a mut Program,
    pub module: ModuleId,
    pub vector: Vec<Operand>,
    pub top: Slot,
    /// The combinator's own join points that are in scope, as indices into `meetings`.
    joins: Vec<usize>,
    meetings: Vec<Meeting>,
    pub waiting: Vec<Waiting<'a>>,
    running: Running,
    pub fits: bool,
}

pub struct Waiting<'a> {
    pub function: FunctionId,
    pub combinator: &'a Combinator,
    /// The start of its vector.
    pub routed: Vec<Operand>,
    pub height: Slot,
    /// Where its code finds its own closure, if anywhere.
    pub itself: Operand,
}

/// The function being linked.
struct Running {
    itself: Operand,
    arity: u32,
    height: Slot,
    entry: Label,
}

/// Where branches meet, with their values in the slots from `base`.
struct Meeting {
    base: Slot,
    jumps: Vec<Label>,
}

/// What becomes of a value.
#[derive(Clone, Copy)]
pub enum Destination {
    Return,
    Meeting(usize),
}

impl<'a> Linker<'a> {
    fn function(&mut self, Waiting { function, combinator, routed, height, itself }: Waiting<'a>) {
        self.emit(Instruction::Entry { height });
        self.program.functions[function as usize].entry = self.here();
        self.running = Running { itself, arity: combinator.arity, height, entry: self.here() };
        self.vector = routed;
        self.vector.extend((0..combinator.arity).map(Operand::slot));
        self.top = 0;
        self.claim(height);
        self.finish(&combinator.body, Destination::Return);
    }

    pub fn here(&self) -> Label {
        self.program.code.len() as Label
    }

    pub fn emit(&mut self, instruction: Instruction) -> Label {
        self.program.code.push(instruction);
        self.here() - 1
    }

    /// Points the branch at `label` to the next instruction.
    pub fn land(&mut self, label: Label) {
        let here = self.here();
        self.program.code[label as usize].aim(here);
    }

    /// Takes `count` slots, and gives the first.
    pub fn claim(&mut self, count: Slot) -> Slot {
        self.top += count;
        self.fits &= self.top < MOST_SLOTS;
        self.top - count
    }

    /// Emits an instruction that puts its result in slot `to`, which becomes the last in use.
    pub fn produce(&mut self, to: Slot, instruction: Instruction) -> Operand {
        self.emit(instruction);
        self.top = to;
        Operand::slot(self.claim(1))
    }

    pub fn in_slot(&mut self, from: Operand) -> Slot {
        from.as_slot().unwrap_or_else(|| {
            let to = self.claim(1);
            self.emit(Instruction::Move { to, from });
            to
        })
    }

    /// Runs the forms at the start of `code` that lead to one other, and gives that one. They extend the vector.
    pub fn preamble(&mut self, mut code: &'a Code) -> &'a Code {
        loop {
            code = match code {
                Code::Extend(value, body) => {
                    let value = self.build(value);
                    self.vector.push(value);
                    body
                }
                Code::Knot(routes, body) => {
                    self.knot(routes);
                    body
                }
                Code::Probe(..) => self.probes(code),
                Code::Case(case) => match self.single_alternative(case) {
                    Some(body) => body,
                    None => return code,
                },
                _ => return code,
            }
        }
    }

    fn probes(&mut self, mut code: &'a Code) -> &'a Code {
        let mut probes = Vec::new();
        while let Code::Probe(probe, body) = code {
            self.program.probes = self.program.probes.max(probe.0 as usize + 1);
            probes.push(*probe);
            code = body;
        }
        self.emit(Instruction::Probes(probes.into()));
        code
    }

    /// Evaluates `code` and sends its value to `destination`. Control does not come out at the end.
    pub fn finish(&mut self, code: &'a Code, destination: Destination) {
        let (length, top) = (self.vector.len(), self.top);
        match (self.preamble(code), destination) {
            (Code::Case(case), _) => self.branch(case, destination),
            (Code::Join(count, target, body), _) => {
                let meeting = self.meeting(*count);
                self.joins.push(meeting);
                self.finish(body, destination);
                self.joins.pop();
                let base = self.meet();
                self.vector.extend((base..base + count).map(Operand::slot));
                self.finish(target, destination);
            }
            (Code::Jump(join, arguments), _) => {
                let values = self.build_all(arguments);
                self.jump(self.joins[*join], &values);
            }
            (Code::Apply(function, arguments), Destination::Return) => self.tail_call(function, arguments),
            (code, Destination::Return) => {
                let value = self.operand(code);
                self.emit(Instruction::Return { value });
            }
            (code, Destination::Meeting(meeting)) => {
                let value = self.evaluated(code);
                self.jump(meeting, &[value]);
            }
        }
        self.vector.truncate(length);
        self.top = top;
    }

    fn meeting(&mut self, count: Slot) -> usize {
        let base = self.claim(count);
        self.meetings.push(Meeting { base, jumps: Vec::new() });
        self.meetings.len() - 1
    }

    /// Places the innermost meeting here, and gives its first slot.
    fn meet(&mut self) -> Slot {
        let Meeting { base, jumps } = self.meetings.pop().expect("a meeting is open");
        jumps.into_iter().for_each(|jump| self.land(jump));
        base
    }

    fn jump(&mut self, meeting: usize, values: &[Operand]) {
        let base = self.meetings[meeting].base;
        for (to, &from) in (base..).zip(values) {
            self.emit(Instruction::Move { to, from });
        }
        let jump = self.emit(Instruction::Jump { target: 0, ceiling: base });
        self.meetings[meeting].jumps.push(jump);
    }

    /// Where the value of `code` is, in weak head normal form.
    pub fn evaluated(&mut self, code: &'a Code) -> Operand {
        let (operand, is_value) = self.compute(code);
        if let Some(slot) = operand.as_slot().filter(|_| !is_value) {
            self.emit(Instruction::Evaluate { slot, top: self.top });
        }
        operand
    }

    /// Where the value of `code` is, or a thunk for it that the next instruction must evaluate.
    pub fn operand(&mut self, code: &'a Code) -> Operand {
        self.compute(code).0
    }

    /// The same, and whether it is certainly not a thunk.
    fn compute(&mut self, code: &'a Code) -> (Operand, bool) {
        let length = self.vector.len();
        let computed = match self.preamble(code) {
            Code::Apply(function, arguments) => {
                let function = self.operand(function);
                (self.call(function, arguments), true)
            }
            Code::Primitive(primitive, arguments) => {
                (self.primitive(*primitive, arguments), *primitive != Primitive::IndexSlots)
            }
            Code::Select(index, dictionary) => {
                let dictionary = self.operand(dictionary);
                let slot = self.in_slot(dictionary);
                (self.produce(self.top, Instruction::Field { to: self.top, slot, index: (*index).into() }), false)
            }
            code @ (Code::Case(_) | Code::Join(..)) => {
                let meeting = self.meeting(1);
                self.finish(code, Destination::Meeting(meeting));
                (Operand::slot(self.meet()), true)
            }
            Code::Halt(reason) => {
                self.emit(Instruction::Halt(*reason));
                (Operand(Value::UNIT), true)
            }
            code => (self.build(code), !matches!(code, Code::Pick(_) | Code::Constant(_))),
        };
        self.vector.truncate(length);
        computed
    }

    /// The operands of a primitive. It evaluates them itself, but only once they have all been computed.
    pub fn operands(&mut self, primitive: Primitive, arguments: &'a [Code]) -> Vec<Operand> {
        let (strict, lazy) = arguments.split_at(primitive.strict_arguments());
        let last = strict.iter().rposition(|code| !matches!(code, Code::Pick(_) | Code::Constant(_))).unwrap_or(0);
        let operand = |(index, code)| if index < last { self.evaluated(code) } else { self.operand(code) };
        let mut operands: Vec<_> = strict.iter().enumerate().map(operand).collect();
        operands.append(&mut self.build_all(lazy));
        operands
    }

    fn primitive(&mut self, primitive: Primitive, arguments: &'a [Code]) -> Operand {
        if let (Primitive::Catch, [action, handler, world]) = (primitive, arguments) {
            let (action, handler) = (self.build(action), self.build(handler));
            let result = self.call(action, std::slice::from_ref(world));
            self.emit(Instruction::Guard { handler });
            return result;
        }
        let (operands, to) = (self.operands(primitive, arguments), self.top);
        let instruction = match primitive.is_arithmetic() {
            true => Instruction::arithmetic(Operation::new(primitive, to, &operands)),
            false => Instruction::Perform { primitive, to, arguments: operands.into() },
        };
        self.produce(to, instruction)
    }

    /// An argument that has to be built is built where the function expects it.
    fn call(&mut self, function: Operand, arguments: &'a [Code]) -> Operand {
        let (to, mut moves) = (self.claim(1), Vec::new());
        for argument in arguments {
            let (slot, from) = (self.top, self.build(argument));
            if self.top == slot {
                moves.push((self.claim(1), from));
            }
        }
        let count = arguments.len() as u16;
        self.produce(to, Instruction::Call { count, to, function, moves: moves.into() })
    }

    fn tail_call(&mut self, function: &'a Code, arguments: &'a [Code]) {
        let function = self.operand(function);
        let (values, count) = (self.build_all(arguments), arguments.len() as u16);
        let moves = self.shuffle(values);
        let Running { itself, arity, height, entry } = self.running;
        self.emit(match function == itself && u32::from(count) == arity {
            true => Instruction::Again { height, entry, moves },
            false => Instruction::TailCall { count, function, moves },
        });
    }

    /// Moves that put `values` in the first slots, saving any that would be overwritten before it is read.
    fn shuffle(&mut self, mut values: Vec<Operand>) -> Moves {
        self.claim((values.len() as Slot).saturating_sub(self.top));
        let mut moves = Vec::new();
        for index in 0..values.len() {
            let (target, from) = (Operand::slot(index as Slot), values[index]);
            if from == target {
                continue;
            }
            if values[index..].contains(&target) {
                let saved = self.claim(1);
                moves.push((saved, target));
                values[index..]
                    .iter_mut()
                    .filter(|value| **value == target)
                    .for_each(|value| *value = Operand::slot(saved));
            }
            moves.push((index as Slot, from));
        }
        moves.into()
    }
}
