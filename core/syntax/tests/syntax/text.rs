//! Files as people save them, and places in them.

use faultline_syntax::{LineIndex, parse_module};

use crate::grammar::PROGRAMS;
use crate::outline::{outline, outline_of};

#[test]
fn line_ends_marks_and_no_break_spaces_change_nothing() {
    for (_, text) in PROGRAMS {
        let clean = outline(text);
        assert_eq!(outline(&text.replace('\n', "\r\n")), clean);
        assert_eq!(outline(&format!("\u{feff}{}", text.trim_end())), clean);
        assert_eq!(outline(&text.replace("\n ", "\n\u{a0}")), clean);
    }
}

#[test]
fn a_tab_moves_to_the_next_multiple_of_eight_and_warns_once() {
    assert_eq!(
        outline("a = do\n\tb\n        c\n   \td"),
        "a {= <do {b; c; d}>}\n2:1 tab: this line is indented with a tab"
    );
}

#[test]
fn literate_files_keep_their_offsets() {
    let birds = "Prosa não é código.\r\n\r\n> a = 1\r\n>\r\n> b = )\r\n";
    assert_eq!(outline_of(birds, true), "a {= 1}\n5:7 syntax: expected an expression, but found `)`");
    assert_eq!(outline_of("a = 0\n\\begin{code}\na = 1\n\\end{code}\nb = 2", true), "a {= 1}");
    assert_eq!(outline_of("> a = 1\nb = 2", true), "a {= 1}\n2:1 literate: this line of text touches a line of code");
}

#[test]
fn comments_are_listed_without_pragmas() {
    let text = "{-# LANGUAGE GADTs #-}\n-- one\r\na = 1 {- two {- 2 -} -} --| 3";
    let (module, _) = parse_module(text, false);
    let comments: Vec<_> = module.comments.iter().map(|span| &text[span.range()]).collect();
    assert_eq!(comments, ["-- one", "{- two {- 2 -} -}"]);
}

#[test]
fn positions_count_characters_and_round_trip() {
    let text = format!("\u{feff}añb\r\n{}x\n", "値😀a".repeat(200));
    let index = LineIndex::new(&text);
    let (mut line, mut column) = (1, 1);
    for (offset, character) in text.char_indices().skip(1).chain([(text.len(), ' ')]) {
        assert_eq!(index.position(&text, offset as u32), (line, column));
        assert_eq!(index.offset(&text, line, column), offset as u32);
        (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
    }
    assert_eq!(index.position(&text, 0), (1, 1));
    assert_eq!(index.offset(&text, 1, 99) as usize, text.find('\n').unwrap());
    assert_eq!(index.offset(&text, 99, 1) as usize, text.len());
}
