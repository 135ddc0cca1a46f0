//! Examples in comments: a line that starts with `>>>`, and under it what it should print.

use faultline_program::{Line, Text};
use faultline_report::{Answer, Source};
use faultline_syntax::{Prompt, Span, ast};
use faultline_types::hir::TestForm;

use crate::Oracle;
use crate::discover::{Plan, Purpose};

const PROMPT: &str = ">>>";

pub(crate) fn find(text: &Text, module: &ast::Module, file: usize, plan: &mut Plan) {
    for block in blocks(text, &module.comments) {
        let mut given: Vec<ast::Decl> = Vec::new();
        let mut lines = block.into_iter().peekable();
        while let Some((span, line)) = lines.next() {
            let Some(example) = line.trim_start().strip_prefix(PROMPT).map(str::trim) else { continue };
            let mut example = example.to_string();
            if example == ":{" {
                example = lines
                    .by_ref()
                    .map(|(_, line)| line)
                    .take_while(|line| line.trim() != ":}")
                    .collect::<Vec<_>>()
                    .join("\n");
            }
            let margin = line.len() - line.trim_start().len();
            let is_result =
                |(_, line): &(Span, &str)| !line.trim().is_empty() && !line.trim_start().starts_with(PROMPT);
            let unindent = |line: &str| match line.trim() {
                "<BLANKLINE>" => String::new(),
                _ => line[margin.min(line.len() - line.trim_start_matches(' ').len())..].to_string(),
            };
            let expected: Vec<_> =
                std::iter::from_fn(|| lines.next_if(is_result)).map(|(_, line)| unindent(line)).collect();
            let purpose = match faultline_syntax::parse_prompt(&example, module.extensions) {
                // GHCi's own commands, such as `:type`, test nothing of the program.
                _ if example.is_empty() || example.starts_with(':') => continue,
                Ok(Prompt::Decls(decls)) => {
                    given.retain(|earlier| {
                        decls.iter().all(|later| defined(later).is_none_or(|name| defined(earlier) != Some(name)))
                    });
                    given.extend(decls);
                    continue;
                }
                Ok(Prompt::Import(_)) => Purpose::Setup,
                _ if expected.is_empty() => Purpose::Test { group: None, oracle: Oracle::Answer(Answer::None) },
                _ => Purpose::Test { group: None, oracle: Oracle::Text(expected.join("\n")) },
            };
            let form = if expected.is_empty() { TestForm::Judged } else { TestForm::Shown };
            plan.add(
                Line {
                    text: example,
                    inside: file,
                    source: Source::File(file),
                    span: Some(span),
                    form,
                    given: given.clone(),
                },
                purpose,
            );
        }
    }
}

fn defined(decl: &ast::Decl) -> Option<&str> {
    if let ast::DeclKind::Function(name, _) = &decl.kind { Some(&name.name) } else { None }
}

/// Each run of adjacent comments as its lines, without the comment marks.
fn blocks<'t>(text: &'t Text, comments: &[Span]) -> Vec<Vec<(Span, &'t str)>> {
    let adjacent = |before: &Span, after: &Span| {
        let gap = text.slice(Span { start: before.end, end: after.start });
        gap.trim().is_empty() && gap.matches('\n').count() <= 1
    };
    let lines = |comment: Span| {
        let whole = text.slice(comment);
        let body = match whole.strip_prefix("{-") {
            Some(nested) => nested.strip_suffix("-}").unwrap_or(nested),
            None => whole.trim_start_matches('-'),
        };
        let body = body.trim_start_matches(' ').strip_prefix(['|', '^']).unwrap_or(body);
        body.split('\n').map(move |line| {
            let start = comment.start as usize + (line.as_ptr().addr() - whole.as_ptr().addr());
            (Span::new(start, start + line.trim_end().len()), line.trim_end())
        })
    };
    let runs =
        comments.chunk_by(adjacent).filter(|run| run.iter().any(|comment| text.slice(*comment).contains(PROMPT)));
    runs.map(|run| run.iter().copied().flat_map(lines).collect()).collect()
}

/// Whether printed text is what an example expects, where `...` stands for anything.
pub(crate) fn matches(expected: &str, printed: &str) -> bool {
    let tidy = |text: &str| text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let (expected, printed) = (tidy(expected), tidy(printed));
    let Some((first, rest)) = expected.split_once("...") else { return expected == printed };
    let (middle, last) = rest.rsplit_once("...").unwrap_or(("", rest));
    let inside = printed.strip_prefix(first.trim_end_matches('\n')).and_then(|rest| rest.strip_suffix(last));
    inside
        .and_then(|inside| middle.split("...").try_fold(inside, |rest, part| Some(rest.split_once(part)?.1)))
        .is_some()
}
