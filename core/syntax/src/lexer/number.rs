//! Numeric literals (Report 2.5), with binary digits, underscores and hexadecimal fractions.

use num_bigint::BigInt;
use num_traits::Zero;

use crate::ast::Literal;
use crate::{Diagnostic, Span};

/// Literals are exact, so these bound the work that one can demand.
const EXPONENT_LIMIT: u32 = 10_000;
const LENGTH_LIMIT: usize = 100_000;

/// Reads the number that `text` starts with, and gives its length too. `text` starts at byte `offset`.
pub(super) fn number(text: &str, offset: usize, num_decimals: bool) -> (usize, Result<Literal, Diagnostic>) {
    let radix = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] if digits_length(&text[2..], 16) > 0 => 16,
        [b'0', b'o' | b'O', ..] if digits_length(&text[2..], 8) > 0 => 8,
        [b'0', b'b' | b'B', ..] if digits_length(&text[2..], 2) > 0 => 2,
        _ => 10,
    };
    let start = if radix == 10 { 0 } else { 2 };
    let whole = start + digits_length(&text[start..], radix);
    let has_point = radix >= 10
        && text[whole..].strip_prefix('.').is_some_and(|rest| rest.starts_with(|next: char| next.is_digit(radix)));
    let mantissa = if has_point { whole + 1 + digits_length(&text[whole + 1..], radix) } else { whole };
    let exponent = exponent(&text[mantissa..], radix);
    let length = mantissa + exponent.map_or(0, |(length, _)| length);
    let power = exponent.map_or(0, |(_, power)| power);
    if length > LENGTH_LIMIT || power.unsigned_abs() > EXPONENT_LIMIT {
        let what = format!("numbers with over {LENGTH_LIMIT} digits or an exponent beyond {EXPONENT_LIMIT}");
        return (length, Err(Diagnostic::unsupported(Span::new(offset, offset + length), &what)));
    }
    let values =
        |digits: &str| digits.chars().filter_map(|digit| Some(digit.to_digit(radix)? as u8)).collect::<Vec<_>>();
    let digits =
        BigInt::from_radix_be(num_bigint::Sign::Plus, &values(&text[start..mantissa]), radix).unwrap_or_default();
    if length == whole {
        return (length, Ok(Literal::Integer(digits)));
    }
    let places = values(&text[whole..mantissa]).len() as i32;
    let (digits, exponent) =
        if radix == 10 { (digits, power - places) } else { from_binary(digits, power - 4 * places) };
    let integer = num_decimals.then(|| as_integer(&digits, exponent)).flatten();
    (length, Ok(integer.map_or(Literal::Fractional { digits, exponent }, Literal::Integer)))
}

/// Underscores count only before a digit.
fn digits_length(text: &str, radix: u32) -> usize {
    let length = crate::name::run_length(text, |character| character == '_' || character.is_digit(radix));
    text[..length].trim_end_matches('_').len()
}

fn exponent(text: &str, radix: u32) -> Option<(usize, i32)> {
    let marks = match radix {
        10 => ['e', 'E'],
        16 => ['p', 'P'],
        _ => return None,
    };
    let signed = text.trim_start_matches('_').strip_prefix(marks)?;
    let digits = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    if !digits.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let length = digits_length(digits, 10);
    let size = digits[..length].replace('_', "").parse().unwrap_or(i32::MAX);
    Some((text.len() - digits.len() + length, if signed.starts_with('-') { -size } else { size }))
}

/// `digits * 2 ^ power` in base ten, which is exact because a half is five tenths.
fn from_binary(digits: BigInt, power: i32) -> (BigInt, i32) {
    if power >= 0 { (digits << power, 0) } else { (digits * BigInt::from(5).pow(power.unsigned_abs()), power) }
}

fn as_integer(digits: &BigInt, exponent: i32) -> Option<BigInt> {
    let scale = BigInt::from(10).pow(exponent.unsigned_abs());
    if exponent >= 0 { Some(digits * scale) } else { (digits % &scale).is_zero().then(|| digits / scale) }
}
