//! An expression on one line, with values in place of the variables that are bound outside it.

use faultline_machine::Look;
use faultline_syntax::Span;
use faultline_syntax::ast::{Associativity, Fixity, Literal};
use faultline_types::hir::{Clause, ExprId, ExprKind, Group, LocalId, Match, MatchSort, PatternId, PatternKind, Stmt};
use faultline_types::{Type, Value};

use super::Printer;
use super::shown::{ATOM, Shown, floating};
use super::value::tuple;
use crate::log::FrameId;
use crate::outline::{At, core, names};

#[derive(Clone, Copy)]
pub struct Scope {
    pub frame: FrameId,
    /// Inside code that has not started: its extent. The variables that it binds have no values yet.
    waiting: Option<Span>,
}

impl Scope {
    pub fn of(frame: FrameId) -> Self {
        Self { frame, waiting: None }
    }
}

fn phrase<const N: usize>(parts: [Shown; N]) -> Shown {
    Shown::Phrase(0, parts.into())
}

impl Printer<'_> {
    /// A part of an expression, as far as it has got.
    pub(super) fn part(&mut self, at: At<ExprId>, scope: Scope, ty: &Type) -> Shown {
        let (log, machine) = (self.trace.log(), self.trace.machine());
        match log.evaluation(at, scope.frame).filter(|_| scope.waiting.is_none()) {
            Some(id) if self.moment.is_some() => self.record(id, ty),
            Some(id) if !matches!(machine.look(log[id].cell), Look::Function | Look::Running | Look::Failed) => {
                self.evaluated(log[id].cell, &self.trace.type_of(at, scope.frame))
            }
            _ => self.syntax(at, scope, ty),
        }
    }

    fn parts(&mut self, at: At<&[ExprId]>, scope: Scope) -> Vec<Shown> {
        at.id.iter().map(|id| self.part(at.to(*id), scope, &Type::Unknown)).collect()
    }

    /// `ty` is what the place needs, which differs from the expression's type where a pattern has unwrapped a `newtype`.
    pub(super) fn syntax(&mut self, at: At<ExprId>, scope: Scope, ty: &Type) -> Shown {
        let hir = at.hir(self.trace.program);
        match &hir.exprs[hir.bare(at.id)].kind {
            ExprKind::Let(groups, body) if scope.waiting.is_some() => self.nested(|this| {
                phrase([this.block("let ", at.to(groups), scope), " in ".into(), this.syntax(at.to(*body), scope, ty)])
            }),
            _ => self.nested(|this| this.form(at.to(core(hir, at.id)), scope, ty)),
        }
    }

    fn form(&mut self, at: At<ExprId>, scope: Scope, ty: &Type) -> Shown {
        let (env, expr) = (&self.trace.program.env, &at.hir(self.trace.program).exprs[at.id]);
        let inside = Scope { waiting: scope.waiting.or(Some(expr.span)), ..scope };
        let mut part = |id: &ExprId, scope| self.part(at.to(*id), scope, &Type::Unknown);
        match &expr.kind {
            ExprKind::Local(local) => self.variable(at, *local, scope, ty),
            ExprKind::Global(id) => {
                let name = &env.value(*id).name;
                let is_qualified = at.checked(self.trace.program).scope.value(name) != Some(Value::Global(*id));
                let name =
                    is_qualified.then(|| self.trace.qualifiers.qualify(env, *id)).flatten().unwrap_or(name.to_string());
                let name = Shown::Name(name, env.fixity(Value::Global(*id)));
                self.constant(at, scope.waiting.is_none()).unwrap_or(name)
            }
            ExprKind::Con(con) => self.with_fields(*con, Vec::new()),
            ExprKind::Literal(literal) => self.literal(literal, &self.trace.type_of(at, scope.frame)),
            ExprKind::Negate(operand) => Shown::Phrase(6, vec!["-".into(), part(operand, scope).at_least(7)]),
            ExprKind::App(function, arguments) => self.application(at, *function, arguments, scope, ty),
            ExprKind::RightSection(operator, operand) => {
                let (operator, operand) = (part(operator, scope).operator(), part(operand, scope).at_least(10));
                Shown::between("(", phrase([operator, " ".into(), operand]), ")")
            }
            ExprKind::Tuple(components) => tuple(self.parts(at.to(components), scope)),
            ExprKind::List(elements) => Shown::List(self.parts(at.to(elements), scope), None),
            ExprKind::If(condition, yes, no) => {
                let [condition, yes, no] = [part(condition, scope), part(yes, inside), part(no, inside)];
                phrase(["if ".into(), condition, " then ".into(), yes, " else ".into(), no])
            }
            ExprKind::Lambda(matching) if matching.sort == MatchSort::Lambda => {
                phrase(["\\".into(), self.clause(at.to(&matching.clauses[0]), " -> ", inside)])
            }
            ExprKind::Lambda(matching) => phrase(["\\case ".into(), self.alternatives(at.to(matching), inside)]),
            ExprKind::Case(subjects, matching) => self.case(at.to((subjects, matching)), scope, inside),
            ExprKind::Do(stmts, last) => {
                let last = part(last, inside);
                let stmts = Shown::separated([self.stmts(at.to(stmts), inside), vec![last]].concat(), "; ");
                phrase(["do {".into(), stmts, "}".into()])
            }
            ExprKind::Comprehension(stmts, element) => {
                let element = part(element, inside);
                let mut qualifiers = self.stmts(at.to(&stmts[1.min(stmts.len())..]), inside);
                // The first generator is evaluated before anything is bound.
                let first = if let Some(Stmt::Bind(..)) = stmts.first() { scope } else { inside };
                qualifiers.splice(..0, self.stmts(at.to(&stmts[..1.min(stmts.len())]), first));
                Shown::between("[", phrase([element, " | ".into(), Shown::separated(qualifiers, ", ")]), "]")
            }
            ExprKind::Test(inner, _) => part(inner, scope),
            _ => "undefined".into(),
        }
    }

    fn variable(&mut self, at: At<ExprId>, id: LocalId, scope: Scope, ty: &Type) -> Shown {
        let (trace, local) = (self.trace, &at.hir(self.trace.program).locals[id]);
        let name = Shown::Name(local.name.to_string(), local.fixity);
        if local.global.is_some() || trace.outline.named(trace.program, at).is_some() {
            return self.constant(at, scope.waiting.is_none()).unwrap_or(name);
        }
        let is_waiting = scope.waiting.is_some_and(|waiting| waiting.contains(local.span));
        let Some((value, frame)) = trace.log().variable(id, scope.frame).filter(|_| !is_waiting) else { return name };
        let is_defined = trace.outline.bindings.contains_key(&at.to(id));
        let is_unused = trace.machine().look(value) == Look::Suspended;
        if is_defined && (is_unused || self.awaits_pattern(at.to(id), frame)) {
            return name;
        }
        self.value(value, &if *ty == Type::Unknown { trace.type_of(at, scope.frame) } else { ty.clone() })
    }

    fn literal(&mut self, literal: &Literal, ty: &Type) -> Shown {
        use faultline_types::types::{DOUBLE, FLOAT};
        let decimal = |text: String| floating(text.parse::<f64>().unwrap_or(f64::NAN));
        match literal {
            Literal::Integer(number) if matches!(ty, Type::Con(DOUBLE | FLOAT)) => decimal(number.to_string()),
            Literal::Integer(number) => Shown::number(number.to_string()),
            Literal::Fractional { digits, exponent } => decimal(format!("{digits}e{exponent}")),
            Literal::Char(code) => Shown::Char(*code),
            Literal::String(codes) => {
                let rest = if codes.len() > 2 * self.allowance { self.cut() } else { "\"\"".into() };
                Shown::list(codes.iter().take(2 * self.allowance).copied().map(Shown::Char).collect(), rest)
            }
        }
    }

    fn application(&mut self, at: At<ExprId>, function: ExprId, given: &[ExprId], scope: Scope, ty: &Type) -> Shown {
        let (program, hir) = (self.trace.program, at.hir(self.trace.program));
        let (span, callee) = (hir.exprs[at.id].span, &hir.exprs[function]);
        if let (ExprKind::Con(con), [field]) = (&callee.kind, given)
            && self.newtype(&self.trace.type_of(at, scope.frame)) == Some(*con)
            && *ty != Type::Unknown
            && self.newtype(ty) != Some(*con)
        {
            return self.part(at.to(*field), scope, ty);
        }
        let mut arguments = self.parts(at.to(given), scope);
        let is_infix = given.first().is_some_and(|first| hir.exprs[*first].span.start < callee.span.start);
        match (&callee.kind, &arguments[..]) {
            (ExprKind::Con(con), _) if !is_infix || arguments.len() == 2 => self.with_fields(*con, arguments),
            (_, [_, _]) if names(program, at.to(function), "comparisonTest") => {
                let fixity = Fixity { associativity: Associativity::None, precedence: 4 };
                Shown::Name("==".into(), fixity).infix(arguments)
            }
            (ExprKind::Global(id), _) if callee.span == span => match program.env.value(*id).name.as_str() {
                name if name.starts_with("enumFrom") => {
                    let last = if name.ends_with("To") { arguments.pop() } else { None };
                    let ends = [Shown::separated(arguments, ","), " ..".into()].into_iter();
                    let ends = ends.chain(last.map(|last| phrase([" ".into(), last])));
                    Shown::between("[", Shown::Phrase(0, ends.collect()), "]")
                }
                _ if arguments.len() == 1 => arguments.remove(0),
                name => Shown::name(name).apply(arguments),
            },
            (_, [_, _]) if is_infix => self.part(at.to(function), scope, &Type::Unknown).infix(arguments),
            (_, [left]) if is_infix => {
                let operator = self.part(at.to(function), scope, &Type::Unknown).operator();
                Shown::between("(", phrase([left.clone().at_least(10), " ".into(), operator]), ")")
            }
            _ => self.part(at.to(function), scope, &Type::Unknown).apply(arguments),
        }
    }

    fn case(&mut self, at: At<(&Vec<ExprId>, &Match)>, scope: Scope, inside: Scope) -> Shown {
        let (mut subjects, matching) = (self.parts(at.to(at.id.0), scope).into_iter(), at.id.1);
        let Some(subject) = subjects.next() else {
            return phrase(["if".into(), self.clause(at.to(&matching.clauses[0]), " -> ", inside)]);
        };
        if matching.sort != MatchSort::RecordUpdate {
            return phrase(["case ".into(), subject, " of ".into(), self.alternatives(at.to(matching), inside)]);
        }
        // An update was spelt out as a match, whose wildcards are the fields that change.
        let (env, hir, clause) = (&self.trace.program.env, at.hir(self.trace.program), &matching.clauses[0]);
        let (PatternKind::Con(con, old), ExprKind::App(_, new)) =
            (&hir.patterns[clause.patterns[0]].kind, &hir.exprs[clause.bodies[0].body].kind)
        else {
            return subject;
        };
        let named: Vec<_> = subjects.collect();
        let changed = (0..old.len()).filter(|field| matches!(hir.patterns[old[*field]].kind, PatternKind::Wildcard));
        let change = |field: usize| {
            let binds = |pattern: &PatternId| match (&hir.patterns[*pattern].kind, &hir.exprs[new[field]].kind) {
                (PatternKind::Var(bound), ExprKind::Local(used)) => bound == used,
                _ => false,
            };
            let value = match clause.patterns[1..].iter().position(binds) {
                Some(position) => named[position].clone(),
                None => self.part(at.to(new[field]), scope, &Type::Unknown),
            };
            phrase([Shown::name(&env.value(env.con(*con).fields[field]).name), " = ".into(), value])
        };
        let changes = Shown::separated(changed.map(change).collect(), ", ");
        Shown::Phrase(10, vec![subject.at_least(ATOM), " {".into(), changes, "}".into()])
    }

    fn alternatives(&mut self, at: At<&Match>, scope: Scope) -> Shown {
        let clauses = at.id.clauses.iter().map(|clause| self.clause(at.to(clause), " -> ", scope)).collect();
        Shown::between("{", Shown::separated(clauses, "; "), "}")
    }

    fn clause(&mut self, at: At<&Clause>, arrow: &str, scope: Scope) -> Shown {
        let least = if at.id.patterns.len() == 1 && arrow == " -> " { 0 } else { ATOM };
        let patterns = at.id.patterns.iter().map(|pattern| self.pattern(at.to(*pattern), scope).at_least(least));
        let mut parts = vec![Shown::separated(patterns.collect(), " ")];
        for guarded in &at.id.bodies {
            if !guarded.guards.is_empty() {
                parts.extend([" | ".into(), Shown::separated(self.stmts(at.to(&guarded.guards), scope), ", ")]);
            }
            parts.extend([arrow.into(), self.part(at.to(guarded.body), scope, &Type::Unknown)]);
        }
        if !at.id.wheres.is_empty() {
            parts.push(self.block(" where ", at.to(&at.id.wheres), scope));
        }
        Shown::Phrase(0, parts)
    }

    fn block(&mut self, keyword: &str, at: At<&[Group]>, scope: Scope) -> Shown {
        let (hir, mut equations) = (at.hir(self.trace.program), Vec::new());
        for binding in at.id.iter().flat_map(|group| &group.bindings).map(|id| &hir.bindings[*id]) {
            for clause in &binding.body.clauses {
                let left = match binding.pattern {
                    Some(pattern) => self.pattern(at.to(pattern), scope),
                    None => Shown::name(&hir.locals[binding.binds[0]].name),
                };
                let space = if clause.patterns.is_empty() { "" } else { " " };
                equations.push(phrase([left, space.into(), self.clause(at.to(clause), " = ", scope)]));
            }
        }
        phrase([keyword.into(), Shown::between("{", Shown::separated(equations, "; "), "}")])
    }

    fn stmts(&mut self, at: At<&[Stmt]>, scope: Scope) -> Vec<Shown> {
        let stmt = |stmt: &Stmt| match stmt {
            Stmt::Bind(pattern, source) => {
                let source = self.part(at.to(*source), scope, &Type::Unknown);
                phrase([self.pattern(at.to(*pattern), scope), " <- ".into(), source])
            }
            Stmt::Let(groups) => self.block("let ", at.to(groups), scope),
            Stmt::Expr(expr) => self.part(at.to(*expr), scope, &Type::Unknown),
        };
        at.id.iter().map(stmt).collect()
    }

    fn pattern(&mut self, at: At<PatternId>, scope: Scope) -> Shown {
        let hir = at.hir(self.trace.program);
        let mut after = |mark: &str, inner: &PatternId| {
            Shown::Phrase(ATOM, vec![mark.into(), self.pattern(at.to(*inner), scope).at_least(ATOM)])
        };
        match &hir.patterns[at.id].kind {
            PatternKind::Wildcard | PatternKind::Error(_) => "_".into(),
            PatternKind::Var(local) => Shown::name(&hir.locals[*local].name),
            PatternKind::As(local, inner) => after(&format!("{}@", hir.locals[*local].name), inner),
            PatternKind::Lazy(inner) => after("~", inner),
            PatternKind::Bang(inner) => after("!", inner),
            PatternKind::Annotated(inner, _) => self.pattern(at.to(*inner), scope),
            PatternKind::Literal(literal) => self.syntax(at.to(*literal), scope, &Type::Unknown),
            PatternKind::View(view, inner) => {
                let view = self.syntax(at.to(*view), scope, &Type::Unknown);
                Shown::between("(", phrase([view, " -> ".into(), self.pattern(at.to(*inner), scope)]), ")")
            }
            PatternKind::Con(con, fields) => {
                let fields = fields.iter().map(|field| self.pattern(at.to(*field), scope)).collect();
                self.with_fields(*con, fields)
            }
        }
    }
}
