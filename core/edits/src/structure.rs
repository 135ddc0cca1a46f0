//! Slips in the order of clauses, guards and statements, and in patterns.

use faultline_syntax::Span;
use faultline_syntax::ast::Literal;
use faultline_types::hir::{Binding, Clause, ExprKind, Match, PatternId, PatternKind, Stmt};

use crate::Kind;
use crate::splice::{exchange, margin};
use crate::spots::{Anchor, Walker};
use crate::terms::same;

const REORDER: f32 = 2.0;
/// For each further clause that one is moved past.
const FURTHER: f32 = 0.4;
const FURTHEST: usize = 4;
const SHADOWING: f32 = 1.5;
const DELETE: f32 = 3.6;
const SWAP_BINDERS: f32 = 2.4;
const SWAP_RESULTS: f32 = 2.8;
/// Longer right sides than this are not taken for one another.
const LONGEST_EXCHANGED: usize = 30;
const PATTERN: f32 = 2.8;
/// A function with more clauses than this is a table, whose order is seldom the mistake.
const LONGEST_REORDERED: usize = 30;

impl Walker<'_> {
    pub(crate) fn clause_slips(&mut self, matching: &Match) {
        let clauses = &matching.clauses;
        let entry = |this: &Self, clause: &Clause| {
            this.first_counted(&clause.bodies[0].guards).unwrap_or(clause.bodies[0].body)
        };
        let rows: Vec<_> = clauses
            .iter()
            .map(|clause| (clause.span, Anchor::Expr(entry(self, clause)), self.head_of(clause)))
            .collect();
        self.rows(&rows, |this, one, other| this.overlaps(&clauses[one], &clauses[other]));
        let results: Vec<_> = clauses
            .iter()
            .flat_map(|clause| &clause.bodies)
            .map(|guarded| guarded.body)
            .take(LONGEST_REORDERED)
            .collect();
        for (index, one) in results.iter().enumerate() {
            for other in results[index + 1..].iter().take(2) {
                let (here, there) = (self.editor.span(*one), self.editor.span(*other));
                if here.range().len().max(there.range().len()) <= LONGEST_EXCHANGED
                    && self.editor.slice(here) != self.editor.slice(there)
                {
                    self.rearrange(
                        Anchor::Match(here.to(there)),
                        exchange(self.editor.code, here, there),
                        SWAP_RESULTS,
                        Kind::Reordering,
                        here,
                    );
                }
            }
        }
        for clause in clauses {
            let guards = clause.bodies.iter().filter_map(|guarded| {
                let first =
                    self.first_counted(&guarded.guards).filter(|first| self.editor.text(*first) != "otherwise")?;
                Some((guarded.span, Anchor::Expr(guarded.body), self.editor.span(first)))
            });
            self.rows(&guards.collect::<Vec<_>>(), |_, _, _| true);
            self.pattern_slips(&clause.patterns, Anchor::Match(matching.span));
        }
    }

    /// Moves each row up past those that could take its values, and deletes each.
    fn rows(&mut self, rows: &[(Span, Anchor, Span)], overlap: impl Fn(&Self, usize, usize) -> bool) {
        let code = self.editor.code;
        for (index, &(span, anchor, blame)) in rows.iter().enumerate().take(LONGEST_REORDERED) {
            for (later, &(moved, ..)) in rows.iter().enumerate().skip(index + 1).take(FURTHEST) {
                if overlap(self, index, later) {
                    let insertion = format!("{}\n{}", &code[moved.range()], margin(code, span.start));
                    let changes = match later - index {
                        1 => exchange(code, span, moved),
                        _ => vec![
                            (crate::point(span.start), insertion),
                            (Span { start: rows[later - 1].0.end, ..moved }, String::new()),
                        ],
                    };
                    self.rearrange(
                        anchor,
                        changes,
                        REORDER + FURTHER * (later - index - 1) as f32,
                        Kind::Reordering,
                        blame,
                    );
                }
            }
            let next = code[span.end as usize..]
                .find(|c: char| !c.is_whitespace())
                .map_or(span.end, |gap| span.end + gap as u32);
            if code[next as usize..].starts_with('|')
                || (index + 1..rows.len()).any(|later| overlap(self, index, later))
            {
                self.rearrange(
                    anchor,
                    vec![(Span { end: next, ..span }, String::new())],
                    DELETE,
                    Kind::Deletion,
                    blame,
                );
            }
        }
    }

    pub(crate) fn overlaps(&self, one: &Clause, other: &Clause) -> bool {
        one.patterns.iter().zip(&other.patterns).all(|(a, b)| self.overlap(*a, *b))
    }

    /// Whether some value may match both patterns.
    fn overlap(&self, one: PatternId, other: PatternId) -> bool {
        let patterns = &self.editor.hir.patterns;
        match (&patterns[one].kind, &patterns[other].kind) {
            (PatternKind::Con(left, lefts), PatternKind::Con(right, rights)) => {
                left == right && lefts.iter().zip(rights).all(|(a, b)| self.overlap(*a, *b))
            }
            (PatternKind::Literal(left), PatternKind::Literal(right)) => {
                self.editor.text(*left) == self.editor.text(*right)
            }
            (PatternKind::As(_, inner), _) => self.overlap(*inner, other),
            (_, PatternKind::As(_, inner)) => self.overlap(one, *inner),
            _ => true,
        }
    }

    pub(crate) fn pattern_slips(&mut self, patterns: &[PatternId], anchor: Anchor) {
        let editor = self.editor;
        let type_of = |id| editor.checked.inference.pattern_types.get(id).map(|ty| editor.checked.table.resolve(ty));
        let is_binder =
            |id: PatternId| matches!(editor.hir.patterns[id].kind, PatternKind::Var(_) | PatternKind::Wildcard);
        for (index, id) in patterns.iter().enumerate() {
            let pattern = &editor.hir.patterns[*id];
            let text = editor.slice(pattern.span);
            for other in patterns[index + 1..].iter().filter(|other| is_binder(*id) && is_binder(**other)).take(3) {
                let span = editor.hir.patterns[*other].span;
                if span.start >= pattern.span.end
                    && editor.slice(span) != text
                    && type_of(*id).zip(type_of(*other)).is_some_and(|(a, b)| same(&a, &b))
                {
                    self.rearrange(
                        anchor,
                        exchange(editor.code, pattern.span, span),
                        SWAP_BINDERS,
                        Kind::SwappedArguments,
                        pattern.span.to(span),
                    );
                }
            }
            let mut replace =
                |span, new: String| self.rearrange(anchor, vec![(span, new)], PATTERN, Kind::Pattern, span);
            match &pattern.kind {
                PatternKind::Literal(literal) => {
                    if let ExprKind::Literal(Literal::Integer(value)) = &editor.hir.exprs[*literal].kind {
                        [value + 1_u8, value - 1_u8]
                            .into_iter()
                            .filter(|new| *new >= 0.into())
                            .for_each(|new| replace(pattern.span, new.to_string()));
                    }
                }
                PatternKind::Con(con, fields) => {
                    let info = editor.env.con(*con);
                    let siblings = editor
                        .env
                        .siblings(*con)
                        .iter()
                        .filter(|other| *other != con)
                        .map(|other| editor.env.con(*other));
                    for other in siblings
                        .filter(|other| other.scheme == info.scheme && text.starts_with(info.name.as_str()))
                        .take(3)
                    {
                        replace(
                            Span { end: pattern.span.start + info.name.len() as u32, ..pattern.span },
                            other.name.to_string(),
                        );
                    }
                    self.pattern_slips(fields, anchor);
                }
                PatternKind::As(_, inner) => self.pattern_slips(&[*inner], anchor),
                _ => {}
            }
        }
    }

    /// `let n = n + 1` was meant to use an outer `n`, so the new one gets another name.
    pub(crate) fn shadowing(&mut self, binding: &Binding, anchor: Anchor) {
        let hir = self.editor.hir;
        for &local in binding.binds.iter().filter(|local| binding.body.arity == 0 && binding.uses.contains(local)) {
            let mentions =
                hir.exprs.values().filter(|expr| matches!(expr.kind, ExprKind::Local(other) if other == local));
            let outside = mentions.map(|expr| expr.span).filter(|span| !binding.span.contains(*span));
            let changes = outside.chain([hir.locals[local].span]).map(|span| (crate::point(span.end), "'".into()));
            self.rearrange(anchor, changes.collect(), SHADOWING, Kind::Variable, hir.locals[local].span);
        }
    }

    pub(crate) fn statement_span(&self, stmt: &Stmt) -> Option<Span> {
        let editor = self.editor;
        match stmt {
            Stmt::Expr(expr) => Some(editor.span(*expr)),
            Stmt::Bind(pattern, source) => {
                let start = editor.hir.patterns[*pattern].span.start;
                let start = start - u32::from(editor.code[..start as usize].ends_with('('));
                Some(Span { start, end: editor.span(*source).end })
            }
            Stmt::Let(_) => None,
        }
    }

    /// Exchanges nearby statements or generators, and deletes the statements that bind nothing.
    pub(crate) fn statement_slips(&mut self, stmts: &[Stmt], anchor: Anchor, is_comprehension: bool) {
        let code = self.editor.code;
        let is_movable = |stmt: &&Stmt| !is_comprehension || matches!(stmt, Stmt::Bind(..));
        let spans = stmts.iter().map(|stmt| Some(stmt).filter(is_movable).and_then(|stmt| self.statement_span(stmt)));
        let spans: Vec<_> = spans.take(LONGEST_REORDERED).collect();
        for (index, here) in spans.iter().enumerate() {
            let Some(here) = *here else { continue };
            let anchor = self.first_counted(&stmts[index..]).filter(|_| !is_comprehension).map_or(anchor, Anchor::Expr);
            for (distance, next) in (1..).zip(&spans[index + 1..]).take(2) {
                if let Some(next) = next.filter(|next| next.start >= here.end) {
                    let cost = REORDER + FURTHER * distance as f32;
                    self.rearrange(anchor, exchange(code, here, next), cost, Kind::Reordering, here);
                }
            }
            if matches!(stmts[index], Stmt::Expr(_)) && index + 1 < stmts.len() {
                let gap = code[here.end as usize..].find(|c: char| !c.is_whitespace()).unwrap_or(0);
                let whole = Span { end: here.end + gap as u32, ..here };
                self.rearrange(anchor, vec![(whole, String::new())], DELETE, Kind::Deletion, here);
            }
        }
    }
}
