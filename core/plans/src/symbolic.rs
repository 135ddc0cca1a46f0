//! Broken preconditions that a function's paths show, whatever plan it follows.
//!
//! Invariant: a witness meets every condition of its path that can be worked out. Only running it shows the rest.

use faultline_edits::{exchange, splice};
use faultline_report::Flaw;
use faultline_syntax::Span;

use crate::condition::{Condition, EQUAL, GREATER, can_hold, implies};
use crate::flow::{Code, Flow, Known, Path};
use crate::print::Printer;
use crate::term::{Head, Term};
use crate::values::{calls, evaluate, holds};
use crate::{Hunch, Symptom, TELLING, TRAPPED};

/// How many recursive calls are followed before a recursion counts as endless.
const LONGEST_DESCENT: usize = 24;

/// The strength of an endless recursion, which says more than a slip does and less than a whole plan.
pub const ENDLESS: i32 = 5;

/// A library function that crashes on some arguments.
struct Partial {
    names: &'static [&'static str],
    /// Part of its message.
    message: &'static str,
    /// Its arguments, and the test for those on which it crashes, as Haskell.
    parameters: &'static str,
    crashes: &'static str,
    needs: &'static str,
}

const PARTIALS: [Partial; 6] = [
    Partial {
        names: &["head", "tail", "last", "init", "maximum", "minimum"],
        message: "empty",
        parameters: "a",
        crashes: "null a",
        needs: "a list with something in it, but an empty one",
    },
    Partial {
        names: &["foldr1", "foldl1", "maximumBy", "minimumBy"],
        message: "empty",
        parameters: "f a",
        crashes: "null a",
        needs: "a list with something in it, but an empty one",
    },
    Partial {
        names: &["fromJust"],
        message: "fromJust",
        parameters: "a",
        crashes: "null a",
        needs: "a `Just`, but `Nothing`",
    },
    Partial {
        names: &["!!"],
        message: "!!",
        parameters: "a b",
        crashes: "b < 0 || null (drop b a)",
        needs: "a position from 0 to one less than the list's length, but one outside that",
    },
    Partial {
        names: &["div", "mod", "quot", "rem", "divMod", "quotRem"],
        message: "divide by zero",
        parameters: "a b",
        crashes: "b == 0",
        needs: "a divisor other than zero, but zero",
    },
    Partial {
        names: &["Map.!"],
        message: "not an element",
        parameters: "a b",
        crashes: "null (QUALIFIER.lookup b a)",
        needs: "a key that is in the map, but a missing one",
    },
];

pub struct Evaluator<'a> {
    code: Code<'a>,
    flow: &'a Flow<'a>,
    calls: std::cell::OnceCell<Vec<Vec<Term>>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(code: Code<'a>, flow: &'a Flow<'a>) -> Self {
        Self { code, flow, calls: Default::default() }
    }

    fn calls(&self) -> &[Vec<Term>] {
        self.calls.get_or_init(|| calls(self.code, self.flow))
    }

    /// A call as source. A local function cannot be called from a test.
    fn witness(&self, call: &[Term]) -> Option<String> {
        self.code.checked.hir.locals[self.flow.binding.binds[0]].global.filter(|_| !call.is_empty())?;
        let text = Printer::new(self.code, self.flow, &Known::default()).call(&self.flow.name, call)?;
        Some(text[1..text.len() - 1].into())
    }

    fn witness_of(&self, conditions: &[Condition]) -> Option<String> {
        let meeting = |wanted| self.calls().iter().find(|call| holds(conditions, call) == wanted);
        self.witness(meeting(Some(true)).or_else(|| meeting(None))?)
    }

    /// `place` spells a span as a crash does.
    pub fn uncovered_cases(&self, place: &dyn Fn(Span) -> String) -> Vec<Hunch> {
        let mut hunches: Vec<Hunch> = Vec::new();
        for Path { known, result } in self.flow.paths.iter().chain(&self.flow.inner) {
            let Err(span) = *result else { continue };
            if can_hold(&known.conditions) && hunches.iter().all(|other| other.span != span) {
                let sentence = match span == self.flow.binding.body.span {
                    true => format!("`{}` is given a value that none of its cases covers.", self.flow.name),
                    false => "A value comes here that none of these cases covers.".into(),
                };
                let symptom = Symptom::Crash { message: format!("{}: Non-exhaustive", place(span)), trap: None };
                let witness = self.witness_of(&known.conditions);
                hunches.push(Hunch { witness, ..Hunch::new(Flaw::UncoveredCase, span, sentence, symptom) });
            }
        }
        hunches
    }

    pub fn partial_functions(&self) -> Vec<Hunch> {
        let (mut hunches, mut earlier): (Vec<Hunch>, _) = (Vec::new(), Vec::new());
        for (call, known) in
            self.flow.terms().flat_map(|(term, known)| term.parts().map(|part| (part, &known.conditions[..])))
        {
            let Some(name) = call.place.function else { continue };
            let function = match &call.head {
                Head::Field(key, index) if key == ":" => ["head", "tail"][*index],
                _ => call.name(),
            };
            let Some(partial) = PARTIALS.iter().find(|it| it.names.contains(&function)) else { continue };
            let (span, broken) = (call.place.whole.unwrap_or(name), breach(partial, call));
            let is_safe = broken.as_ref().is_some_and(|broken| {
                implies(known, &broken.opposite())
                    || broken.sides().is_some_and(|(divisor, _)| divisor.number() > Some(0))
            });
            if !is_safe && hunches.iter().all(|other| other.span != span) {
                let written = self.code.slice(name).trim_matches(['`', '(', ')']);
                let sentence = format!("`{written}` needs {} can come here.", partial.needs);
                let trap = Some(self.trap(partial, name, written));
                let symptom = Symptom::Crash { message: partial.message.into(), trap };
                // A witness is best if it does not crash somewhere else first.
                let witness = broken.clone().and_then(|broken| {
                    let here = [known, &[broken]].concat();
                    self.witness_of(&[&here[..], &earlier].concat()).or_else(|| self.witness_of(&here))
                });
                earlier.extend(broken.map(|broken| broken.opposite()));
                hunches.push(Hunch { witness, ..Hunch::new(Flaw::PartialFunction, span, sentence, symptom) });
            }
        }
        hunches
    }

    /// The whole file, with one use of a partial function crashing in a way that can be told from any other.
    fn trap(&self, partial: &Partial, span: Span, written: &str) -> String {
        let Partial { parameters, crashes, .. } = partial;
        let crashes = crashes.replace("QUALIFIER.", written.rfind('.').map_or("", |dot| &written[..=dot]));
        let (name, prefix, fixity) = match written.ends_with('!') {
            true => ("!?!?", "(!?!?)", "infixl 9 !?!?"),
            false => ("trap'", "trap'", "infixl 7 `trap'`"),
        };
        let text = self.code.text;
        let renamed =
            splice(text, Span::new(0, text.len()), vec![(span, self.code.slice(span).replace(written, name))]);
        let body = format!("if {crashes} then error {TRAPPED:?} else ({written}) {parameters}");
        format!("{renamed}\n{fixity}\n{prefix} {parameters} = {body}\n")
    }

    pub fn endless_recursions(&self) -> Vec<Hunch> {
        let mut hunches: Vec<Hunch> = Vec::new();
        for path in self.flow.paths.iter().filter(|path| can_hold(&path.known.conditions)) {
            for call in self.recursive_calls(path) {
                let Some(span) = call.place.whole.filter(|span| hunches.iter().all(|it| it.span != *span)) else {
                    continue;
                };
                let Some((fault, witness)) = self.endless(path, call) else { continue };
                let sentence = format!("This call of `{}` {fault}.", self.flow.name);
                let stopping = self.flow.paths.iter().filter(|path| self.recursive_calls(path).next().is_none());
                let exits = stopping.filter_map(|path| path.result.as_ref().ok()?.place.whole).collect();
                hunches.push(Hunch {
                    witness,
                    strength: ENDLESS,
                    ..Hunch::new(Flaw::EndlessRecursion, span, sentence, Symptom::Loop { exits })
                });
            }
        }
        hunches
    }

    fn recursive_calls(&self, path: &'a Path) -> impl Iterator<Item = &'a Term> {
        let arity = self.flow.arity();
        let parts = path.result.iter().flat_map(Term::parts);
        parts.filter(move |part| part.head == Head::Recur && part.arguments.len() == arity && arity > 0)
    }

    /// Why a recursive call may never end, and a witness.
    fn endless(&self, path: &Path, call: &Term) -> Option<(&'static str, Option<String>)> {
        let conditions = &path.known.conditions;
        let is_tested = |index: &usize| {
            conditions.iter().any(|it| it.subject.parts().any(|part| part.head == Head::Parameter(*index)))
        };
        if conditions.is_empty() {
            let fault = "is made whatever the arguments are, so there is no case in which the recursion stops";
            return Some((fault, self.witness_of(conditions)));
        }
        if (0..self.flow.arity()).filter(is_tested).all(|it| call.arguments[it] == Term::leaf(Head::Parameter(it))) {
            let fault = "passes on unchanged everything that decides when to stop, so the recursion never shrinks";
            return Some((fault, self.witness_of(conditions)));
        }
        let mut starts = self.calls().iter().filter(|start| holds(conditions, start) == Some(true));
        starts.find_map(|start| Some((self.descend(start, call)?, self.witness(start))))
    }

    /// Follows the recursion from some arguments, for as long as every test can be worked out.
    fn descend(&self, start: &[Term], call: &Term) -> Option<&'static str> {
        let mut seen = vec![start.to_vec()];
        for _ in 0..LONGEST_DESCENT {
            let now = seen.last()?;
            let path = self.flow.paths.iter().find(|path| holds(&path.known.conditions, now) == Some(true))?;
            let next = evaluate(self.recursive_calls(path).find(|other| *other == call)?, now);
            if next.parts().nth(10 * LONGEST_DESCENT).is_some() {
                return None;
            } else if seen.contains(&next.arguments) {
                return Some("can get the same arguments again, so the recursion does not always shrink");
            }
            seen.push(next.arguments);
        }
        let gaps = self.flow.conditions().filter(|it| it.allowed == EQUAL).filter_map(|it| {
            let (left, right) = it.sides()?;
            let gap = |call: &[Term]| evaluate(left, call).number()?.checked_sub(evaluate(right, call).number()?);
            Some((gap(start)?, gap(seen.last()?)?))
        });
        gaps.filter(|(first, last)| last.unsigned_abs() > first.unsigned_abs()).find_map(|(first, last)| {
            match (first.signum() == last.signum(), start.iter().any(|it| it.number().is_some_and(|it| it < 0))) {
                (false, _) => Some("can step over the base case, and then the recursion never stops"),
                (true, false) => Some("can move away from the base case, and then the recursion never stops"),
                (true, true) => None,
            }
        })
    }

    /// A last case that takes whatever is left is only caution, and is passed over.
    pub fn unreachable_cases(&self) -> Vec<Hunch> {
        let is_taken = |span: Span| {
            self.flow.paths.iter().any(|path| path.known.through.contains(&span) && can_hold(&path.known.conditions))
        };
        let mut hunches = Vec::new();
        let clauses = &self.flow.binding.body.clauses;
        let whole: Vec<_> =
            clauses.iter().map(|it| (it.span, it.bodies.iter().any(|body| is_taken(body.span)))).collect();
        let guards = clauses.iter().zip(&whole).filter(|(_, (_, is_taken))| *is_taken);
        let guards = guards.map(|(it, _)| it.bodies.iter().map(|body| (body.span, is_taken(body.span))).collect());
        for cases in guards.chain([whole.clone()]).collect::<Vec<Vec<_>>>() {
            for (index, (span, _)) in cases.iter().enumerate().filter(|(_, (_, is_taken))| !is_taken) {
                let sentence =
                    "This case is never reached: the cases before it already take every value that it would.";
                // Moving it up past each earlier case in turn finds the one that hides it.
                let mut text = self.code.text.to_string();
                let mut moved = *span;
                for (earlier, _) in cases[..index].iter().rev() {
                    text = splice(&text, Span::new(0, text.len()), exchange(&text, *earlier, moved));
                    moved = Span::new(earlier.start as usize, earlier.start as usize + span.range().len());
                    let hunch = Hunch::new(Flaw::UnreachableCase, *span, sentence.into(), Symptom::Gap);
                    hunches.push(Hunch { fix: Some(text.clone()), strength: TELLING, ..hunch });
                    if text.get(moved.range()) != Some(self.code.slice(*span)) {
                        break;
                    }
                }
            }
        }
        hunches
    }

    /// A list or any other structure may well be defined by itself, so only a value that needs itself at once counts.
    pub fn circular_value(&self) -> Option<Hunch> {
        fn needs_itself(term: &Term) -> bool {
            term.head == Head::Recur || !matches!(term.head, Head::Con(_)) && term.arguments.iter().any(needs_itself)
        }
        let sentence = format!("`{0}` is defined by itself: the `{0}` on the right is this one too.", self.flow.name);
        let is_circular = self.flow.arity() == 0 && self.flow.terms().any(|(term, _)| needs_itself(term));
        is_circular.then(|| Hunch::new(Flaw::CircularValue, self.flow.binding.span, sentence, Symptom::Knot))
    }
}

/// The condition under which a call crashes, where there is a simple one.
fn breach(partial: &Partial, call: &Term) -> Option<Condition> {
    let last = call.arguments.last().filter(|_| call.arguments.len() == partial.parameters.split(' ').count())?;
    match partial.message {
        "empty" => Some(Condition::of(&Term::call("null", vec![last.clone()]))),
        "divide by zero" => Some(Condition::comparing(last, &Term::leaf(Head::Number(0)), EQUAL)),
        "!!" => Some(Condition::comparing(last, &Term::call("length", call.arguments[..1].to_vec()), EQUAL | GREATER)),
        _ => None,
    }
}
