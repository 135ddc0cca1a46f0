//! Edits that give an expression more, or put a small new one in its place.

use faultline_syntax::Span;
use faultline_types::hir::{ExprId, ExprKind, MatchSort};
use faultline_types::{Type, Value, ValueSort};

use crate::parts::Part;
use crate::pieces::enclosed;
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
        let (editor, id) = (self.editor, site.expr);
        let (span, ty) = (self.span(id), self.type_of(id));
        if ty == Type::Unknown
            || self.text(id) == "otherwise"
            || matches!(site.role, Role::Head(_)) && !self.text(id).starts_with(char::is_alphabetic)
        {
            return;
        }
        let mut terms = self.terms();
        let blame = self.tightest(id);
        if let Some((from, to)) = editor.checked.table.as_function(&ty) {
            self.compose(site, &terms, &from, &to);
            terms.keep(self.operands(id).into_iter());
            // Another function that is partly applied, as `insertWith (+)` for `insert`.
            for term in terms.calls(&ty, None, DEAREST_TERM - 1.0) {
                self.offer_term(span, term, REPLACE - 0.6, Kind::Replacement, blame);
            }
            return;
        }
        if ty != Type::BOOL {
            // A sum of two constants is just another constant.
            let is_literal = matches!(self.hir.exprs[id].kind, ExprKind::Literal(_));
            let is_constant = |term: &Term| {
                is_literal && words(&term.text).all(|word| word.starts_with(|c: char| c.is_ascii_digit()))
            };
            for term in terms.calls(&ty, Some(&ty), DEAREST_TERM).into_iter().filter(|term| !is_constant(term)) {
                self.offer_term(span, term, WRAP, Kind::Wrap, blame);
            }
        }
        match (&editor.hir.exprs[id].kind, editor.checked.table.as_list(&ty)) {
            (ExprKind::List(parts), Some(element)) => self.longer_list(parts, &terms, &element),
            (ExprKind::Case(_, matching), _) if matching.sort == MatchSort::RecordUpdate => {
                self.more_fields(id, &terms)
            }
            _ => {}
        }
        terms.keep(self.operands(id).into_iter());
        let is_atom = !self.text(id).contains(' ');
        let mut others = terms.all(&ty, DEAREST_TERM - 1.2);
        others.retain(|term| !is_atom || term.text.contains(' '));
        others.extend(self.copies(&site.siblings, &ty));
        for term in others.into_iter().filter(|term| term.text != editor.text(id)) {
            let lost = words(editor.text(id)).filter(|word| words(&term.text).all(|other| other != *word));
            let discarded = lost.map(|word| word.len().min(4) + 1).sum::<usize>() as f32;
            self.offer_term(span, term, REPLACE + DISCARD * (discarded / 10.0).min(5.0), Kind::Replacement, blame);
        }
    }

    /// The arguments of a call, and those of the calls among them.
    fn operands(&self, id: ExprId) -> Vec<Part> {
        let arguments = |id: ExprId| match &self.hir.exprs[self.hir.bare(id)].kind {
            ExprKind::App(_, parts) | ExprKind::Tuple(parts) | ExprKind::List(parts) => parts.clone(),
            ExprKind::RightSection(_, operand) => vec![*operand],
            _ => Vec::new(),
        };
        let near = arguments(id);
        let all = near.iter().copied().chain(near.iter().flat_map(|part| arguments(*part))).take(6);
        let part = |id: ExprId| {
            let text = self.text(id);
            let is_constant = matches!(self.hir.exprs[id].kind, ExprKind::Literal(_));
            let text = if text.contains(' ') && !is_constant { enclosed(self.hir, id, text) } else { text.into() };
            Part { is_constant, ..Part::new(text, self.type_of(id), 0.0) }
        };
        all.filter(|id| self.text(*id).len() <= 50 && !self.text(*id).contains('\n')).map(part).collect()
    }

    /// Sets one more field in a record update.
    fn more_fields(&mut self, update: ExprId, terms: &Terms) {
        let (editor, span, record) = (self.editor, self.span(update), self.type_of(update));
        let Some(inside) = editor.slice(span).strip_suffix('}').map(str::trim_end) else { return };
        let is_set = |name: &str| inside.contains(&format!("{name} ="));
        let is_field = |name: &str| {
            matches!(editor.checked.scope.value(name),
            Some(Value::Global(id)) if matches!(editor.env.value(id).sort, ValueSort::Field(_)))
        };
        for field in terms.functions.iter().filter(|part| is_field(&part.text) && !is_set(&part.text)) {
            if let Some((_, ty)) =
                editor.checked.table.as_function(field.body()).filter(|(from, _)| same(from, &record))
            {
                let (at, before) = (point(span.start + inside.len() as u32), format!(", {} = ", field.text));
                let blame = Span { start: at.start, ..span };
                self.insert(at, [&before, ""], terms.all(&ty, DEAREST_TERM - 0.6), WRAP + 0.5, Kind::List, blame);
            }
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
            for term in terms.calls(ty, Some(ty), DEAREST_TERM).into_iter().filter(|term| !term.text.starts_with('[')) {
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
        if terms.has_type(&Part::new("", self.type_of(site.expr), 0.0), &flipped(from, to)) {
            self.offer(span, format!("flip {IT}"), WRAP + 0.6, Kind::SwappedArguments, blame);
        }
    }

    /// Those of some right sides that have a type and mention only what is in scope here.
    pub(crate) fn copies(&self, results: &[ExprId], ty: &Type) -> Vec<Term> {
        let is_usable = |id: &&ExprId| {
            let text = self.text(**id);
            text.len() <= 80
                && !text.contains('\n')
                && same(&self.type_of(**id), ty)
                && self.fits_in(**id, &self.spot.scope)
        };
        let copy = |id: &ExprId| Term { text: self.text(*id).into(), cost: COPY, is_borrowed: true };
        results.iter().filter(is_usable).map(copy).collect()
    }

    fn longer_list(&mut self, parts: &[ExprId], terms: &Terms, element: &Type) {
        let (first, last) = (self.span(parts[0]), self.span(parts[parts.len() - 1]));
        let mut elements = terms.all(element, 2.0);
        elements.extend(parts.iter().take(8).flat_map(|part| self.echoes(terms, *part)));
        self.insert(point(last.end), [", ", ""], elements.clone(), WRAP + 0.6, Kind::List, last);
        self.insert(point(first.start), ["", ", "], elements, WRAP + 0.9, Kind::List, first);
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
