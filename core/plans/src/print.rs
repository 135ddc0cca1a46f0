//! Terms as source, in the student's own names and words.
//!
//! Invariant: what is printed stands in brackets unless it is one word, so it can go anywhere.

use faultline_edits::{margin, splice, words};
use faultline_syntax::{Span, is_operator};
use faultline_types::hir::ExprKind;

use crate::compare::Difference;
use crate::condition::{COMPARISONS, Condition, EQUAL, TRUE, constructor};
use crate::flow::{Code, Flow, Known};
use crate::term::{Constructor, Head, Term};

/// For values that the student has not named.
const SPARE_NAMES: [&str; 12] = ["x", "xs", "y", "ys", "rest", "value", "other", "first", "second", "third", "a", "b"];

pub struct Printer<'a> {
    code: Code<'a>,
    flow: &'a Flow<'a>,
    conditions: &'a [Condition],
    /// A wildcard has the name `_`.
    names: Vec<(Term, String, Span)>,
    /// Wildcards that have had to be named.
    changes: Vec<(Span, String)>,
    /// Whether the text goes where the student's own expressions still mean the same.
    quotes: bool,
}

impl<'a> Printer<'a> {
    pub fn new(code: Code<'a>, flow: &'a Flow<'a>, known: &'a Known) -> Self {
        let names = known.names.iter().map(|(value, span)| (value.clone(), code.slice(*span).into(), *span)).collect();
        Self { code, flow, conditions: &known.conditions, names, changes: Vec::new(), quotes: true }
    }

    /// The whole file after a change.
    pub fn source(mut self, span: Span, text: String) -> String {
        self.changes.push((span, text));
        splice(self.code.text, Span::new(0, self.code.text.len()), self.changes)
    }

    /// Where a difference is, and the whole file without it.
    pub fn mend(mut self, difference: &Difference, at_use: bool) -> Option<(Span, String)> {
        let Difference { found, wanted, .. } = difference;
        if difference.is_renaming() {
            let (span, name) = (found.place.function?, self.qualified(wanted.name()));
            let old = self.code.slice(span);
            let bare = old.trim_matches(['`', '(', ')']);
            return Some((found.place.whole.unwrap_or(span), self.source(span, old.replace(bare, &name))));
        }
        let span = found.place.alias.filter(|_| at_use).or(found.place.whole)?;
        // A name cannot be used inside its own definition.
        self.names.retain(|(value, ..)| value.place.whole.is_none_or(|defined| !defined.contains(span)));
        let text = self.term(wanted)?;
        Some((span, self.source(span, text)))
    }

    pub fn term(&mut self, term: &Term) -> Option<String> {
        if let Some(text) = term.place.alias.or(term.place.whole).filter(|_| self.quotes).map(|it| self.code.slice(it))
        {
            return Some(if !is_atom(text) { format!("({text})") } else { text.into() });
        }
        if let Some(name) = self.named(term) {
            return Some(name);
        }
        match &term.head {
            Head::Name(name) => self.call(&self.qualified(name), &term.arguments),
            Head::Recur => self.call(&self.flow.name, &term.arguments),
            Head::Number(value) => Some(if *value < 0 { format!("({value})") } else { value.to_string() }),
            Head::Literal(text) => Some(text.to_string()),
            Head::Con(con) if term.arguments.len() == con.order.len() => {
                let fields: Vec<_> = con.order.iter().map(|index| term.arguments[*index].clone()).collect();
                let spine = || std::iter::successors(Some(term), |it| it.arguments.get(1).filter(|_| it.is_con(":")));
                if spine().last()?.is_con("[]") {
                    Some(format!("[{}]", self.all(spine().filter_map(|it| it.arguments.first()))?.join(", ")))
                } else if con.key.starts_with("(,") {
                    Some(format!("({})", self.all(&fields)?.join(", ")))
                } else {
                    self.call(&con.name, &fields)
                }
            }
            Head::Con(con) => self.call(&con.name, &term.arguments),
            Head::Field(key, index) if key == ":" => self.call(["head", "tail"][*index], &term.arguments),
            Head::Field(key, index) if key == "(,)" => self.call(["fst", "snd"][*index], &term.arguments),
            Head::Chain => Some(format!("({})", self.stages(&term.arguments[0])?.join(" . "))),
            Head::Parameter(index) => self.call(&self.parameter_name(*index)?, &term.arguments),
            Head::Field(..) | Head::Input | Head::Opaque(_) | Head::Hole(_) => None,
        }
    }

    /// The name of a parameter that is applied to something.
    fn parameter_name(&self, index: usize) -> Option<String> {
        let parameter = Term::leaf(Head::Parameter(index));
        self.names.iter().find(|(value, ..)| *value == parameter).map(|(_, name, _)| name.clone())
    }

    /// A variable for a value, or the pattern that took it apart.
    fn named(&mut self, term: &Term) -> Option<String> {
        let is_constant = matches!(term.head, Head::Number(_) | Head::Con(_)) && term.arguments.is_empty();
        let Some(index) = self.names.iter().rposition(|(value, ..)| value == term && !is_constant) else {
            return self.term(&self.spelt(term)?);
        };
        if self.names[index].1 == "_" {
            self.names[index].1 = self.spare_name(term)?;
            self.changes.push((self.names[index].2, self.names[index].1.clone()));
        }
        Some(self.names[index].1.clone())
    }

    /// A value put together again from the variables of the pattern that took it apart.
    fn spelt(&self, value: &Term) -> Option<Term> {
        let tuple = self.names.iter().find_map(|(part, ..)| match &part.head {
            Head::Field(key, _) if key.starts_with("(,") && part.arguments[0] == *value => {
                Some(Constructor::tuple(key.len() - 1))
            }
            _ => None,
        });
        let spelt = constructor(self.conditions, value).or(tuple.as_ref())?.opened(value);
        let is_bound = |field: &Term| self.names.iter().any(|it| it.0 == *field) || self.spelt(field).is_some();
        spelt.arguments.iter().all(is_bound).then_some(spelt)
    }

    /// The name that another clause has for a value, or else one that is free.
    fn spare_name(&self, value: &Term) -> Option<String> {
        let elsewhere = self.flow.paths.iter().flat_map(|path| &path.known.names).filter(|(other, _)| other == value);
        let is_unused = |name: &&str| !words(self.code.slice(self.flow.binding.span)).any(|word| word == *name);
        let mut names =
            elsewhere.map(|(_, span)| self.code.slice(*span)).chain(SPARE_NAMES.into_iter().filter(is_unused));
        names.find(|name| *name != "_" && self.names.iter().all(|(_, taken, _)| taken != name)).map(String::from)
    }

    fn all<'t>(&mut self, terms: impl IntoIterator<Item = &'t Term>) -> Option<Vec<String>> {
        terms.into_iter().map(|term| self.term(term)).collect()
    }

    pub fn call(&mut self, name: &str, arguments: &[Term]) -> Option<String> {
        let is_symbolic = is_operator(name) || name.ends_with('!');
        let function = if is_symbolic { format!("({name})") } else { name.into() };
        Some(match (name, &self.all(arguments)?[..]) {
            (_, []) => function,
            ("enumFrom", [from]) => format!("[{from} ..]"),
            ("enumFromTo", [from, to]) => format!("[{from} .. {to}]"),
            ("enumFromThenTo", [from, then, to]) => format!("[{from}, {then} .. {to}]"),
            ("div" | "mod" | "elem", [left, right]) => format!("({left} `{name}` {right})"),
            (":", [first, rest]) if self.code.text.contains(&format!(":{rest})")) => format!("({first}:{rest})"),
            (_, [left, right]) if is_symbolic => format!("({left} {name} {right})"),
            (_, arguments) => format!("({function} {})", arguments.join(" ")),
        })
    }

    /// The functions that a chain composes.
    fn stages(&mut self, body: &Term) -> Option<Vec<String>> {
        if body.head == Head::Input {
            return Some(Vec::new());
        }
        let position = body.arguments.iter().position(is_fed)?;
        let stage = match (&body.arguments[position + 1..], position) {
            ([], _) => self.term(&Term::new(body.head.clone(), body.arguments[..position].to_vec()))?,
            ([right], 0) if is_operator(body.name()) => format!("({} {})", body.name(), self.term(right)?),
            ([right], 0) if !body.name().is_empty() => format!("(`{}` {})", body.name(), self.term(right)?),
            _ => return None,
        };
        Some([vec![stage], self.stages(&body.arguments[position])?].concat())
    }

    /// A function of maps or sets, qualified as the student qualifies the others.
    fn qualified(&self, name: &str) -> String {
        let Some((home @ ("Map" | "Set"), bare)) = name.split_once('.') else { return name.into() };
        let sibling = self.code.checked.hir.exprs.values().find(|expr| {
            matches!(expr.kind, ExprKind::Global(id) if self.code.global(id).split_once('.').is_some_and(|it| it.0 == home))
        });
        let written = sibling.map_or("", |expr| self.code.slice(expr.span).trim_matches(['`', '(']));
        written.rfind('.').map_or(bare.into(), |dot| format!("{}{bare}", &written[..=dot]))
    }

    pub fn condition(&mut self, condition: &Condition) -> Option<String> {
        if let Some((left, right)) = condition.sides() {
            let (name, _) = COMPARISONS.iter().find(|(_, allowed)| *allowed == condition.allowed)?;
            return self.call(name, &[left.clone(), right.clone()]);
        }
        let (test, is_true) = match condition.family[0].key.as_str() {
            "False" => (condition.subject.clone(), condition.allowed == TRUE),
            "[]" => (Term::call("null", vec![condition.subject.clone()]), condition.allowed == 1),
            _ => return None,
        };
        self.term(&if is_true { test } else { Term::call("not", vec![test]) })
    }

    fn guards<'c>(&mut self, conditions: impl Iterator<Item = &'c Condition>) -> Option<String> {
        Some(conditions.map(|it| self.condition(it)).collect::<Option<Vec<_>>>()?.join(" && "))
    }

    /// The whole file with a new guard in front of the one at `before`.
    pub fn add_guard(mut self, before: Span, conditions: &[Condition], result: &Term) -> Option<String> {
        let text = format!("| {} = {}", self.guards(conditions.iter())?, self.term(result)?);
        Some(self.add_line(before, text))
    }

    /// The whole file with a new clause in front of the one at `before`.
    pub fn add_clause(mut self, before: Span, conditions: &'a [Condition], result: &Term) -> Option<String> {
        (self.conditions, self.names, self.quotes) = (conditions, Vec::new(), false);
        let is_pattern = |it: &Condition| it.is_structural() || literal(it, &|it| it.arguments.is_empty()).is_some();
        let guards = || conditions.iter().filter(|it| !is_pattern(it));
        let used: Vec<_> = guards().map(|it| &it.subject).chain([result]).collect();
        let parameters = (0..self.flow.arity()).map(|index| self.pattern(&Term::leaf(Head::Parameter(index)), &used));
        let mut text = parameters.collect::<Option<Vec<_>>>()?.join(" ");
        if guards().next().is_some() {
            text += &format!(" | {}", self.guards(guards())?);
        }
        let text = format!("{} {text} = {}", self.call(&self.flow.name, &[])?, self.term(result)?);
        Some(self.add_line(before, text))
    }

    fn add_line(self, before: Span, text: String) -> String {
        let text = format!("{text}\n{}", margin(self.code.text, before.start));
        self.source(Span { end: before.start, ..before }, text)
    }

    fn pattern(&mut self, value: &Term, used: &[&Term]) -> Option<String> {
        if let Some(number) = self.conditions.iter().find_map(|it| literal(it, &|it| it == value)) {
            self.names.push((value.clone(), number.to_string(), Span::default()));
            return Some(number.to_string());
        }
        let Some(con) = constructor(self.conditions, value) else {
            let is_inside =
                |part: &Term| part == value || matches!(part.head, Head::Parameter(_)) && part.head == value.head;
            if !used.iter().any(|term| term.parts().any(is_inside)) {
                return Some("_".into());
            }
            let name = self.spare_name(value)?;
            self.names.push((value.clone(), name.clone(), Span::default()));
            return Some(name);
        };
        let fields = con.order.iter().map(|index| self.pattern(&value.clone().field(&con.key, *index), used));
        Some(match &fields.collect::<Option<Vec<_>>>()?[..] {
            [] => con.name.to_string(),
            [only, end] if end == "[]" && con.key == ":" => format!("[{only}]"),
            [first, rest] if con.key == ":" => format!("({first}:{rest})"),
            fields => format!("({} {})", con.name, fields.join(" ")),
        })
    }
}

/// The number that a condition says a parameter is.
fn literal(condition: &Condition, is_wanted: &dyn Fn(&Term) -> bool) -> Option<i64> {
    let (left, right) = condition.sides().filter(|_| condition.allowed == EQUAL)?;
    right.number().filter(|number| *number >= 0 && matches!(left.head, Head::Parameter(_)) && is_wanted(left))
}

fn is_atom(text: &str) -> bool {
    words(text).next() == Some(text)
}

/// Whether a chain's input flows through a term.
fn is_fed(term: &Term) -> bool {
    term.head == Head::Input || term.head != Head::Chain && term.arguments.iter().any(is_fed)
}
