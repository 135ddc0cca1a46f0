//! Warnings about clauses that can never match and values that no clause matches.
//!
//! This is Maranget's usefulness check. A guard that may fail, a view and an overloaded literal count as matching
//! nothing for sure, so a clause is only ever called unreachable when it is.

use faultline_ids::ConId;
use faultline_syntax::Diagnostic;
use faultline_syntax::ast::Literal;

use crate::context::Context;
use crate::hir::{self, Clause, ExprKind, Match, MatchSort, PatternId, PatternKind, Stmt};
use crate::names::errors::standalone;
use crate::{Environment, Origin, types};

/// How many rows one check may look at. Past it there is no warning.
const EFFORT: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
enum Shape {
    Any,
    Con(ConId, Vec<Shape>),
    Literal(Literal),
    /// Matches some values, and we cannot tell which.
    Opaque,
}

pub fn check_matches(cx: &mut Context, hir: &hir::Module) {
    let functions = hir.bindings.values().filter(|binding| !binding.is_generated).map(|binding| &binding.body);
    let cases = hir.exprs.values().filter_map(|expr| match &expr.kind {
        ExprKind::Case(_, matching) | ExprKind::Lambda(matching)
            if expr.counted && matching.sort == MatchSort::Case =>
        {
            Some(matching)
        }
        _ => None,
    });
    let broken: Vec<_> = hir.broken.iter().map(|id| hir.bindings[*id].span).collect();
    cx.enter(Origin::Header);
    for matching in functions.chain(cases).filter(|matching| matching.arity > 0) {
        if !broken.iter().any(|span| span.contains(matching.span)) {
            check(cx.env, hir, matching).into_iter().for_each(|warning| cx.note(warning));
        }
    }
}

fn check(env: &Environment, hir: &hir::Module, matching: &Match) -> Vec<Diagnostic> {
    let mut search = Search { env, effort: EFFORT };
    let (mut sure, mut possible, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    let what = if matching.sort == MatchSort::Case { "alternative" } else { "equation" };
    for clause in &matching.clauses {
        let row: Vec<_> = clause.patterns.iter().map(|pattern| shape(hir, *pattern)).collect();
        if search.witness(&sure, &row).is_none() && search.effort > 0 {
            let message = format!("this {what} is never reached: the ones above it match everything that it does");
            warnings.push(Diagnostic::warning("unreachable", clause.span, message));
        }
        let always = clause.bodies.iter().position(|guarded| guarded.guards.iter().all(|guard| holds(env, hir, guard)));
        if let Some(guarded) = always.and_then(|index| clause.bodies.get(index + 1)) {
            warnings.push(Diagnostic::warning(
                "unreachable",
                guarded.span,
                "this guard is never reached: the one above always holds",
            ));
        }
        if always.is_some() {
            sure.push(row.clone());
        }
        possible.push(row);
    }
    let is_undecidable = |clause: &Clause| clause.patterns.iter().any(|pattern| is_special(env, hir, *pattern));
    if let Some(missing) = search.witness(&possible, &vec![Shape::Any; matching.arity])
        && search.effort > 0
        && let Some(first) = matching.clauses.first().filter(|_| !matching.clauses.iter().any(is_undecidable))
        && let Some(pattern) = first.patterns.first()
    {
        let name = if let MatchSort::Function(name) = &matching.sort { standalone(name) + " " } else { String::new() };
        let values: Vec<_> = missing.iter().map(|shape| show(env, shape, !name.is_empty())).collect();
        let message = format!("no {what} matches `{name}{}`", values.join(" "));
        let span = faultline_syntax::Span { start: first.span.start, end: hir.patterns[*pattern].span.end };
        warnings.push(Diagnostic::warning("missing-case", span, message));
    }
    warnings
}

fn holds(env: &Environment, hir: &hir::Module, guard: &Stmt) -> bool {
    match guard {
        Stmt::Let(_) => true,
        Stmt::Bind(pattern, _) => !hir.can_fail(env, *pattern),
        Stmt::Expr(condition) => match hir.exprs[hir.bare(*condition)].kind {
            ExprKind::Con(con) => con == ConId::TRUE,
            ExprKind::Global(global) => env.is_known(global, "otherwise"),
            _ => false,
        },
    }
}

/// Whether a pattern has a view or a GADT constructor, which can rule cases out in ways that this check cannot see.
fn is_special(env: &Environment, hir: &hir::Module, id: PatternId) -> bool {
    match &hir.patterns[id].kind {
        PatternKind::View(..) => true,
        PatternKind::Con(con, fields) => {
            env.con(*con).refines || fields.iter().any(|field| is_special(env, hir, *field))
        }
        PatternKind::As(_, inner) | PatternKind::Bang(inner) | PatternKind::Annotated(inner, _) => {
            is_special(env, hir, *inner)
        }
        _ => false,
    }
}

fn shape(hir: &hir::Module, id: PatternId) -> Shape {
    match &hir.patterns[id].kind {
        PatternKind::Wildcard | PatternKind::Var(_) | PatternKind::Lazy(_) => Shape::Any,
        PatternKind::As(_, inner) | PatternKind::Bang(inner) | PatternKind::Annotated(inner, _) => shape(hir, *inner),
        PatternKind::Con(con, fields) => Shape::Con(*con, fields.iter().map(|field| shape(hir, *field)).collect()),
        PatternKind::Literal(literal) => match &hir.exprs[*literal].kind {
            ExprKind::Literal(Literal::String(text)) => {
                let cons = |rest, code: &u32| Shape::Con(ConId::CONS, vec![Shape::Literal(Literal::Char(*code)), rest]);
                text.iter().rev().fold(Shape::Con(ConId::NIL, Vec::new()), cons)
            }
            ExprKind::Literal(literal) => Shape::Literal(literal.clone()),
            _ => Shape::Opaque,
        },
        PatternKind::View(..) | PatternKind::Error(_) => Shape::Opaque,
    }
}

struct Search<'a> {
    env: &'a Environment,
    effort: usize,
}

impl Search<'_> {
    /// Values that `wanted` matches and no row does.
    fn witness(&mut self, rows: &[Vec<Shape>], wanted: &[Shape]) -> Option<Vec<Shape>> {
        self.effort = self.effort.saturating_sub(rows.len() + 1);
        let Some((first, rest)) = wanted.split_first().filter(|_| !rows.is_empty() && self.effort > 0) else {
            return rows.is_empty().then(|| wanted.to_vec());
        };
        let used = |con: ConId| rows.iter().any(|row| matches!(row[0], Shape::Con(other, _) if other == con));
        let siblings = rows
            .iter()
            .find_map(|row| if let Shape::Con(con, _) = row[0] { Some(self.env.siblings(con)) } else { None });
        let blank = |con: ConId| Shape::Con(con, vec![Shape::Any; self.env.con(con).arity()]);
        let heads = match (first, siblings) {
            (Shape::Any, Some(siblings)) => match siblings.iter().find(|con| !used(**con)) {
                Some(absent) => vec![blank(*absent)],
                None => siblings.iter().map(|con| blank(*con)).collect(),
            },
            _ => vec![first.clone()],
        };
        heads.into_iter().find_map(|head| {
            let fields = if let Shape::Con(_, fields) = &head { &fields[..] } else { &[] };
            let specialise = |row: &Vec<Shape>| match (&row[0], &head) {
                (Shape::Any, _) => Some([&vec![Shape::Any; fields.len()], &row[1..]].concat()),
                (Shape::Con(con, own), Shape::Con(other, _)) if con == other => Some([own, &row[1..]].concat()),
                (Shape::Literal(_), _) if row[0] == head => Some(row[1..].to_vec()),
                _ => None,
            };
            let mut found =
                self.witness(&rows.iter().filter_map(specialise).collect::<Vec<_>>(), &[fields, rest].concat())?;
            let rest = found.split_off(fields.len());
            let head = if let Shape::Con(con, _) = head { Shape::Con(con, found) } else { head };
            Some([vec![head], rest].concat())
        })
    }
}

fn show(env: &Environment, shape: &Shape, is_argument: bool) -> String {
    let Shape::Con(con, fields) = shape else { return "_".into() };
    let info = env.con(*con);
    let each = |is_argument| fields.iter().map(move |field| show(env, field, is_argument)).collect::<Vec<_>>();
    let text = match fields.len() {
        0 => return info.name.to_string(),
        _ if types::is_tuple(info.owner) => return format!("({})", each(false).join(", ")),
        _ if *con == ConId::CONS => format!("{} : {}", show(env, &fields[0], true), show(env, &fields[1], false)),
        _ => format!("{} {}", standalone(&info.name), each(true).join(" ")),
    };
    if is_argument { format!("({text})") } else { text }
}
