//! Floating-point functions and conversions. They use no function of the platform's, so every platform agrees.

use faultline_ski::{Primitive, Scalar};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::elementary;
use super::integer::multiplication;
use crate::value::{Shape, Value, kind};
use crate::{Machine, Stop};

/// Numbers `m × 2^e`, where `m` has at most `precision` bits and `e` is at least `least_exponent`.
#[derive(Clone, Copy)]
struct Format {
    precision: i64,
    least_exponent: i64,
}

const DOUBLE: Format = Format { precision: 53, least_exponent: -1074 };
const FLOAT: Format = Format { precision: 24, least_exponent: -149 };

/// What a function of a `Double` and finding a number's digits cost, in words.
const FUNCTION_COST: u64 = 64;
const DIGITS_COST: u64 = 4_000;

impl Machine {
    fn double(&self, value: Value) -> Result<f64, Stop> {
        self.heap.as_double(value).ok_or_else(|| self.wrong_sort("a `Double`", value))
    }

    pub(super) fn double_primitive(&mut self, primitive: Primitive, a: Value, b: Value) -> Result<Value, Stop> {
        use Primitive::*;
        let (x, y) = (self.double(a)?, self.double(b)?);
        self.charge(FUNCTION_COST, 0)?;
        let result = match primitive {
            DoublePower => elementary::power(x, y),
            DoubleAtan2 => libm::atan2(x, y),
            DoubleExp => elementary::exp(x),
            DoubleLog => elementary::log(x),
            DoubleSin => elementary::sin(x),
            DoubleCos => elementary::cos(x),
            DoubleTan => elementary::tan(x),
            DoubleAsin => elementary::asin(x),
            DoubleAcos => elementary::acos(x),
            DoubleAtan => libm::atan(x),
            DoubleSinh => libm::sinh(x),
            DoubleCosh => libm::cosh(x),
            DoubleTanh => libm::tanh(x),
            DoubleAsinh => libm::asinh(x),
            DoubleAcosh => libm::acosh(x),
            DoubleAtanh => libm::atanh(x),
            DoubleTruncate => return Ok(self.whole(x.trunc())),
            DoubleFloor => return Ok(self.whole(x.floor())),
            DoubleCeiling => return Ok(self.whole(x.ceil())),
            DoubleRound => return Ok(self.whole(x.round_ties_even())),
            DoubleToFloat => return Ok(float(x)),
            DoubleDigits => return self.digits(x, DOUBLE),
            DoubleDecode => {
                let (mantissa, exponent) = decode(x);
                return Ok(self.heap.construct(Shape::PAIR, &[Value::small(mantissa), Value::small(exponent)]));
            }
            _ => unreachable!("the reducer does arithmetic itself"),
        };
        Ok(self.heap.scalar(Scalar::Double(result)))
    }

    pub(super) fn float_primitive(&mut self, primitive: Primitive, value: Value) -> Result<Value, Stop> {
        let x = f32::from_bits(value.payload()).into();
        match primitive {
            _ if value.kind() != kind::FLOAT => Err(self.wrong_sort("a `Float`", value)),
            Primitive::FloatDigits => self.digits(x, FLOAT),
            _ => Ok(self.heap.scalar(Scalar::Double(x))),
        }
    }

    pub(super) fn round_to_floating(&mut self, primitive: Primitive, a: Value, b: Value) -> Result<Value, Stop> {
        let (one, length) = (Value::small(1), self.length(a)?.max(self.length(b)?));
        self.charge_big(4 * multiplication(2, length), 0)?;
        let (denominator, scale, format) = match primitive {
            Primitive::IntegerToDouble => (one, 0, DOUBLE),
            Primitive::DoubleEncode => (one, self.int(b)?, DOUBLE),
            Primitive::RatioToDouble => (b, 0, DOUBLE),
            _ => (b, 0, FLOAT),
        };
        let (numerator, denominator) = (self.big(a)?, self.big(denominator)?);
        if !denominator.is_positive() {
            return Err(Stop::Fault("a fraction's denominator is not positive".into()));
        }
        let size = nearest(numerator.magnitude(), denominator.magnitude(), scale, format);
        let result = if numerator.is_negative() { -size } else { size };
        Ok(if primitive == Primitive::RatioToFloat { float(result) } else { self.heap.scalar(Scalar::Double(result)) })
    }

    /// The integer equal to `x`, which has no fraction.
    fn whole(&mut self, x: f64) -> Value {
        if let Some(number) = x.to_i64() {
            return self.heap.scalar(Scalar::Int(number));
        }
        let (mantissa, exponent) = decode(x);
        self.heap.integer(BigInt::from(mantissa) << exponent)
    }

    fn digits(&mut self, x: f64, format: Format) -> Result<Value, Stop> {
        self.charge(DIGITS_COST, 0)?;
        let (digits, exponent) = if x == 0.0 { (vec![0], 0) } else { shortest_digits(x, format) };
        let digits = self.heap.list(digits.into_iter().map(Value::small), Value::NIL);
        Ok(self.heap.construct(Shape::PAIR, &[digits, Value::small(exponent)]))
    }
}

fn float(x: f64) -> Value {
    Value::new(kind::FLOAT, (x as f32).to_bits())
}

/// `(m, e)` where `x = m × 2^e`, and `m` has exactly 53 bits unless it is zero.
fn decode(x: f64) -> (i64, i64) {
    let (fraction, biased) = (x.to_bits() as i64 & ((1 << 52) - 1), (x.to_bits() >> 52) as i64 & 0x7FF);
    let (mantissa, exponent) = match (fraction, biased) {
        (0, 0) => (0, 0),
        (_, 0) => {
            let shift = i64::from(fraction.leading_zeros()) - 11;
            (fraction << shift, DOUBLE.least_exponent - shift)
        }
        _ => (fraction | 1 << 52, DOUBLE.least_exponent + biased - 1),
    };
    (if x.is_sign_negative() { -mantissa } else { mantissa }, exponent)
}

/// The number in `format` nearest to `numerator / denominator × 2^scale`, with ties to even.
fn nearest(numerator: &BigUint, denominator: &BigUint, scale: i64, format: Format) -> f64 {
    // The value is between 2^(size - 1) and 2^(size + 1).
    let size = scale.saturating_add(numerator.bits() as i64 - denominator.bits() as i64);
    if numerator.is_zero() || size < format.least_exponent - 2 {
        return 0.0;
    }
    if size > 1100 {
        return f64::INFINITY;
    }
    let mut exponent = (size - format.precision).max(format.least_exponent);
    loop {
        let divisor = denominator << (exponent - scale).max(0);
        let (quotient, remainder) = (numerator << (scale - exponent).max(0)).div_rem(&divisor);
        if quotient.bits() as i64 <= format.precision {
            let up = (remainder << 1u8) + u8::from(quotient.is_odd()) > divisor;
            return libm::scalbn((quotient + u8::from(up)).to_f64().unwrap_or(0.0), exponent as i32);
        }
        exponent += 1;
    }
}

/// The fewest digits `0.d₁d₂… × 10^e` that lie strictly between `x`'s midpoints with its neighbours, as in Steele and
/// White's free-format algorithm. Rust's own formatting accepts a midpoint, so it prints `1e23` differently from GHC.
fn shortest_digits(x: f64, format: Format) -> (Vec<i64>, i64) {
    let (wide, wide_exponent) = decode(x.abs());
    let exponent = (wide_exponent + DOUBLE.precision - format.precision).max(format.least_exponent);
    let mantissa = wide >> (exponent - wide_exponent);
    let starts_binade = mantissa == 1 << (format.precision - 1) && exponent > format.least_exponent;

    // The value and its distances to the midpoints, each over `unit`.
    let scaled = |quarters: i64| BigUint::from(quarters as u64) << exponent.max(0);
    let (mut rest, mut above, mut below) = (scaled(4 * mantissa), scaled(2), scaled(if starts_binade { 1 } else { 2 }));
    let mut unit = BigUint::from(4u8) << (-exponent).max(0);
    // This is never too high.
    let mut power = ((wide_exponent + 52) * 30_103).div_euclid(100_000) - 1;
    let tens = BigUint::from(10u8).pow(power.unsigned_abs() as u32);
    if power >= 0 {
        unit *= tens;
    } else {
        [&mut rest, &mut above, &mut below].into_iter().for_each(|part| *part *= &tens);
    }
    while &rest + &above > unit {
        unit *= 10u8;
        power += 1;
    }

    let mut digits = Vec::new();
    loop {
        [&mut rest, &mut above, &mut below].into_iter().for_each(|part| *part *= 10u8);
        let digit = (&rest / &unit).to_i64().unwrap_or(0);
        rest %= &unit;
        let (can_round_down, can_round_up) = (rest < below, &rest + &above > unit);
        digits.push(digit + i64::from(can_round_up && (!can_round_down || &rest << 1u8 >= unit)));
        if can_round_down || can_round_up {
            return (digits, power);
        }
    }
}
