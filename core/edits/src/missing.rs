//! Edits that add what was left out: a condition, a guard, a clause or a statement.

use faultline_syntax::Span;
use faultline_types::Type;
use faultline_types::hir::{ExprId, ExprKind, Stmt};

use crate::splice::margin;
use crate::spots::{End, Gap, Opening, Role, Site};
use crate::terms::{Term, Terms, same};
use crate::{Choice, Collector, Form, IT, Kind, point, words};

const CONDITION: f32 = 2.2;
const GUARD: f32 = 2.0;
/// A check where no guards are yet.
const BRANCH: f32 = 2.4;
const CLAUSE: f32 = 2.0;
const STATEMENT: f32 = 2.4;
const DEAREST_CONDITION: f32 = 3.8;
const DEAREST_RESULT: f32 = 2.8;
const MOST_RESULTS: usize = 56;
/// How many of the nearest expressions of a type are echoed.
const MOST_ECHOED: usize = 5;
/// For taking a result from another definition.
const FAR: f32 = 0.5;

impl Collector<'_> {
    /// The conditions that look at some variable.
    fn conditions(&self, terms: &Terms) -> Vec<Term> {
        let mut conditions = terms.all(&Type::BOOL, DEAREST_CONDITION);
        conditions.extend(self.echoes_of_type(terms, &Type::BOOL));
        conditions.retain(|term| words(&term.text).any(|word| self.spot.scope.iter().any(|part| part.text == word)));
        conditions
    }

    /// Echoes of the nearest expressions that have a type.
    fn echoes_of_type(&self, terms: &Terms, ty: &Type) -> Vec<Term> {
        let near = self.near(&self.spot.pieces, point(self.spot.span.start), &self.spot.scope);
        let alike = near.into_iter().filter(|piece| same(&piece.ty, ty)).take(MOST_ECHOED);
        alike.flat_map(|piece| self.echoes(terms, piece.expr)).collect()
    }

    pub(crate) fn missing_around(&mut self, site: &Site) {
        let (span, blame) = (self.span(site.expr), self.tightest(site.expr));
        if let Role::Element(whole) = site.role {
            self.missing_filter(whole);
        }
        if self.is_test(site.expr) {
            for term in self.conditions(&self.terms()) {
                for operator in ["&&", "||"] {
                    let text = format!("({}) {operator} {IT}", term.text);
                    self.offer_term(span, Term { text, ..term }, CONDITION, Kind::Condition, blame);
                }
            }
        } else if let Role::Result(blame) = site.role {
            self.check(Form::Branch(span), BRANCH, blame, site.expr, &site.siblings);
        }
    }

    /// Whether an expression is a condition, to which a missing case is best added by `&&` or `||`.
    fn is_test(&self, id: ExprId) -> bool {
        self.type_of(id) == Type::BOOL && self.text(id).contains(' ')
    }

    fn missing_filter(&mut self, whole: ExprId) {
        let ExprKind::Comprehension(stmts, _) = &self.editor.hir.exprs[whole].kind else { return };
        let Some(Stmt::Expr(last) | Stmt::Bind(_, last)) = stmts.last() else { return };
        let (blame, at) = (self.tightest(*last), point(self.span(*last).end));
        let conditions = self.conditions(&self.terms());
        self.insert(at, [", ", ""], conditions, CONDITION, Kind::Condition, blame);
    }

    pub(crate) fn missing_guard(&mut self, gap: &Gap) {
        let after = format!("\n{}", margin(self.code, gap.span.start));
        let form = Form::insert(point(gap.span.start), "| ", &format!(" {} ", gap.arrow), &after);
        self.check(form, GUARD, gap.blame, gap.body, &gap.siblings);
    }

    /// Gives guards to a clause that has none.
    pub(crate) fn missing_guards(&mut self, opening: &Opening) {
        let Opening { gap, clause, can_fall_through } = opening;
        let (line, arrow) = (format!("\n{}  | ", margin(self.code, *clause)), gap.arrow);
        if !self.is_test(gap.body) {
            let form = Form::insert(gap.span, &line, &format!(" {arrow} "), &format!("{line}otherwise {arrow}"));
            self.check(form, BRANCH, gap.blame, gap.body, &gap.siblings);
        }
        if *can_fall_through {
            let conditions = self.conditions(&self.terms());
            self.insert(point(gap.span.start), [" | ", ""], conditions, CONDITION + 0.4, Kind::Condition, gap.blame);
        }
    }

    pub(crate) fn missing_clause(&mut self, end: &End) {
        let before = format!("\n{}{} {} ", margin(self.code, end.last.start), end.left, end.arrow);
        let second = self.results(&self.terms(), &self.type_of(end.body), &end.siblings, end.blame, Kind::Clause);
        let family = self.family(Form::insert(point(end.last.end), &before, "", ""));
        family.first = vec![Choice::new(String::new(), CLAUSE, Kind::Clause, end.blame)];
        family.second = second;
    }

    /// Adds a statement before one of a `do` block, to be run always or under a condition.
    pub(crate) fn missing_statement(&mut self, gap: &Gap) {
        let Type::App(action) = self.type_of(gap.body) else { return };
        let (ty, terms) = (action.0.clone().app(Type::tuple(Vec::new())), self.terms());
        let (at, line) = (point(gap.span.start), format!("\n{}", margin(self.code, gap.span.start)));
        let mut statements = terms.calls(&ty, None, DEAREST_CONDITION);
        statements.extend(self.echoes_of_type(&terms, &ty));
        statements.retain(|term| !term.text.starts_with("return") && !term.text.contains(">>"));
        let conditions = self.conditions(&terms);
        for check in terms.named(&Type::function(Type::BOOL, ty.clone())) {
            let applied = |term: &Term| Term {
                text: format!("{} ({})", check.prefix(), term.text),
                cost: term.cost + check.cost / 2.0,
                ..*term
            };
            statements.extend(conditions.iter().map(applied));
        }
        let second = self.results(&terms, &ty, &[], gap.blame, Kind::Guard);
        self.insert(at, ["", &line], statements, STATEMENT, Kind::Statement, gap.blame);
        let form = match self.checked.scope.value("when") {
            Some(_) => Form::insert(at, "when (", ") (", &format!("){line}")),
            None => Form::insert(at, "if ", " then ", &format!(" else return (){line}")),
        };
        self.guarded(form, conditions, BRANCH, gap.blame, second);
    }

    fn check(&mut self, form: Form, cost: f32, blame: Span, body: ExprId, siblings: &[ExprId]) {
        let terms = self.terms();
        let mut second = self.results(&terms, &self.type_of(body), siblings, blame, Kind::Guard);
        second.retain(|choice| choice.text != self.text(body));
        self.guarded(form, self.conditions(&terms), cost, blame, second);
    }

    fn guarded(&mut self, form: Form, conditions: Vec<Term>, cost: f32, blame: Span, second: Vec<Choice>) {
        if !second.is_empty() {
            let first = conditions.into_iter().map(|term| Choice::of(term, cost, Kind::Guard, blame)).collect();
            let family = self.family(form);
            (family.first, family.second) = (first, second);
        }
    }

    /// What a new guard or clause could give: something small, or much the same as a result elsewhere.
    fn results(&self, terms: &Terms, ty: &Type, siblings: &[ExprId], blame: Span, kind: Kind) -> Vec<Choice> {
        if !ty.arrows().0.is_empty() || *ty == Type::Unknown {
            return Vec::new();
        }
        let mut results = terms.all(ty, DEAREST_RESULT);
        results.extend(self.copies(siblings, ty));
        results.extend(self.echoes_of_type(terms, ty));
        let is_usable = |id: &&ExprId| same(&self.type_of(**id), ty) && !siblings.contains(id);
        for &far in self.pool.fixed_results.iter().filter(is_usable).take(MOST_ECHOED) {
            let copy = self.copies(&[far], ty).into_iter().chain(self.echoes(terms, far));
            results.extend(copy.map(|term| Term { cost: term.cost + FAR, ..term }));
        }
        results.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        let mut seen = rustc_hash::FxHashSet::default();
        results.retain(|term| seen.len() < MOST_RESULTS && seen.insert(term.text.clone()));
        results.into_iter().map(|term| Choice::of(term, 0.0, kind, blame)).collect()
    }
}
