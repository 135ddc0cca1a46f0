//! One vocabulary of well-typed edits, for ranking, repair and seeding faults.
//!
//! An edit has a cost: how surprising it would be, in nats, if this were the correction that the author needs. Costs
//! come from the form of the edit and from types and scopes, never from comments or from what things are called.
//!
//! Invariant: an edit changes one top-level definition and keeps its type, so trying it means patching one global.

mod echoes;
mod growth;
mod missing;
mod parts;
mod phrases;
mod pieces;
mod rivals;
mod slips;
mod splice;
mod spots;
mod structure;
mod terms;
mod workshop;

use faultline_program::Program;
use faultline_syntax::Span;
use faultline_types::hir::{self, BindingId, ExprId, ExprKind};
use faultline_types::{Checked, Environment, Type};

pub use phrases::Loan;
pub use splice::{exchange, margin, splice};
pub use spots::{Anchor, Spot};
pub use workshop::{Variant, Workshop};

use parts::Pool;
use spots::Place;
use terms::{Term, Terms};

/// In a choice's text, this stands for the expression that it replaces.
const IT: &str = "\u{0}";
/// The most alternatives in one family. The cheapest are kept.
const LARGEST_FAMILY: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Constant,
    Operator,
    Function,
    Variable,
    Negation,
    SwappedArguments,
    Reordering,
    Deletion,
    List,
    Pattern,
    Brackets,
    Wrap,
    Unwrap,
    Replacement,
    Condition,
    Guard,
    Clause,
    Statement,
}

/// There are three sorts of edit, each dearer and more numerous than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// A token is wrong, or things are in the wrong order.
    Slip,
    /// An expression needs more, or should be another.
    Growth,
    /// A check or a case is missing.
    Missing,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Slip, Self::Growth, Self::Missing];

    /// About what its cheapest edit costs.
    pub fn least_cost(self) -> f32 {
        match self {
            Self::Slip => 1.0,
            Self::Growth => 2.3,
            Self::Missing => 2.9,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    text: String,
    pub cost: f32,
    pub kind: Kind,
    /// The tightest part of the source that it concerns.
    pub blame: Span,
    /// Whether its new code is much like some that is written already.
    pub is_borrowed: bool,
}

impl Choice {
    fn new(text: String, cost: f32, kind: Kind, blame: Span) -> Self {
        Self { text, cost, kind, blame, is_borrowed: false }
    }

    fn of(term: Term, cost: f32, kind: Kind, blame: Span) -> Self {
        Self { text: term.text, cost: cost + term.cost, kind, blame, is_borrowed: term.is_borrowed }
    }
}

/// Edits that differ only in one or two expressions, and so are compiled together.
#[derive(Clone, Debug)]
pub struct Family {
    /// Its module's position in the program.
    pub module: usize,
    pub definition: BindingId,
    form: Form,
    /// Cheapest first.
    pub first: Vec<Choice>,
    /// For an added guard or clause, whose conditions are in `first`: what it could give.
    pub second: Vec<Choice>,
    /// Wildcards that a choice may give a name to.
    unnamed: Vec<(Span, String)>,
    /// The variables that say which value came to an added guard or clause.
    witnesses: Vec<String>,
}

#[derive(Clone, Debug)]
enum Form {
    /// The first choice replaces this expression.
    Expr(Span),
    /// This expression becomes `if first then second else it`.
    Branch(Span),
    /// `before first between second after` takes the place of this, which is often nothing.
    Insert { at: Span, before: String, between: String, after: String },
    /// These replacements, with nothing to choose.
    Fixed(Vec<(Span, String)>),
}

impl Form {
    fn insert(at: Span, before: &str, between: &str, after: &str) -> Self {
        Self::Insert { at, before: before.into(), between: between.into(), after: after.into() }
    }
}

/// Makes the edits of one module.
pub struct Editor<'a> {
    env: &'a Environment,
    checked: &'a Checked,
    hir: &'a hir::Module,
    module: usize,
    code: &'a str,
    pool: &'a Pool,
    /// Text and numbers that the failing tests suggest for literals.
    hints: &'a [Hint],
}

/// A failing test's actual and expected values.
#[derive(Clone, Debug)]
pub struct Hint {
    pub actual: String,
    pub expected: String,
}

/// What the edits of one module are made from. It is kept between `Editor`s.
pub struct Material {
    module: usize,
    code: String,
    pool: Pool,
    hints: Vec<Hint>,
}

impl Material {
    pub fn new(program: &Program, module: usize, hints: Vec<Hint>, loan: &Loan) -> Self {
        let text = &program.texts[program.modules[module].file.unwrap_or_default()];
        let code = if text.name.ends_with(".lhs") {
            faultline_syntax::code_only(&text.content).0
        } else {
            text.content.to_string()
        };
        Self { module, pool: Pool::new(program, module, &code, &hints, loan), code, hints }
    }

    /// The module's text, without the prose of a literate file.
    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn editor<'a>(&'a self, program: &'a Program) -> Editor<'a> {
        let checked = &program.modules[self.module].checked;
        Editor {
            env: &program.env,
            checked,
            hir: &checked.hir,
            module: self.module,
            code: &self.code,
            pool: &self.pool,
            hints: &self.hints,
        }
    }
}

impl Editor<'_> {
    /// The edits of one tier at one spot.
    pub fn families(&self, spot: &Spot, tier: Tier) -> Vec<Family> {
        let mut out = Collector { editor: self, spot, families: Vec::new() };
        match (&spot.place, tier) {
            (Place::Expr(site), Tier::Slip) => out.slips(site),
            (Place::Expr(site), Tier::Growth) => out.growth(site),
            (Place::Expr(site), Tier::Missing) => out.missing_around(site),
            (Place::Guard(guard), Tier::Missing) => out.missing_guard(guard),
            (Place::Opening(opening), Tier::Missing) => out.missing_guards(opening),
            (Place::Statement(gap), Tier::Missing) => out.missing_statement(gap),
            (Place::End(end), Tier::Missing) => out.missing_clause(end),
            (Place::Rearrangement(edit), Tier::Slip) => {
                out.fixed(edit.changes.clone(), edit.cost, edit.kind, edit.blame)
            }
            _ => {}
        }
        let mut families = out.families;
        for family in &mut families {
            self.charge_for_losses(family);
            for choices in [&mut family.first, &mut family.second] {
                choices.sort_by(|one, other| one.cost.total_cmp(&other.cost));
                let mut seen = rustc_hash::FxHashSet::default();
                choices.retain(|choice| seen.len() < LARGEST_FAMILY && seen.insert(choice.text.clone()));
            }
        }
        families.retain(|family| !family.first.is_empty());
        families
    }

    /// People use what they name, so an edit that leaves a name unused is seldom the correction.
    fn charge_for_losses(&self, family: &mut Family) {
        const LOSS: f32 = 1.8;
        let lost = |span: Span, text: &str| {
            let kept = |name: &str| text.contains(IT) || words(text).any(|word| word == name);
            self.pool.only_mentioned_in(span).filter(|name| !kept(name)).count().min(3) as u8
        };
        for choice in &mut family.first {
            let losses = match &family.form {
                Form::Expr(span) => lost(*span, &choice.text),
                Form::Fixed(changes) => {
                    let text: Vec<_> = changes.iter().map(|(_, text)| text.as_str()).collect();
                    changes.iter().map(|(span, _)| lost(*span, &text.join(" "))).sum()
                }
                Form::Branch(_) | Form::Insert { .. } => 0,
            };
            choice.cost += LOSS * f32::from(losses);
        }
    }

    fn span(&self, id: ExprId) -> Span {
        self.hir.exprs[id].span
    }

    fn slice(&self, span: Span) -> &str {
        &self.code[span.range()]
    }

    fn text(&self, id: ExprId) -> &str {
        self.slice(self.span(id))
    }

    /// An expression, or if that is long, the name at its head.
    fn tightest(&self, id: ExprId) -> Span {
        const LONGEST: usize = 40;
        match &self.hir.exprs[id].kind {
            ExprKind::App(function, _) if self.text(id).len() > LONGEST => self.tightest(*function),
            _ => self.span(id),
        }
    }

    fn type_of(&self, id: ExprId) -> Type {
        self.checked.inference.types.get(id).map_or(Type::Unknown, |ty| self.checked.table.resolve(ty))
    }
}

/// The families of one spot, as they are made.
struct Collector<'a> {
    editor: &'a Editor<'a>,
    spot: &'a Spot,
    families: Vec<Family>,
}

impl<'a> std::ops::Deref for Collector<'a> {
    type Target = Editor<'a>;

    fn deref(&self) -> &Editor<'a> {
        self.editor
    }
}

impl<'a> Collector<'a> {
    /// All that can be written at the spot.
    fn terms(&self) -> Terms<'a> {
        let (editor, spot) = (self.editor, self.spot);
        let pieces = editor.near(&spot.pieces, spot.span, &spot.scope).into_iter().map(|piece| editor.as_part(piece));
        Terms::new(editor, &spot.scope).with_small(&spot.scope, pieces)
    }

    fn family(&mut self, form: Form) -> &mut Family {
        let unnamed = self.spot.scope.iter().filter_map(|part| Some((part.unnamed?, part.text.clone()))).collect();
        let witnesses = self.spot.scope.iter().filter(|part| part.is_parameter).map(|part| part.text.clone()).collect();
        let (module, definition) = (self.module, self.spot.definition);
        self.families.push(Family {
            module,
            definition,
            form,
            first: Vec::new(),
            second: Vec::new(),
            unnamed,
            witnesses,
        });
        self.families.last_mut().expect("one was just added")
    }

    /// Offers to put any one of some terms at a place, between two texts.
    fn insert(&mut self, at: Span, [before, after]: [&str; 2], terms: Vec<Term>, cost: f32, kind: Kind, blame: Span) {
        let choices = terms.into_iter().map(|term| Choice::of(term, cost, kind, blame));
        self.family(Form::insert(at, before, "", after)).first = choices.collect();
    }

    /// Offers another text for an expression.
    fn offer(&mut self, expr: Span, text: String, cost: f32, kind: Kind, blame: Span) {
        self.offer_term(expr, Term::new(text, 0.0), cost, kind, blame)
    }

    fn offer_term(&mut self, expr: Span, term: Term, cost: f32, kind: Kind, blame: Span) {
        let is_for_it = |family: &Family| matches!(family.form, Form::Expr(span) if span == expr);
        let choice = Choice::of(term, cost, kind, blame);
        match self.families.iter().position(is_for_it) {
            Some(index) => self.families[index].first.push(choice),
            None => self.family(Form::Expr(expr)).first.push(choice),
        }
    }

    /// Offers some replacements inside an expression.
    fn reword(&mut self, expr: Span, changes: Vec<(Span, String)>, cost: f32, kind: Kind, blame: Span) {
        /// An edit that cannot share a compilation must be likelier than this.
        const DEAREST_ALONE: f32 = 3.4;
        const LONGEST_COPIED: usize = 160;
        let text = self.slice(expr);
        if !text.contains('\n') && text.len() <= LONGEST_COPIED {
            let text = splice::splice(self.code, expr, changes);
            self.offer(expr, text, cost, kind, blame);
        } else if cost <= DEAREST_ALONE {
            self.fixed(changes, cost, kind, blame);
        }
    }

    fn fixed(&mut self, changes: Vec<(Span, String)>, cost: f32, kind: Kind, blame: Span) {
        self.family(Form::Fixed(changes)).first.push(Choice::new(String::new(), cost, kind, blame));
    }

    /// The replacements that make two stretches of source change places.
    fn exchange(&self, one: Span, other: Span) -> Vec<(Span, String)> {
        splice::exchange(self.code, one, other)
    }
}

/// The names and numbers in some source.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '\'').filter(|word| !word.is_empty())
}

fn point(offset: u32) -> Span {
    Span { start: offset, end: offset }
}
