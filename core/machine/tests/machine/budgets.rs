//! Runaway programs stop with their cause, and long ones need no more space than they should.

use faultline_machine::{Limits, Machine, Status, Stop};
use faultline_ski::Options;
use faultline_ski::Primitive::*;
use faultline_ski::term::{Constructor, Definition, Term};

use crate::terms::*;

const TIGHT: Limits = Limits { stack_bytes: 1 << 12, heap_bytes: 1 << 18, ..ROOMY };

const RANGE: usize = 0;
const SUM: usize = 1;
const SUM_RIGHT: usize = 2;
const SPLIT: usize = 3;

/// The functions above, and then `more`.
fn with_lists(more: impl FnOnce() -> Vec<Definition>) -> Vec<Definition> {
    let range = define(lambda(|[low, high]| {
        let rest = call(global(RANGE), [add(low.clone(), int(1)), high.clone()]);
        choose(prim(IntLess, [high, low.clone()]), nil(), cons(low, rest))
    }));
    let sum = define(lambda(|[total, list]| {
        let rest = case_list(list, total.clone(), |[x, xs]| call(global(SUM), [add(total.clone(), x), xs]));
        prim(Seq, [total, rest])
    }));
    let sum_right = define(lambda(|[list]| case_list(list, int(0), |[x, xs]| add(x, call(global(SUM_RIGHT), [xs])))));
    let split = define(lambda(|[list]| {
        case_list(list, pair(nil(), int(5)), |[x, xs]| {
            sharing(call(global(SPLIT), [xs]), |rest| pair(cons(x, component(0, rest.clone())), component(1, rest)))
        })
    }));
    [vec![range, sum, sum_right, split], more()].concat()
}

fn pair(first: Term, second: Term) -> Term {
    Term::Construct(Constructor::tuple(2), vec![first, second])
}

fn component(index: usize, pair: Term) -> Term {
    case(pair, vec![branch(Constructor::tuple(2), |parts: [Term; 2]| parts[index].clone())], None)
}

fn sharing(value: Term, body: impl FnOnce(Term) -> Term) -> Term {
    let var = fresh();
    Term::Let(var, Box::new(value), Box::new(body(Term::Var(var))))
}

fn upto(high: i64) -> Term {
    call(global(RANGE), [int(1), int(high)])
}

fn sum(list: Term) -> Term {
    call(global(SUM), [int(0), list])
}

#[test]
fn a_list_is_freed_as_it_is_consumed() {
    let program = with_lists(|| vec![printing(add(sum(upto(300_000)), int(1)))]);
    assert_eq!(run_last(program, TIGHT), finished("45000150001"));
}

#[test]
fn a_waiting_selection_keeps_only_its_field() {
    let both = |parts: Term| {
        let later = cons(component(1, parts.clone()), nil());
        call(global(4), [component(0, parts), later])
    };
    let program = with_lists(|| {
        let total = define(lambda(|[first, second]| add(sum(first), (0..30).fold(sum(second), |n, _| add(n, int(0))))));
        vec![total, printing(sharing(call(global(SPLIT), [upto(300_000)]), both))]
    });
    assert_eq!(run_last(program, TIGHT), finished("45000150005"));
}

#[test]
fn thunks_that_end_in_thunks_need_no_stack() {
    let program = with_lists(|| {
        let last =
            define(lambda(|[list]| case_list(list, int(7), |[x, xs]| call(global(5), [x, call(global(4), [xs])]))));
        vec![last, define(lambda(|[x, y]| prim(Seq, [x, y]))), printing(call(global(4), [upto(100_000)]))]
    });
    let mut machine = Machine::new(objects(program, Options { optimise: false, ..Options::default() }));
    assert_eq!(run(&mut machine, 6, TIGHT), finished("7"));
}

#[test]
fn deep_recursion_works_until_the_stack_is_full() {
    let program = || with_lists(|| vec![printing(call(global(SUM_RIGHT), [upto(1_000_000)]))]);
    assert_eq!(run_last(program(), ROOMY), finished("500000500000"));
    assert_eq!(run_last(program(), TIGHT).0, Stop::StackOverflow.into());
}

#[test]
fn live_data_overflows_the_heap() {
    let program = with_lists(|| vec![printing(sharing(upto(i64::MAX), |all| add(sum(all.clone()), sum(all))))]);
    assert_eq!(run_last(program, TIGHT).0, Stop::HeapOverflow.into());
}

#[test]
fn a_run_that_is_out_of_work_names_its_loop_and_can_go_on() {
    let mut machine = Machine::new(objects(with_lists(|| vec![printing(sum(upto(1_000)))]), Options::default()));
    assert_eq!(run(&mut machine, 4, Limits { work: 500, ..ROOMY }).0, Stop::OutOfWork.into());
    assert!(machine.running().contains(&id(SUM)));
    machine.allow_work(10_000);
    assert_eq!((machine.resume(u64::MAX), machine.take_output(1)), finished("500500"));
}

#[test]
fn a_thunk_that_needs_itself_is_a_loop() {
    for value in [|x| add(x, int(1)), |x| x] {
        let x = fresh();
        let program = vec![printing(Term::LetRec(vec![(x, value(Term::Var(x)))], Box::new(Term::Var(x))))];
        assert_eq!(run_last(program, TIGHT).0, Stop::Loop.into());
    }
    assert_eq!(run_last(vec![define(global(1)), define(global(0))], TIGHT).0, Stop::Loop.into());
}

#[test]
fn output_is_limited() {
    let outcome = run_last(vec![printing(int(123_456))], Limits { output_bytes: 4, ..ROOMY });
    assert_eq!(outcome, (Stop::OutputLimit.into(), "1234".into()));
}

#[test]
fn large_operations_are_refused_before_they_are_done() {
    let limits = Limits { work: 10_000, ..ROOMY };
    let power = |bits| run_last(vec![printing(prim(IntegerShift, [int(1), int(bits)]))], limits).0;
    assert_eq!([power(100), power(1 << 25)], [Status::Finished, Stop::OutOfWork.into()]);
    assert_eq!(power(i64::MAX), Stop::HeapOverflow.into());
    let array = define(lambda(|[world]| prim(NewSlots, [int(1 << 50), nil(), world])));
    assert_eq!(run_last(vec![array], limits).0, Stop::HeapOverflow.into());
}

#[test]
fn a_halt_passes_every_handler() {
    let main = define(lambda(|[world]| prim(Catch, [Term::Halt(9), lambda(|[_, _]| done(nil())), world])));
    assert_eq!(run_last(vec![main], ROOMY).0, Stop::Halted(9).into());
}

#[test]
fn a_constant_is_freed_once_no_code_can_reach_it() {
    let program = |later: fn() -> Term| {
        with_lists(|| {
            let (list, later) = (define(upto(300_000)), define(lambda(|[_]| call(global(SUM_RIGHT), [later()]))));
            vec![list, later, printing(add(sum(global(4)), call(global(5), [int(0)])))]
        })
    };
    let outcome = |later| {
        let options = Options { isolate: true, ..Options::default() };
        run(&mut Machine::new(objects(program(later), options)), 6, TIGHT)
    };
    assert_eq!(outcome(nil), finished("45000150000"));
    assert_eq!(outcome(|| global(4)).0, Stop::HeapOverflow.into());
}

#[test]
fn a_selection_is_not_moved_into_another_thunk() {
    let program = with_lists(|| {
        let total = define(lambda(|[first, second]| add(sum(first), sum(second))));
        let both = |parts: Term| {
            sharing(component(1, parts.clone()), |last| {
                call(global(4), [component(0, parts), call(global(RANGE), [last, int(5)])])
            })
        };
        vec![total, printing(sharing(call(global(SPLIT), [upto(300_000)]), both))]
    });
    let mut machine = Machine::new(objects(program, Options { isolate: true, ..Options::default() }));
    assert_eq!(run(&mut machine, 5, TIGHT), finished("45000150005"));
}
