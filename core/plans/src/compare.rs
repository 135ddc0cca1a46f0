//! Comparing one of a plan's terms with one of the student's.
//!
//! Invariant: there is at most one difference, the smallest part that can be rewritten and that holds all that differs.

use faultline_syntax::Name;

use crate::condition::{COMPARISONS, Condition, EQUAL, constructor, implies, mirror};
use crate::term::{Head, Place, Term};

/// What a plan's holes stand for. In the value of a hole with arguments, `Hole("0")` is the first of them, and so on.
#[derive(Clone, Debug, Default)]
pub struct Bindings(pub Vec<(Name, Term)>);

#[derive(Clone, Debug)]
pub struct Difference {
    pub found: Term,
    /// It may still have holes.
    pub wanted: Term,
    pub role: &'static str,
}

#[derive(Clone, Debug, Default)]
pub struct Comparison {
    pub bindings: Bindings,
    /// How many of the plan's fixed parts were found.
    pub agreed: i32,
    pub difference: Option<Difference>,
}

/// What the terms are compared under.
#[derive(Clone, Copy, Default)]
pub struct Setting<'a> {
    pub known: &'a [Condition],
    /// The parameters that the plan accounts for. A hole with arguments sees them only through those.
    pub parameters: &'a [usize],
}

impl Bindings {
    fn get(&self, name: &Name) -> Option<&Term> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, value)| value)
    }

    /// Fills the holes that are bound.
    pub fn fill(&self, term: &Term) -> Term {
        term.rewritten(&mut |part| {
            let Head::Hole(name) = &part.head else { return None };
            let arguments =
                part.arguments.iter().enumerate().map(|(index, it)| (index.to_string().into(), self.fill(it)));
            Some(Self(arguments.collect()).fill(self.get(name)?))
        })
    }
}

impl Difference {
    /// The one name that has to change, if that is all.
    pub fn is_renaming(&self) -> bool {
        let Self { found, wanted, .. } = self;
        let is_symbolic = |term: &Term| term.name().ends_with(|last: char| !last.is_alphanumeric() && last != '\'');
        found.place.function.is_some()
            && found.arguments == wanted.arguments
            && !found.name().is_empty()
            && !wanted.name().is_empty()
            && is_symbolic(found) == is_symbolic(wanted)
    }

    /// Widens a difference in an argument to its parent, if it is written nowhere by itself.
    pub fn within(self, parent: &Term, index: usize) -> Self {
        if self.found.place.whole.is_some() || self.is_renaming() {
            return self;
        }
        let mut arguments = parent.arguments.clone();
        arguments[index] = self.wanted;
        Self { found: parent.clone(), wanted: parent.with(arguments), role: self.role }
    }
}

impl Setting<'_> {
    pub fn compare(self, plan: &Term, found: &Term, bindings: &Bindings) -> Comparison {
        if let Head::Hole(name) = &plan.head {
            return self.hole(name, plan, found, bindings);
        }
        let opened =
            |term: &Term| constructor(self.known, term).map(|con| Term { role: term.role, ..con.opened(term) });
        if plan == found || plan.head != found.head && self.are_equal(plan, found, [opened(plan), opened(found)]) {
            return Comparison { bindings: bindings.clone(), agreed: weight(plan), difference: None };
        }
        let mut ways: Vec<_> = arrangements(plan).iter().filter_map(|it| self.arguments(it, found, bindings)).collect();
        if let (Head::Con(_), Some(spelt)) = (&plan.head, opened(found)) {
            ways.extend(self.arguments(plan, &Term { place: found.place, ..spelt }, bindings));
        }
        // The first of the best, since the plan's own arrangement comes first.
        let best = ways.into_iter().rev().max_by_key(|way| (way.difference.is_none(), way.agreed));
        best.unwrap_or_else(|| {
            let kept = found.parts().filter(|part| !part.arguments.is_empty() && plan.parts().any(|it| it == *part));
            Comparison { agreed: kept.map(weight).max().unwrap_or(0), ..whole(plan, found, bindings.clone()) }
        })
    }

    /// Whether the conditions make two different terms equal.
    fn are_equal(self, plan: &Term, found: &Term, opened: [Option<Term>; 2]) -> bool {
        opened[0].as_ref().unwrap_or(plan) == opened[1].as_ref().unwrap_or(found)
            || self.known.iter().any(|it| it.sides().is_some())
                && implies(self.known, &Condition::comparing(plan, found, EQUAL))
    }

    fn arguments(self, plan: &Term, found: &Term, bindings: &Bindings) -> Option<Comparison> {
        let is_renamed = plan.head != found.head;
        let are_names = !plan.name().is_empty() && !found.name().is_empty() && !plan.arguments.is_empty();
        if plan.arguments.len() != found.arguments.len() || is_renamed && !are_names {
            return None;
        }
        let mut all = Comparison { bindings: bindings.clone(), agreed: i32::from(!is_renamed), difference: None };
        let (mut differing, mut wanted) = (0, found.arguments.clone());
        for (index, (part, there)) in plan.arguments.iter().zip(&found.arguments).enumerate() {
            let Comparison { bindings, agreed, difference } = self.compare(part, there, &all.bindings);
            (all.bindings, all.agreed) = (bindings, all.agreed + agreed);
            if let Some(difference) = difference {
                (differing, wanted[index]) = (differing + 1, part.clone());
                all.difference = Some(difference.within(found, index));
            }
        }
        // A field is only a step on the way to a variable, which has to change as a whole.
        if is_renamed || differing > 1 || differing == 1 && matches!(plan.head, Head::Field(..)) {
            let wanted = Term::new(plan.head.clone(), wanted);
            all.difference = Some(Difference { found: found.clone(), wanted, role: plan.role });
        }
        (!is_renamed || differing == 0).then_some(all)
    }

    fn hole(self, name: &Name, plan: &Term, found: &Term, bindings: &Bindings) -> Comparison {
        if bindings.get(name).is_some() {
            let filled = bindings.fill(plan).rewritten(&mut |part| Some(with_role(part, plan.role)));
            return Comparison { agreed: 0, ..self.compare(&filled, found, bindings) };
        }
        let mut all = Comparison { bindings: bindings.clone(), ..Comparison::default() };
        let (mut is_used, mut is_stray) = (vec![false; plan.arguments.len()], false);
        let value = found.rewritten(&mut |part| {
            let ways = plan.arguments.iter().map(|it| (it, self.compare(it, part, &all.bindings))).enumerate();
            let is_near = |it: &Term| it.head == Head::Recur && part.head == Head::Recur && all.difference.is_none();
            let near = ways.filter(|(_, (it, way))| way.difference.is_none() || is_near(it));
            let Some((index, (_, way))) =
                near.min_by_key(|(index, (_, way))| (way.difference.is_some(), is_used[*index]))
            else {
                is_stray |= !plan.arguments.is_empty()
                    && (part.head == Head::Recur
                        || matches!(part.head, Head::Parameter(index) if self.parameters.contains(&index)));
                return None;
            };
            is_used[index] = true;
            (all.bindings, all.agreed) = (way.bindings, all.agreed + way.agreed);
            all.difference = all.difference.take().or(way.difference);
            Some(Term::leaf(Head::Hole(index.to_string().into())))
        });
        let drops_a_call = plan.arguments.iter().zip(is_used).any(|(it, is_used)| it.head == Head::Recur && !is_used);
        if is_stray || drops_a_call {
            return whole(plan, found, bindings.clone());
        }
        all.bindings.0.push((name.clone(), value));
        all
    }
}

fn with_role(term: &Term, role: &'static str) -> Term {
    Term { role, arguments: term.arguments.iter().map(|part| with_role(part, role)).collect(), ..term.clone() }
}

fn whole(plan: &Term, found: &Term, bindings: Bindings) -> Comparison {
    let difference = Difference { found: found.clone(), wanted: plan.clone(), role: plan.role };
    Comparison { bindings, agreed: 0, difference: Some(difference) }
}

/// How many fixed parts a term has. A part of a parameter counts as one.
pub fn weight(term: &Term) -> i32 {
    term.parts()
        .filter(|part| !matches!(part.head, Head::Hole(_) | Head::Field(..) | Head::Chain | Head::Input))
        .count() as i32
}

/// The ways to write a term by reordering the operands of its operator, the given one first.
fn arrangements(term: &Term) -> Vec<Term> {
    let mut all = vec![term.clone()];
    let [left, right] = &term.arguments[..] else { return all };
    let pair = |name: &str, one: &Term, other: &Term| Term {
        role: term.role,
        place: Place::default(),
        ..Term::call(name, vec![one.clone(), other.clone()])
    };
    let name = term.name();
    if let Some((_, allowed)) = COMPARISONS.iter().find(|(other, _)| *other == name) {
        let mirrored = COMPARISONS.iter().filter(|(_, other)| *other == mirror(*allowed));
        all.extend(mirrored.map(|(name, _)| pair(name, right, left)));
    } else if ["+", "*", "&&", "||", "max", "min"].contains(&name) {
        all.push(pair(name, right, left));
        if let (true, [first, second]) = (left.head == term.head, &left.arguments[..]) {
            all.push(pair(name, &pair(name, first, right), second));
            all.push(pair(name, &pair(name, second, right), first));
        }
    }
    all
}
