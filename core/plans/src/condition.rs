//! What is known on a path. Every test is the question of which constructor some value has: a pattern asks it
//! directly, a comparison asks it of `compare`, and anything else of a `Bool`.
//!
//! Invariant: `can_hold` says no only when that is certain.

use faultline_syntax::Span;

use crate::term::{Constructor, Family, Head, Term};

pub const LESS: u64 = 1;
pub const EQUAL: u64 = 2;
pub const GREATER: u64 = 4;
pub const TRUE: u64 = 2;
pub const COMPARISONS: [(&str, u64); 6] =
    [("<", LESS), ("==", EQUAL), (">", GREATER), ("<=", LESS | EQUAL), (">=", EQUAL | GREATER), ("/=", LESS | GREATER)];

#[derive(Clone, Debug)]
pub struct Condition {
    pub subject: Term,
    pub family: Family,
    /// A bit for each constructor of the family that the subject may have.
    pub allowed: u64,
    /// The test in the source, and whether it succeeded.
    pub written: Option<(Span, bool)>,
    pub role: &'static str,
}

fn family(constructors: &[(&str, usize)]) -> Family {
    constructors.iter().map(|(name, arity)| Constructor::plain(name, *arity)).collect()
}

impl Condition {
    pub fn new(subject: Term, family: Family, allowed: u64) -> Self {
        Self { subject, family, allowed, written: None, role: "" }
    }

    /// That a `Bool` is true.
    pub fn of(test: &Term) -> Self {
        let comparison = COMPARISONS.iter().find(|(name, _)| *name == test.name());
        match (test.name(), &test.arguments[..], comparison) {
            (_, [left, right], Some((_, allowed))) => Self::comparing(left, right, *allowed),
            ("not", [inner], _) => Self::of(inner).opposite(),
            ("null", [list], _) => Self::empty(list),
            ("notElem", both @ [_, _], _) => Self::of(&Term::call("elem", both.to_vec())).opposite(),
            (name @ ("even" | "odd"), [number], _) => {
                let [zero, two] = [0, 2].map(|value| Term::leaf(Head::Number(value)));
                let even = Self::comparing(&Term::call("mod", vec![number.clone(), two]), &zero, EQUAL);
                if name == "even" { even } else { even.opposite() }
            }
            _ => Self::new(test.clone(), family(&[("False", 0), ("True", 0)]), TRUE),
        }
    }

    fn empty(list: &Term) -> Self {
        Self::new(list.clone(), family(&[("[]", 0), (":", 2)]), 1)
    }

    pub fn comparing(left: &Term, right: &Term, allowed: u64) -> Self {
        let list = match (left.name(), &left.arguments[..]) {
            ("length", [list]) if right.number() == Some(0) => Some(list),
            _ => right.is_con("[]").then_some(left),
        };
        match (list, allowed) {
            (Some(list), EQUAL | 0b011) => Self::empty(list),
            (Some(list), GREATER | 0b101) => Self::empty(list).opposite(),
            _ if left.number().is_some() && right.number().is_none() => Self::comparing(right, left, mirror(allowed)),
            _ => {
                let subject = Term::call("compare", vec![left.clone(), right.clone()]);
                Self::new(subject, family(&[("LT", 0), ("EQ", 0), ("GT", 0)]), allowed)
            }
        }
    }

    fn everything(&self) -> u64 {
        u64::MAX >> (64 - self.family.len())
    }

    pub fn opposite(&self) -> Self {
        let written = self.written.map(|(span, succeeded)| (span, !succeeded));
        Self { allowed: self.everything() & !self.allowed, written, ..self.clone() }
    }

    /// The two sides, if it is a comparison.
    pub fn sides(&self) -> Option<(&Term, &Term)> {
        match (self.subject.name(), &self.subject.arguments[..]) {
            ("compare", [left, right]) => Some((left, right)),
            _ => None,
        }
    }

    /// The same comparison with its sides exchanged.
    pub fn mirrored(&self) -> Option<Self> {
        let (left, right) = self.sides()?;
        let subject = Term::call("compare", vec![right.clone(), left.clone()]);
        Some(Self { subject, allowed: mirror(self.allowed), ..self.clone() })
    }

    /// Whether it is about the shape of a parameter or of a part of one, as a pattern is.
    pub fn is_structural(&self) -> bool {
        self.subject.parts().all(|part| matches!(part.head, Head::Parameter(_) | Head::Field(..)))
            && self.family[0].key != "False"
    }

    /// Which constructors of this one's subject another leaves possible.
    fn under(&self, other: &Self) -> u64 {
        if self.subject == other.subject {
            return other.allowed;
        }
        let (Some((left, right)), Some((other_left, other_right))) = (self.sides(), other.sides()) else {
            return u64::MAX;
        };
        if left == other_right && right == other_left {
            return mirror(other.allowed);
        }
        match (right.number(), other_right.number()) {
            (Some(here), Some(there)) if left == other_left => {
                let (towards, away) = if there < here { (LESS, GREATER) } else { (GREATER, LESS) };
                if other.allowed & away == 0 { towards } else { u64::MAX }
            }
            (Some(0), Some(0)) if other.allowed == EQUAL && divides(left, other_left) => EQUAL,
            _ => u64::MAX,
        }
    }

    fn left_by(&self, known: &[Self]) -> u64 {
        known.iter().fold(self.allowed, |allowed, other| allowed & self.under(other))
    }
}

/// Whether two remainders are of one number, and the first's divisor divides the second's.
fn divides(one: &Term, other: &Term) -> bool {
    matches!((&one.arguments[..], &other.arguments[..]), ([number, small], [same, large])
        if ["mod", "rem"].contains(&one.name()) && one.head == other.head && number == same
            && small.number().zip(large.number()).is_some_and(|(small, large)| large.checked_rem(small) == Some(0)))
}

pub fn mirror(allowed: u64) -> u64 {
    allowed & EQUAL | (allowed & LESS) << 2 | (allowed & GREATER) >> 2
}

pub fn can_hold(conditions: &[Condition]) -> bool {
    conditions.iter().all(|condition| condition.left_by(conditions) != 0)
}

pub fn implies(known: &[Condition], condition: &Condition) -> bool {
    condition.opposite().left_by(known) == 0
}

/// The one constructor that a value can have.
pub fn constructor<'a>(known: &'a [Condition], value: &Term) -> Option<&'a Constructor> {
    let condition = known.iter().find(|condition| condition.subject == *value)?;
    let allowed = condition.left_by(known);
    allowed.is_power_of_two().then(|| &condition.family[allowed.trailing_zeros() as usize])
}
