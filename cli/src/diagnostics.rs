//! Errors and warnings as text, on standard error.

use std::collections::HashMap;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use faultline_report::{Diagnostic, Region};
use faultline_syntax::LineIndex;

use crate::input::Input;
use crate::terminal::{self, count, plain};

/// More than this are of no use to a reader, and each costs a pass over its file.
const SHOWN: usize = 50;

pub fn print<'a>(input: &Input, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) {
    let mut diagnostics: Vec<_> = diagnostics.into_iter().collect();
    diagnostics.sort_by_key(|diagnostic| !diagnostic.is_error);
    let mut indexes = HashMap::new();
    for diagnostic in diagnostics.iter().take(SHOWN) {
        let (file, _) = input.place(diagnostic.source, diagnostic.region);
        let index = indexes.entry(&file.name).or_insert_with(|| LineIndex::new(&file.text));
        terminal::err(&format!("{}\n\n", render(input, diagnostic, index)));
    }
    if diagnostics.len() > SHOWN {
        terminal::err(&format!(
            "{} not shown; `--json` lists them all\n\n",
            count(diagnostics.len() - SHOWN, "more message")
        ));
    }
}

/// A message with no place in a file.
pub fn print_message(is_error: bool, message: &str) {
    let group = Group::with_title(level(is_error).primary_title(message));
    terminal::err(&format!("{}\n", Renderer::styled().render(&[group])));
}

fn render(input: &Input, diagnostic: &Diagnostic, index: &LineIndex) -> String {
    let (file, _) = input.place(diagnostic.source, diagnostic.region);
    let range = |region| {
        let (_, Region { line, column, end_line, end_column }) = input.place(diagnostic.source, region);
        index.offset(&file.text, line, column) as usize..index.offset(&file.text, end_line, end_column) as usize
    };
    let (own, others): (Vec<_>, Vec<_>) =
        diagnostic.labels.iter().partition(|(region, _)| *region == diagnostic.region);
    let primary = AnnotationKind::Primary.span(range(diagnostic.region)).label(own.first().map(|(_, text)| text));
    let context = others.into_iter().map(|(region, text)| AnnotationKind::Context.span(range(*region)).label(text));
    let snippet = Snippet::source(&file.text).path(plain(&file.name)).annotation(primary).annotations(context);
    let title = level(diagnostic.is_error).primary_title(&diagnostic.message).id(&diagnostic.code);
    let help = diagnostic.help.as_deref().map(|help| Level::HELP.message(plain(help)));
    Renderer::styled().render(&[title.element(snippet).elements(help)])
}

fn level(is_error: bool) -> Level<'static> {
    if is_error { Level::ERROR } else { Level::WARNING }
}
