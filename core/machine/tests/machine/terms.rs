//! Short ways to write terms, and to run them.

use std::cell::Cell;
use std::sync::Arc;

use faultline_ids::{GlobalId, ModuleId};
use faultline_machine::{Limits, Machine, Status};
use faultline_ski::term::{Case, Constructor, Definition, Literal, Pattern, Term, Unit, Var};
use faultline_ski::{Object, Objects, Options, Primitive, compile};

pub const MODULE: ModuleId = ModuleId(1);
pub const ROOMY: Limits = Limits { work: u64::MAX, stack_bytes: 1 << 28, heap_bytes: 1 << 28, output_bytes: 1 << 20 };

thread_local! {
    static VARIABLES: Cell<u32> = const { Cell::new(0) };
}

pub fn fresh() -> Var {
    Var(VARIABLES.replace(VARIABLES.get() + 1))
}

/// Makes a definition of the terms written since the last one.
pub fn define(body: Term) -> Definition {
    Definition { name: "test".into(), dictionaries: 0, variables: VARIABLES.take(), body }
}

pub fn id(index: usize) -> GlobalId {
    GlobalId::new(MODULE, index)
}

pub fn global(index: usize) -> Term {
    Term::Global(id(index))
}

pub fn int(number: i64) -> Term {
    Term::Literal(Literal::Int(number))
}

pub fn nil() -> Term {
    Term::Construct(Constructor::NIL, Vec::new())
}

pub fn cons(head: Term, tail: Term) -> Term {
    Term::Construct(Constructor::CONS, vec![head, tail])
}

pub fn prim<const N: usize>(primitive: Primitive, arguments: [Term; N]) -> Term {
    Term::Primitive(primitive, arguments.into())
}

pub fn call<const N: usize>(function: Term, arguments: [Term; N]) -> Term {
    Term::Apply(Box::new(function), arguments.into())
}

pub fn lambda<const N: usize>(body: impl FnOnce([Term; N]) -> Term) -> Term {
    let vars = [(); N].map(|()| fresh());
    Term::Lambda(vars.into(), Box::new(body(vars.map(Term::Var))))
}

pub fn case(scrutinee: Term, branches: Vec<(Pattern, Term)>, default: Option<Term>) -> Term {
    Term::Case(Box::new(Case { scrutinee, binder: fresh(), branches, default }))
}

pub fn branch<const N: usize>(constructor: Constructor, body: impl FnOnce([Term; N]) -> Term) -> (Pattern, Term) {
    let vars = [(); N].map(|()| fresh());
    (Pattern::Constructor(constructor, vars.into()), body(vars.map(Term::Var)))
}

pub fn choose(condition: Term, yes: Term, no: Term) -> Term {
    case(condition, vec![branch(Constructor::TRUE, |[]| yes), branch(Constructor::FALSE, |[]| no)], None)
}

pub fn case_list(list: Term, empty: Term, other: impl FnOnce([Term; 2]) -> Term) -> Term {
    case(list, vec![branch(Constructor::NIL, |[]| empty), branch(Constructor::CONS, other)], None)
}

/// Performs an effect, and goes on with its result.
pub fn then(effect: Term, rest: impl FnOnce([Term; 1]) -> Term) -> Term {
    case(effect, vec![branch(Constructor::DONE, rest)], None)
}

pub fn done(result: Term) -> Term {
    Term::Construct(Constructor::DONE, vec![result])
}

pub fn world() -> Term {
    prim(Primitive::World, [])
}

/// Writes an integer to channel 1.
pub fn print(number: Term) -> Term {
    let write = fresh();
    let each = lambda(|[text]| {
        case_list(text, done(nil()), |[first, rest]| {
            then(prim(Primitive::Emit, [int(1), first, world()]), |_| call(Term::Var(write), [rest]))
        })
    });
    let text = prim(Primitive::IntegerShow, [number, nil()]);
    Term::LetRec(vec![(write, each)], Box::new(call(Term::Var(write), [text])))
}

/// Compiles the definitions, by way of bytes.
pub fn objects(definitions: Vec<Definition>, options: Options) -> Objects {
    let mut objects = Objects::default();
    let object = compile(Unit { module: MODULE, definitions, constructors: Vec::new() }, &objects, options);
    objects.insert(Arc::new(Object::from_bytes(object.to_bytes()).unwrap()));
    objects
}

/// Runs a global to its end, and gives what it printed.
pub fn run(machine: &mut Machine, index: usize, limits: Limits) -> (Status, String) {
    machine.start(id(index), &[], limits);
    (machine.resume(u64::MAX), machine.take_output(1))
}

/// `\world -> print number`
pub fn printing(number: Term) -> Definition {
    define(lambda(|[_]| print(number)))
}

/// Runs the last definition, optimised.
pub fn run_last(definitions: Vec<Definition>, limits: Limits) -> (Status, String) {
    let main = definitions.len() - 1;
    run(&mut Machine::new(objects(definitions, Options::default())), main, limits)
}

pub fn finished(output: &str) -> (Status, String) {
    (Status::Finished, output.into())
}

pub fn add(a: Term, b: Term) -> Term {
    prim(Primitive::IntAdd, [a, b])
}
