//! Small arguments for a function, and working out terms and conditions for them.
//!
//! Invariant: a term that cannot be worked out stays as it is, and a condition on it is undecided.

use faultline_types::{Type, TypeShape, types};

use crate::condition::{Condition, EQUAL, GREATER, LESS};
use crate::flow::{Code, Flow};
use crate::term::{Constructor, Head, Term};

const NUMBERS: [i64; 7] = [0, 1, 2, 3, 5, 10, -1];
const MOST_CALLS: usize = 400;
const DEEPEST: usize = 3;

/// Lists of arguments, roughly the smallest first. An argument of a type that has no samples stays a parameter.
pub fn calls(code: Code, flow: &Flow) -> Vec<Vec<Term>> {
    let patterns = flow.binding.body.clauses.iter().take(1).flat_map(|clause| &clause.patterns);
    let mut calls = vec![(0, Vec::new())];
    for (index, pattern) in patterns.enumerate() {
        let ty = code.checked.inference.pattern_types.get(*pattern).map(|ty| code.checked.table.resolve(ty));
        let mut values = ty.map_or(Vec::new(), |ty| samples(code, &ty, 0));
        if values.is_empty() {
            values.push(Term::leaf(Head::Parameter(index)));
        }
        let longer = |(size, call): &(usize, Vec<Term>)| -> Vec<_> {
            values
                .iter()
                .enumerate()
                .map(|(rank, it)| (size + rank, [&call[..], std::slice::from_ref(it)].concat()))
                .collect()
        };
        calls = calls.iter().flat_map(longer).collect();
        calls.sort_by_key(|(size, _)| *size);
        calls.truncate(MOST_CALLS);
    }
    calls.into_iter().map(|(_, call)| call).collect()
}

fn samples(code: Code, ty: &Type, depth: usize) -> Vec<Term> {
    let numbers = || NUMBERS.map(|value| Term::leaf(Head::Number(value))).into();
    let (&Type::Con(id), arguments) = ty.spine() else { return numbers() };
    let constructors = match (id, &code.env.ty(id).shape) {
        _ if depth > DEEPEST => return Vec::new(),
        (types::INT | types::INTEGER | types::DOUBLE | types::FLOAT, _) => return numbers(),
        (types::CHAR, _) => return ["'a'", "'b'"].map(|text| Term::leaf(Head::Literal(text.into()))).into(),
        (types::LIST, _) => {
            let elements = arguments.first().map_or(Vec::new(), |element| samples(code, element, depth + 1));
            let list =
                |picks: &[usize]| picks.iter().map(|it| elements.get(it % elements.len().max(1)).cloned()).collect();
            let picks: [&[usize]; 5] = [&[], &[1], &[1, 2], &[2, 1], &[1, 2, 3]];
            return picks.into_iter().filter_map(list).map(Term::list).collect();
        }
        (_, TypeShape::Data(constructors)) => &constructors[..],
        (_, TypeShape::Newtype(only)) => std::slice::from_ref(only),
        (_, TypeShape::Synonym(_)) => &[],
    };
    let arguments: Vec<_> = arguments.into_iter().cloned().collect();
    let is_plain = |con: &&_| code.env.con(**con).scheme.names.len() == arguments.len();
    let built = constructors.iter().filter(is_plain).take(NUMBERS.len()).filter_map(|con| {
        let signature = code.env.con(*con).scheme.body.substitute(&arguments);
        let smallest = |field: &&Type| samples(code, field, depth + 2).into_iter().min_by_key(|it| it.parts().count());
        let (family, position) = Constructor::family(code.env, *con);
        Some(family[position].of(signature.arrows().0.iter().map(smallest).collect::<Option<_>>()?))
    });
    built.collect()
}

pub fn evaluate(term: &Term, call: &[Term]) -> Term {
    let mut arguments: Vec<_> = term.arguments.iter().map(|part| evaluate(part, call)).collect();
    let number = match (&term.head, &arguments[..]) {
        (Head::Parameter(index), []) => return call[*index].clone(),
        (Head::Field(key, index), [_]) => return arguments.remove(0).field(key, *index),
        (Head::Name(name), [left, right]) => {
            left.number().zip(right.number()).and_then(|(a, b)| arithmetic(name, a, b))
        }
        (Head::Name(name), [list]) if name == "length" => length(list),
        _ => None,
    };
    number.map_or_else(|| Term::new(term.head.clone(), arguments), |number| Term::leaf(Head::Number(number)))
}

fn arithmetic(name: &str, left: i64, right: i64) -> Option<i64> {
    match name {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "quot" => left.checked_div(right),
        "rem" => left.checked_rem(right),
        "div" if right > 0 => left.checked_div_euclid(right),
        "mod" if right > 0 => left.checked_rem_euclid(right),
        _ => None,
    }
}

fn length(list: &Term) -> Option<i64> {
    if list.is_con(":") { Some(1 + length(list.arguments.get(1)?)?) } else { list.is_con("[]").then_some(0) }
}

/// Whether all the conditions hold, if that can be told.
pub fn holds(conditions: &[Condition], call: &[Term]) -> Option<bool> {
    let mut all = Some(true);
    for condition in conditions {
        match outcome(condition, call) {
            Some(outcome) if outcome & condition.allowed == 0 => return Some(false),
            Some(_) => {}
            None => all = None,
        }
    }
    all
}

fn outcome(condition: &Condition, call: &[Term]) -> Option<u64> {
    let value = evaluate(&condition.subject, call);
    let order = match (&value.head, condition.sides(), &value.arguments[..]) {
        (Head::Con(con), ..) => return Some(1 << condition.family.iter().position(|other| other == con)?),
        (_, Some(_), [left, right]) => match (&left.head, &right.head) {
            (Head::Number(left), Head::Number(right)) => left.cmp(right),
            (Head::Literal(left), Head::Literal(right)) => left.cmp(right),
            _ => return None,
        },
        _ => return None,
    };
    Some([LESS, EQUAL, GREATER][(order as i8 + 1) as usize])
}
