//! Elementary functions that print as GHC's do.
//!
//! GHC calls the C library, whose results are nearly always the nearest `Double`. The `libm` crate's are one step away
//! for up to a tenth of arguments, `exp 1` among them, and the crates that round correctly have tables too large for the
//! page. So ordinary results are computed again here in pairs of doubles, and `libm` decides the extreme ones.
//!
//! Invariant: only `+`, `-`, `*` and `/` are used, which every platform rounds alike.

use std::f64::consts::{FRAC_PI_2, LN_2};
use std::ops::{Add, Div, Mul, Neg, Sub};

/// Each constant as a sum of ever smaller doubles.
const LOG_TWO: [f64; 2] = [LN_2, 2.319_046_813_846_299_6e-17];
const HALF_PI: [f64; 3] = [FRAC_PI_2, 6.123_233_995_736_766e-17, -1.497_384_904_859_169_8e-33];
/// Past this, those digits of π are too few.
const LARGEST_ANGLE: f64 = 1e9;

pub fn exp(x: f64) -> f64 {
    refine(libm::exp(x), |_| scaled(exponential(x.into())))
}

pub fn log(x: f64) -> f64 {
    refine(libm::log(x), |_| logarithm(x).0)
}

pub fn power(x: f64, y: f64) -> f64 {
    refine(libm::pow(x, y), |estimate| scaled(exponential(logarithm(x.abs()) * y.into())).copysign(estimate))
}

pub fn sin(x: f64) -> f64 {
    refine(libm::sin(x), |_| sine(x, 0).0)
}

pub fn cos(x: f64) -> f64 {
    refine(libm::cos(x), |_| sine(x, 1).0)
}

pub fn tan(x: f64) -> f64 {
    refine(libm::tan(x), |_| (sine(x, 0) / sine(x, 1)).0)
}

/// This and the next take one step of Newton's method.
pub fn asin(x: f64) -> f64 {
    refine(libm::asin(x), |angle| angle - (sine(angle, 0) - x.into()).0 / libm::cos(angle))
}

pub fn acos(x: f64) -> f64 {
    refine(libm::acos(x), |angle| angle + (sine(angle, 1) - x.into()).0 / libm::sin(angle))
}

/// Keeps the estimate where it, or a step on the way to a better one, is out of the ordinary range.
fn refine(estimate: f64, better: impl FnOnce(f64) -> f64) -> f64 {
    estimate.is_normal().then(|| better(estimate)).filter(|result| result.is_normal()).unwrap_or(estimate)
}

fn scaled((fraction, twos): (Pair, i32)) -> f64 {
    libm::scalbn(fraction.0, twos)
}

/// `(f, k)` where `e^x = f × 2^k`.
fn exponential(x: Pair) -> (Pair, i32) {
    let twos = (x.0 / LN_2).round_ties_even();
    (series(reduce(x, twos, &LOG_TWO), 18, |n| n), twos as i32)
}

fn logarithm(x: f64) -> Pair {
    let estimate = Pair::from(libm::log(x));
    let (fraction, twos) = exponential(-estimate);
    estimate + (fraction * libm::scalbn(x, twos).into() - 1.0.into())
}

/// Of `x` and so many right angles.
fn sine(x: f64, right_angles: i64) -> Pair {
    let quadrant = if x.abs() < LARGEST_ANGLE { (x / FRAC_PI_2).round_ties_even() } else { f64::NAN };
    let rest = reduce(x.into(), quadrant, &HALF_PI);
    let (square, quadrant) = (-(rest * rest), quadrant as i64 + right_angles);
    let size = match quadrant & 1 {
        0 => rest * series(square, 11, |n| 2.0 * n * (2.0 * n + 1.0)),
        _ => series(square, 11, |n| 2.0 * n * (2.0 * n - 1.0)),
    };
    if quadrant & 2 == 0 { size } else { -size }
}

/// `x - count × constant`
fn reduce(x: Pair, count: f64, constant: &[f64]) -> Pair {
    constant.iter().fold(x, |x, part| x - product(count, *part))
}

/// `1 + x/d(1) × (1 + x/d(2) × …)`. The inner terms are small, so doubles will do for them.
fn series(x: Pair, terms: u32, d: fn(f64) -> f64) -> Pair {
    const OUTER: u32 = 5;
    let inner = (OUTER + 1..=terms).rfold(1.0, |sum, n| 1.0 + x.0 / d(n.into()) * sum);
    (1..=OUTER).rfold(inner.into(), |sum, n| Pair::from(1.0) + x / d(n.into()).into() * sum)
}

/// The nearest double to a number, and what is left over.
#[derive(Clone, Copy)]
struct Pair(f64, f64);

/// Exactly.
fn sum(a: f64, b: f64) -> Pair {
    let rounded = a + b;
    let from_b = rounded - a;
    Pair(rounded, (a - (rounded - from_b)) + (b - from_b))
}

/// Exactly, by Dekker's method of multiplying halves of 26 bits.
fn product(a: f64, b: f64) -> Pair {
    let halves = |x: f64| {
        let spread = x * 134_217_729.0;
        let high = spread - (spread - x);
        (high, x - high)
    };
    let (rounded, (a_high, a_low), (b_high, b_low)) = (a * b, halves(a), halves(b));
    Pair(rounded, a_high * b_high - rounded + a_high * b_low + a_low * b_high + a_low * b_low)
}

impl From<f64> for Pair {
    fn from(x: f64) -> Self {
        Self(x, 0.0)
    }
}

impl Neg for Pair {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Add for Pair {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let Self(high, low) = sum(self.0, other.0);
        sum(high, low + self.1 + other.1)
    }
}

impl Sub for Pair {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Pair {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let Self(high, low) = product(self.0, other.0);
        sum(high, low + self.0 * other.1 + self.1 * other.0)
    }
}

impl Div for Pair {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        let quotient = self.0 / other.0;
        sum(quotient, (self - other * quotient.into()).0 / other.0)
    }
}
