//! Every way of compiling and running a program means the same.

use std::collections::BTreeMap;

use faultline_machine::{Limits, Machine, Status, Stop};
use faultline_ski::{Basis, Options};

use crate::generate::Generator;
use crate::reference::interpret;
use crate::terms::*;

const PROGRAMS: u64 = 300;

const OPTIMISED: Options = Options { basis: Basis::Wide, optimise: true, isolate: false };
const PLAIN: Options = Options { optimise: false, ..OPTIMISED };
const PURE: Options = Options { basis: Basis::Ski, ..OPTIMISED };

/// A small heap is collected every few words.
const CRAMPED: Limits = Limits { heap_bytes: 1 << 13, ..ROOMY };

fn agree(options: Options, probed: bool) {
    for seed in 0..PROGRAMS {
        let program = Generator::new(seed, probed, false).program();
        let ((output, counts), main) = (interpret(&program), program.len() - 1);
        let mut machine = Machine::new(objects(program, options));
        for limits in [ROOMY, CRAMPED] {
            machine.reset();
            let outcome = run(&mut machine, main, limits);
            if limits == ROOMY || outcome.0 != Stop::HeapOverflow.into() {
                assert_eq!(outcome, (Status::Finished, output.clone()), "seed {seed}");
                assert_eq!(machine.counts().collect::<BTreeMap<_, _>>(), counts, "seed {seed}");
            }
        }
    }
}

#[test]
fn wide_combinators_agree_with_the_interpreter() {
    agree(PLAIN, true);
}

#[test]
fn s_k_and_i_agree_with_the_interpreter() {
    agree(PURE, false);
}

#[test]
fn optimisation_keeps_results_and_errors() {
    agree(OPTIMISED, false);
}

#[test]
fn optimisation_keeps_probe_counts() {
    agree(OPTIMISED, true);
}

#[test]
fn pausing_and_earlier_linking_do_not_change_the_work() {
    for seed in 0..PROGRAMS / 4 {
        let program = Generator::new(seed, true, false).program();
        let main = program.len() - 1;
        let mut machine = Machine::new(objects(program, OPTIMISED));
        let whole = (run(&mut machine, main, CRAMPED), machine.work());
        machine.reset();
        machine.start(id(main), &[], CRAMPED);
        let status = std::iter::repeat_with(|| machine.resume(1)).find(|status| *status != Status::Paused).unwrap();
        assert_eq!(((status, machine.take_output(1)), machine.work()), whole, "seed {seed}");
    }
}

#[test]
fn ill_typed_programs_stop_with_a_fault() {
    let mut faults = 0;
    for seed in 0..PROGRAMS {
        let program = Generator::new(seed, false, true).program();
        for options in [OPTIMISED, PLAIN] {
            let mut machine = Machine::new(objects(program.clone(), options));
            let (status, _) = run(&mut machine, program.len() - 1, Limits { work: 100_000, ..CRAMPED });
            faults += u64::from(matches!(status, Status::Stopped(Stop::Fault(_))));
        }
    }
    assert!(faults > PROGRAMS / 2, "only {faults} faults");
}
