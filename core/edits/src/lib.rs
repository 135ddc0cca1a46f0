//! One vocabulary of well-typed edits, for ranking, repair and seeding faults.
//!
//! An edit has a cost: how surprising it would be, in nats, if this were the correction that the author needs. Costs
//! come from the form of the edit and from types and scopes, never from comments or from what things are called.
//!
//! Invariant: an edit changes one top-level definition and keeps its type, so trying it means patching one global.

mod growth;
mod missing;
mod parts;
mod slips;
mod splice;
mod spots;
mod structure;
mod terms;
mod workshop;

use faultline_program::Program;
use faultline_syntax::Span;
use faultline_types::hir::{self, BindingId, ExprId};
use faultline_types::{Checked, Environment, Type};

pub use splice::{exchange, margin, splice};
pub use spots::{Anchor, Spot};
pub use workshop::{Variant, Workshop};

use parts::Pool;
use spots::Place;

/// In a choice's text, this stands for the expression that it replaces.
const IT: &str = "\u{0}";
/// The most alternatives in one family. The cheapest are kept.
const LARGEST_FAMILY: usize = 96;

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
}

/// Edits are made in three rounds, each dearer and more numerous than the last.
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
}

#[derive(Clone, Debug)]
pub struct Choice {
    text: String,
    pub cost: f32,
    pub kind: Kind,
    /// The tightest part of the source that it concerns.
    pub blame: Span,
}

impl Choice {
    fn new(text: String, cost: f32, kind: Kind, blame: Span) -> Self {
        Self { text, cost, kind, blame }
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
    /// `before first between second after` is inserted here.
    Insert { at: u32, before: String, between: String, after: String },
    /// These replacements, with nothing to choose.
    Fixed(Vec<(Span, String)>),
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
    pub fn new(program: &Program, module: usize, hints: Vec<Hint>) -> Self {
        let text = &program.texts[program.modules[module].file.unwrap_or_default()];
        let code = if text.name.ends_with(".lhs") {
            faultline_syntax::code_only(&text.content).0
        } else {
            text.content.to_string()
        };
        Self { module, pool: Pool::new(program, module, &code), code, hints }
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

impl Collector<'_> {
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

    /// Offers another text for an expression.
    fn offer(&mut self, expr: Span, text: String, cost: f32, kind: Kind, blame: Span) {
        let is_for_it = |family: &Family| matches!(family.form, Form::Expr(span) if span == expr);
        let choice = Choice::new(text, cost, kind, blame);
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
