//! How well-formed text is grouped.

use faultline_syntax::ast::{Export, Item};
use faultline_syntax::{Extensions, Prompt, is_constructor, is_operator, parse_expression, parse_module, parse_prompt};

use crate::outline::{expr, outline};

pub const PROGRAMS: [(&str, &str); 4] = [
    ("layout", include_str!("../programs/layout.hs")),
    ("expressions", include_str!("../programs/expressions.hs")),
    ("declarations", include_str!("../programs/declarations.hs")),
    ("extensions", include_str!("../programs/extensions.hs")),
];

#[test]
fn programs_are_grouped_as_the_report_says() {
    for (name, text) in PROGRAMS {
        insta::assert_snapshot!(name, outline(text));
    }
}

#[test]
fn header_and_imports_are_kept() {
    let (module, _) = parse_module(PROGRAMS[2].1, false);
    let exports = module.exports.unwrap();
    assert_eq!(exports.len(), 6);
    assert!(matches!(&exports[1], Export::Item(Item::Type { all: true, .. })));
    assert!(matches!(&exports[2], Export::Item(Item::Type { all: false, members, .. }) if members.len() == 2));
    assert!(matches!(&exports[5], Export::Module(name) if name.name == "M"));
    let [map, list] = &module.imports[..] else { panic!("two imports") };
    assert!(map.qualified && map.hiding && map.alias.as_ref().unwrap().name == "M" && map.module.name == "Data.Map");
    assert!(list.qualified && !list.hiding && list.items.as_ref().unwrap().is_empty());
}

#[test]
fn a_module_may_use_braces_or_be_indented() {
    assert_eq!(outline("module A where {\na = 1\n; b = 2 }"), "a {= 1}\nb {= 2}");
    assert_eq!(outline("module A where\n  a = 1\n  b = 2"), "a {= 1}\nb {= 2}");
    assert_eq!(outline("-- nothing"), "");
}

#[test]
fn each_broken_declaration_gets_one_error_and_the_others_survive() {
    insta::assert_snapshot!(outline("a = (1\nb = 2\nc = if d then\n  \"e\nf x =\nx + 1\ng = 3"), @r"
    b {= 2}
    g {= 3}
    1:5 unclosed-bracket: this `(` is never closed
    4:3 unclosed-string: this string is never closed
    5:5 incomplete: expected an expression after `=`
    ");
}

#[test]
fn an_unsupported_extension_hides_the_errors_it_causes() {
    insta::assert_snapshot!(outline("{-# LANGUAGE TemplateHaskell #-}\nmakeLenses ''T"), @"1:14 unsupported: Faultline does not support the `TemplateHaskell` extension");
}

#[test]
fn a_prompt_reads_what_ghci_reads() {
    let read = |text| match parse_prompt(text, Extensions::default()) {
        Ok(Prompt::Expr(value)) => expr(&value),
        Ok(Prompt::Decls(decls)) => format!("{} declarations", decls.len()),
        Ok(Prompt::Import(import)) => import.module.name.to_string(),
        Err(error) => error.message,
    };
    assert_eq!(read("let x = 1"), "1 declarations");
    assert_eq!(read("f :: Int -> Int; f 0 = 1; f n | n > 0 = n"), "2 declarations");
    assert_eq!(read("data T = T"), "1 declarations");
    assert_eq!(read("let x = 1 in x"), "<let {x {= 1}} in x>");
    assert_eq!(read("f r {a = 1} == let b = 2 in b"), "<<f <r {a=1}>> == <let {b {= 2}} in b>>");
    assert_eq!(read("x :: Int"), "<x :: Int>");
    assert_eq!(read(" import Data.List (sort)"), "Data.List");
    assert_eq!(read(""), "expected an expression");
}

#[test]
fn a_test_written_with_one_equals_sign_is_told_to_use_two() {
    let error = parse_expression("mid 1 2 3 = 2", Extensions::default()).unwrap_err();
    assert_eq!(error.help.as_deref(), Some("to compare two values, write `==`"));
}

#[test]
fn names_are_classified() {
    assert!(["Just", "Éa", ":", ":+", "[]", "()", "(,)", "->"].into_iter().all(is_constructor));
    assert!(!["just", "_X", "+", "-->", "値"].into_iter().any(is_constructor));
    assert!([":", "+", "∘"].into_iter().all(is_operator));
    assert!(!["div", "[]", "(,)", "_"].into_iter().any(is_operator));
}
