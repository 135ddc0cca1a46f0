//! The places in a definition where an edit can go, each with the variables in scope there.

use std::rc::Rc;

use faultline_ids::ConId;
use faultline_syntax::Span;
use faultline_types::hir::{
    BindingId, Clause, ExprId, ExprKind, Group, LocalId, Match, MatchSort, PatternId, PatternKind, Stmt,
};
use faultline_types::{Type, types};

use crate::parts::{LOCAL, Part, UNUSED};
use crate::pieces::Piece;
use crate::{Editor, Kind, Tier, point, words};

/// The most variables that a spot offers. The innermost are kept.
const LARGEST_SCOPE: usize = 24;
/// What it costs to give a wildcard a name and use it.
const UNNAMED: f32 = 1.2;

#[derive(Clone, Debug)]
pub struct Spot {
    pub definition: BindingId,
    pub anchor: Anchor,
    pub(crate) place: Place,
    /// The expression there, or the point at which something would be added.
    pub(crate) span: Span,
    pub(crate) scope: Rc<Vec<Part>>,
    pub(crate) pieces: Rc<Vec<Piece>>,
}

/// Which tests an edit can affect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Those that evaluate this counted expression.
    Expr(ExprId),
    /// Any that tries these clauses, which coverage does not show.
    Match(Span),
    /// Any that falls off the end of these clauses.
    End(Span),
}

#[derive(Clone, Debug)]
pub(crate) enum Place {
    Expr(Site),
    Guard(Gap),
    Opening(Opening),
    /// The gap's body is the whole `do` block.
    Statement(Gap),
    End(End),
    Rearrangement(Rearrangement),
}

#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub expr: ExprId,
    pub role: Role,
    /// The right sides of the clauses and guards beside the one that holds it.
    pub siblings: Rc<Vec<ExprId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Value,
    /// An unguarded right side, or a branch, with the source to blame if a check is missing there.
    Result(Span),
    Condition,
    /// What an application applies.
    Head(ExprId),
    /// What a comprehension yields.
    Element(ExprId),
}

/// A clause without guards. The gap's span is its `=` or `->`, with the space before that.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub gap: Gap,
    /// Where the clause starts.
    pub clause: u32,
    pub can_fall_through: bool,
}

/// The place before a guard or a statement.
#[derive(Clone, Debug)]
pub(crate) struct Gap {
    pub span: Span,
    pub blame: Span,
    pub arrow: &'static str,
    pub body: ExprId,
    pub siblings: Rc<Vec<ExprId>>,
}

/// The place after the last clause.
#[derive(Clone, Debug)]
pub(crate) struct End {
    pub last: Span,
    pub blame: Span,
    /// The left side of a clause that matches anything, whose variables are in the spot's scope.
    pub left: String,
    pub arrow: &'static str,
    pub body: ExprId,
    pub siblings: Rc<Vec<ExprId>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Rearrangement {
    pub changes: Vec<(Span, String)>,
    pub cost: f32,
    pub kind: Kind,
    pub blame: Span,
}

#[derive(Clone)]
pub(crate) struct Context {
    scope: Rc<Vec<Part>>,
    siblings: Rc<Vec<ExprId>>,
    anchor: Anchor,
}

pub(crate) struct Walker<'a> {
    pub editor: &'a Editor<'a>,
    definition: BindingId,
    spots: Vec<Spot>,
    pieces: Rc<Vec<Piece>>,
    /// The words of the definition, in order.
    names: Vec<String>,
}

impl Spot {
    /// Whether it may have edits of a tier.
    pub fn offers(&self, tier: Tier) -> bool {
        match self.place {
            Place::Expr(_) => true,
            Place::Guard(_) | Place::Opening(_) | Place::Statement(_) | Place::End(_) => tier == Tier::Missing,
            Place::Rearrangement(_) => tier == Tier::Slip,
        }
    }
}

impl Editor<'_> {
    pub fn spots(&self, definition: BindingId) -> Vec<Spot> {
        let binding = &self.hir.bindings[definition];
        let pieces = Rc::new(self.pieces(definition));
        let mut names: Vec<_> = words(self.slice(binding.span)).map(String::from).collect();
        names.sort();
        let mut walker = Walker { editor: self, definition, spots: Vec::new(), pieces, names };
        if binding.pattern.is_none() {
            walker.matching(
                &binding.body,
                &Context { scope: Rc::default(), siblings: Rc::default(), anchor: Anchor::Match(binding.span) },
            );
        }
        walker.spots
    }
}

impl Walker<'_> {
    fn add(&mut self, cx: &Context, anchor: Anchor, place: Place) {
        let span = match &place {
            Place::Expr(site) => self.editor.span(site.expr),
            Place::Guard(gap) | Place::Statement(gap) | Place::Opening(Opening { gap, .. }) => point(gap.span.start),
            Place::End(end) => point(end.last.end),
            Place::Rearrangement(edit) => edit.blame,
        };
        let (scope, pieces) = (cx.scope.clone(), self.pieces.clone());
        self.spots.push(Spot { definition: self.definition, anchor, place, span, scope, pieces });
    }

    pub(crate) fn rearrange(
        &mut self,
        anchor: Anchor,
        changes: Vec<(Span, String)>,
        cost: f32,
        kind: Kind,
        blame: Span,
    ) {
        let place = Place::Rearrangement(Rearrangement { changes, cost, kind, blame });
        self.add(&Context { scope: Rc::default(), siblings: Rc::default(), anchor }, anchor, place);
    }

    /// A usual name for a value of a type, which the definition does not use.
    fn new_name(&self, cx: &Context, ty: &Type) -> String {
        let usual = match ty.spine().0 {
            Type::Con(types::LIST) => ["xs", "ys", "zs"],
            Type::Con(id) if types::is_number(*id) => ["n", "m", "k"],
            _ => ["x", "y", "z"],
        };
        let is_free = |name: &String| {
            self.names.binary_search(name).is_err()
                && self.editor.checked.scope.value(name).is_none()
                && cx.scope.iter().all(|part| part.text != *name)
        };
        let numbered = (1..).map(|number| format!("{}{number}", usual[0]));
        usual.map(String::from).into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    fn bring(cx: &mut Context, part: Part) {
        let scope = Rc::make_mut(&mut cx.scope);
        scope.retain(|other| other.text != part.text);
        scope.push(part);
        scope.drain(..scope.len().saturating_sub(LARGEST_SCOPE));
    }

    fn bind(&mut self, cx: &mut Context, id: LocalId, is_parameter: bool) {
        let (editor, local) = (self.editor, &self.editor.hir.locals[id]);
        let written = editor.slice(local.span);
        // The compiler's own variables have no name in the source. Those of `..` have one, and go unused freely.
        if written.trim_matches(['(', ')', '`']) == local.name || written == ".." {
            let ty =
                editor.checked.inference.locals.get(id).map_or(Type::Unknown, |ty| editor.checked.table.resolve(ty));
            let cost = if editor.pool.is_used(id) || written == ".." {
                LOCAL
            } else if is_parameter {
                UNUSED / 2.0
            } else {
                UNUSED
            };
            // When the program does not check, the wrong variable may be the very reason.
            let ty = if editor.checked.untyped && cost < 0.0 { Type::Unknown } else { ty };
            Self::bring(cx, Part { is_parameter, ..Part::new(local.name.as_str(), ty, cost) });
        }
    }

    fn pattern_type(&self, id: PatternId) -> Type {
        let checked = self.editor.checked;
        checked.inference.pattern_types.get(id).map_or(Type::Unknown, |ty| checked.table.resolve(ty))
    }

    fn pattern(&mut self, cx: &mut Context, id: PatternId, is_parameter: bool) {
        let pattern = &self.editor.hir.patterns[id];
        match &pattern.kind {
            PatternKind::Wildcard if self.editor.slice(pattern.span) == "_" => {
                let part = Part::new(self.new_name(cx, &self.pattern_type(id)), self.pattern_type(id), UNNAMED);
                Self::bring(cx, Part { unnamed: Some(pattern.span), is_parameter, ..part });
            }
            PatternKind::Wildcard | PatternKind::Literal(_) => {}
            PatternKind::Var(local) => self.bind(cx, *local, is_parameter),
            PatternKind::As(local, inner) => {
                self.bind(cx, *local, is_parameter);
                self.pattern(cx, *inner, false);
            }
            PatternKind::Con(_, fields) | PatternKind::Error(fields) => {
                fields.iter().for_each(|field| self.pattern(cx, *field, is_parameter));
                // What was taken apart is often meant whole, as in `merge xs (y:ys)`.
                let text = self.editor.slice(pattern.span);
                if !fields.is_empty()
                    && !text.contains(['_', '@', '!', '~', '\n', '[', '{'])
                    && text.matches('(').count() == text.matches(')').count()
                {
                    let is_tuple = text.starts_with('(') && !matches!(pattern.kind, PatternKind::Con(ConId::CONS, _));
                    let text = if is_tuple { text.into() } else { format!("({text})") };
                    Self::bring(cx, Part::new(text, self.pattern_type(id), LOCAL));
                }
            }
            PatternKind::Lazy(inner)
            | PatternKind::Bang(inner)
            | PatternKind::View(_, inner)
            | PatternKind::Annotated(inner, _) => {
                self.pattern(cx, *inner, is_parameter);
            }
        }
    }

    fn block(&mut self, cx: &mut Context, groups: &[Group]) {
        let hir = self.editor.hir;
        let bindings = || groups.iter().flat_map(|group| &group.bindings).map(|id| &hir.bindings[*id]);
        bindings().flat_map(|binding| &binding.binds).for_each(|local| self.bind(cx, *local, false));
        for binding in bindings() {
            self.shadowing(binding, cx.anchor);
            let mut inside = cx.clone();
            // A value that is defined by itself only loops.
            if binding.body.arity == 0 {
                Rc::make_mut(&mut inside.scope)
                    .retain(|part| binding.binds.iter().all(|local| hir.locals[*local].name != part.text));
            }
            self.pattern_slips(binding.pattern.as_slice(), cx.anchor);
            self.matching(&binding.body, &inside);
        }
    }

    fn matching(&mut self, matching: &Match, outer: &Context) {
        let siblings: Rc<Vec<_>> = Rc::new(
            matching.clauses.iter().flat_map(|clause| &clause.bodies).map(|guarded| guarded.body).take(40).collect(),
        );
        let arrow = if matches!(matching.sort, MatchSort::Function(_))
            || matching.arity == 0 && !self.editor.slice(matching.span).starts_with("if")
        {
            "="
        } else {
            "->"
        };
        let is_written = matching.sort != MatchSort::RecordUpdate;
        for (index, clause) in matching.clauses.iter().enumerate() {
            let mut cx = Context { siblings: siblings.clone(), ..outer.clone() };
            if !clause.patterns.is_empty() {
                Rc::make_mut(&mut cx.scope).iter_mut().for_each(|part| part.is_parameter = false);
            }
            clause.patterns.iter().for_each(|pattern| self.pattern(&mut cx, *pattern, true));
            self.block(&mut cx, &clause.wheres);
            for guarded in &clause.bodies {
                let mut cx = cx.clone();
                if let Some(first) = self.first_counted(&guarded.guards) {
                    let gap = Gap {
                        span: guarded.span,
                        blame: self.editor.span(first),
                        arrow,
                        body: guarded.body,
                        siblings: siblings.clone(),
                    };
                    self.add(&cx, Anchor::Expr(first), Place::Guard(gap));
                }
                self.stmts(&mut cx, &guarded.guards, Role::Condition);
                let mut is_result = guarded.guards.is_empty() && is_written;
                if let Some(span) =
                    self.arrow_before(guarded.body, arrow).filter(|_| is_result && matching.sort != MatchSort::Lambda)
                {
                    let gap = Gap {
                        span,
                        blame: self.head_of(clause),
                        arrow,
                        body: guarded.body,
                        siblings: siblings.clone(),
                    };
                    let can_fall_through =
                        matching.clauses[index + 1..].iter().take(8).any(|later| self.overlaps(clause, later));
                    let opening = Opening { gap, clause: clause.span.start, can_fall_through };
                    self.add(&cx, Anchor::Expr(guarded.body), Place::Opening(opening));
                    // Only a check inside a `let` can use its variables.
                    is_result = matches!(self.editor.hir.exprs[guarded.body].kind, ExprKind::Let(..));
                }
                self.expr(guarded.body, if is_result { Role::Result(self.head_of(clause)) } else { Role::Value }, &cx);
            }
        }
        if is_written {
            self.clause_slips(matching);
            self.end(matching, arrow, Context { siblings, ..outer.clone() });
        }
    }

    /// The `=` or `->` just before a right side, with the space before that.
    fn arrow_before(&self, body: ExprId, arrow: &str) -> Option<Span> {
        let before = self.editor.code[..self.editor.span(body).start as usize].trim_end();
        Some(Span::new(before.strip_suffix(arrow)?.trim_end().len(), before.len()))
    }

    /// A clause's left side.
    pub(crate) fn head_of(&self, clause: &Clause) -> Span {
        let end = clause
            .patterns
            .last()
            .map_or(self.editor.span(clause.bodies[0].body).end, |last| self.editor.hir.patterns[*last].span.end);
        let closing = self.editor.code[end as usize..].bytes().take_while(|byte| *byte == b')').count();
        Span { start: clause.span.start, end: end + closing as u32 }
    }

    fn end(&mut self, matching: &Match, arrow: &'static str, mut cx: Context) {
        let Some(last) = matching.clauses.last().filter(|_| matching.arity > 0 && matching.sort != MatchSort::Lambda)
        else {
            return;
        };
        let mut left = if let MatchSort::Function(name) = &matching.sort {
            Part::new(name.as_str(), Type::Unknown, 0.0).prefix()
        } else {
            String::new()
        };
        Rc::make_mut(&mut cx.scope).iter_mut().for_each(|part| part.is_parameter = false);
        for pattern in &last.patterns {
            let name = self.new_name(&cx, &self.pattern_type(*pattern));
            left = format!("{left} {name}");
            Self::bring(&mut cx, Part { is_parameter: true, ..Part::new(name, self.pattern_type(*pattern), LOCAL) });
        }
        let end = End {
            last: last.span,
            blame: self.head_of(last),
            left: left.trim().into(),
            arrow,
            body: last.bodies[0].body,
            siblings: cx.siblings.clone(),
        };
        self.add(&cx, Anchor::End(matching.span), Place::End(end));
    }

    /// The expression that is evaluated first, if these statements are.
    pub(crate) fn first_counted(&self, stmts: &[Stmt]) -> Option<ExprId> {
        stmts.iter().find_map(|stmt| if let Stmt::Expr(expr) | Stmt::Bind(_, expr) = stmt { Some(*expr) } else { None })
    }

    fn before_statement(&mut self, cx: &Context, block: ExprId, stmt: &Stmt) {
        if let (Stmt::Expr(expr) | Stmt::Bind(_, expr), Some(span)) = (stmt, self.statement_span(stmt)) {
            let gap = Gap { span, blame: self.editor.tightest(*expr), arrow: "", body: block, siblings: Rc::default() };
            self.add(cx, Anchor::Expr(*expr), Place::Statement(gap));
        }
    }

    fn stmts(&mut self, cx: &mut Context, stmts: &[Stmt], role: Role) {
        for stmt in stmts {
            match stmt {
                Stmt::Expr(expr) => self.expr(*expr, role, cx),
                Stmt::Let(groups) => self.block(cx, groups),
                Stmt::Bind(pattern, source) => {
                    self.expr(*source, Role::Value, cx);
                    self.pattern_slips(&[*pattern], cx.anchor);
                    self.pattern(cx, *pattern, false);
                }
            }
        }
    }

    fn expr(&mut self, id: ExprId, role: Role, outer: &Context) {
        let expr = &self.editor.hir.exprs[id];
        let mut cx = Context { anchor: if expr.counted { Anchor::Expr(id) } else { outer.anchor }, ..outer.clone() };
        let is_passed_on = matches!(expr.kind, ExprKind::Paren(_))
            || matches!((&expr.kind, role), (ExprKind::Let(..), Role::Result(_)));
        // A node with the span of its parent is part of that parent's translation.
        let is_written = self
            .spots
            .last()
            .is_none_or(|spot| !matches!(&spot.place, Place::Expr(site) if self.editor.span(site.expr) == expr.span));
        if !is_passed_on && is_written {
            self.add(&cx, cx.anchor, Place::Expr(Site { expr: id, role, siblings: cx.siblings.clone() }));
        }
        let result = |branch: ExprId| Role::Result(self.editor.span(branch));
        match &expr.kind {
            ExprKind::Paren(inner) => self.expr(*inner, if let Role::Head(_) = role { Role::Value } else { role }, &cx),
            ExprKind::Negate(inner) | ExprKind::Annotated(inner, _) => self.expr(*inner, Role::Value, &cx),
            ExprKind::App(function, arguments) => {
                let role = if self.editor.hir.exprs[*function].counted { Role::Value } else { Role::Head(id) };
                self.expr(*function, role, &cx);
                let is_logical = ["&&", "||", "not"].contains(&self.editor.text(*function));
                arguments.iter().for_each(|argument| {
                    self.expr(*argument, if is_logical { Role::Condition } else { Role::Value }, &cx)
                });
            }
            ExprKind::RightSection(operator, operand) => {
                self.expr(*operator, Role::Head(id), &cx);
                self.expr(*operand, Role::Value, &cx);
            }
            ExprKind::Tuple(parts) | ExprKind::List(parts) => {
                parts.iter().for_each(|part| self.expr(*part, Role::Value, &cx))
            }
            ExprKind::Lambda(matching) => self.matching(matching, &cx),
            ExprKind::Case(subjects, matching) => {
                subjects.iter().for_each(|subject| self.expr(*subject, Role::Value, &cx));
                self.matching(matching, &cx);
            }
            ExprKind::If(condition, yes, no) => {
                let (yes_role, no_role) = (result(*yes), result(*no));
                self.expr(*condition, Role::Condition, &cx);
                self.expr(*yes, yes_role, &cx);
                self.expr(*no, no_role, &cx);
            }
            ExprKind::Let(groups, body) => {
                self.block(&mut cx, groups);
                self.expr(*body, role, &cx);
            }
            ExprKind::Do(stmts, last) => {
                let last_role = result(*last);
                self.statement_slips(&[&stmts[..], &[Stmt::Expr(*last)]].concat(), cx.anchor, false);
                for stmt in stmts {
                    self.before_statement(&cx, id, stmt);
                    self.stmts(&mut cx, std::slice::from_ref(stmt), Role::Value);
                }
                self.before_statement(&cx, id, &Stmt::Expr(*last));
                self.expr(*last, last_role, &cx);
            }
            ExprKind::Comprehension(stmts, element) => {
                self.statement_slips(stmts, cx.anchor, true);
                self.stmts(&mut cx, stmts, Role::Condition);
                self.expr(*element, Role::Element(id), &cx);
            }
            _ => {}
        }
    }
}
