//! A reference solution as the oracle: generated inputs are run on both programs, and differences become tests.
//!
//! Invariant: an input on which the reference crashes or does not finish is outside the specification.

use faultline_edits::Loan;
use faultline_report::{Answer, Diagnostic, Job, Role, Source, TestLine};

use crate::lab::{Behaviour, Lab, file_errors};
use crate::version::Problem;
use crate::{Generated, inputs};

pub const INPUTS: usize = 160;
/// The steps that the reference gets for one input. The student's program may be slower, and gets more.
const BUDGET: u64 = 50_000;
const STUDENT_BUDGET: u64 = 20 * BUDGET;
/// How many tests are added for one function: that fail, and that pass.
const MOST_FAILING: usize = 3;
const MOST_PASSING: usize = 6;
const MOST_SHRINKS: usize = 12;
/// How far apart two fractions may be, as a share of their size, and still count as equal.
const ROUNDING: f64 = 1e-9;

/// One input, the reference's value for it, and whether the student's program gives another.
struct Comparison {
    input: String,
    expected: String,
    differs: bool,
}

/// For each function, the smallest input found on which the programs differ, and a few more of each sort.
pub async fn tests(lab: &mut Lab, job: &Job) -> Generated {
    let (Some(theirs), ours) = (reference_job(job), without_tests(job)) else { return Ok(Vec::new()) };
    let reference = lab.check(&theirs).await.map_err(|found| blame(job, &found))?;
    if !job.untyped && file_errors(&reference).next().is_some() {
        return Err(blame(job, &reference.diagnostics));
    }
    let (Ok(program), Some(module)) = (lab.check(&ours).await, reference.module_of(0)) else { return Ok(Vec::new()) };
    let exports = &reference.env.module(module.checked.module).exports.values;
    let inputs = inputs::texts(&inputs::generate(&program, job, INPUTS, &|name| exports.contains_key(name), &[]));
    let mut rest = compare(lab, &ours, &theirs, inputs).await;
    let mut tests = Vec::new();
    while let Some(function) = rest.first().map(|first| head(&first.input).to_string()) {
        let (mut failing, passing): (Vec<_>, Vec<_>) =
            rest.extract_if(.., |other| head(&other.input) == function).partition(|found| found.differs);
        if let Some(first) = failing.first_mut() {
            shrink(lab, &ours, &theirs, first).await;
        }
        for Comparison { input, expected, .. } in spread(failing, MOST_FAILING).chain(spread(passing, MOST_PASSING)) {
            tests.push(TestLine { text: input, answer: Answer::Right(Some(expected)), group: None });
        }
    }
    Ok(tests)
}

/// Finds what the reference gives for the inputs that candidate fixes are run on.
pub async fn prepare(lab: &mut Lab, problem: &mut Problem) {
    if let Some(theirs) = reference_job(&problem.job) {
        problem.expected = lab.behaviours(&theirs, &inputs::texts(&problem.inputs), BUDGET).await.unwrap_or_default();
        if let (Ok(reference), Ok(program)) = (lab.check(&theirs).await, lab.check(&without_tests(&problem.job)).await)
        {
            problem.loan = Loan::new(&reference, &program);
        }
        problem.input_budget = problem.input_budget.max(4 * BUDGET);
    }
}

pub fn differs(expected: &Behaviour, actual: &Behaviour) -> bool {
    match (expected, actual) {
        (Behaviour::Value(expected), Behaviour::Value(actual)) => !is_near(expected, actual),
        (Behaviour::Value(_), Behaviour::Crash | Behaviour::Endless) => true,
        _ => false,
    }
}

/// Whether two shown values are equal but for rounding, which depends on the order of a calculation.
fn is_near(one: &str, other: &str) -> bool {
    let [one, other] =
        [one, other].map(|text| text.split_inclusive([' ', ',', '(', ')', '[', ']', '}']).collect::<Vec<_>>());
    let fraction = |part: &str| {
        part.trim_end_matches([' ', ',', ')', ']', '}']).parse::<f64>().ok().filter(|_| part.contains('.'))
    };
    let is_near = |(one, other): (&&str, &&str)| {
        one == other
            || fraction(one).zip(fraction(other)).is_some_and(|(a, b)| (a - b).abs() <= ROUNDING * a.abs().max(1.0))
    };
    one.len() == other.len() && one.iter().zip(&other).all(is_near)
}

/// The inputs that are inside the specification, the shortest first.
async fn compare(lab: &mut Lab, ours: &Job, theirs: &Job, inputs: Vec<String>) -> Vec<Comparison> {
    let expected = lab.behaviours(theirs, &inputs, BUDGET).await.unwrap_or_default();
    let (inputs, expected): (Vec<_>, Vec<_>) =
        inputs.into_iter().zip(expected).filter(|(_, it)| it.value().is_some()).unzip();
    let actual = lab.behaviours(ours, &inputs, STUDENT_BUDGET).await.unwrap_or_default();
    let comparison = |((input, expected), actual): ((String, Behaviour), Behaviour)| {
        let differs = differs(&expected, &actual);
        // A test compares exactly, so one that passes expects the student's own rounding.
        Some(Comparison { input, expected: if differs { expected } else { actual }.value()?.clone(), differs })
    };
    let mut found: Vec<_> = inputs.into_iter().zip(expected).zip(actual).filter_map(comparison).collect();
    found.sort_by(|one, other| inputs::size(&one.input).cmp(&inputs::size(&other.input)));
    found
}

async fn shrink(lab: &mut Lab, ours: &Job, theirs: &Job, found: &mut Comparison) {
    for _ in 0..MOST_SHRINKS {
        match compare(lab, ours, theirs, inputs::smaller(&found.input)).await.into_iter().find(|other| other.differs) {
            Some(smaller) => *found = smaller,
            None => return,
        }
    }
}

/// The first of some comparisons, and others at even steps.
fn spread(all: Vec<Comparison>, most: usize) -> impl Iterator<Item = Comparison> {
    let step = (all.len() / most).max(1);
    all.into_iter().step_by(step).take(most)
}

fn head(input: &str) -> &str {
    faultline_edits::words(input).next().unwrap_or_default()
}

/// A job without its tests, but with the lines that define or import something for them.
fn without_tests(job: &Job) -> Job {
    let mut job = Job { inner_tests: false, ..job.clone() };
    job.files.retain(|file| file.role != Role::Tests);
    job.tests.retain(|test| ["let", "import"].contains(&head(&test.text)));
    job
}

fn reference_job(job: &Job) -> Option<Job> {
    let mut theirs = Job { allowed_imports: None, ..without_tests(job) };
    *theirs.files.first_mut()? = job.reference.clone()?;
    Some(theirs)
}

/// The reference is none of the job's files, so its first error is reported at the start of the module.
fn blame(job: &Job, found: &[Diagnostic]) -> Vec<Diagnostic> {
    let name = job.reference.as_ref().map_or("", |file| &file.name);
    let error = |error: &Diagnostic| Diagnostic {
        message: format!("the reference `{name}` does not compile: on line {}, {}", error.region.line, error.message),
        code: "reference".into(),
        region: faultline_report::Region { line: 1, column: 1, end_line: 1, end_column: 1 },
        labels: Vec::new(),
        help: None,
        ..error.clone()
    };
    found.iter().filter(|found| found.is_error && found.source == Source::File(0)).take(1).map(error).collect()
}

#[cfg(test)]
mod tests {
    use super::is_near;

    #[test]
    fn only_fractions_may_differ_by_rounding() {
        assert!(is_near("(0.30000000000000004,[1.0])", "(0.3,[1.0])"));
        assert!(!is_near("0.31", "0.3"));
        assert!(!is_near("100000000000001", "100000000000000"));
    }
}
