//! Finding a slip, which is an expression that is often written where another was meant.
//!
//! Two words let a slip speak of recursion in a function of any parameters. `again p a` stands for a recursive call that
//! passes `a` for the parameter `p`. `part x` stands for a part of a parameter that a recursive function uses outside its
//! recursive calls, and `onwards x` for the call on that part.

use crate::compare::{Bindings, Difference, Setting};
use crate::flow::Flow;
use crate::term::{Head, Term};

#[derive(Debug)]
pub struct Slip {
    pub wrong: Term,
    pub right: Term,
    pub role: &'static str,
}

impl Slip {
    pub fn is_about_recursion(&self) -> bool {
        ["again", "part"].contains(&self.wrong.name())
    }

    fn at(&self, term: &Term) -> Option<Difference> {
        let compare = |plan: &Term| Setting::default().compare(plan, term, &Bindings::default());
        let found = Some(compare(&self.wrong)).filter(|found| found.difference.is_none())?;
        compare(&found.bindings.fill(&self.right)).difference
    }
}

/// Each place in a term where a slip is made.
pub fn slips(flow: &Flow, slip: &Slip, term: &Term) -> Vec<Difference> {
    let parameter = |index| Term::leaf(Head::Parameter(index));
    let is_call = term.head == Head::Recur && term.arguments.len() == flow.arity();
    let is_comparison = |term: &Term| term.name().starts_with(['<', '>']);
    let mut all = Vec::new();
    match slip.wrong.name() {
        "again" if is_call => {
            let passed = term.arguments.iter().enumerate();
            all.extend(
                passed.filter_map(|(index, it)| slip.at(&Term::call("again", vec![parameter(index), it.clone()]))),
            );
        }
        "part" if is_call => return all,
        "part" if matches!(term.head, Head::Field(..)) => return Vec::from_iter(onwards(flow, slip, term)),
        // A definition without parameters leaves out the last argument.
        _ if slip.wrong.head == term.head && slip.wrong.arguments.len() == term.arguments.len() + 1 => {
            let arguments = [&term.arguments[..], &[Term::leaf(Head::Input)]].concat();
            all.extend(slip.at(&Term { arguments, ..term.clone() }));
        }
        _ if slip.wrong.head == term.head || is_comparison(&slip.wrong) && is_comparison(term) => {
            all.extend(slip.at(term))
        }
        _ => {}
    }
    for (index, part) in term.arguments.iter().enumerate() {
        all.extend(slips(flow, slip, part).into_iter().map(|it| it.within(term, index)));
    }
    all
}

fn onwards(flow: &Flow, slip: &Slip, part: &Term) -> Option<Difference> {
    let Head::Parameter(whole) = part.parts().find(|it| !matches!(it.head, Head::Field(..)))?.head else { return None };
    flow.terms().flat_map(|(term, _)| term.parts()).find(|it| it.head == Head::Recur)?;
    let argument = |index| if index == whole { part.clone() } else { Term::leaf(Head::Parameter(index)) };
    let difference = slip.at(&Term::call("part", vec![part.clone()]))?;
    let wanted = Term::new(Head::Recur, (0..flow.arity()).map(argument).collect());
    Some(Difference { found: part.clone(), wanted, ..difference })
}
