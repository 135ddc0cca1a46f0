//! Overloaded code is specialised where its dictionaries are constant.

use faultline_machine::Machine;
use faultline_ski::Options;
use faultline_ski::Primitive::*;
use faultline_ski::term::{Definition, Term};

use crate::terms::*;

fn overloaded(body: Term) -> Definition {
    let mut definition = define(body);
    definition.dictionaries = 1;
    definition
}

fn step(dictionary: Term, number: Term) -> Term {
    call(Term::Select(0, Box::new(dictionary)), [number])
}

/// A class of one method, an instance that adds 1, and an instance that does another's method twice. Then a function
/// that uses the method `count` times, going on each time with the dictionary that `next` makes.
fn program(next: fn(Term) -> Term, count: i64) -> Vec<Definition> {
    vec![
        define(Term::Dictionary(vec![global(1)])),
        define(lambda(|[number]| add(number, int(1)))),
        overloaded(lambda(|[inner]| Term::Dictionary(vec![call(global(3), [inner])]))),
        overloaded(lambda(|[inner, number]| step(inner.clone(), step(inner, number)))),
        overloaded(lambda(|[dictionary, number, count]| {
            let stepped = step(dictionary.clone(), number.clone());
            let again = call(global(4), [next(dictionary), stepped, add(count.clone(), int(-1))]);
            prim(Seq, [number.clone(), choose(prim(IntEqual, [count, int(0)]), number, again)])
        })),
        printing(call(global(4), [call(global(2), [global(0)]), int(0), int(count)])),
    ]
}

#[test]
fn a_method_of_a_constant_dictionary_costs_no_call() {
    let mut machine = Machine::new(objects(program(|same| same, 1_000), Options::default()));
    assert_eq!(run(&mut machine, 5, ROOMY), finished("2000"));
    assert!(machine.work() < 1_050, "{} units of work", machine.work());
}

#[test]
fn polymorphic_recursion_is_specialised_only_so_far() {
    assert_eq!(run_last(program(|inner| call(global(2), [inner]), 10), ROOMY), finished("2046"));
}
