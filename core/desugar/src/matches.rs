//! Match compilation: rows of nested patterns become simple cases joined by `Or`.
//!
//! Invariant: patterns are tried top to bottom and left to right, forcing no more than the Report says (3.17), and each
//! row's right side is translated once.

use faultline_ids::ConId;
use faultline_ski::term::{Literal, Pattern, Term, Var};
use faultline_syntax::ast;
use faultline_types::TypeShape;
use faultline_types::hir::{Clause, ExprId, ExprKind, Match, MatchSort, PatternId, PatternKind};
use rustc_hash::FxHashMap;

use crate::{Desugarer, apply, lambda};

/// Makes the right side of the row with this index, once its variables are bound.
type Bodies<'b, 'a> = &'b mut dyn FnMut(&mut Desugarer<'a>, usize) -> Term;

struct Row {
    index: usize,
    /// The next to match is last.
    patterns: Vec<PatternId>,
    /// Lazy patterns met so far, with their subjects.
    lazy: Vec<(PatternId, Var)>,
}

/// What a pattern asks of its subject first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Test {
    Nothing,
    Con(ConId),
    Int(i64),
    Char(u32),
    /// Something that cannot share a case with its neighbours.
    Alone,
}

impl<'a> Desugarer<'a> {
    pub(crate) fn function(&mut self, matching: &Match) -> Term {
        let parameters = self.fresh_many(matching.arity);
        let body = self.clauses(&parameters, matching);
        lambda(parameters, body)
    }

    pub(crate) fn case_of(&mut self, subjects: Vec<Term>, matching: &Match) -> Term {
        let names = self.fresh_many(subjects.len());
        let mut body = self.clauses(&names, matching);
        if let ([name], []) = (&names[..], &matching.clauses[..]) {
            body = self.force(*name, body);
        }
        names
            .into_iter()
            .zip(subjects)
            .rev()
            .fold(body, |body, (name, subject)| Term::Let(name, Box::new(subject), Box::new(body)))
    }

    fn clauses(&mut self, subjects: &[Var], matching: &Match) -> Term {
        let row = |(index, clause): (usize, &Clause)| Row {
            index,
            patterns: clause.patterns.iter().rev().copied().collect(),
            lazy: Vec::new(),
        };
        let rows = matching.clauses.iter().enumerate().map(row).collect();
        let term = self.rows(subjects, rows, &mut |this, index| this.right_side(&matching.clauses[index]));
        or(term, || {
            let message = match &matching.sort {
                MatchSort::Function(name) => format!("Non-exhaustive patterns in function {name}"),
                MatchSort::Lambda => "Non-exhaustive patterns in lambda".into(),
                MatchSort::Case => "Non-exhaustive patterns in case".into(),
                MatchSort::MultiIf => "Non-exhaustive guards in multi-way if".into(),
                MatchSort::RecordUpdate => "Non-exhaustive patterns in record update".into(),
            };
            self.failure(matching.span, &message)
        })
    }

    fn right_side(&mut self, clause: &Clause) -> Term {
        self.block(&clause.wheres, &mut |this| {
            first_of(clause.bodies.iter().map(|guarded| this.guards(&guarded.guards, guarded.body)).collect())
        })
    }

    /// Matches one pattern, and is `Fail` if it does not fit.
    pub(crate) fn single(&mut self, subject: Var, pattern: PatternId, body: &mut dyn FnMut(&mut Self) -> Term) -> Term {
        self.rows(&[subject], vec![Row { index: 0, patterns: vec![pattern], lazy: Vec::new() }], &mut |this, _| {
            body(this)
        })
    }

    fn rows(&mut self, subjects: &[Var], rows: Vec<Row>, bodies: Bodies<'_, 'a>) -> Term {
        let Some((&subject, rest)) = subjects.split_first() else {
            let finish = |row: Row| {
                let selectors: Vec<_> =
                    row.lazy.iter().flat_map(|(pattern, subject)| self.lazy_variables(*pattern, *subject)).collect();
                let body = bodies(self, row.index);
                selectors
                    .into_iter()
                    .rev()
                    .fold(body, |body, (name, value)| Term::Let(name, Box::new(value), Box::new(body)))
            };
            return first_of(rows.into_iter().map(finish).collect());
        };
        let mut blocks: Vec<Vec<(Test, PatternId, Row)>> = Vec::new();
        for mut row in rows {
            let (test, pattern) = self.first_test(&mut row, subject);
            let joins = |block: &&mut Vec<(Test, _, _)>| match (block[0].0, test) {
                (Test::Con(one), Test::Con(other)) => self.env.con(one).owner == self.env.con(other).owner,
                (first, _) => test != Test::Alone && std::mem::discriminant(&first) == std::mem::discriminant(&test),
            };
            match blocks.last_mut().filter(joins) {
                Some(block) => block.push((test, pattern, row)),
                None => blocks.push(vec![(test, pattern, row)]),
            }
        }
        let translate = |mut block: Vec<(Test, PatternId, Row)>| match block[0].0 {
            Test::Nothing => self.rows(rest, block.into_iter().map(|(_, _, row)| row).collect(), bodies),
            Test::Alone => {
                let (_, pattern, row) = block.remove(0);
                self.alone(pattern, subjects, row, bodies)
            }
            _ => self.switch(subject, rest, block, bodies),
        };
        first_of(blocks.into_iter().map(translate).collect())
    }

    /// Takes a row's next pattern, and binds its variables down to the first part that looks at the subject.
    fn first_test(&mut self, row: &mut Row, subject: Var) -> (Test, PatternId) {
        let mut id = row.patterns.pop().expect("a row has a pattern for each subject");
        loop {
            let test = match &self.hir.patterns[id].kind {
                PatternKind::Wildcard => Test::Nothing,
                PatternKind::Var(local) => {
                    self.scope.locals.insert(*local, subject);
                    Test::Nothing
                }
                PatternKind::Lazy(inner) => {
                    row.lazy.push((*inner, subject));
                    Test::Nothing
                }
                PatternKind::As(local, inner) => {
                    self.scope.locals.insert(*local, subject);
                    id = *inner;
                    continue;
                }
                PatternKind::Annotated(inner, _) => {
                    id = *inner;
                    continue;
                }
                PatternKind::Con(con, fields) => match self.env.ty(self.env.con(*con).owner).shape {
                    TypeShape::Newtype(_) => {
                        id = fields[0];
                        continue;
                    }
                    _ => Test::Con(*con),
                },
                PatternKind::Literal(literal) => self.literal_test(*literal),
                PatternKind::Bang(_) | PatternKind::View(..) | PatternKind::Error(_) => Test::Alone,
            };
            return (test, id);
        }
    }

    fn literal_test(&mut self, literal: ExprId) -> Test {
        if self.checked.untyped {
            return Test::Alone;
        }
        match self.expr(literal) {
            Term::Literal(Literal::Int(value)) => Test::Int(value),
            Term::Literal(Literal::Char(code)) => Test::Char(code),
            Term::Literal(Literal::String(text)) if text.is_empty() => Test::Con(ConId::NIL),
            _ => Test::Alone,
        }
    }

    /// One case for rows that all test the subject's constructor, or all compare it with a literal.
    fn switch(
        &mut self,
        subject: Var,
        rest: &[Var],
        block: Vec<(Test, PatternId, Row)>,
        bodies: Bodies<'_, 'a>,
    ) -> Term {
        let mut arms: Vec<(Pattern, Vec<Row>)> = Vec::new();
        let mut places = FxHashMap::default();
        for (test, id, mut row) in block {
            let place = *places.entry(test).or_insert(arms.len());
            if place == arms.len() {
                let pattern = match test {
                    Test::Con(con) => Pattern::Constructor(
                        self.constructor(con),
                        self.fresh_many(self.constructor(con).arity as usize),
                    ),
                    Test::Int(value) => Pattern::Int(value),
                    Test::Char(code) => Pattern::Char(code),
                    Test::Nothing | Test::Alone => unreachable!("such rows make blocks of their own"),
                };
                arms.push((pattern, Vec::new()));
            }
            if let (PatternKind::Con(_, fields), Pattern::Constructor(_, names)) =
                (&self.hir.patterns[id].kind, &arms[place].0)
            {
                let dictionaries = self.checked.inference.patterns.get(&id).into_iter().flatten();
                self.scope.dictionaries.extend(dictionaries.copied().zip(names.iter().copied()));
                row.patterns.extend(fields.iter().rev());
            }
            arms[place].1.push(row);
        }
        let is_complete =
            matches!(arms[0].0, Pattern::Constructor(constructor, _) if constructor.siblings as usize == arms.len());
        let branch = |(pattern, rows): (Pattern, Vec<Row>)| {
            let fields = match &pattern {
                Pattern::Constructor(constructor, names) => &names[self.env.con(constructor.id).scheme.context.len()..],
                _ => &[],
            };
            let body = self.rows(&[fields, rest].concat(), rows, bodies);
            (pattern, body)
        };
        let branches = arms.into_iter().map(branch).collect();
        self.case(Term::Var(subject), branches, (!is_complete).then_some(Term::Fail))
    }

    fn alone(&mut self, id: PatternId, subjects: &[Var], mut row: Row, bodies: Bodies<'_, 'a>) -> Term {
        let (subject, rest) = (subjects[0], &subjects[1..]);
        match &self.hir.patterns[id].kind {
            PatternKind::Bang(inner) => {
                row.patterns.push(*inner);
                let body = self.rows(subjects, vec![row], bodies);
                self.force(subject, body)
            }
            PatternKind::View(view, inner) => {
                row.patterns.push(*inner);
                let viewed = apply(self.expr(*view), vec![Term::Var(subject)]);
                self.named(viewed, |this, viewed| this.rows(&[&[viewed], rest].concat(), vec![row], bodies))
            }
            PatternKind::Literal(literal) => {
                let condition = apply(self.equality(id, *literal), vec![Term::Var(subject), self.expr(*literal)]);
                let body = self.rows(rest, vec![row], bodies);
                self.branch(condition, body, Term::Fail)
            }
            _ => Term::Halt(self.scope.site),
        }
    }

    fn equality(&mut self, pattern: PatternId, literal: ExprId) -> Term {
        let given = self.checked.inference.patterns.get(&pattern).map(|given| self.each_evidence(given).pop());
        let instance = |this: &Self| {
            let ty = faultline_types::Type::Con(this.number_type(literal)?);
            let instance =
                this.env.instances(this.env.known_class("Eq")?).iter().find(|instance| instance.head.args[0] == ty)?;
            Some(Term::Global(instance.dictionary)).filter(|_| !this.is_plain)
        };
        match (given, &self.hir.exprs[literal].kind) {
            (None, ExprKind::Literal(ast::Literal::String(_))) => self.known("stringEqual"),
            _ if self.is_plain => self.known_method("Eq", "==", None),
            (given, _) => self.known_method(
                "Eq",
                "==",
                given.flatten().or_else(|| instance(self)).or(Some(Term::Halt(self.scope.site))),
            ),
        }
    }
}

/// The first of the terms that does not fail.
fn first_of(terms: Vec<Term>) -> Term {
    terms.into_iter().rev().reduce(|rest, term| or(term, || rest)).unwrap_or(Term::Fail)
}

/// `Or`, left out when the first term cannot fail or fails in only one place.
pub(crate) fn or(mut first: Term, second: impl FnOnce() -> Term) -> Term {
    let mut failures = Vec::new();
    find_failures(&mut first, &mut failures);
    match &mut failures[..] {
        [] => {}
        [only] => **only = second(),
        _ => {
            return match second() {
                Term::Fail => first,
                second => Term::Or(Box::new(first), Box::new(second)),
            };
        }
    }
    first
}

fn find_failures<'t>(term: &'t mut Term, found: &mut Vec<&'t mut Term>) {
    match term {
        _ if found.len() > 1 => {}
        Term::Fail => found.push(term),
        Term::Let(_, _, body) | Term::LetRec(_, body) | Term::Or(_, body) => find_failures(body, found),
        Term::Case(case) => case
            .branches
            .iter_mut()
            .map(|(_, body)| body)
            .chain(&mut case.default)
            .for_each(|body| find_failures(body, found)),
        _ => {}
    }
}
