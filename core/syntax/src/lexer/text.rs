//! Character and string literals (Report 2.6).
//!
//! Each reader takes the text from the opening quote on, which is at byte `offset`, and gives the length to skip even
//! when the literal is wrong.

use super::stray;
use crate::ast::Literal;
use crate::name::{continues_word, is_space, run_length};
use crate::{Diagnostic, Span};

/// In order of their codes. `SOH` precedes `SO`, so the first match is the longest.
const CONTROL_NAMES: &str = "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP";

pub(super) fn string(text: &str, offset: usize) -> (usize, Result<Literal, Diagnostic>) {
    let mut codes = Vec::new();
    let mut length = 1;
    let mut mistake = None;
    loop {
        let rest = &text[length..];
        if rest.starts_with('"') {
            return (length + 1, mistake.map_or(Ok(Literal::String(codes)), Err));
        } else if rest.is_empty() || rest.starts_with(['\n', '\r']) {
            return (length, Err(unclosed_string(&text[..length], offset)));
        } else if let Some(skipped) = empty_escape_length(rest) {
            length += skipped;
            continue;
        }
        let (step, code) = element(rest, offset + length);
        length += step;
        match code {
            Ok(code) => codes.push(code),
            Err(why) => mistake = mistake.or(Some(why)),
        }
    }
}

pub(super) fn character(text: &str, offset: usize) -> (usize, Result<Literal, Diagnostic>) {
    let rest = &text[1..];
    if !rest.is_empty() && !rest.starts_with(['\'', '\n', '\r']) {
        let (length, code) = element(rest, offset + 1);
        if code.is_err() || rest[length..].starts_with('\'') {
            return (1 + length + usize::from(code.is_ok()), code.map(Literal::Char));
        }
    }
    let inside = run_length(rest, |next| !matches!(next, '\'' | '\n'));
    let error =
        |length: usize, message: &str| Diagnostic::error("character", Span::new(offset, offset + length), message);
    if !rest[inside..].starts_with('\'') {
        let length = 1 + run_length(rest, continues_word);
        let why =
            error(length, "this `'` is never closed").help("write a character as `'a'` and a string as `\"abc\"`");
        return (length, Err(why));
    }
    let why = match &rest[..inside] {
        "" => error(2, "there is no character between these quotes")
            .help("the empty string is `\"\"`, a space is `' '`, and a quote is `'\\''`"),
        _ => error(inside + 2, "single quotes hold exactly one character")
            .help("a string takes double quotes, and a function used as an operator takes backticks"),
    };
    (inside + 2, Err(why))
}

/// `\&`, or a gap: white space between two backslashes.
fn empty_escape_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix('\\')?;
    match run_length(rest, is_space) {
        0 => rest.starts_with('&').then_some(2),
        gap => rest[gap..].starts_with('\\').then_some(gap + 2),
    }
}

/// One character or escape of a text that is not empty.
fn element(text: &str, offset: usize) -> (usize, Result<u32, Diagnostic>) {
    let first = text.chars().next().unwrap_or_default();
    let code = match first {
        '\\' => {
            return escape(&text[1..]).map_or((1, Err(bad_escape(offset))), |(length, code)| (length + 1, Ok(code)));
        }
        '\t' => Err(Diagnostic::error("character", Span::new(offset, offset + 1), "a tab cannot stand between quotes")
            .help("write it as `\\t`")),
        _ if first == char::REPLACEMENT_CHARACTER || stray::is_invisible(first) => Err(stray::explain(first, offset)),
        _ => Ok(u32::from(first)),
    };
    (first.len_utf8(), code)
}

/// The length and code of the escape that follows a backslash.
fn escape(text: &str) -> Option<(usize, u32)> {
    let numeric = |start: usize, radix: u32| {
        let end = start + run_length(&text[start..], |digit| digit.is_digit(radix));
        let code = u32::from_str_radix(&text[start..end], radix).ok()?;
        (code <= u32::from(char::MAX)).then_some((end, code))
    };
    match *text.as_bytes() {
        [b'0'..=b'9', ..] => numeric(0, 10),
        [b'x' | b'X', ..] => numeric(1, 16),
        [b'o' | b'O', ..] => numeric(1, 8),
        [b'^', letter @ b'@'..=b'_', ..] => Some((2, u32::from(letter - b'@'))),
        [itself @ (b'\\' | b'"' | b'\''), ..] => Some((1, u32::from(itself))),
        [letter @ b'a'..=b'z', ..] => "abtnvfr".find(char::from(letter)).map(|place| (1, 7 + place as u32)),
        _ => {
            let mut names = CONTROL_NAMES.split(' ').zip(0..).chain([("DEL", 127)]);
            names.find(|(name, _)| text.starts_with(name)).map(|(name, code)| (name.len(), code))
        }
    }
}

fn bad_escape(offset: usize) -> Diagnostic {
    Diagnostic::error("escape", Span::new(offset, offset + 1), "this backslash starts no escape that Haskell knows")
        .help("for a backslash itself, write two: `\\\\`")
}

fn unclosed_string(line: &str, offset: usize) -> Diagnostic {
    if let Some((place, quote)) = line.char_indices().find(|(_, character)| matches!(character, '“' | '”')) {
        return stray::explain(quote, offset + place);
    }
    Diagnostic::error("unclosed-string", Span::new(offset, offset + line.len()), "this string is never closed")
        .help("end it with `\"` on the same line; a line break inside a string is written `\\n`")
}
