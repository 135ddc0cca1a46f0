//! Half-typed and outsized text.

use faultline_syntax::{Diagnostic, Extensions, NESTING_LIMIT, parse_module, parse_prompt};

use crate::grammar::PROGRAMS;

fn assert_spans_fit(text: &str, diagnostics: impl IntoIterator<Item = Diagnostic>) {
    for diagnostic in diagnostics {
        let mut spans = diagnostic.labels.iter().map(|label| label.span).chain([diagnostic.span]);
        assert!(spans.all(|span| text.get(span.range()).is_some()), "{diagnostic:?} in {text}");
    }
}

#[test]
fn every_prefix_suffix_and_deletion_parses_or_is_refused_in_place() {
    for (_, text) in PROGRAMS {
        for (cut, character) in text.char_indices() {
            let (before, after) = text.split_at(cut);
            for part in [before, after, &[before, &after[character.len_utf8()..]].concat()] {
                assert_spans_fit(part, parse_module(part, false).1);
            }
            let line = after.lines().next().unwrap_or("");
            assert_spans_fit(line, parse_prompt(line, Extensions::default()).err());
        }
    }
}

#[test]
fn nesting_is_accepted_to_near_the_limit_and_refused_past_it() {
    let shapes = [
        ("a = ", "(", "1", ")"),
        ("a = ", "[", "1", "]"),
        ("a = ", "(+ ", "1", ")"),
        ("a = ", "\\x -> ", "1", ""),
        ("a = ", "do ", "1", ""),
        ("a = ", "let b = ", "1", " in b"),
        ("a = ", "case a of _ -> ", "1", ""),
        ("a = ", "if a then b else ", "1", ""),
        ("a = ", "[b | b <- ", "1", "]"),
        ("a = b", "", "", " {c = 1}"),
        ("a = b", "", "", " @T"),
        ("a = b", " where b = c", "", ""),
        ("a ", "(Just ", "b", ")"),
        ("a :: ", "b -> ", "b", ""),
        ("a :: ", "b :+ ", "b", ""),
        ("a :: ", "[", "b", "]"),
        ("", "(", "a b", ") c"),
    ];
    let parse = |(head, open, core, close): (&str, &str, &str, &str), depth: u32| {
        let tail = if head.contains(['=', ':']) { "" } else { " = 1" };
        let text = [head, &open.repeat(depth as usize), core, &close.repeat(depth as usize), tail].concat();
        parse_module(&text, false).1.iter().map(|diagnostic| diagnostic.code).collect::<Vec<_>>()
    };
    let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(move || {
        for shape in shapes {
            assert_eq!(parse(shape, NESTING_LIMIT - 10), [""; 0], "{shape:?}");
            assert_eq!(parse(shape, NESTING_LIMIT * 10), ["unsupported"], "{shape:?}");
        }
    });
    thread.unwrap().join().unwrap();
}

#[test]
fn length_is_not_nesting() {
    let text = format!(
        "a = [{}0]\nb = do {}c\nd = {}0",
        "1, ".repeat(50_000),
        "x <- y; ".repeat(50_000),
        "1 + ".repeat(50_000)
    );
    let (module, diagnostics) = parse_module(&text, false);
    assert_eq!((module.decls.len(), diagnostics), (3, vec![]));
}
