//! Replacing stretches of source without breaking its layout.

use faultline_syntax::Span;

const TAB_STOP: usize = 8;

/// The column after some text that starts a line, from 0, as the layout rule counts.
fn width(line: &str) -> usize {
    line.chars().fold(0, |column, c| if c == '\t' { column + TAB_STOP - column % TAB_STOP } else { column + 1 })
}

fn last_line(text: &str) -> &str {
    &text[text.rfind('\n').map_or(0, |newline| newline + 1)..]
}

/// Spaces up to the column of an offset.
pub fn margin(code: &str, offset: u32) -> String {
    " ".repeat(width(last_line(&code[..offset as usize]).trim_start_matches('\u{feff}')))
}

/// The text of `within` after some replacements, which must not overlap.
///
/// A block may start to the right of a replacement and go on below, so the lines that hang there move with it.
pub fn splice(code: &str, within: Span, mut changes: Vec<(Span, String)>) -> String {
    let margin = margin(code, within.start);
    let mut text = margin.clone() + &code[within.range()];
    changes.sort_by_key(|(span, _)| *span);
    for (span, new) in changes.into_iter().rev() {
        let [start, end] = [span.start, span.end].map(|offset| (offset - within.start) as usize + margin.len());
        let (old_column, after) = (width(last_line(&text[..end])), text.split_off(end));
        text.truncate(start);
        text += &new;
        let new_column = width(last_line(&text));
        text += &shift(&after, old_column, new_column);
    }
    text.split_off(margin.len().min(text.len()))
}

/// Moves the lines after the first that are indented to column `from` or beyond, until one is not.
fn shift(text: &str, from: usize, to: usize) -> String {
    let mut lines = text.split_inclusive('\n');
    let mut out = lines.next().unwrap_or_default().to_string();
    let mut hangs = from != to && !out.trim().is_empty();
    for line in lines {
        let rest = line.trim_start_matches([' ', '\t']);
        let indent = width(&line[..line.len() - rest.len()]);
        hangs &= indent >= from || rest.trim().is_empty();
        if hangs && !rest.trim().is_empty() {
            out += &(" ".repeat(indent - from + to) + rest);
        } else {
            out += line;
        }
    }
    out
}

/// The replacements that make two stretches change places.
pub fn exchange(code: &str, one: Span, other: Span) -> Vec<(Span, String)> {
    let moved =
        |from: Span, to: Span| shift(&code[from.range()], margin(code, from.start).len(), margin(code, to.start).len());
    vec![(one, moved(other, one)), (other, moved(one, other))]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_that_starts_after_an_edit_moves_with_it() {
        let code = "f x | x < 1 = do a\n                 b\n  where a = 1";
        let edited = splice(code, Span::new(0, code.len()), vec![(Span::new(8, 9), "<=".into())]);
        assert_eq!(edited, "f x | x <= 1 = do a\n                  b\n  where a = 1");
    }

    #[test]
    fn exchanged_clauses_keep_their_own_lines() {
        let code = "f 0 =\n  1\nf n = 2";
        let edited = splice(code, Span::new(0, code.len()), exchange(code, Span::new(0, 9), Span::new(10, 17)));
        assert_eq!(edited, "f n = 2\nf 0 =\n  1");
    }
}
