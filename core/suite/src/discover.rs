//! Finding a job's tests: its test lines, the tests inside its first file, and its test modules.

use faultline_program::{Entry, Line, Program, Sources};
use faultline_report::{Answer, Job, Outcome, Role, Source, TestKind};
use faultline_syntax::ast::{self, DeclKind};
use faultline_types::TestShape;
use faultline_types::hir::TestForm;

use crate::{Case, Oracle, Target, doctest};

/// The lines to compile, and what each is for.
#[derive(Default)]
pub struct Plan {
    pub lines: Vec<Line>,
    purposes: Vec<Purpose>,
}

pub(crate) enum Purpose {
    Test {
        group: Option<String>,
        oracle: Oracle,
    },
    /// It submits tests to a framework.
    Main,
    /// A definition in a comment, which is no test.
    Setup,
}

/// A test, or a module's `main` whose tests are still to be listed.
pub(crate) enum Found {
    Case(Case),
    Main(Case),
}

pub fn plan(job: &Job, sources: &Sources) -> Plan {
    let mut plan = Plan::default();
    for (index, test) in job.tests.iter().enumerate().filter(|_| !job.files.is_empty()) {
        let form = if test.answer == Answer::None { TestForm::Judged } else { TestForm::Shown };
        let line = Line {
            text: test.text.clone(),
            inside: 0,
            source: Source::TestLine(index),
            span: None,
            form,
            given: Vec::new(),
        };
        plan.add(line, Purpose::Test { group: test.group.clone(), oracle: Oracle::Answer(test.answer.clone()) });
    }
    for (file, module) in sources.modules.iter().enumerate() {
        let is_test_module = job.files[file].role == Role::Tests;
        if !(is_test_module || file == 0 && job.inner_tests) {
            continue;
        }
        let main = entry_point(module, is_test_module);
        doctest::find(&sources.texts[file], module, file, &mut plan);
        for name in functions(module).filter(|name| name.name.starts_with("prop_") && main.is_none()) {
            let line = Line {
                text: name.name.to_string(),
                inside: file,
                source: Source::File(file),
                span: Some(name.span),
                form: TestForm::Judged,
                given: Vec::new(),
            };
            plan.add(line, Purpose::Test { group: None, oracle: Oracle::Answer(Answer::None) });
        }
        for (text, span) in main.into_iter().flatten() {
            let line = Line {
                text,
                inside: file,
                source: Source::File(file),
                span: Some(span),
                form: TestForm::Action,
                given: Vec::new(),
            };
            plan.add(line, Purpose::Main);
        }
    }
    plan
}

fn functions(module: &ast::Module) -> impl Iterator<Item = &ast::Ident> {
    module.decls.iter().filter_map(|decl| if let DeclKind::Function(name, _) = &decl.kind { Some(name) } else { None })
}

/// The lines that hand a module's tests to their framework: `main`, or else the framework's runner on its usual name.
fn entry_point(module: &ast::Module, is_test_module: bool) -> Option<Vec<(String, faultline_syntax::Span)>> {
    const RUNNERS: [(&str, &str, &str); 3] =
        [("Test.Hspec", "hspec", "spec"), ("Test.Tasty", "defaultMain", "tests"), ("Test.HUnit", "runTestTT", "tests")];
    let defined = |wanted: &str| functions(module).find(|name| name.name == wanted).map(|name| name.span);
    let framework =
        RUNNERS.into_iter().find(|(name, ..)| module.imports.iter().any(|import| import.module.name == *name));
    if let Some(span) = defined("main").filter(|_| is_test_module || framework.is_some()) {
        return Some(vec![("main".into(), span)]);
    }
    let (library, runner, tests) = framework?;
    let span = defined(tests)?;
    Some(vec![(format!("import qualified {library}"), span), (format!("{library}.{runner} {tests}"), span)])
}

impl Plan {
    pub(crate) fn add(&mut self, line: Line, purpose: Purpose) {
        self.lines.push(line);
        self.purposes.push(purpose);
    }

    pub(crate) fn found(self, program: &Program) -> Vec<Found> {
        let found = |((line, purpose), entry): ((Line, Purpose), &Entry)| {
            let (target, shape) = match entry {
                Entry::Test(global, shape) => (Target::Line(*global), *shape),
                Entry::Broken(message) => {
                    (Target::Settled(Outcome::Blocked, format!("This test has an error: {message}.")), TestShape::Bool)
                }
                Entry::Type(answer) => (Target::Settled(Outcome::Skipped, answer.clone()), TestShape::Value),
                Entry::Definition if line.span.is_some() => return None,
                Entry::Definition => (
                    Target::Settled(Outcome::Skipped, "A definition, for the other tests to use.".into()),
                    TestShape::Value,
                ),
            };
            let case = |name, kind, group, oracle| Case { name, source: line.source, kind, group, target, oracle };
            let (group, oracle) = match purpose {
                Purpose::Test { group, oracle } => (group, oracle),
                Purpose::Main => {
                    return Some(Found::Main(case(
                        format!("{} in {}", line.text, program.texts[line.inside].name),
                        TestKind::Unit,
                        None,
                        Oracle::Itself,
                    )));
                }
                Purpose::Setup => return None,
            };
            let (kind, oracle) = match (shape, oracle) {
                (_, oracle @ Oracle::Text(_)) => (TestKind::Golden, oracle),
                (TestShape::Bool, _) => (TestKind::Unit, Oracle::Itself),
                (TestShape::Property, _) => (TestKind::Property, Oracle::Itself),
                (_, oracle) => (TestKind::Value, oracle),
            };
            Some(Found::Case(case(line.text, kind, group, oracle)))
        };
        self.lines.into_iter().zip(self.purposes).zip(&program.entries).filter_map(found).collect()
    }
}
