//! Guided debugging. The state is the user's answers so far: a call, then the place of its verdict in `VERDICTS`.

use faultline_machine::Look;
use faultline_report::{Answer, Inquiry, Outcome, Panel, Part, Region, Row, Suspect, TestKind, TestLine};
use faultline_types::hir::ExprKind;
use rustc_hash::FxHashMap;

use super::{counted, is_cut_short, notes, sentence, words};
use crate::log::RecordId;
use crate::outline::{self, binding_name};
use crate::print::{BRIEF, Printer};
use crate::search::{Search, Suspects, Verdict};
use crate::trace::{Equation, Trace};
use crate::{Subject, Tracer, reference};

const VERDICTS: [(Verdict, &str); 4] = [
    (Verdict::Right, "Right"),
    (Verdict::Wrong, "Wrong"),
    (Verdict::Unknown, "Not sure"),
    (Verdict::Trusted, "Trust this function"),
];
/// How much of each value a question may show. A call with more is not put to a person.
const ASKABLE: usize = 5 * BRIEF;
/// How many calls of one function are tried in vain before the rest are passed over too.
const MOST_PASSED_OVER: usize = 20;
/// How many answers may come from anyone but the user, and how many of the latest are listed.
const MOST_ANSWERS: usize = 200;
const MOST_LISTED: usize = 12;

pub struct Debugging {
    pub panel: Panel,
    /// The user's answers, as calls to run. Each is about the value that its call has now.
    pub answers: Vec<TestLine>,
    pub culprit: Option<Culprit>,
}

/// Where guided debugging ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Culprit {
    pub file: usize,
    /// The whole top-level definition, and the equation in it.
    pub function: Region,
    pub equation: Region,
    /// How many the user or the reference solution answered.
    pub questions: usize,
}

impl Debugging {
    pub fn refused(panel: Panel) -> Self {
        Self { panel, answers: Vec::new(), culprit: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Oracle {
    User,
    Test,
    Solution,
    /// The same call was answered before.
    Memory,
}

struct Session<'a> {
    subject: Subject<'a>,
    inquiry: &'a Inquiry,
    search: Search,
    answers: Vec<(RecordId, Verdict, Oracle)>,
    remembered: FxHashMap<String, Verdict>,
    passed_over: FxHashMap<Equation, usize>,
}

pub fn debug(
    tracer: &mut Tracer,
    subject: Subject,
    inquiry: &Inquiry,
    ranking: &[Suspect],
) -> Result<Debugging, Panel> {
    tracer.record(subject, inquiry.test, None)?;
    if !subject.runner.runs[inquiry.test].outcome.is_failure() {
        return Err(Panel::saying("Guided debugging starts from a test that fails."));
    }
    let (search, answers, remembered, passed_over) = Default::default();
    let mut session = Session { subject, inquiry, search, answers, remembered, passed_over };
    session.recall(tracer.trace(subject));
    loop {
        let suspects = session.search.suspects(tracer.trace(subject), ranking);
        let is_open = suspects.equations.len() > 1 && session.answers.len() < MOST_ANSWERS;
        let candidates = if is_open { session.search.candidates(&suspects) } else { Vec::new() };
        match candidates.into_iter().find_map(|call| Some((call, session.ask(tracer, call)?))) {
            Some((call, (_, Oracle::User))) => return Ok(session.question(tracer.trace(subject), call, &suspects)),
            Some((call, (verdict, oracle))) => session.learn(tracer.trace(subject), call, verdict, oracle),
            None => return Ok(session.conclusion(tracer.trace(subject), &suspects)),
        }
    }
}

impl Session<'_> {
    /// Starts from what the tests say of the test's own calls, and what the user has said.
    fn recall(&mut self, trace: Trace) {
        for &call in trace.children(None).iter().take(MOST_LISTED) {
            if let Some(verdict) = self.ask_tests(trace, call).filter(|_| self.search.wrong.is_none()) {
                self.learn(trace, call, verdict, Oracle::Test);
            }
        }
        for &[call, verdict] in self.inquiry.state.as_chunks().0 {
            if let (Some(_), Some((verdict, _))) = (trace.function(call), VERDICTS.get(verdict as usize)) {
                self.learn(trace, call, *verdict, Oracle::User);
            }
        }
    }

    fn learn(&mut self, trace: Trace, call: RecordId, verdict: Verdict, oracle: Oracle) {
        self.search.learn(trace, call, verdict);
        self.answers.push((call, verdict, oracle));
        self.remembered.extend(wording(trace, call).map(|text| (text, verdict)));
    }

    /// Who can judge a call, and unless that is the user, their verdict.
    fn ask(&mut self, tracer: &mut Tracer, call: RecordId) -> Option<(Verdict, Oracle)> {
        let trace = tracer.trace(self.subject);
        let equation = trace.equation(call).filter(|it| self.passed_over.get(it) < Some(&MOST_PASSED_OVER))?;
        let result = trace.machine().look(trace.log()[call].cell);
        let is_judgeable = (result != Look::Function || trace.uses(call).is_some())
            && !(result == Look::Running && is_cut_short(self.subject, trace, self.inquiry.test));
        let answer = is_judgeable.then(|| self.ask_each(tracer, call, equation)).flatten();
        if answer.is_none() {
            self.search.learn(tracer.trace(self.subject), call, Verdict::Unknown);
            *self.passed_over.entry(equation).or_default() += 1;
        }
        answer
    }

    /// Earlier answers, then the solution, then the tests, and without a solution the user.
    fn ask_each(&self, tracer: &mut Tracer, call: RecordId, equation: Equation) -> Option<(Verdict, Oracle)> {
        let trace = tracer.trace(self.subject);
        let wording = wording(trace, call);
        if let Some(verdict) = wording.as_ref().and_then(|text| self.remembered.get(text)) {
            return Some((*verdict, Oracle::Memory)).filter(|_| *verdict != Verdict::Unknown);
        }
        let tested = self.ask_tests(trace, call).map(|verdict| (verdict, Oracle::Test));
        let Some(solution) = &tracer.solution else {
            return tested.or(wording.map(|_| (Verdict::Unknown, Oracle::User)));
        };
        let Some(&function) = solution.0.get(&equation.function) else { return tested };
        let given: Vec<_> = trace.parameters(call).collect();
        let claims = match trace.uses(call) {
            Some(uses) => {
                uses.iter().map(|[argument, result]| ([&given[..], &[*argument]].concat(), *result)).collect()
            }
            None => vec![(given, trace.log()[call].cell)],
        };
        match reference::judge(&mut tracer.latest_mut().recording.machine, function, &claims) {
            Verdict::Unknown => tested,
            verdict => Some((verdict, Oracle::Solution)),
        }
    }

    /// The verdict of a test that is this very call. A hidden test keeps its verdict to itself.
    fn ask_tests(&self, trace: Trace, call: RecordId) -> Option<Verdict> {
        let mut printer = Printer::new(trace, ASKABLE);
        let (text, result) = (squeezed(&printer.call(call).text()), squeezed(&printer.result(call).text()));
        let (runner, is_top_level) = (self.subject.runner, is_top_level(trace, call));
        let tests = runner.cases.iter().zip(&runner.runs);
        tests.filter(|(case, _)| is_top_level && !self.subject.job.hidden.contains(&case.source)).find_map(
            |(case, run)| {
                let name = squeezed(&case.name);
                let rest = name.strip_prefix(&text)?;
                let is_about_it = match (case.kind, rest.strip_prefix("==")) {
                    (TestKind::Unit, Some(expected)) if run.outcome == Outcome::Pass => expected == result,
                    (TestKind::Unit, Some(expected)) => {
                        run.expected.as_deref().map(squeezed).as_deref() == Some(expected)
                    }
                    _ => rest.is_empty(),
                };
                match run.outcome {
                    Outcome::Pass if is_about_it => Some(Verdict::Right),
                    // The part that this run evaluated may not be the part that is wrong.
                    _ if !is_about_it || printer.has_blank && !std::ptr::eq(case, &runner.cases[self.inquiry.test]) => {
                        None
                    }
                    outcome => outcome.is_failure().then_some(Verdict::Wrong),
                }
            },
        )
    }

    fn question(&self, trace: Trace, call: RecordId, suspects: &Suspects) -> Debugging {
        let mut printer = Printer::new(trace, ASKABLE);
        let mut rows = self.history(trace);
        let (equation, given) = (printer.equation(call), given(trace, &mut printer, call));
        let mut parts = vec![words("Is "), Part::Focus(equation), words(" right")];
        parts.extend(given.into_iter().flat_map(|given| [words(", when "), Part::Code(given)]));
        parts.push(words("?"));
        rows.push(Row::new(0, parts));
        let answer =
            |code: usize| self.inquiry.link(VERDICTS[code].1, [&self.inquiry.state[..], &[call, code as u32]].concat());
        rows.push(Row::new(0, (0..VERDICTS.len()).map(answer).chain(self.undo()).collect()));
        rows.push(Row::saying(format!("{} could still be at fault.", counted(suspects.equations.len(), "equation"))));
        rows.extend(notes(self.subject, trace, self.inquiry.test, &printer));
        Debugging { panel: Panel { rows, ..Panel::default() }, answers: self.tests(trace), culprit: None }
    }

    fn undo(&self) -> Option<Part> {
        let earlier = self.inquiry.state.len().checked_sub(2)?;
        Some(self.inquiry.link("Undo", self.inquiry.state[..earlier].to_vec()))
    }

    fn history(&self, trace: Trace) -> Vec<Row> {
        let listed: Vec<_> = self.answers.iter().filter(|(.., oracle)| *oracle != Oracle::Memory).collect();
        let row = |(call, verdict, oracle): &&(RecordId, Verdict, Oracle)| {
            let said = match (oracle, verdict) {
                (_, Verdict::Unknown) => " is left open.",
                (_, Verdict::Trusted) => " is by a function that you trust.",
                (Oracle::Test, Verdict::Right) => " is right, by a test.",
                (Oracle::Test, _) => " is wrong, by a test.",
                (Oracle::Solution, Verdict::Right) => " is right, by the reference solution.",
                (Oracle::Solution, _) => " is wrong, by the reference solution.",
                (_, Verdict::Right) => " is right.",
                (_, Verdict::Wrong) => " is wrong.",
            };
            Row::new(0, vec![Part::Code(Printer::new(trace, BRIEF).equation(*call)), words(said)])
        };
        listed[listed.len().saturating_sub(MOST_LISTED)..].iter().map(row).collect()
    }

    fn conclusion(&self, trace: Trace, suspects: &Suspects) -> Debugging {
        let (program, mut rows) = (trace.program, self.history(trace));
        let equation = suspects.likeliest();
        let marked = equation.and_then(|equation| equation.region(program));
        rows.push(Row {
            depth: 0,
            parts: sentence(&verdict(trace, equation, suspects.equations.len())),
            region: marked,
        });
        let mut printer = Printer::new(trace, BRIEF);
        let witness = self.search.wrong.filter(|call| trace.equation(*call) == equation);
        if let Some(call) = witness.or_else(|| suspects.ids().find(|call| trace.equation(*call) == equation)) {
            rows.push(Row::new(1, vec![words("It gave "), Part::Code(printer.equation(call))]));
        }
        rows.extend(notes(self.subject, trace, self.inquiry.test, &printer));
        rows.extend(self.undo().map(|undo| Row::new(0, vec![undo])));
        let questions = self.answers.iter().filter(|(.., by)| matches!(by, Oracle::User | Oracle::Solution)).count();
        let culprit = equation.and_then(|equation| {
            let (file, hir, span) =
                (equation.function.file(program)?, equation.function.hir(program), equation.span(program));
            let [function, equation] =
                [hir.bindings[hir.definition_at(span)?].span, span].map(|it| program.texts[file].region(it));
            Some(Culprit { file, function, equation, questions })
        });
        Debugging { panel: Panel { rows, marked, tests: Vec::new() }, answers: self.tests(trace), culprit }
    }

    fn tests(&self, trace: Trace) -> Vec<TestLine> {
        let test =
            |&(call, verdict, oracle): &(RecordId, Verdict, Oracle)| {
                let mut printer = Printer::new(trace, ASKABLE);
                printer.result(call);
                // An answer about a part of a result says that the whole is wrong, but not that it is right.
                let answer = match verdict {
                    Verdict::Wrong => Answer::Wrong(None),
                    Verdict::Right if !printer.has_blank && !printer.has_crash && !printer.has_unfinished => {
                        Answer::Right(None)
                    }
                    _ => return None,
                };
                let mut printer = Printer::new(trace, ASKABLE);
                printer.blank = "undefined";
                let text = printer.call(call).text();
                (oracle == Oracle::User && is_top_level(trace, call) && trace.uses(call).is_none())
                    .then_some(TestLine { text, answer, group: None })
            };
        self.answers.iter().filter_map(test).collect()
    }
}

fn verdict(trace: Trace, equation: Option<Equation>, left: usize) -> String {
    let Some(equation) = equation else {
        return "No call of your functions is wrong, so look at the test itself, and at the types.".into();
    };
    let name = binding_name(trace.program, equation.function);
    match (equation.choice, left) {
        (None, 1) => format!("The fault is in `{name}`: none of its equations gives a result here."),
        (_, 1) => format!("The fault is in this equation of `{name}`, or in what let it be chosen."),
        _ => format!("No question can tell the last {left} equations apart. The likeliest is this one of `{name}`."),
    }
}

/// Code without the spaces that make no difference to it.
fn squeezed(code: &str) -> String {
    let is_word = |character: char| character.is_alphanumeric() || "_'.".contains(character);
    let (mut text, mut in_string, mut is_escaped, mut had_space) = (String::new(), false, false, false);
    for character in code.chars() {
        if character.is_whitespace() && !in_string {
            had_space = true;
            continue;
        }
        text.extend((had_space && text.ends_with(is_word) && is_word(character)).then_some(' '));
        in_string ^= character == '"' && !is_escaped && (in_string || !text.ends_with('\''));
        (is_escaped, had_space) = (character == '\\' && !is_escaped, false);
        text.push(character);
    }
    text
}

fn is_top_level(trace: Trace, call: RecordId) -> bool {
    trace.function(call).is_some_and(|at| outline::is_top_level(trace.program, at))
}

/// All that a person needs to judge a call, if that is short enough to show.
fn wording(trace: Trace, call: RecordId) -> Option<String> {
    let mut printer = Printer::new(trace, ASKABLE);
    let result = printer.result(call).text();
    let is_data = !printer.has_function;
    let text = format!(
        "{:?} {} {result} {:?}",
        trace.function(call),
        printer.call(call).text(),
        given(trace, &mut printer, call)
    );
    (is_data && !printer.is_cut).then_some(text)
}

/// The variables that a local function takes from around it.
fn given(trace: Trace, printer: &mut Printer, call: RecordId) -> Option<String> {
    let at = trace.function(call)?;
    let (hir, frame) = (at.hir(trace.program), trace.log()[call].frame);
    let (span, mut locals) = (hir.bindings[at.id].span, Vec::new());
    for (id, expr) in hir.exprs.iter().filter(|(_, expr)| span.contains(expr.span)) {
        if let ExprKind::Local(local) = expr.kind
            && !span.contains(hir.locals[local].span)
            && trace.outline.named(trace.program, at.to(id)).is_none()
            && !locals.contains(&local)
        {
            locals.push(local);
        }
    }
    let value = |local| {
        let (value, frame) = trace.log().variable(local, frame)?;
        let value = printer.whole(&(value, trace.variable_type(at.to(local), frame))).text();
        Some(format!("{} = {value}", hir.locals[local].name))
    };
    Some(locals.into_iter().filter_map(value).collect::<Vec<_>>().join(", ")).filter(|given| !given.is_empty())
}
