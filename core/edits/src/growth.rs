//! Edits that give an expression more, or put a small new one in its place.

use faultline_syntax::Span;
use faultline_types::Type;
use faultline_types::hir::{ExprId, ExprKind};

use crate::spots::{Role, Site};
use crate::terms::{Term, Terms, same};
use crate::{Collector, IT, Kind, point, words};

const WRAP: f32 = 1.9;
const REPLACE: f32 = 3.0;
/// For every ten characters that a replacement throws away.
const DISCARD: f32 = 0.4;
const COPY: f32 = 1.5;
/// The most that the new parts of one edit may cost.
const DEAREST_TERM: f32 = 3.9;

impl Collector<'_> {
    pub(crate) fn growth(&mut self, site: &Site) {
        let (editor, spot, id) = (self.editor, self.spot, site.expr);
        let (span, ty) = (self.span(id), self.type_of(id));
        if ty == Type::Unknown
            || self.text(id) == "otherwise"
            || matches!(site.role, Role::Head(_)) && !self.text(id).starts_with(char::is_alphabetic)
        {
            return;
        }
        let terms = Terms::new(editor, &spot.scope).with_small(&spot.scope);
        let blame = self.tightest(id);
        if let Some((from, to)) = editor.checked.table.as_function(&ty) {
            return self.compose(site, &terms, &from, &to);
        }
        if ty != Type::BOOL {
            // A sum of two constants is just another constant.
            let is_literal = matches!(self.hir.exprs[id].kind, ExprKind::Literal(_));
            let is_constant = |term: &Term| {
                is_literal && words(&term.text).all(|word| word.starts_with(|c: char| c.is_ascii_digit()))
            };
            for term in terms.calls(&ty, Some(&ty), DEAREST_TERM).into_iter().filter(|term| !is_constant(term)) {
                self.offer(span, term.text, WRAP + term.cost, Kind::Wrap, blame);
            }
        }
        let is_atom = !self.text(id).contains(' ');
        let replace = REPLACE + DISCARD * (span.range().len() as f32 / 10.0).min(5.0);
        let mut others =
            if is_atom { terms.calls(&ty, None, DEAREST_TERM - 1.2) } else { terms.all(&ty, DEAREST_TERM - 1.2) };
        others.extend(self.copies(&site.siblings, id, &ty));
        for term in others.into_iter().filter(|term| term.text != editor.text(id)) {
            self.offer(span, term.text, replace + term.cost, Kind::Replacement, blame);
        }
        if let (ExprKind::List(parts), Some(element)) = (&editor.hir.exprs[id].kind, editor.checked.table.as_list(&ty))
        {
            self.longer_list(span, parts, &terms, &element);
        }
    }

    /// An expression, or if that is long, the name at its head.
    pub(crate) fn tightest(&self, id: ExprId) -> Span {
        const LONGEST: usize = 40;
        match &self.hir.exprs[id].kind {
            ExprKind::App(function, _) if self.text(id).len() > LONGEST => self.tightest(*function),
            _ => self.span(id),
        }
    }

    /// Adds a stage before or after a function, as in a point-free definition.
    fn compose(&mut self, site: &Site, terms: &Terms, from: &Type, to: &Type) {
        // A function that is applied is covered by the edits of its argument and of the application.
        if matches!(site.role, Role::Head(_)) || matches!(self.hir.exprs[site.expr].kind, ExprKind::Lambda(_)) {
            return;
        }
        let (span, blame) = (self.span(site.expr), self.tightest(site.expr));
        for (ty, is_after) in [(from, false), (to, true)].into_iter().filter(|(ty, _)| ty.arrows().0.is_empty()) {
            for term in terms.calls(ty, Some(ty), DEAREST_TERM) {
                let stage = match term.text.strip_suffix(IT).or(term.text.strip_prefix(IT)).map(str::trim) {
                    Some(call)
                        if term.text.starts_with(IT)
                            || !call.ends_with(|c: char| c.is_alphanumeric() || "')]\"".contains(c)) =>
                    {
                        format!("({call})")
                    }
                    Some(call) => call.into(),
                    None => continue,
                };
                self.offer(
                    span,
                    if is_after { format!("{stage} . {IT}") } else { format!("{IT} . {stage}") },
                    WRAP + term.cost,
                    Kind::Wrap,
                    blame,
                );
            }
        }
        if terms.has_type(&crate::parts::Part::new("", self.type_of(site.expr), 0.0), &flipped(from, to)) {
            self.offer(span, format!("flip {IT}"), WRAP + 0.6, Kind::SwappedArguments, blame);
        }
    }

    /// The neighbouring right sides that have a type and mention only what is in scope here.
    pub(crate) fn copies(&self, siblings: &[ExprId], except: ExprId, ty: &Type) -> Vec<Term> {
        let in_scope = |word: &str| {
            !word.starts_with(char::is_lowercase)
                || self.spot.scope.iter().any(|part| part.text == word)
                || self.checked.scope.value(word).is_some()
        };
        let is_usable = |id: &&ExprId| {
            let text = self.text(**id);
            **id != except
                && text.len() <= 80
                && !text.contains('\n')
                && same(&self.type_of(**id), ty)
                && (text.contains('"') || words(text).all(in_scope))
        };
        siblings.iter().filter(is_usable).map(|id| Term { text: self.text(*id).into(), cost: COPY }).collect()
    }

    fn longer_list(&mut self, span: Span, parts: &[ExprId], terms: &Terms, element: &Type) {
        let (first, last) = (self.span(parts[0]), self.span(parts[parts.len() - 1]));
        let mut elements = terms.all(element, 2.0);
        // A table of pairs often lacks one that is like the others.
        if let ExprKind::Tuple(pair) = &self.hir.exprs[parts[0]].kind
            && pair.len() == 2
        {
            let column = |index: usize| {
                let cells = parts.iter().filter_map(|part| {
                    if let ExprKind::Tuple(pair) = &self.hir.exprs[*part].kind {
                        Some(self.text(pair[index]))
                    } else {
                        None
                    }
                });
                let negated = |cell: &str| {
                    cell.strip_prefix('-').map_or_else(
                        || cell.parse::<u32>().ok().filter(|n| *n > 0).map(|n| format!("-{n}")),
                        |rest| Some(rest.into()),
                    )
                };
                cells
                    .take(8)
                    .flat_map(|cell| [Some(cell.to_string()), negated(cell)])
                    .flatten()
                    .collect::<std::collections::BTreeSet<_>>()
            };
            let seconds = column(1);
            elements.extend(column(0).iter().flat_map(|one| {
                seconds.iter().map(move |other| Term { text: format!("({one}, {other})"), cost: 2.0 })
            }));
        }
        for term in elements {
            self.reword(
                span,
                vec![(point(last.end), format!(", {}", term.text))],
                WRAP + 0.8 + term.cost,
                Kind::List,
                last,
            );
            self.reword(
                span,
                vec![(point(first.start), format!("{}, ", term.text))],
                WRAP + 1.0 + term.cost,
                Kind::List,
                first,
            );
        }
    }
}

/// The type of `flip f`, or one that fits nothing if `f` takes one argument.
fn flipped(from: &Type, to: &Type) -> Type {
    match to {
        Type::App(outer) if let [second, ..] = to.arrows().0[..] => {
            Type::function(second.clone(), Type::function(from.clone(), outer.1.clone()))
        }
        _ => Type::BOOL,
    }
}
