//! What is kept between runs: constants, checkpoints, patches, objects, input.

use std::sync::Arc;

use faultline_ids::ProbeId;
use faultline_machine::{Argument, Limits, Machine, Status, Stop};
use faultline_ski::Primitive::*;
use faultline_ski::term::{Definition, Term};
use faultline_ski::{Object, Options, compile_patch};

use crate::terms::*;

const ISOLATED: Options = Options { basis: faultline_ski::Basis::Wide, optimise: true, isolate: true };

fn probed(probe: u32, term: Term) -> Term {
    Term::Probe(ProbeId(probe), Box::new(term))
}

fn counts(machine: &Machine) -> Vec<(u32, u32)> {
    machine.counts().map(|(probe, count)| (probe.0, count)).collect()
}

#[test]
fn a_constant_is_evaluated_once_until_a_reset() {
    let mut machine = Machine::new(objects(vec![define(probed(3, int(5))), printing(probed(1, global(0)))], ISOLATED));
    for _ in 0..2 {
        assert_eq!([run(&mut machine, 1, ROOMY), run(&mut machine, 1, ROOMY)], [finished("5"), finished("5")]);
        assert_eq!(counts(&machine), [(1, 2), (3, 1)]);
        machine.reset();
    }
}

/// A global array of one element, a run that prints it, and a run that adds its argument to it many times.
fn counter() -> Vec<Definition> {
    let array = define(then(prim(NewSlots, [int(1), probed(0, int(10)), world()]), |[array]| array));
    let read = || prim(ReadSlot, [global(0), int(0), world()]);
    let show = define(lambda(|[_]| then(read(), |[value]| print(value))));
    let increase = define(lambda(|[times, _]| {
        let again = call(global(2), [add(times.clone(), int(-1)), world()]);
        let step = then(read(), |[value]| {
            then(prim(WriteSlot, [global(0), int(0), probed(1, add(value, int(1))), world()]), |_| again)
        });
        choose(prim(IntEqual, [times, int(0)]), call(global(1), [world()]), step)
    }));
    vec![array, show, increase, define(lambda(|[_]| prim(Seq, [global(0), done(nil())])))]
}

#[test]
fn rollback_undoes_writes_evaluation_and_counts() {
    let mut machine = Machine::new(objects(counter(), ISOLATED));
    assert_eq!(run(&mut machine, 3, ROOMY), finished(""));
    machine.checkpoint();
    for _ in 0..2 {
        machine.start(id(2), &[Argument::Int(5_000)], Limits { heap_bytes: 1 << 20, ..ROOMY });
        assert_eq!((machine.resume(u64::MAX), machine.take_output(1)), finished("5010"));
        assert_eq!(counts(&machine), [(1, 5_000), (0, 1)]);
        machine.rollback();
        assert_eq!(counts(&machine), []);
    }
    assert_eq!(run(&mut machine, 1, ROOMY), finished("10"));
}

#[test]
fn a_run_that_was_cut_short_does_not_poison_the_next() {
    let slow = define((0..20).fold(int(1), |number, _| call(global(1), [number])));
    let program = vec![slow, define(lambda(|[n]| add(n, int(1)))), printing(global(0))];
    let mut machine = Machine::new(objects(program, ISOLATED));
    assert_eq!(run(&mut machine, 2, Limits { work: 10, ..ROOMY }).0, Stop::OutOfWork.into());
    assert_eq!(run(&mut machine, 2, ROOMY), finished("21"));
}

#[test]
fn a_patch_may_change_the_number_of_parameters() {
    let program = vec![
        define(lambda(|[a, b]| add(a, b))),
        define(call(global(0), [int(100)])),
        printing(call(global(1), [int(1)])),
    ];
    let objects = objects(program, ISOLATED);
    let mut machine = Machine::new(objects.clone());
    let edits = [
        (0, define(lambda(|[a, b]| prim(IntSubtract, [a, b]))), "99"),
        (0, define(probed(0, lambda(|[a, _]| a))), "100"),
        (1, define(lambda(|[b]| b)), "1"),
    ];
    // Enough of them that the machine drops their code on the way.
    for (index, definition, output) in edits.iter().cycle().take(9_000) {
        machine.patch(&compile_patch(id(*index), definition.clone(), &objects, ISOLATED));
        machine.reset();
        assert_eq!(run(&mut machine, 2, ROOMY), finished(output));
        machine.unpatch();
    }
    machine.reset();
    assert_eq!(run(&mut machine, 2, ROOMY), finished("101"));
}

#[test]
fn new_objects_replace_linked_code() {
    let mut machine = Machine::new(Default::default());
    assert!(matches!(run(&mut machine, 0, ROOMY).0, Status::Stopped(Stop::Fault(_))));
    for number in 0..3 {
        machine.set_objects(objects(vec![printing(int(number))], ISOLATED));
        assert_eq!(run(&mut machine, 0, ROOMY), finished(&number.to_string()));
    }
}

#[test]
fn a_truncated_object_is_refused() {
    let bytes = Arc::clone(objects(counter(), ISOLATED).get(MODULE).unwrap()).to_bytes();
    assert!((0..bytes.len()).all(|length| Object::from_bytes(bytes[..length].to_vec()).is_err()));
}

#[test]
fn open_input_makes_a_read_wait() {
    let echo = || then(prim(ReadChar, [world()]), |[code]| print(code));
    let mut machine = Machine::new(objects(vec![define(lambda(|[_]| then(echo(), |_| echo())))], ISOLATED));
    machine.open_input();
    assert_eq!(run(&mut machine, 0, ROOMY), (Status::NeedsInput, String::new()));
    machine.supply_input("é");
    assert_eq!(machine.resume(100), Status::NeedsInput);
    machine.close_input();
    assert_eq!((machine.resume(100), machine.take_output(1)), finished("233-1"));
}

#[test]
fn threads_take_turns() {
    let switch = |thread| prim(SwitchThread, [thread, world()]);
    let sequence = |effects: Vec<Term>| effects.into_iter().rfold(done(nil()), |rest, effect| then(effect, |_| rest));
    let child = lambda(|[_]| sequence(vec![print(int(2)), switch(int(0)), print(int(4)), switch(int(0))]));
    let main = then(prim(NewThread, [child, world()]), |[child]| {
        sequence(vec![print(int(1)), switch(child.clone()), print(int(3)), switch(child), print(int(5))])
    });
    let limits = Limits { heap_bytes: 1 << 13, ..ROOMY };
    assert_eq!(run_last(vec![define(lambda(|[_]| main))], limits), finished("12345"));
}

#[test]
fn a_signal_pauses_the_run() {
    let main = define(lambda(|[world]| then(prim(Signal, [int(4), world]), |_| print(int(5)))));
    let mut machine = Machine::new(objects(vec![main], ISOLATED));
    assert_eq!(run(&mut machine, 0, ROOMY), (Status::Signalled(4), String::new()));
    assert_eq!((machine.resume(100), machine.take_output(1)), finished("5"));
}
