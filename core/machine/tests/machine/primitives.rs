//! The edges of the primitives. Expected values are GHC's.

use faultline_machine::Stop;
use faultline_ski::Primitive::{self, *};
use faultline_ski::term::{Constructor, Literal, Term};

use crate::terms::*;

fn value(number: Term) -> String {
    run_last(vec![printing(number)], ROOMY).1
}

fn big(digits: &str) -> Term {
    Term::Literal(Literal::Big(digits.parse().unwrap()))
}

fn double(number: f64) -> Term {
    Term::Literal(Literal::Double(number))
}

fn power_of_two(exponent: i64) -> Term {
    prim(IntegerShift, [int(1), int(exponent)])
}

#[test]
fn division_rounds_as_its_name_says() {
    let all =
        |a: fn() -> Term, b| [IntegerQuot, IntegerRem, IntegerDiv, IntegerMod].map(|p| value(prim(p, [a(), int(b)])));
    assert_eq!(all(|| int(-7), 2), ["-3", "-1", "-4", "1"]);
    assert_eq!(all(|| int(7), -2), ["-3", "1", "-4", "-1"]);
    assert_eq!(all(|| int(i64::MIN), -1), ["9223372036854775808", "0", "9223372036854775808", "0"]);
    assert_eq!(
        all(|| big("-100000000000000000001"), 100),
        ["-1000000000000000000", "-1", "-1000000000000000001", "99"]
    );
}

#[test]
fn an_int_wraps_and_an_integer_grows() {
    assert_eq!(value(prim(IntAdd, [int(i64::MAX), int(1)])), "-9223372036854775808");
    assert_eq!(value(prim(IntegerAdd, [int(i64::MAX), int(1)])), "9223372036854775808");
    assert_eq!(value(prim(IntegerToInt, [big("-18446744073709551617")])), "-1");
    assert_eq!(value(prim(IntegerShift, [big("-18446744073709551617"), int(-1_000)])), "-1");
    assert_eq!(value(prim(IntegerGcd, [int(i64::MIN), int(0)])), "9223372036854775808");
    let back = prim(IntegerSubtract, [power_of_two(64), prim(IntegerSubtract, [power_of_two(64), int(3)])]);
    assert_eq!(value(choose(prim(IntEqual, [back, int(3)]), int(1), int(0))), "1");
}

/// The digits and then the exponent.
fn digits(primitive: Primitive, number: Term) -> String {
    let main = lambda(|[_]| {
        let parts = branch(Constructor::tuple(2), |[digits, exponent]| call(global(0), [digits, exponent]));
        case(prim(primitive, [number]), vec![parts], None)
    });
    let main = define(main);
    let each = define(lambda(|[digits, exponent]| {
        let last =
            then(prim(Emit, [int(1), Term::Literal(Literal::Char(' '.into())), world()]), |_| print(exponent.clone()));
        case_list(digits, last, |[digit, rest]| then(print(digit), |_| call(global(0), [rest, exponent])))
    }));
    run_last(vec![each, main], ROOMY).1
}

#[test]
fn digits_are_the_shortest_that_identify_a_number() {
    let expected = [
        (0.1, "1 0"),
        (1234.5, "12345 4"),
        (1e23, "9999999999999999 23"),
        (5e-324, "5 -323"),
        (f64::MAX, "17976931348623157 309"),
    ];
    for (number, text) in expected {
        assert_eq!(digits(DoubleDigits, double(number)), text);
    }
    assert_eq!(digits(FloatDigits, prim(RatioToFloat, [int(1), int(3)])), "33333334 0");
}

#[test]
fn conversions_round_to_even() {
    assert_eq!(
        [2.5, 3.5, -0.5, 1e20].map(|x| value(prim(DoubleRound, [double(x)]))),
        ["2", "4", "0", "100000000000000000000"]
    );
    let halfway = prim(IntegerAdd, [power_of_two(70), power_of_two(17)]);
    assert_eq!(value(prim(DoubleTruncate, [prim(IntegerToDouble, [halfway])])), value(power_of_two(70)));
    assert_eq!(digits(DoubleDigits, prim(RatioToDouble, [int(3), power_of_two(1075)])), "1 -322");
    assert_eq!(value(prim(DoubleTruncate, [double(f64::INFINITY)])), value(power_of_two(1024)));
}

#[test]
fn case_mappings_are_the_simple_ones() {
    let map =
        |primitive, from: char| value(prim(CharToInt, [prim(primitive, [Term::Literal(Literal::Char(from.into()))])]));
    assert_eq!([map(CharToUpper, 'ß'), map(CharToUpper, 'é'), map(CharToTitle, 'ǆ')], ["223", "201", "453"]);
}

#[test]
fn a_fault_says_what_was_expected() {
    let fault = |term| run_last(vec![printing(term)], ROOMY).0;
    let saying = |text: &str| Stop::Fault(text.into()).into();
    assert_eq!(fault(add(int(1), nil())), saying("expected a whole number, but found a list"));
    assert_eq!(fault(call(int(3), [int(4)])), saying("expected a function, but found the number 3"));
    assert_eq!(
        fault(choose(double(1.0), int(1), int(2))),
        saying("expected a value of type `Bool`, but found a `Double`")
    );
}

#[test]
fn elementary_functions_give_the_nearest_double() {
    assert_eq!(digits(DoubleDigits, prim(DoubleExp, [double(1.0)])), "2718281828459045 1");
    assert_eq!(digits(DoubleDigits, prim(DoubleLog, [double(10.0)])), "2302585092994046 1");
    assert_eq!(digits(DoubleDigits, prim(DoubleSin, [double(std::f64::consts::PI)])), "12246467991473532 -15");
    assert_eq!(value(prim(DoubleTruncate, [prim(DoublePower, [double(-3.0), double(33.0)])])), "-5559060566555523");
}
