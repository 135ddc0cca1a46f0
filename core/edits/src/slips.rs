//! Slips in one expression: a wrong token, things in the wrong order, one thing too many, or misplaced brackets.

use faultline_syntax::Span;
use faultline_types::hir::{ExprId, ExprKind};
use faultline_types::{Type, types};

use crate::rivals::NEIGHBOUR;
use crate::spots::{Role, Site};
use crate::terms::{Terms, same};
use crate::{Collector, IT, Kind, point};

const SWAP: f32 = 2.2;
const NEGATE: f32 = 3.0;
const UNWRAP: f32 = 3.0;
const REGROUP: f32 = 2.6;
const ELEMENT: f32 = 3.2;

impl Collector<'_> {
    pub(crate) fn slips(&mut self, site: &Site) {
        let (editor, id) = (self.editor, site.expr);
        let (span, ty) = (self.span(id), self.type_of(id));
        match &editor.hir.exprs[id].kind {
            _ if self.text(id) == "otherwise" => return,
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) | ExprKind::Literal(_) => self.token(site),
            ExprKind::Negate(_) => self.reword(
                span,
                vec![(Span { end: span.start + 1, ..span }, String::new())],
                NEIGHBOUR,
                Kind::Constant,
                span,
            ),
            ExprKind::App(function, arguments) => self.application(id, *function, arguments, &ty),
            ExprKind::RightSection(operator, operand) => {
                self.offer(
                    span,
                    format!("({}) {}", self.text(*operand), self.text(*operator)),
                    SWAP,
                    Kind::SwappedArguments,
                    span,
                );
            }
            ExprKind::Tuple(parts) => self.swaps(span, parts, usize::MAX),
            ExprKind::List(parts) => {
                self.swaps(span, parts, 1);
                for (index, part) in parts.iter().enumerate().filter(|_| parts.len() > 1).take(12) {
                    let here = self.span(*part);
                    let with_comma = parts.get(index + 1).map_or_else(
                        || Span { start: self.span(parts[index - 1]).end, ..here },
                        |next| Span { end: self.span(*next).start, ..here },
                    );
                    self.reword(span, vec![(with_comma, String::new())], ELEMENT, Kind::List, here);
                }
            }
            ExprKind::If(condition, yes, no) => {
                self.reword(
                    span,
                    self.exchange(self.span(*yes), self.span(*no)),
                    NEGATE - 0.2,
                    Kind::Negation,
                    self.span(*condition),
                );
            }
            _ => {}
        }
        if site.role == Role::Condition {
            self.offer(span, format!("not {IT}"), NEGATE, Kind::Negation, span);
        }
    }

    /// Puts another name or constant in the place of one.
    fn token(&mut self, site: &Site) {
        let (editor, span) = (self.editor, self.span(site.expr));
        for rival in editor.rivals(&Terms::new(editor, &self.spot.scope), site.expr) {
            match site.role {
                Role::Head(app) if editor.is_written_infix(site.expr) => {
                    self.reword(self.span(app), vec![(span, rival.text)], rival.cost, rival.kind, span)
                }
                _ => self.offer(span, rival.text, rival.cost, rival.kind, span),
            }
        }
    }

    fn application(&mut self, id: ExprId, function: ExprId, arguments: &[ExprId], ty: &Type) {
        let (span, head) = (self.span(id), self.span(function));
        if head == span {
            return;
        }
        let name = self.editor.text(function);
        if !["+", "*", "==", "/=", "&&", "||", "max", "min"].contains(&name) {
            self.swaps(span, arguments, usize::MAX);
        }
        for argument in arguments.iter().filter(|argument| same(&self.editor.type_of(**argument), ty)) {
            let kept = self.span(*argument);
            let (before, after) = (Span { end: kept.start, ..span }, Span { start: kept.end, ..span });
            let blame = if before.range().is_empty() {
                Span { start: head.start.max(after.start), ..after }
            } else {
                Span { end: before.start + self.slice(before).trim_end().len() as u32, ..before }
            };
            self.reword(span, vec![(before, String::new()), (after, String::new())], UNWRAP, Kind::Unwrap, blame);
        }
        if let [left, right] = arguments
            && self.is_infix(id)
        {
            self.regroup(span, head, *left, *right);
            let (one, other) = (self.span(*left), self.span(*right));
            if name == ":" {
                self.reword(
                    span,
                    vec![(span, format!("({}) ++ [{}]", self.slice(other), self.slice(one)))],
                    SWAP + 0.4,
                    Kind::List,
                    head,
                );
            }
            if let ("++", ExprKind::List(only)) = (name, &self.hir.exprs[*right].kind)
                && only.len() == 1
            {
                self.reword(
                    span,
                    vec![(span, format!("({}) : ({})", self.text(only[0]), self.slice(one)))],
                    SWAP + 0.4,
                    Kind::List,
                    head,
                );
            }
            // `a / b * c` for `a * c / b`, which differ for whole numbers.
            if let ExprKind::App(inner, parts) = &self.hir.exprs[self.hir.bare(*left)].kind
                && self.is_infix(self.hir.bare(*left))
                && self.text(*inner) != name
            {
                let changes =
                    [self.exchange(self.span(*inner), head), self.exchange(self.span(parts[1]), other)].concat();
                self.reword(span, changes, REGROUP + 0.4, Kind::Brackets, self.tightest(id));
            }
            // In `f . g . h` the first two stages are not siblings.
            if let (".", ExprKind::App(_, rest)) = (name, &self.hir.exprs[*right].kind)
                && self.is_infix(*right)
            {
                let next = self.span(rest[0]);
                self.reword(span, self.exchange(one, next), SWAP + 0.3, Kind::Reordering, one.to(next));
                // And one stage may belong two places further on, either way.
                let third = match &self.hir.exprs[rest[1]].kind {
                    ExprKind::App(_, more) if self.is_infix(rest[1]) => self.span(more[0]),
                    _ => self.span(rest[1]),
                };
                for order in [[next, third, one], [third, one, next]] {
                    let changes = [one, next, third]
                        .into_iter()
                        .zip(order)
                        .map(|(place, stage)| (place, self.slice(stage).into()))
                        .collect();
                    self.reword(span, changes, SWAP + 0.8, Kind::Reordering, next);
                }
            }
        }
        if let ("fromIntegral", [only]) = (name, arguments)
            && let ExprKind::App(operator, sides) = &self.hir.exprs[self.hir.bare(*only)].kind
            && let ("div" | "quot", [left, right]) = (self.text(*operator).trim_matches('`'), &sides[..])
        {
            let divided = format!("fromIntegral ({}) / fromIntegral ({})", self.text(*left), self.text(*right));
            self.reword(span, vec![(span, divided)], NEIGHBOUR, Kind::Operator, self.span(*operator));
        }
        // A product that is reduced afterwards may not fit in an `Int` meanwhile.
        if let ("mod" | "div" | "rem" | "quot", [left, right]) = (name.trim_matches('`'), arguments)
            && *ty == Type::Con(types::INT)
            && let ExprKind::App(operator, sides) = &self.hir.exprs[self.hir.bare(*left)].kind
            && let (grows @ ("*" | "^"), [one, other]) = (self.text(*operator), &sides[..])
        {
            let [one, other, right] = [one, other, right].map(|side| format!("toInteger ({})", self.text(*side)));
            let widened = format!("fromInteger (({one} {grows} {other}) `{}` {right})", name.trim_matches('`'));
            self.reword(span, vec![(span, widened)], NEIGHBOUR, Kind::Operator, self.span(*operator));
        }
        // `f (a + b)` for `f a + b`, as where a conversion comes too late.
        if let [only] = arguments
            && self.is_infix(self.hir.bare(*only))
            && self.text(*only).starts_with('(')
        {
            let brackets = self.span(*only);
            let ends = [brackets.start, brackets.end - 1].map(|start| (Span { start, end: start + 1 }, String::new()));
            self.reword(span, ends.into(), REGROUP, Kind::Brackets, self.tightest(id));
        }
        // `f (g x)` for `g (f x)`.
        if let Some(last) = arguments.last().filter(|_| !self.is_infix(id))
            && let ExprKind::App(_, inner) = &self.hir.exprs[self.hir.bare(*last)].kind
            && let Some(innermost) = inner
                .last()
                .filter(|innermost| !self.is_infix(self.hir.bare(*last)) && same(&self.type_of(**innermost), ty))
        {
            let call = |whole: ExprId, argument: ExprId| Span { end: self.span(argument).start, ..self.span(whole) };
            let (outer, inner) = (call(id, *last), call(self.hir.bare(*last), *innermost));
            if !self.slice(outer).contains('$') && outer.end <= inner.start {
                self.reword(span, self.exchange(outer, inner), SWAP + 0.6, Kind::Reordering, head);
            }
        }
    }

    fn is_infix(&self, id: ExprId) -> bool {
        matches!(&self.hir.exprs[id].kind, ExprKind::App(function, arguments)
            if arguments.len() == 2 && self.span(arguments[0]).end <= self.span(*function).start)
    }

    /// Exchanges parts of one type that are at most `reach` apart.
    fn swaps(&mut self, whole: Span, parts: &[ExprId], reach: usize) {
        for (index, one) in parts.iter().enumerate().take(12) {
            for other in parts[index + 1..].iter().take(reach.min(4)) {
                let (left, right) = (self.span(*one), self.span(*other));
                let is_apart = left.end <= right.start || right.end <= left.start;
                if is_apart && self.text(*one) != self.text(*other) && same(&self.type_of(*one), &self.type_of(*other))
                {
                    self.reword(whole, self.exchange(left, right), SWAP, Kind::SwappedArguments, left.to(right));
                }
            }
        }
    }

    /// Moves the brackets, written or not, of `left op right`.
    fn regroup(&mut self, whole: Span, operator: Span, left: ExprId, right: ExprId) {
        let hir = self.editor.hir;
        for (side, is_left) in [(left, true), (right, false)] {
            let outer = self.span(side);
            let changes = match &hir.exprs[side].kind {
                ExprKind::Paren(inner) if self.is_infix(*inner) => {
                    vec![
                        (Span { end: outer.start + 1, ..outer }, String::new()),
                        (Span { start: outer.end - 1, ..outer }, String::new()),
                    ]
                }
                ExprKind::App(_, parts) if is_left && self.span(parts[parts.len() - 1]).end == outer.end => {
                    vec![(point(self.span(parts[parts.len() - 1]).start), "(".into()), (point(whole.end), ")".into())]
                }
                ExprKind::App(_, parts) if self.is_infix(side) => {
                    vec![(point(whole.start), "(".into()), (point(self.span(parts[0]).end), ")".into())]
                }
                _ => continue,
            };
            self.reword(
                whole,
                changes,
                REGROUP,
                Kind::Brackets,
                if whole.range().len() <= 40 { whole } else { operator },
            );
        }
    }
}
