//! Writing an edit as a person would: without the brackets that it does not need, and with the file's own line ends.
//!
//! Invariant: brackets go only if every expression keeps its extent, so the meaning stays. The author's own brackets
//! stay unless the edit leaves a single word in them.

use faultline_edits::splice;
use faultline_program::Program;
use faultline_report::Job;
use faultline_syntax::Span;
use faultline_types::hir::{self, ExprKind};

use crate::change::difference;
use crate::lab::{Lab, with_source};

/// `edited` is `old` after one edit. There is no result if it does not parse.
pub async fn tidy(lab: &mut Lab, job: &Job, old: &str, edited: String) -> Option<String> {
    let mut text = with_line_ends(old, edited);
    let mut program = lab.check(&with_source(job, &text)).await.ok()?;
    let shape = extents(&program);
    let mut kept = 0;
    while let Some(pair) = new_brackets(old, &program).into_iter().nth(kept) {
        let shorter = without(&text, pair);
        match lab.check(&with_source(job, &shorter)).await {
            Ok(other) if other.diagnostics.len() == program.diagnostics.len() && extents(&other) == shape => {
                (text, program) = (shorter, other)
            }
            _ => kept += 1,
        }
    }
    Some(text)
}

fn with_line_ends(old: &str, edited: String) -> String {
    let is_windows =
        old.contains('\n') && old.split_inclusive('\n').all(|line| line.ends_with("\r\n") || !line.ends_with('\n'));
    if is_windows { edited.replace("\r\n", "\n").replace('\n', "\r\n") } else { edited }
}

fn first_file(program: &Program) -> &hir::Module {
    &program.module_of(0).expect("every file has a module").checked.hir
}

/// The bracketed expressions that the edit may have made, from left to right.
fn new_brackets(old: &str, program: &Program) -> Vec<Span> {
    let text = &program.texts[0];
    let (was, changed) = difference(old, &text.content);
    let is_new = |span: &Span| {
        let (written, inside) = (text.slice(*span), |offset: u32| (changed.start..changed.end).contains(&offset));
        let is_moved = old[was.range()].contains(written);
        let is_left_over = span.contains(changed) && (!written.contains(' ') || is_doubled(written));
        written.starts_with('(') && (is_left_over || !is_moved && (inside(span.start) || inside(span.end - 1)))
    };
    let brackets = first_file(program).exprs.values().filter(|expr| matches!(expr.kind, ExprKind::Paren(_)));
    let mut spans: Vec<_> = brackets.map(|expr| expr.span).filter(is_new).collect();
    spans.sort_by_key(|span| span.start);
    spans
}

/// Whether all that some brackets hold may be in brackets of its own. If it is not, removing them changes the extents.
fn is_doubled(written: &str) -> bool {
    written.starts_with("((") && written.ends_with("))") || written.starts_with("([") && written.ends_with("])")
}

fn without(text: &str, pair: Span) -> String {
    let ends = [pair.start, pair.end - 1].map(|start| (Span { start, end: start + 1 }, String::new()));
    splice(text, Span::new(0, text.len()), ends.into())
}

/// Where each expression starts and ends, counted in the characters that removing brackets leaves alone.
fn extents(program: &Program) -> Vec<Span> {
    let (hir, mut count) = (first_file(program), 0);
    let mut before = vec![0];
    for byte in program.texts[0].content.bytes() {
        count += u32::from(!b"() \t".contains(&byte));
        before.push(count);
    }
    // `(f x) y` is `f x y`, which has no expression `f x`.
    let head = |expr: &hir::Expr| if let ExprKind::App(head, _) = expr.kind { Some(hir.bare(head)) } else { None };
    let heads: Vec<_> = hir.exprs.values().filter_map(head).filter(|id| head(&hir.exprs[*id]).is_some()).collect();
    let exprs = hir.exprs.iter().filter(|(id, expr)| !matches!(expr.kind, ExprKind::Paren(_)) && !heads.contains(id));
    let at = |offset: u32| before.get(offset as usize).copied().unwrap_or_default();
    let mut spans: Vec<_> =
        exprs.map(|(_, expr)| Span { start: at(expr.span.start), end: at(expr.span.end) }).collect();
    spans.sort_by_key(|span| *span);
    spans
}
