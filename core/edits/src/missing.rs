//! Edits that add what was left out: a condition, a guard or a clause.

use faultline_syntax::Span;
use faultline_types::Type;
use faultline_types::hir::{ExprId, ExprKind, Stmt};

use crate::splice::margin;
use crate::spots::{End, Gap, Role, Site};
use crate::terms::{Term, Terms};
use crate::{Choice, Collector, Form, IT, Kind, words};

const CONDITION: f32 = 2.2;
const GUARD: f32 = 2.0;
/// A check inside an expression, where no guards are yet.
const BRANCH: f32 = 2.4;
const CLAUSE: f32 = 2.0;
const DEAREST_CONDITION: f32 = 3.8;
const DEAREST_RESULT: f32 = 2.8;
const MOST_RESULTS: usize = 48;

impl Collector<'_> {
    fn terms(&self) -> Terms<'_> {
        Terms::new(self.editor, &self.spot.scope).with_small(&self.spot.scope)
    }

    /// The conditions that look at some variable.
    fn conditions(&self, terms: &Terms) -> Vec<Term> {
        let mut conditions = terms.all(&Type::BOOL, DEAREST_CONDITION);
        conditions.retain(|term| words(&term.text).any(|word| self.spot.scope.iter().any(|part| part.text == word)));
        conditions
    }

    pub(crate) fn missing_around(&mut self, site: &Site) {
        let (span, blame) = (self.span(site.expr), self.tightest(site.expr));
        if let Role::Element(whole) = site.role {
            self.missing_filter(whole);
        }
        if self.type_of(site.expr) == Type::BOOL && self.text(site.expr).contains(' ') {
            for term in self.conditions(&self.terms()) {
                for operator in ["&&", "||"] {
                    self.offer(
                        span,
                        format!("{} {operator} {IT}", term.text),
                        CONDITION + term.cost,
                        Kind::Condition,
                        blame,
                    );
                }
            }
        } else if let Role::Result(blame) = site.role {
            self.check(Form::Branch(span), BRANCH, blame, site.expr, &site.siblings);
        }
    }

    fn missing_filter(&mut self, whole: ExprId) {
        let ExprKind::Comprehension(stmts, _) = &self.editor.hir.exprs[whole].kind else { return };
        let Some(Stmt::Expr(last) | Stmt::Bind(_, last)) = stmts.last() else { return };
        let (blame, at) = (self.tightest(*last), self.span(*last).end);
        let choice = |term: Term| Choice::new(term.text, CONDITION + term.cost, Kind::Condition, blame);
        let first = self.conditions(&self.terms()).into_iter().map(choice).collect();
        self.family(Form::Insert { at, before: ", ".into(), between: String::new(), after: String::new() }).first =
            first;
    }

    pub(crate) fn missing_guard(&mut self, gap: &Gap) {
        let after = format!("\n{}", margin(self.code, gap.guard.start));
        let form =
            Form::Insert { at: gap.guard.start, before: "| ".into(), between: format!(" {} ", gap.arrow), after };
        self.check(form, GUARD, gap.blame, gap.body, &gap.siblings);
    }

    pub(crate) fn missing_clause(&mut self, end: &End) {
        let before = format!("\n{}{} {} ", margin(self.code, end.last.start), end.left, end.arrow);
        let second = self.results(&self.terms(), end.body, &end.siblings, end.blame, Kind::Clause);
        let family =
            self.family(Form::Insert { at: end.last.end, before, between: String::new(), after: String::new() });
        family.first = vec![Choice::new(String::new(), CLAUSE, Kind::Clause, end.blame)];
        family.second = second;
    }

    fn check(&mut self, form: Form, cost: f32, blame: Span, body: ExprId, siblings: &[ExprId]) {
        let terms = self.terms();
        let first = self
            .conditions(&terms)
            .into_iter()
            .map(|term| Choice::new(term.text, cost + term.cost, Kind::Guard, blame))
            .collect();
        let second = self.results(&terms, body, siblings, blame, Kind::Guard);
        if !second.is_empty() {
            let family = self.family(form);
            (family.first, family.second) = (first, second);
        }
    }

    /// What a new guard or clause could give: something small, or a neighbour's right side with one variable changed.
    fn results(&self, terms: &Terms, like: ExprId, siblings: &[ExprId], blame: Span, kind: Kind) -> Vec<Choice> {
        let ty = self.type_of(like);
        if !ty.arrows().0.is_empty() || ty == Type::Unknown {
            return Vec::new();
        }
        let mut results = terms.all(&ty, DEAREST_RESULT);
        results.extend(self.copies(siblings, like, &ty));
        let locals =
            self.hir.exprs.iter().filter(
                |(_, expr)| matches!(expr.kind, ExprKind::Local(local) if self.hir.locals[local].global.is_none()),
            );
        let near: Vec<_> = siblings
            .iter()
            .map(|id| self.span(*id))
            .filter(|span| span.range().len() <= 60 && !self.slice(*span).contains('\n'))
            .collect();
        for (id, expr) in locals.filter(|(_, expr)| self.slice(expr.span).starts_with(char::is_lowercase)) {
            let Some(whole) = near.iter().find(|span| span.contains(expr.span)) else { continue };
            for part in
                terms.named(&self.type_of(id)).filter(|part| !part.is_function() && part.text != self.text(id)).take(3)
            {
                let text = crate::splice::splice(self.code, *whole, vec![(expr.span, part.prefix())]);
                if words(&text).all(|word| {
                    !word.starts_with(char::is_lowercase)
                        || self.spot.scope.iter().any(|part| part.text == word)
                        || self.checked.scope.value(word).is_some()
                }) {
                    results.push(Term { text, cost: 1.6 + part.cost });
                }
            }
        }
        results.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        results.into_iter().take(MOST_RESULTS).map(|term| Choice::new(term.text, term.cost, kind, blame)).collect()
    }
}
