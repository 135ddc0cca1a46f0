//! Literate Haskell (Report 10.4) to plain Haskell.
//!
//! Invariant: prose becomes spaces byte for byte, so an offset into the code is an offset into the original.

use crate::line_index::mark_length;
use crate::{Diagnostic, Span};

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Bird,
    Prose,
    Other,
}

pub fn code_only(text: &str) -> (String, Vec<Diagnostic>) {
    let (mark, text) = text.split_at(mark_length(text));
    let mut code = String::from(mark);
    let mut diagnostics = Vec::new();
    let mut open_block = None;
    let mut previous = (Line::Other, Span::default());
    for line in text.split_inclusive('\n') {
        let span = Span::new(code.len(), code.len() + line.trim_end().len());
        let mut kind = Line::Other;
        if open_block.is_some() && !line.starts_with("\\end{code}") {
            code.push_str(line);
        } else if let Some(rest) = line.strip_prefix('>') {
            kind = Line::Bird;
            code.push(' ');
            code.push_str(rest);
        } else {
            if line.trim() == "\\begin{code}" {
                open_block = Some(span);
            } else if open_block.take().is_none() && !line.trim().is_empty() && !line.starts_with('#') {
                kind = Line::Prose;
            }
            code.extend(line.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        }
        match (previous.0, kind) {
            (Line::Bird, Line::Prose) => diagnostics.push(touches_code(span)),
            (Line::Prose, Line::Bird) => diagnostics.push(touches_code(previous.1)),
            _ => {}
        }
        previous = (kind, span);
    }
    diagnostics.dedup();
    diagnostics.extend(open_block.map(|span| {
        Diagnostic::error("literate", span, "this `\\begin{code}` has no `\\end{code}` at the start of a later line")
    }));
    (code, diagnostics)
}

fn touches_code(prose: Span) -> Diagnostic {
    Diagnostic::error("literate", prose, "this line of text touches a line of code")
        .help("if it is code, start it with `>`; otherwise put a blank line between the two")
}
