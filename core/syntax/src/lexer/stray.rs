//! Words for characters that have no place in Haskell code, most of which arrive by copy and paste.

use unicode_general_category::{GeneralCategory, get_general_category};

use crate::{Diagnostic, Span};

/// Whether a word processor may have put this in place of `-`. GHC reads it as an operator that nobody defined.
pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(super) fn explain(character: char, offset: usize) -> Diagnostic {
    let span = Span::new(offset, offset + character.len_utf8());
    let code = u32::from(character);
    let typographic = |what: &str, plain: char| {
        let message = format!("`{character}` is a typographic {what}, which Haskell does not read");
        Diagnostic::error("typographic-character", span, message)
            .help(format!("type a plain `{plain}` in its place; word processors and slides swap them"))
    };
    match character {
        '“' | '”' | '„' | '«' | '»' => typographic("quote", '"'),
        '‘' | '’' | '‚' => typographic("quote", '\''),
        _ if is_dash(character) => typographic("dash", '-'),
        char::REPLACEMENT_CHARACTER => Diagnostic::error("encoding", span, "there is a byte here that is not UTF-8")
            .help("save the file with the UTF-8 encoding, or type the character again"),
        _ if is_invisible(character) => {
            Diagnostic::error("stray-character", span, format!("there is an invisible character here (U+{code:04X})"))
                .help("delete it; inside quotes, write it as an escape")
        }
        _ => {
            let message = format!("the character `{character}` (U+{code:04X}) cannot stand here in Haskell code");
            Diagnostic::error("stray-character", span, message)
        }
    }
}

pub(super) fn is_invisible(character: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    matches!(get_general_category(character), Control | Format | LineSeparator | ParagraphSeparator)
}
