//! Blocks of bindings: the top level, `let` and `where`.

use faultline_syntax::ast::{self, DeclKind, Ident, Literal, Piece};
use faultline_syntax::{Diagnostic, Name, Span};
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use super::pattern::Binders;
use super::{Resolver, errors};
use crate::context::Context;
use crate::hir::{self, Binding, BindingId, ExprId, ExprKind, Group, LocalId, Match, MatchSort};
use crate::{Origin, Value, ValueSort};

/// The variables that a pattern binds, in order.
pub fn pattern_variables(cx: &Context, pattern: &ast::Pattern, found: &mut Vec<Ident>) {
    use ast::PatternKind::*;
    match &pattern.kind {
        Wildcard | Literal(_) => {}
        Var(name) => found.push(Ident { name: name.clone(), span: pattern.span }),
        Con(_, parts) | Tuple(parts) | List(parts) => parts.iter().for_each(|part| pattern_variables(cx, part, found)),
        Infix(pieces) => {
            for piece in pieces {
                if let Piece::Operand(operand) = piece {
                    pattern_variables(cx, operand, found);
                }
            }
        }
        Record(con, fields) => {
            for (field, inner) in &fields.fields {
                match inner {
                    Some(inner) => pattern_variables(cx, inner, found),
                    None => found.push(Ident { name: field.name.clone(), span: field.span }),
                }
            }
            if let (Some(span), Some((Value::Con(con), _))) = (fields.wildcard, cx.scope.values(con).first()) {
                let names = cx.env.con(*con).fields.iter().map(|field| cx.env.value(*field).name.clone());
                let rest = names.filter(|name| fields.fields.iter().all(|(field, _)| field.name != *name));
                found.extend(rest.map(|name| Ident { name, span }));
            }
        }
        As(name, inner) => {
            found.push(name.clone());
            pattern_variables(cx, inner, found);
        }
        Paren(inner) | Lazy(inner) | Bang(inner) | View(_, inner) | Annotated(inner, _) => {
            pattern_variables(cx, inner, found)
        }
    }
}

/// Sorts bindings into groups by dependency (Report 4.5.1), following only mentions of variables that `count`.
pub fn components(hir: &hir::Module, bindings: &[BindingId], count: impl Fn(LocalId) -> bool) -> Vec<Group> {
    if let [only] = bindings {
        let binding = &hir.bindings[*only];
        let recursive = binding.uses.iter().any(|used| binding.binds.contains(used) && count(*used));
        return vec![Group { bindings: vec![*only], recursive }];
    }
    let mut graph = DiGraph::<(), ()>::new();
    let mut binder = FxHashMap::default();
    for id in bindings {
        let node = graph.add_node(());
        binder.extend(hir.bindings[*id].binds.iter().filter(|local| count(**local)).map(|local| (*local, node)));
    }
    for (index, id) in bindings.iter().enumerate() {
        for target in hir.bindings[*id].uses.iter().filter_map(|used| binder.get(used)) {
            graph.add_edge(NodeIndex::new(index), *target, ());
        }
    }
    let group = |mut nodes: Vec<NodeIndex>| {
        nodes.sort();
        let recursive = nodes.len() > 1 || graph.contains_edge(nodes[0], nodes[0]);
        Group { bindings: nodes.iter().map(|node| bindings[node.index()]).collect(), recursive }
    };
    petgraph::algo::tarjan_scc(&graph).into_iter().map(group).collect()
}

impl Resolver<'_, '_> {
    pub(super) fn top_level(&mut self, decls: &[ast::Decl]) -> Vec<Group> {
        self.bindings(decls, true)
    }

    /// Leaves the block's variables in scope.
    pub(super) fn block(&mut self, decls: &[ast::Decl]) -> Vec<Group> {
        if decls.is_empty() { Vec::new() } else { self.bindings(decls, false) }
    }

    fn bindings(&mut self, decls: &[ast::Decl], is_top: bool) -> Vec<Group> {
        let first = self.hir.locals.len();
        let mut declared = FxHashMap::default();
        let mut binds = Vec::new();
        for (position, decl) in decls.iter().enumerate() {
            if is_top {
                self.cx.enter(Origin::Decl(position));
            }
            binds.push(self.declare_variables(decl, is_top, &mut declared));
        }
        let block = first..self.hir.locals.len();
        for (position, decl) in decls.iter().enumerate() {
            if is_top {
                self.cx.enter(Origin::Decl(position));
            }
            self.attach(decl, is_top, &declared);
        }
        let mut bindings = Vec::new();
        for (position, (decl, binds)) in decls.iter().zip(binds).enumerate() {
            if !matches!(decl.kind, DeclKind::Function(..) | DeclKind::Pattern(..)) {
                continue;
            }
            let mark = self.used.len();
            let id = self.open_binding(decl.span, binds, is_top.then_some(position));
            match &decl.kind {
                DeclKind::Function(name, clauses) => self.function(id, name, clauses, is_top),
                DeclKind::Pattern(pattern, rhs) => {
                    self.hir.bindings[id].pattern = Some(self.pattern(pattern, &mut Binders::Declared(&declared)));
                    self.hir.bindings[id].body.clauses = vec![self.clause(decl.span, &[], rhs)];
                }
                _ => {}
            }
            if is_top && let Some(form) = self.cx.options.prompt.as_ref().and_then(|prompt| prompt.tests.get(&position))
            {
                let body = self.hir.bindings[id].body.clauses[0].bodies[0].body;
                self.hir.bindings[id].body.clauses[0].bodies[0].body = self.test(body, *form);
            }
            let in_block = |id: &&LocalId| block.contains(&(id.into_raw().into_u32() as usize));
            let mut uses: Vec<_> = self.used[mark..].iter().filter(in_block).copied().collect();
            uses.sort();
            uses.dedup();
            self.hir.bindings[id].uses = uses;
            bindings.push(id);
        }
        if is_top {
            self.break_redefined(&bindings);
        }
        components(&self.hir, &bindings, |_| true)
    }

    /// A function whose equations are split up must not run as if it had only the first of them.
    fn break_redefined(&mut self, bindings: &[BindingId]) {
        let mut seen = FxHashMap::default();
        for id in bindings {
            for local in &self.hir.bindings[*id].binds {
                if let Some(earlier) = seen.insert(&self.hir.locals[*local].name, *id) {
                    self.cx.broken.extend([earlier, *id]);
                }
            }
        }
    }

    /// A binding with no clauses yet. One of a top-level declaration is to blame for the errors that follow.
    pub(super) fn open_binding(&mut self, span: Span, binds: Vec<LocalId>, top_position: Option<usize>) -> BindingId {
        let span = self.span(span);
        let body = Match { span, arity: 0, clauses: Vec::new(), sort: MatchSort::MultiIf };
        let origin = top_position.map_or(self.cx.owner.origin, Origin::Decl);
        let is_generated = self.generated.is_some();
        let id = self.hir.bindings.alloc(Binding {
            span,
            origin,
            binds,
            pattern: None,
            body,
            uses: Vec::new(),
            is_generated,
        });
        if top_position.is_some() {
            self.cx.enter(origin);
            self.cx.owner.binding = Some(id);
        }
        id
    }

    fn declare_variables(
        &mut self,
        decl: &ast::Decl,
        is_top: bool,
        declared: &mut FxHashMap<Name, LocalId>,
    ) -> Vec<LocalId> {
        let mut names = Vec::new();
        match &decl.kind {
            DeclKind::Function(name, _) => names.push(name.clone()),
            DeclKind::Pattern(pattern, _) => pattern_variables(self.cx, pattern, &mut names),
            _ => {}
        }
        let mut binds = Vec::new();
        for ident in names {
            let id = self.local(ident.name.clone(), ident.span);
            binds.push(id);
            if let Some(first) = declared.get(&ident.name) {
                // At the top level, declaring the module's names has reported it.
                if !is_top {
                    self.cx.report(errors::duplicate(&ident, self.hir.locals[*first].span));
                }
            } else {
                declared.insert(ident.name.clone(), id);
            }
            if !is_top {
                self.bring_into_scope(id);
                continue;
            }
            let named = match self.cx.env.module(self.cx.module).defined().values.get(&ident.name) {
                Some(Value::Global(global)) if self.cx.env.value(*global).sort == ValueSort::Plain => Some(*global),
                _ => None,
            };
            let global = named.filter(|global| !self.top.contains_key(global)).unwrap_or_else(|| self.cx.new_global());
            self.top.insert(global, id);
            self.hir.locals[id].global = Some(global);
        }
        binds
    }

    /// Gives the block's variables their signatures and fixities.
    fn attach(&mut self, decl: &ast::Decl, is_top: bool, declared: &FxHashMap<Name, LocalId>) {
        match &decl.kind {
            DeclKind::Signature(names, ty) => {
                for name in names {
                    let Some(id) = declared.get(&name.name) else {
                        self.cx.report(errors::lonely("signature", name, errors::nearest(&name.name, declared.keys())));
                        continue;
                    };
                    if let Some(first) = self.hir.locals[*id].signature.replace(ty.clone()) {
                        let error =
                            Diagnostic::error("duplicate", name.span, format!("`{}` has two signatures", name.name));
                        self.cx.report(error.label(first.span, "the other one"));
                    }
                }
            }
            DeclKind::Fixity(fixity, names) => {
                for name in names {
                    match declared.get(&name.name) {
                        Some(id) => self.hir.locals[*id].fixity = *fixity,
                        None if !is_top => self.cx.report(errors::lonely("fixity", name, None)),
                        None => {}
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn function(&mut self, id: BindingId, name: &Ident, clauses: &[ast::Clause], is_top: bool) {
        let (first, arity) = (&clauses[0], clauses[0].patterns.len());
        if let Some(odd) = clauses.iter().find(|clause| clause.patterns.len() != arity) {
            let (here, there) = (errors::count(odd.patterns.len(), "argument"), errors::count(arity, "argument"));
            let message = format!("this equation for `{}` has {here}, but the first has {there}", name.name);
            let help = "every equation needs the same number; a pattern with fields, such as `(x:xs)`, needs brackets";
            self.cx.report(Diagnostic::error("clause-arity", odd.span, message).label(first.span, there).help(help));
        }
        let body = self.clauses(self.hir.bindings[id].span, MatchSort::Function(name.name.clone()), arity, clauses);
        for guarded in body.clauses.iter().flat_map(|clause| &clause.bodies) {
            // A local `undefined` is as likely a placeholder argument as work to be done; a hole always is work.
            if (is_top || arity > 0) && self.is_stub(guarded.body) {
                self.hir.stubs.insert(guarded.body);
            }
        }
        self.hir.bindings[id].body = body;
    }

    /// Whether a right side is just `undefined`, a hole, or an `error` that says there is work to do.
    fn is_stub(&self, id: ExprId) -> bool {
        const TO_DO: &[&str] = &[
            "todo",
            "to do",
            "to-do",
            "implement",
            "not written",
            "not yet",
            "not defined",
            "undefined",
            "fill in",
            "your code",
            "your solution",
            "fixme",
            "fix me",
            "tbd",
            "unfinished",
            "write me",
            "complete me",
            "define me",
        ];
        let kind = |id| &self.hir.exprs[self.hir.bare(id)].kind;
        let is = |id, name| matches!(kind(id), ExprKind::Global(global) if self.cx.env.is_known(*global, name));
        match kind(id) {
            ExprKind::Hole => true,
            ExprKind::App(function, arguments) if is(*function, "error") => {
                let message = match kind(arguments[0]) {
                    ExprKind::App(from_string, text) if is(*from_string, "fromString") => kind(text[0]),
                    other => other,
                };
                let ExprKind::Literal(Literal::String(text)) = message else { return false };
                let text = text.iter().filter_map(|code| char::from_u32(*code)).collect::<String>().to_lowercase();
                // "undefined" and "not defined" also describe inputs outside a function's domain.
                TO_DO
                    .iter()
                    .any(|mark| if mark.ends_with("defined") { text.trim() == *mark } else { text.contains(mark) })
            }
            _ => is(id, "undefined"),
        }
    }

    /// A comparison keeps its two sides apart, so that a failure can show them.
    fn test(&mut self, body: ExprId, form: hir::TestForm) -> ExprId {
        let span = self.hir.exprs[body].span;
        let kind = match &self.hir.exprs[self.hir.bare(body)].kind {
            ExprKind::App(operator, sides)
                if form == hir::TestForm::Judged
                    && sides.len() == 2
                    && matches!(self.hir.exprs[*operator].kind, ExprKind::Global(id) if self.cx.env.is_known(id, "==")) =>
            {
                self.call_known(None, "comparisonTest", span, sides.clone())
            }
            _ => ExprKind::Test(body, form),
        };
        self.add(span, kind)
    }
}
