//! Tracing and stepping never change a result, on seeded random programs.

use fastrand::Rng;
use faultline_engine::Engine;
use faultline_library::snapshot;
use faultline_report::{Inquiry, Job, Method, Outcome, Panel, Part, Report, Row, Source, SourceFile, TestLine, View};

const PROGRAMS: u64 = 300;
const FUNCTIONS: usize = 4;
const MOST_STEPS_CHECKED: u32 = 25;

/// Writes well-typed expressions. Function `k` calls only earlier ones, and itself on a shorter list.
struct Writer {
    rng: Rng,
    function: usize,
    numbers: Vec<String>,
    lists: Vec<String>,
}

impl Writer {
    /// Fills in a form: `N` is a number, `L` a list, `F` an earlier function, and `V` a new variable, which `B` can use.
    fn fill(&mut self, forms: &[&str], depth: u32) -> String {
        let (form, variable) = (self.rng.choice(forms).unwrap(), format!("v{depth}"));
        let part = |mark| match mark {
            'N' => self.number(depth - 1),
            'L' => self.list(depth - 1),
            'F' if self.function == 0 => "(\\n ns -> n + length ns)".into(),
            'F' => format!("f{}", self.rng.usize(..self.function)),
            'V' => variable.clone(),
            'B' => {
                self.numbers.push(variable.clone());
                let body = self.number(depth - 1);
                self.numbers.pop();
                body
            }
            other => other.into(),
        };
        format!("({})", form.chars().map(part).collect::<String>())
    }

    fn number(&mut self, depth: u32) -> String {
        let forms = [
            "N + N",
            "N - N",
            "N `div` N",
            "F N L",
            "F N L",
            "head L",
            "sum L",
            "length L",
            "fst (N, N)",
            "const N (undefined :: ())",
            "if N < N then N else N",
            "case L of {[] -> N; V : _ -> B}",
            "let V = N in B",
            "let (V, _) = (N, N) in B",
            "(\\V -> B) N",
            "foldr (\\V r -> B - r) N L",
            "N `seq` N",
            "(abs . flip F L) N",
        ];
        match self.rng.u8(..5) {
            2.. if depth > 0 => self.fill(&forms, depth),
            0 => self.rng.u8(..6).to_string(),
            _ => self.rng.choice(&self.numbers).unwrap().clone(),
        }
    }

    fn list(&mut self, depth: u32) -> String {
        let forms = [
            "[N, N]",
            "N : L",
            "L ++ L",
            "map (\\V -> B) L",
            "map (`F` L) L",
            "filter (> N) L",
            "[B | V <- L, even V]",
            "take 2 [N ..]",
            "take 3 (iterate (+ N) N)",
            "reverse L",
        ];
        let forms = forms.into_iter().filter(|form| self.function > 0 || !form.contains('F')).collect::<Vec<_>>();
        if depth > 0 && self.rng.bool() {
            self.fill(&forms, depth)
        } else {
            self.rng.choice(&self.lists).unwrap().clone()
        }
    }
}

fn program(seed: u64) -> String {
    let mut writer = Writer { rng: Rng::with_seed(seed), function: 0, numbers: Vec::new(), lists: Vec::new() };
    let function = |k| {
        (writer.function, writer.numbers, writer.lists) = (k, vec!["a".into()], vec!["[a]".into()]);
        let base = writer.number(2);
        writer.numbers.extend(["x".into(), format!("(f{k} x xs)")]);
        writer.lists.push("xs".into());
        let [guard, first, second] = [1, 3, 3].map(|depth| writer.number(depth));
        format!(
            "f{k} :: Int -> [Int] -> Int\nf{k} a [] = {base}\nf{k} a (x : xs)\n  | {guard} > 2 = {first}\n  | otherwise = {second}\n"
        )
    };
    (0..FUNCTIONS).map(function).collect()
}

fn run(engine: &mut Engine, text: &str, tests: &[String]) -> Report {
    let files = vec![SourceFile { name: "M.hs".into(), text: text.into(), ..SourceFile::default() }];
    let tests = tests.iter().map(|text| TestLine { text: text.clone(), ..TestLine::default() }).collect();
    engine.analyse(Job { files, tests, method: Method::Ochiai, ..Job::default() }, &snapshot)
}

fn code(row: &Row) -> String {
    row.parts
        .iter()
        .filter_map(|part| if let Part::Code(text) | Part::Focus(text) = part { Some(&**text) } else { None })
        .collect()
}

/// The latest state of the whole expression.
fn whole(panel: &Panel) -> Option<String> {
    let is_expression = |row: &&Row| row.depth == 0 && !matches!(row.parts[0], Part::Words(_));
    panel.rows.iter().rfind(is_expression).map(code)
}

#[test]
fn a_trace_ends_as_the_run_does_and_every_step_has_the_same_value() {
    let (mut engine, mut crashes, mut steps_checked) = (Engine::new(), 0, 0);
    for seed in 0..PROGRAMS {
        let (text, call) = (program(seed), format!("f{} {} [3,1]", FUNCTIONS - 1, seed % 5));
        let test = run(&mut engine, &text, std::slice::from_ref(&call)).tests.remove(0);
        let mut ask = |view, state| engine.inquire(&Inquiry { view, test: 0, at: None, state });
        let (calls, end) = (ask(View::Calls, vec![0, 0]), ask(View::Steps, vec![u32::MAX]));
        if test.outcome == Outcome::DidNotFinish || test.outcome == Outcome::Looped {
            continue;
        }
        let value = test.actual.clone().filter(|_| test.outcome == Outcome::Unanswered);
        assert!(value.is_some() || test.outcome == Outcome::Crashed, "seed {seed}: {test:?}\n{text}");
        assert_eq!(
            code(&calls.rows[0]),
            format!("{call} = {}", value.as_deref().unwrap_or("⊥")),
            "seed {seed}\n{text}"
        );
        let Some(value) = value else {
            crashes += 1;
            continue;
        };
        if end.rows.last() == Some(&Row::saying("The test needs nothing more.")) {
            assert_eq!(whole(&end).as_ref(), Some(&value), "seed {seed}\n{text}");
        }
        let mut steps: Vec<_> =
            (0..MOST_STEPS_CHECKED).filter_map(|step| whole(&ask(View::Steps, vec![step]))).collect();
        steps.dedup();
        steps.retain(|step| !step.contains('…'));
        // A step that names a local variable, or has a part that was never evaluated, cannot stand alone.
        for step in run(&mut engine, &text, &steps)
            .tests
            .iter()
            .filter(|step| !matches!(step.outcome, Outcome::Blocked | Outcome::NotWritten))
        {
            assert_eq!(step.actual.as_ref(), Some(&value), "seed {seed}: {}\n{text}", step.name);
            steps_checked += 1;
        }
    }
    assert!(crashes > 0 && steps_checked > 3 * PROGRAMS, "{crashes} crashes, {steps_checked} steps");
}

#[test]
fn a_hidden_test_answers_no_question() {
    let text = "f 0 = 0\nf n = g n + f (n - 1)\ng n = n\n";
    let files = vec![SourceFile { name: "M.hs".into(), text: text.into(), ..SourceFile::default() }];
    let tests = ["f 1 == 2", "f 0 == 1", "g 1 == 1"].map(|text| TestLine { text: text.into(), ..TestLine::default() });
    let answered_by_tests = |hidden| {
        let mut engine = Engine::new();
        engine.analyse(Job { files: files.clone(), tests: tests.to_vec(), hidden, ..Job::default() }, &snapshot);
        let is_by_a_test =
            |row: &&Row| matches!(row.parts.last(), Some(Part::Words(said)) if said.ends_with("by a test."));
        engine.debug(0).0.rows.iter().filter(is_by_a_test).map(code).collect::<Vec<_>>()
    };
    assert!(answered_by_tests(Vec::new()).contains(&"f 0 = 0".into()));
    assert_eq!(answered_by_tests(vec![Source::TestLine(1), Source::TestLine(2)]), ["f 1 = 1"]);
}
