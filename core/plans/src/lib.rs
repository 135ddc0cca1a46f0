//! Near misses of the plans that beginners write, and broken preconditions, after Lutz (1984).
//!
//! Invariant: nothing is run, so all that comes out is hunches. Each says what a failing test would show if it were right.

mod compare;
mod condition;
mod flow;
mod library;
mod matching;
mod print;
mod slips;
mod symbolic;
mod term;
mod unused;
mod values;

use faultline_program::Program;
use faultline_report::Flaw;
use faultline_syntax::Span;
use rustc_hash::FxHashSet;

pub use library::Plan;

use flow::{Code, Flow};
use matching::Matcher;
use symbolic::Evaluator;

/// The message of a sprung trap.
pub const TRAPPED: &str = "the precondition is broken here";
/// The most definitions, local ones included, that are looked at.
const MOST_FUNCTIONS: usize = 200;
const TELLING: i32 = 8;

/// Something that may be wrong in a program's first file.
#[derive(Clone, Debug)]
pub struct Hunch {
    pub kind: Flaw,
    pub span: Span,
    pub sentence: String,
    pub plan: Option<&'static Plan>,
    pub symptom: Symptom,
    /// A call that should show the symptom.
    pub witness: Option<String>,
    /// The whole file, mended. It has more brackets than it needs, and may not compile.
    pub fix: Option<String>,
    /// How much of the code it accounts for.
    pub strength: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    /// A test fails after evaluating the span.
    Failure,
    /// A test fails, perhaps without evaluating the span.
    Gap,
    /// A test crashes with this in its message. If that does not tell the place, then with the file replaced by the trap
    /// it crashes with [`TRAPPED`].
    Crash { message: String, trap: Option<String> },
    /// A test evaluates the span over and over, and does not finish. It seldom evaluates the results at which the
    /// recursion stops.
    Loop { exits: Vec<Span> },
    /// A test evaluates the span and does not finish.
    Knot,
}

impl Hunch {
    fn new(kind: Flaw, span: Span, sentence: String, symptom: Symptom) -> Self {
        Self { kind, span, sentence, plan: None, symptom, witness: None, fix: None, strength: 0 }
    }

    /// Whether it rests on no more than an expression or two.
    pub fn is_slight(&self) -> bool {
        self.strength < symbolic::ENDLESS
    }

    /// Whether it accounts for so much code that a fix which gains only some of the failing tests is no luck.
    pub fn is_telling(&self) -> bool {
        self.strength >= TELLING
    }
}

/// The hunches about the first file, strongest first, and no two with one fix. `is_wanted` picks among the top-level
/// definitions, by their spans.
pub fn hunches(program: &Program, locked: &[String], is_wanted: &dyn Fn(Span) -> bool) -> Vec<Hunch> {
    let mut hunches = Vec::new();
    for (code, flow) in flows(program, locked, is_wanted) {
        let evaluator = Evaluator::new(code, &flow);
        let matchers = || library::plans(program).iter().map(|plan| Matcher { code, flow: &flow, plan });
        hunches.extend(matchers().flat_map(|matcher| matcher.near_misses()));
        hunches.extend(evaluator.unreachable_cases());
        hunches.extend(evaluator.circular_value());
        // Where a function follows a plan exactly, it is the plan's precondition that a caller breaks.
        for hunch in
            [evaluator.endless_recursions(), evaluator.uncovered_cases(&|span| program.texts[0].place(span))].concat()
        {
            hunches.push(Hunch { plan: matchers().find(Matcher::is_exact).map(|matcher| matcher.plan), ..hunch });
        }
        hunches.extend(evaluator.partial_functions());
        if code.checked.hir.locals[flow.binding.binds[0]].global.is_some() {
            hunches.extend(unused::unused_values(code, flow.binding.span));
        }
    }
    hunches.sort_by_key(|hunch| -hunch.strength);
    let mut seen = FxHashSet::default();
    let bare = |text: &str| text.replace(['(', ')', ' '], "");
    hunches.retain(|hunch| seen.insert((hunch.fix.as_deref().map(bare), hunch.fix.is_none().then_some(hunch.span))));
    hunches
}

/// Each text that a hunch proposes for the first file, likeliest first, with the span that it blames. None has been
/// compiled.
pub fn fixes(program: &Program, locked: &[String]) -> Vec<(Span, String)> {
    hunches(program, locked, &|_| true).into_iter().filter_map(|hunch| Some((hunch.span, hunch.fix?))).collect()
}

/// Locked, broken and unwritten definitions are left out.
fn flows<'a>(program: &'a Program, locked: &[String], is_wanted: &dyn Fn(Span) -> bool) -> Vec<(Code<'a>, Flow<'a>)> {
    let Some(module) = program.module_of(0) else { return Vec::new() };
    let (code, hir) =
        (Code { env: &program.env, checked: &module.checked, text: &program.texts[0].content }, &module.checked.hir);
    let definitions = hir.definitions().filter(|id| !hir.broken.contains(id)).map(|id| &hir.bindings[id]);
    let open = definitions.filter(|it| {
        !it.is_generated
            && is_wanted(it.span)
            && !it.binds.iter().any(|local| locked.iter().any(|name| *name == hir.locals[*local].name))
            && !hir.stubs.iter().any(|stub| it.span.contains(hir.exprs[*stub].span))
    });
    let inside = |outer: Span| hir.bindings.values().filter(move |it| outer.contains(it.span) && !it.is_generated);
    let functions = open.take(MOST_FUNCTIONS).flat_map(|it| inside(it.span)).take(MOST_FUNCTIONS);
    functions.filter_map(|binding| Some((code, Flow::of(code, binding)?))).collect()
}
