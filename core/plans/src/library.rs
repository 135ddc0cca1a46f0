//! The plans, read from their Haskell text. `docs/plans.md` has the format.
//!
//! Invariant: a plan's terms have roles and no places, so nothing of its text is ever taken for the student's.

use std::sync::OnceLock;

use faultline_ids::ModuleId;
use faultline_program::Program;
use faultline_syntax::Span;

use crate::condition::{Condition, can_hold};
use crate::flow::{Code, Flow};
use crate::slips::Slip;
use crate::term::{Head, Term};

const TEXT: &str = concat!(
    include_str!("../library/Lists.hs"),
    include_str!("../library/Ordering.hs"),
    include_str!("../library/Numbers.hs"),
    include_str!("../library/Trees.hs"),
    include_str!("../library/Recursion.hs"),
    include_str!("../library/Idioms.hs"),
);
const OPENING: &str = "-- plan: ";

#[derive(Debug)]
pub struct Plan {
    /// It follows "looks like".
    pub name: &'static str,
    pub about: &'static str,
    /// Its precondition.
    pub needs: &'static str,
    /// Its postcondition.
    pub gives: &'static str,
    pub(crate) variants: Vec<Variant>,
    pub(crate) slips: Vec<Slip>,
}

/// One way to write a plan as a function.
#[derive(Debug)]
pub struct Variant {
    pub arity: usize,
    pub paths: Vec<(Vec<Condition>, Term)>,
}

impl Plan {
    pub fn description(&self) -> String {
        format!("{} It needs {}, and gives {}.", self.about, self.needs, self.gives)
    }
}

/// The program only lends its Prelude, which is the same for all.
pub fn plans(program: &Program) -> &'static [Plan] {
    static PLANS: OnceLock<Vec<Plan>> = OnceLock::new();
    PLANS.get_or_init(|| read(program))
}

fn read(program: &Program) -> Vec<Plan> {
    let (mut env, (module, errors)) = (program.env.clone(), faultline_syntax::parse_module(TEXT, false));
    assert!(errors.is_empty(), "the plans do not parse: {errors:?}");
    let id = ModuleId(program.modules.last().map_or(0, |last| last.checked.module.0) + 1);
    let options = faultline_types::Options { untyped: true, ..Default::default() };
    let checked = faultline_types::check(&mut env, id, &module, &options);
    let (code, hir) = (Code { env: &env, checked: &checked, text: TEXT }, &checked.hir);
    let starts: Vec<_> = TEXT.match_indices(OPENING).map(|(start, _)| start).collect();
    let mut plans: Vec<_> = starts.iter().map(|start| heading(&TEXT[*start..])).collect();
    let mut bindings: Vec<_> = hir.top.iter().flat_map(|group| &group.bindings).map(|id| &hir.bindings[*id]).collect();
    bindings.sort_by_key(|binding| binding.span);
    for flow in bindings.into_iter().filter_map(|binding| Flow::of(code, binding)) {
        let plan = &mut plans[starts.partition_point(|start| *start < flow.binding.span.start as usize) - 1];
        match &flow.paths[0].result {
            Ok(list) if flow.arity() == 0 => plan.slips.extend(list.parts().filter_map(slip)),
            _ => plan.variants.push(variant(&flow)),
        }
    }
    plans
}

fn heading(text: &'static str) -> Plan {
    let field = |label: &str| {
        let mut lines = text.lines().take_while(|line| line.starts_with("--"));
        lines.find_map(|line| line.strip_prefix(label)).unwrap_or_else(|| panic!("a plan has no `{label}`"))
    };
    let [name, about, needs, gives] = [OPENING, "-- about: ", "-- needs: ", "-- gives: "].map(field);
    Plan { name, about, needs, gives, variants: Vec::new(), slips: Vec::new() }
}

fn variant(flow: &Flow) -> Variant {
    let condition = |condition: &Condition| Condition {
        subject: with_roles(&condition.subject, ""),
        role: condition.written.map_or("", |(span, _)| role(span)),
        written: None,
        ..condition.clone()
    };
    let possible = flow.paths.iter().filter(|path| can_hold(&path.known.conditions));
    let paths = possible.filter_map(|path| {
        Some((path.known.conditions.iter().map(condition).collect(), with_roles(path.result.as_ref().ok()?, "")))
    });
    Variant { arity: flow.arity(), paths: paths.collect() }
}

fn slip(term: &Term) -> Option<Slip> {
    let ("slip", [wrong, right]) = (term.name(), &term.arguments[..]) else { return None };
    Some(Slip { wrong: with_roles(wrong, ""), right: with_roles(right, ""), role: role(term.place.whole?) })
}

fn with_roles(term: &Term, outer: &'static str) -> Term {
    let role = term.place.alias.or(term.place.whole).map_or(outer, role);
    let arguments = term.arguments.iter().map(|part| with_roles(part, role)).collect();
    // Each `_` is a hole of its own.
    let head = match (&term.head, term.place.whole) {
        (Head::Hole(name), Some(span)) if name == "_" => Head::Hole(format!("_{}", span.start).into()),
        (head, _) => head.clone(),
    };
    Term { role, ..Term::new(head, arguments) }
}

/// The first comment after a part.
fn role(part: Span) -> &'static str {
    let is_comment = |line: &&str| line.contains("-- ") || line.contains("{- ");
    let line = TEXT[part.end as usize..].lines().find(is_comment).unwrap_or_default();
    let line = line.split_once("{- ").or(line.split_once("-- ")).map_or("", |(_, words)| words);
    line.split_once(" -}").map_or(line, |(words, _)| words)
}
