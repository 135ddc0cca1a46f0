//! Large definitions, and the text of the pure translation.

use faultline_ski::term::Term;
use faultline_ski::{TooLarge, translation};

use crate::terms::*;

/// The passes recurse on nesting, as the parser does.
fn with_stack(bytes: usize, test: fn()) {
    std::thread::Builder::new().stack_size(bytes).spawn(test).unwrap().join().unwrap();
}

#[test]
fn a_list_of_ten_thousand_elements() {
    with_stack(16 << 20, || {
        let sum = define(lambda(|[list]| case_list(list, int(0), |[x, xs]| add(x, call(global(0), [xs])))));
        let list = (1..=10_000).fold(nil(), |rest, n| cons(call(global(0), [cons(int(n), nil())]), rest));
        assert_eq!(run_last(vec![sum, printing(call(global(0), [list]))], ROOMY), finished("50005000"));
    });
}

#[test]
fn a_thousand_nested_bindings_all_live_in_one_closure() {
    with_stack(16 << 20, || {
        let apply = define(lambda(|[n, f]| case_list(n, call(f.clone(), [int(0)]), |[_, n]| call(global(0), [n, f]))));
        let vars: Vec<_> = (0..1_000).map(|_| fresh()).collect();
        let total = lambda(|[zero]| vars.iter().fold(zero, |total, var| add(total, Term::Var(*var))));
        let body = vars.iter().fold(call(global(0), [nil(), total]), |body, var| {
            Term::Let(*var, Box::new(call(global(0), [nil(), lambda(|[_]| int(2))])), Box::new(body))
        });
        assert_eq!(run_last(vec![apply, printing(body)], ROOMY), finished("2000"));
    });
}

fn text(term: Term) -> Result<String, TooLarge> {
    translation(&define(term), &|_| "*".into(), &|id| if id.index == 2 { "[]".into() } else { ":".into() })
}

#[test]
fn the_translation_is_the_textbook_one() {
    assert_eq!(text(lambda(|[x]| call(global(0), [x.clone(), x]))).unwrap(), "S (S (K (*)) I) I");
    assert_eq!(text(lambda(|[x, _]| x)).unwrap(), "S (K K) I");
    let first = lambda(|[list]| case_list(list, int(-1), |[_, rest]| rest));
    assert_eq!(text(first).unwrap(), "S (S (S (K case{[]|:}) I) (K (-1))) (K (K I))");
}

#[test]
fn a_translation_that_would_be_huge_is_refused() {
    let wide = lambda(|parameters: [Term; 200]| Term::Apply(Box::new(global(0)), parameters.into()));
    assert_eq!(text(wide), Err(TooLarge));
}
