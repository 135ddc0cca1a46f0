//! Unicode properties of code points.

use unicode_general_category::GeneralCategory::{self, *};
use unicode_general_category::get_general_category;

/// In the order of Haskell's `GeneralCategory`.
#[rustfmt::skip]
const CATEGORIES: [GeneralCategory; 30] = [
    UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
    NonspacingMark, SpacingMark, EnclosingMark, DecimalNumber, LetterNumber, OtherNumber,
    ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialPunctuation, FinalPunctuation,
    OtherPunctuation, MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol,
    SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate, PrivateUse, Unassigned,
];

pub fn category(code: u32) -> i64 {
    let category = char::from_u32(code).map_or(Surrogate, get_general_category);
    CATEGORIES.iter().position(|known| *known == category).unwrap_or(CATEGORIES.len() - 1) as i64
}

/// Rust gives full case mappings. Where one has several characters the simple mapping is mostly no change.
fn simple<Full: ExactSizeIterator<Item = char>>(code: u32, full: fn(char) -> Full) -> u32 {
    let single = char::from_u32(code).map(full).filter(|mapped| mapped.len() == 1);
    single.and_then(|mut mapped| mapped.next()).map_or(code, u32::from)
}

pub fn upper(code: u32) -> u32 {
    match code {
        // Greek vowels with an iota below.
        0x1F80..=0x1FAF => code | 8,
        0x1FB3 | 0x1FC3 | 0x1FF3 => code + 9,
        _ => simple(code, char::to_uppercase),
    }
}

pub fn lower(code: u32) -> u32 {
    match code {
        // A capital I with a dot.
        0x130 => 'i'.into(),
        _ => simple(code, char::to_lowercase),
    }
}

pub fn title(code: u32) -> u32 {
    match code {
        // Digraphs, each in upper, title and lower case.
        0x1C4..=0x1CC => code - (code - 0x1C4) % 3 + 1,
        0x1F1..=0x1F3 => 0x1F2,
        // Georgian capitals do not begin words.
        0x10D0..=0x10FF => code,
        _ => upper(code),
    }
}
