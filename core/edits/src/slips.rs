//! Slips in one expression: a wrong token, things in the wrong order, one thing too many, or misplaced brackets.

use faultline_syntax::Span;
use faultline_syntax::ast::Literal;
use faultline_types::hir::{ExprId, ExprKind};
use faultline_types::{Type, Value, types};

use crate::parts::Part;
use crate::spots::{Role, Site};
use crate::terms::{Terms, same};
use crate::{Collector, IT, Kind, point};

/// Library names that people take for one another, with the cost of each confusion.
const CONFUSED: &[(f32, &str)] = &[
    (1.0, "< <=,> >="),
    (
        1.6,
        "&& ||,+ -,== /=,max min,maximum minimum,maximumBy minimumBy,fst snd,even odd,any all,and or,toUpper toLower,\
           True False,div mod,div quot,mod rem,divMod quotRem,take drop,takeWhile dropWhile,span break,head last,tail init,\
           succ pred,elem notElem,foldl foldr,foldl1 foldr1,scanl scanr,isUpper isLower,inits tails,< >,<= >=,LT GT,\
           round truncate floor ceiling,isPrefixOf isSuffixOf isInfixOf,when unless,isJust isNothing",
    ),
    (
        2.2,
        "+ .|.,.&. .|. xor,shiftL shiftR,< <= > >= == /=,+ - * ^,+ - * / **,* div,div mod quot rem,sum product maximum minimum length,gcd lcm,\
           filter takeWhile dropWhile,concat unwords unlines,words lines,isAlpha isAlphaNum isDigit isSpace isUpper isLower,\
           union intersect ++ \\\\,head maximum minimum,last maximum minimum,sin cos tan,sort nub reverse,LT EQ GT,<* *>,\
           foldl' foldr,union difference intersection,findMin findMax,member notMember,keys elems,evalState execState",
    ),
];

const OTHER_VARIABLE: f32 = 1.6;
const OTHER_FUNCTION: f32 = 1.8;
const OTHER_OPERATOR: f32 = 2.6;
const NEIGHBOUR: f32 = 2.0;
const OTHER_CONSTANT: f32 = 2.0;
/// A literal that is worked out from what a test expects.
const SUGGESTED: f32 = 3.6;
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
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) if self.text(id) == "otherwise" => return,
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) => self.name(site, &ty),
            ExprKind::Literal(literal) => {
                self.literal(span, literal);
                self.name(site, &ty);
            }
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
    fn name(&mut self, site: &Site, ty: &Type) {
        let (editor, span) = (self.editor, self.span(site.expr));
        let written = editor.text(site.expr);
        let old = written
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'))
            .filter(|name| !name.is_empty())
            .unwrap_or(written)
            .trim_matches('`');
        let is_infix = written.starts_with('`')
            || !written.starts_with(['(', '"', '\'']) && Part::new(old, Type::Unknown, 0.0).is_operator();
        let is_constant = matches!(editor.hir.exprs[site.expr].kind, ExprKind::Literal(_)) || old == "[]";
        let is_function = !ty.arrows().0.is_empty();
        let terms = Terms::new(editor, &self.spot.scope);
        let base = if is_infix {
            OTHER_OPERATOR
        } else if is_function {
            OTHER_FUNCTION
        } else {
            OTHER_VARIABLE
        };
        // People seldom write a constant for a variable, or the reverse.
        let cost = |part: &Part| if part.is_constant == is_constant { if is_constant { OTHER_CONSTANT } else { base } } else { base + 1.2 } + part.cost;
        let mut others: Vec<_> = terms.named(ty).map(|part| Part { cost: cost(part), ..part.clone() }).collect();
        others.extend(self.confusions(site.expr, old).into_iter().filter(|part| terms.has_type(part, ty)));
        for part in others.into_iter().filter(|part| part.text != old) {
            let kind = if is_constant {
                Kind::Constant
            } else if is_infix {
                Kind::Operator
            } else if is_function {
                Kind::Function
            } else {
                Kind::Variable
            };
            match site.role {
                Role::Head(app) if is_infix => {
                    self.reword(self.span(app), vec![(span, part.infix())], part.cost, kind, span)
                }
                _ => self.offer(span, part.prefix(), part.cost, kind, span),
            }
        }
    }

    /// The library's names that are easily taken for this one.
    fn confusions(&self, id: ExprId, old: &str) -> Vec<Part> {
        let value = match self.hir.exprs[id].kind {
            ExprKind::Global(global) => Value::Global(global),
            ExprKind::Con(con) => Value::Con(con),
            _ => return Vec::new(),
        };
        let name = self.env.value_name(value).as_str();
        let qualifier = old.strip_suffix(name).unwrap_or_default();
        let mut parts = Vec::new();
        for (cost, groups) in CONFUSED.iter().filter(|_| value.module() != self.checked.module) {
            for other in groups
                .split(',')
                .filter(|group| group.split_whitespace().any(|member| member == name))
                .flat_map(str::split_whitespace)
            {
                let ty = self
                    .checked
                    .scope
                    .qualified_value(qualifier.strip_suffix('.'), other)
                    .map(|value| self.env.type_of(value));
                parts.extend(ty.map(|ty| Part::new(format!("{qualifier}{other}"), ty, *cost)));
            }
        }
        parts
    }

    fn literal(&mut self, span: Span, literal: &Literal) {
        let (editor, written) = (self.editor, self.editor.slice(span));
        let mut offer = |text: String, cost| self.offer(span, text, cost, Kind::Constant, span);
        let values = editor.hints.iter().map(|hint| (hint.actual.as_str(), hint.expected.as_str()));
        match literal {
            Literal::Integer(value) => {
                [
                    (value + 1_u8, NEIGHBOUR),
                    (value - 1_u8, NEIGHBOUR),
                    (-value, NEIGHBOUR + 0.8),
                    (value * 10_u8, SUGGESTED),
                    (value / 10_u8, SUGGESTED),
                    (value * 2_u8, SUGGESTED),
                ]
                .into_iter()
                .filter(|(new, _)| new != value)
                .for_each(|(new, cost)| offer(new.to_string(), cost));
                for (actual, expected) in
                    values.filter_map(|(actual, expected)| actual.parse::<i64>().ok().zip(expected.parse::<i64>().ok()))
                {
                    offer((value + expected - actual).to_string(), SUGGESTED);
                    offer((value - expected + actual).to_string(), SUGGESTED);
                }
            }
            Literal::Fractional { .. } => {
                let Ok(value) = written.parse::<f64>() else { return };
                [value + 1.0, value - 1.0, value * 10.0, value / 10.0, value * 2.0, value / 2.0]
                    .into_iter()
                    .for_each(|new| offer(format!("{new:?}"), SUGGESTED));
            }
            Literal::Char(_) | Literal::String(_) => {
                let Some(inside) = written.get(1..written.len() - 1).filter(|inside| !inside.contains('\\')) else {
                    return;
                };
                let quote = &written[..1];
                for new in values.filter_map(|(actual, expected)| corrected(inside, actual, expected)) {
                    if !new.contains(['\\', '"']) && (quote == "\"" || new.chars().count() == 1) {
                        offer(format!("{quote}{new}{quote}"), SUGGESTED - 1.0);
                    }
                }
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

/// What a piece of text would have to be, if it is the part of `actual` that differs from `expected`.
fn corrected(piece: &str, actual: &str, expected: &str) -> Option<String> {
    let common = actual
        .char_indices()
        .zip(expected.chars())
        .find(|((_, one), other)| one != other)
        .map_or(actual.len().min(expected.len()), |((at, _), _)| at);
    let mut places = actual
        .match_indices(piece)
        .map(|(start, _)| start)
        .filter(|start| *start <= common && common <= start + piece.len());
    places.find_map(|start| {
        let (rest, wanted) = (&actual[start + piece.len()..], expected.get(start..)?);
        let next: String = rest.chars().take(2).collect();
        let end = wanted.strip_suffix(rest).map(str::len).or_else(|| wanted.find(&next))?;
        Some(wanted[..end].to_string()).filter(|new| new != piece && new.len() <= piece.len() + 16)
    })
}
