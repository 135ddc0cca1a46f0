//! What names are made of (Report 2.2), with GHC's reading of Unicode.

use std::fmt;

use unicode_general_category::{GeneralCategory as Category, get_general_category};

use crate::ast::Path;

/// Whether an unqualified name belongs to a constructor, a type or a class, built-in syntax included.
pub fn is_constructor(name: &str) -> bool {
    name == "->" || name.starts_with(|first| matches!(first, ':' | '(' | '[') || is_upper(first))
}

/// Whether an unqualified name is made of symbols.
pub fn is_operator(name: &str) -> bool {
    name.starts_with(is_symbol)
}

impl fmt::Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(qualifier) = &self.qualifier {
            write!(formatter, "{qualifier}.")?;
        }
        formatter.write_str(&self.name)
    }
}

pub(crate) fn is_upper(character: char) -> bool {
    matches!(get_general_category(character), Category::UppercaseLetter | Category::TitlecaseLetter)
}

pub(crate) fn is_lower(character: char) -> bool {
    character == '_' || matches!(get_general_category(character), Category::LowercaseLetter | Category::OtherLetter)
}

pub(crate) fn continues_word(character: char) -> bool {
    use Category::{DecimalNumber, LetterNumber, ModifierLetter, NonspacingMark, OtherNumber};
    if character.is_ascii() {
        return character.is_ascii_alphanumeric() || matches!(character, '_' | '\'');
    }
    is_upper(character)
        || is_lower(character)
        || matches!(
            get_general_category(character),
            ModifierLetter | NonspacingMark | DecimalNumber | LetterNumber | OtherNumber
        )
}

pub(crate) fn is_symbol(character: char) -> bool {
    use Category::{
        ConnectorPunctuation, CurrencySymbol, DashPunctuation, MathSymbol, ModifierSymbol, OtherPunctuation,
        OtherSymbol,
    };
    if character.is_ascii() {
        return "!#$%&*+./<=>?@\\^|-~:".contains(character);
    }
    character != char::REPLACEMENT_CHARACTER
        && matches!(
            get_general_category(character),
            ConnectorPunctuation
                | DashPunctuation
                | OtherPunctuation
                | MathSymbol
                | CurrencySymbol
                | ModifierSymbol
                | OtherSymbol
        )
}

pub(crate) fn is_space(character: char) -> bool {
    matches!(character, '\t'..='\r') || get_general_category(character) == Category::SpaceSeparator
}

/// The length in bytes of the longest start of `text` whose characters all pass.
pub(crate) fn run_length(text: &str, passes: impl Fn(char) -> bool) -> usize {
    text.find(|character| !passes(character)).unwrap_or(text.len())
}
