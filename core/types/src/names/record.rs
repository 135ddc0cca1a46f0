//! Record construction, update and patterns, spelt out by position (Report 3.15).

use faultline_ids::{ConId, GlobalId};
use faultline_syntax::ast::{self, Fields, Path};
use faultline_syntax::{Diagnostic, Name, Span};

use super::pattern::Binders;
use super::{Resolver, errors};
use crate::hir::{Clause, ExprId, ExprKind, Match, MatchSort, PatternKind};
use crate::{Value, ValueSort};

impl Resolver<'_, '_> {
    fn field_names(&self, con: ConId) -> Vec<Name> {
        self.cx.env.con(con).fields.iter().map(|field| self.cx.env.value(*field).name.clone()).collect()
    }

    /// The position in `con` of a field that has not been `given` yet.
    fn position<T>(&mut self, con: ConId, field: &Path, given: &[Option<T>]) -> Option<usize> {
        let names = self.field_names(con);
        let position = names.iter().position(|name| *name == field.name);
        let problem = match position {
            Some(position) if given[position].is_none() => return Some(position),
            Some(_) => Diagnostic::error("duplicate", field.span, format!("the field `{field}` is given twice")),
            None => {
                let message = format!("`{}` has no field called `{field}`", self.cx.env.con(con).name);
                let error = Diagnostic::error("unknown-field", field.span, message);
                errors::nearest(&field.name, names.iter())
                    .into_iter()
                    .fold(error, |error, near| error.help(format!("did you mean `{near}`?")))
            }
        };
        self.cx.report(problem);
        None
    }

    fn field_value(&mut self, field: &Path, value: Option<&ast::Expr>) -> ExprId {
        let pun = ast::Expr { span: field.span, kind: ast::ExprKind::Var(Path { qualifier: None, ..field.clone() }) };
        self.expr(value.unwrap_or(&pun))
    }

    pub(super) fn construct(&mut self, path: &Path, fields: &Fields<ast::Expr>, span: Span) -> ExprKind {
        let Some(con) = self.con(path) else { return ExprKind::Error };
        let (info, names) = (self.cx.env.con(con).clone(), self.field_names(con));
        let mut given = vec![None; info.arity()];
        for (field, value) in &fields.fields {
            let value = self.field_value(field, value.as_ref());
            if let Some(position) = self.position(con, field, &given) {
                given[position] = Some(value);
            }
        }
        let mut arguments = Vec::new();
        for (position, value) in given.into_iter().enumerate() {
            let name = names.get(position).cloned().unwrap_or_default();
            let in_scope = fields.wildcard.and_then(|dots| Some((dots, *self.locals.get(&name)?)));
            let kind = match (value, in_scope) {
                (Some(value), _) => {
                    arguments.push(value);
                    continue;
                }
                (None, Some((_, local))) => self.mention(local),
                (None, None) => {
                    let make = if info.strict[position] { Diagnostic::error } else { Diagnostic::warning };
                    self.cx.report(make(
                        "missing-field",
                        span,
                        format!("this `{path}` gives no value for its field `{name}`"),
                    ));
                    ExprKind::Failure(format!("Missing field in record construction {name}"))
                }
            };
            arguments.push(self.add(span, kind));
        }
        if arguments.is_empty() {
            ExprKind::Con(con)
        } else {
            ExprKind::App(self.add(path.span, ExprKind::Con(con)), arguments)
        }
    }

    fn selector(&mut self, field: &Path) -> Option<GlobalId> {
        match self.value(field)? {
            Value::Global(id) if matches!(self.cx.env.value(id).sort, ValueSort::Field(_)) => Some(id),
            _ => {
                self.cx.report(Diagnostic::error(
                    "unknown-field",
                    field.span,
                    format!("`{field}` is not a record field"),
                ));
                None
            }
        }
    }

    pub(super) fn update(&mut self, record: &ast::Expr, fields: &Fields<ast::Expr>, span: Span) -> ExprKind {
        let record = self.expr(record);
        let mut changes: Vec<(GlobalId, ExprId)> = Vec::new();
        for (field, value) in &fields.fields {
            let value = self.field_value(field, value.as_ref());
            let Some(selector) = self.selector(field) else { return ExprKind::Error };
            if changes.iter().any(|(other, _)| *other == selector) {
                self.cx.report(Diagnostic::error(
                    "duplicate",
                    field.span,
                    format!("the field `{field}` is given twice"),
                ));
            }
            changes.push((selector, value));
        }
        let env = &*self.cx.env;
        let candidates = match changes.first().map(|(field, _)| env.value(*field).sort) {
            Some(ValueSort::Field(owner)) => env.ty(owner).constructors(),
            _ => &[],
        };
        let has_all = |con: &&ConId| changes.iter().all(|(field, _)| env.con(**con).fields.contains(field));
        let constructors: Vec<ConId> = candidates.iter().filter(has_all).copied().collect();
        if constructors.is_empty() {
            self.cx.report(Diagnostic::error(
                "unknown-field",
                span,
                "no constructor has all the fields of this update",
            ));
            return ExprKind::Error;
        }
        // With several constructors each new value is named, so that it stands in the tree only once.
        let named = if constructors.len() > 1 { changes.len() } else { 0 };
        let locals: Vec<_> = (0..named).map(|_| self.local("x".into(), span)).collect();
        let rebuild = |con: &ConId| {
            let mut patterns: Vec<_> = locals.iter().map(|id| self.add_pattern(span, PatternKind::Var(*id))).collect();
            let info = self.cx.env.con(*con).clone();
            let field = |field: &GlobalId| match changes.iter().position(|(other, _)| other == field) {
                Some(change) => {
                    let value = locals.get(change).map_or(changes[change].1, |id| self.add(span, ExprKind::Local(*id)));
                    (self.add_pattern(span, PatternKind::Wildcard), value)
                }
                None => self.temporary(span),
            };
            let (old, new) = info.fields.iter().map(field).unzip();
            patterns.insert(0, self.add_pattern(span, PatternKind::Con(*con, old)));
            let function = self.add(span, ExprKind::Con(*con));
            Clause::plain(span, patterns, self.add(span, ExprKind::App(function, new)))
        };
        let clauses = constructors.iter().map(rebuild).collect();
        let subjects = std::iter::once(record).chain(changes.iter().take(named).map(|(_, value)| *value)).collect();
        ExprKind::Case(subjects, Match { span, arity: 1 + named, clauses, sort: MatchSort::RecordUpdate })
    }

    pub(super) fn record_pattern(
        &mut self,
        path: &Path,
        fields: &Fields<ast::Pattern>,
        binders: &mut Binders,
    ) -> PatternKind {
        let con = self.con(path);
        let mut given = vec![None; con.map_or(0, |con| self.cx.env.con(con).arity())];
        let mut strays = Vec::new();
        for (field, pattern) in &fields.fields {
            let pun = ast::Pattern { span: field.span, kind: ast::PatternKind::Var(field.name.clone()) };
            let pattern = self.pattern(pattern.as_ref().unwrap_or(&pun), binders);
            match con.and_then(|con| self.position(con, field, &given)) {
                Some(position) => given[position] = Some(pattern),
                None => strays.push(pattern),
            }
        }
        let names = con.map(|con| self.field_names(con)).unwrap_or_default();
        let fill = |(position, pattern): (usize, Option<_>)| {
            pattern.unwrap_or_else(|| {
                let kind = match (fields.wildcard, names.get(position)) {
                    (Some(dots), Some(name)) => PatternKind::Var(self.binder(name, dots, binders)),
                    _ => PatternKind::Wildcard,
                };
                self.add_pattern(path.span, kind)
            })
        };
        let patterns: Vec<_> = given.into_iter().enumerate().map(fill).collect();
        match con {
            Some(con) if strays.is_empty() => PatternKind::Con(con, patterns),
            _ => PatternKind::Error([patterns, strays].concat()),
        }
    }
}
