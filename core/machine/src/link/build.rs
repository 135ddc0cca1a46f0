//! Code for lazy positions: constants, constructors, closures, and arithmetic that is tried in place of a thunk.
//!
//! Invariant: building a value evaluates nothing, and takes either no slot or exactly the one that was `top`.

use faultline_ski::Scalar;
use faultline_ski::combinator::{Code, Constant, Position, Route};
use faultline_ski::term::Constructor;

use super::Function;
use super::emit::{Linker, Waiting};
use crate::instruction::{FunctionId, Instruction, Label, Literal, Operand, Operation, Slot};
use crate::value::{Shape, Value, kind};

impl<'a> Linker<'a> {
    pub fn build_all(&mut self, codes: &'a [Code]) -> Vec<Operand> {
        codes.iter().map(|code| self.build(code)).collect()
    }

    pub fn build(&mut self, code: &'a Code) -> Operand {
        let to = self.top;
        match code {
            Code::Pick(position) => self.pick(*position),
            Code::Constant(constant) => self.constant(*constant),
            Code::Big(number) => self.literal(Literal::Big(number.clone())),
            Code::String(text) => self.literal(Literal::String(text.clone())),
            Code::Route(route) => self.closure(route),
            Code::Speculate(attempt, route) => self.speculate(attempt, route),
            Code::Construct(constructor, fields) => {
                let (shape, fields) = (self.shape(*constructor), self.build_all(fields));
                self.produce(to, Instruction::construct(to, shape, fields))
            }
            Code::List(parts) => {
                let (elements, tail) = parts.split_at(parts.len() - 1);
                elements.iter().rfold(self.build(&tail[0]), |tail, element| {
                    let fields = [self.build(element), tail];
                    self.produce(to, Instruction::Pair { to, shape: Shape::CONS, fields })
                })
            }
            Code::Extend(..) | Code::Knot(..) => {
                let length = self.vector.len();
                let inner = self.preamble(code);
                let from = self.build(inner);
                self.vector.truncate(length);
                self.produce(to, Instruction::Move { to, from })
            }
            _ => unreachable!("no other code stands in a lazy position"),
        }
    }

    fn pick(&self, position: Position) -> Operand {
        self.vector[self.vector.len() - 1 - position as usize]
    }

    pub fn shape(&mut self, constructor: Constructor) -> Shape {
        self.fits &= usize::from(constructor.arity) <= Shape::MOST_FIELDS;
        Shape::new(self.program.number(constructor), constructor.arity.into())
    }

    pub fn constant(&mut self, constant: Constant) -> Operand {
        let scalar = match constant {
            Constant::Int(number) => Scalar::Int(number),
            Constant::Char(character) => Scalar::Char(character),
            Constant::Double(number) => Scalar::Double(number),
            Constant::Float(number) => return Operand(Value::new(kind::FLOAT, number.to_bits())),
            Constant::Constructor(constructor) => return Operand(self.shape(constructor).at(0)),
            Constant::Global(id) => {
                let (function, to) = (self.program.mention(id), self.top);
                self.program.references.insert((self.module, id.module));
                return match self.program.objects.arity(id) {
                    Some(1..) => Operand(Value::new(kind::FUNCTION, function)),
                    _ => self.produce(to, Instruction::Global { to, function }),
                };
            }
        };
        Value::immediate(scalar).map_or_else(|| self.literal(Literal::Scalar(scalar)), Operand)
    }

    fn literal(&mut self, literal: Literal) -> Operand {
        self.produce(self.top, Instruction::Literal { to: self.top, literal: Box::new(literal) })
    }

    fn new_function(&mut self, route: &Route) -> FunctionId {
        let selects = self.selection(route);
        self.program.functions.push(Function { entry: 0, arity: route.combinator.arity, selects });
        self.program.functions.len() as FunctionId - 1
    }

    fn selection(&mut self, route: &Route) -> Option<(Shape, u32)> {
        let Code::Case(case) = &route.combinator.body else { return None };
        match (route.combinator.arity, &case.scrutinee, case.branches.as_slice()) {
            (0, Code::Pick(0), [(Constant::Constructor(constructor), Code::Pick(position))])
                if route.positions.len() == 1 =>
            {
                Some((self.shape(*constructor), u32::from(constructor.arity).checked_sub(position + 1)?))
            }
            _ => None,
        }
    }

    /// Queues a route's code, and gives the slots that it must be handed. Constants go into its code instead.
    /// The closure will be put in slot `own`.
    fn queue(&mut self, function: FunctionId, route: &'a Route, own: Slot) -> Box<[Slot]> {
        let (combinator, mut handed) = (&route.combinator, Vec::new());
        let mut itself = Operand(Value::new(kind::FUNCTION, function));
        let inside = |position: &Position| {
            let Some(slot) = self.pick(*position).as_slot() else { return self.pick(*position) };
            let inside = Operand::slot(combinator.arity + handed.len() as Slot);
            handed.push(slot);
            if slot == own {
                itself = inside;
            }
            inside
        };
        let routed = route.positions.iter().rev().map(inside).collect();
        let height = combinator.arity + handed.len() as Slot;
        self.waiting.push(Waiting { function, combinator, routed, height, itself });
        handed.into()
    }

    fn closure(&mut self, route: &'a Route) -> Operand {
        let (function, to) = (self.new_function(route), self.top);
        match (kind_of(route), self.queue(function, route, to)) {
            (kind::CLOSURE, routed) if routed.is_empty() => Operand(Value::new(kind::FUNCTION, function)),
            (kind, routed) => self.produce(to, Instruction::Close { kind, to, function, routed }),
        }
    }

    /// Extends the vector by closures that may refer to each other.
    pub fn knot(&mut self, routes: &'a [Route]) {
        let functions: Vec<_> = routes.iter().map(|route| self.new_function(route)).collect();
        let count = routes.len() as Slot;
        let is_static = |position: &Position| *position < count || self.pick(position - count).as_slot().is_none();
        if routes.iter().all(|route| route.combinator.arity > 0 && route.positions.iter().all(is_static)) {
            self.vector.extend(functions.iter().map(|function| Operand(Value::new(kind::FUNCTION, *function))));
            return functions
                .into_iter()
                .zip(routes)
                .for_each(|(function, route)| drop(self.queue(function, route, self.top)));
        }
        let (first, mut offset, mut closes) = (self.claim(count), 0, Vec::new());
        self.vector.extend((first..first + count).map(Operand::slot));
        for ((to, function), route) in (first..).zip(functions).zip(routes) {
            let (kind, routed) = (kind_of(route), self.queue(function, route, to));
            if to > first {
                self.emit(Instruction::Foresee { kind, to, offset });
            }
            offset += 1 + routed.len() as u32;
            closes.push(Instruction::Close { kind, to, function, routed });
        }
        self.program.code.append(&mut closes);
    }

    /// On success the attempt skips the one instruction that builds the thunk.
    fn speculate(&mut self, attempt: &'a Code, route: &'a Route) -> Operand {
        let (result, length, mut failures) = (self.top, self.vector.len(), Vec::new());
        let from = self.attempt(attempt, &mut failures);
        match self.program.code.last_mut() {
            Some(Instruction::Try { operation: Operation { to, .. }, skip, .. })
                if from == Operand::slot(*to) && *to >= result =>
            {
                (*to, *skip) = (result, true);
            }
            _ => drop(self.emit(Instruction::Succeed { to: result, from })),
        }
        failures.into_iter().for_each(|failure| self.land(failure));
        self.vector.truncate(length);
        self.top = result;
        self.closure(route)
    }

    fn attempt(&mut self, code: &'a Code, failures: &mut Vec<Label>) -> Operand {
        match code {
            Code::Primitive(primitive, arguments) => {
                let operands: Vec<_> = arguments.iter().map(|argument| self.attempt(argument, failures)).collect();
                let operation = Operation::new(*primitive, self.top, &operands);
                failures.push(self.here());
                self.produce(self.top, Instruction::Try { skip: false, otherwise: 0, operation })
            }
            Code::Case(case) => {
                let from = self.attempt(&case.scrutinee, failures);
                let (shape, body) = match (case.branches.first(), &case.default) {
                    (Some((Constant::Constructor(constructor), body)), _) => (Some(self.shape(*constructor)), body),
                    (_, body) => (None, body.as_ref().expect("a speculative case has one alternative")),
                };
                let (length, top) = (self.vector.len(), self.claim(1 + shape.map_or(0, Shape::arity) as Slot));
                failures.push(self.emit(Instruction::TryMatch { top, otherwise: 0, shape, from }));
                self.vector.extend((top..self.top).map(Operand::slot));
                let result = self.attempt(body, failures);
                self.vector.truncate(length);
                result
            }
            _ => self.build(code),
        }
    }
}

fn kind_of(route: &Route) -> u8 {
    if route.combinator.arity == 0 { kind::THUNK } else { kind::CLOSURE }
}
