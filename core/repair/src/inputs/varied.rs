//! Inputs made from others: with some values changed, or smaller.

use fastrand::Rng;
use faultline_syntax::ast::{Expr, ExprKind, Literal, Piece};
use faultline_syntax::{Extensions, parse_expression};

use super::typed::Maker;
use super::{below, pick, size};

const MOST_CHANGES: usize = 3;
const MOST_SMALLER: usize = 60;

/// The part of a test that calls the program: a side of its comparison, or all of it.
pub fn call<'a>(test: &'a str, is_call: &dyn Fn(&str) -> bool) -> Option<&'a str> {
    let whole = parse(test).filter(|expr| !matches!(expr.kind, ExprKind::Lambda(..)))?;
    let pieces = if let ExprKind::Infix(pieces) = &whole.kind { &pieces[..] } else { &[] };
    let comparison = pieces.iter().find_map(|piece| match piece {
        Piece::Operator(operator) if operator.name == "==" => Some(operator.span.range()),
        _ => None,
    });
    let sides = comparison.map_or([test, ""], |operator| [&test[..operator.start], &test[operator.end..]]);
    sides.into_iter().map(str::trim).find(|side| is_call(side))
}

pub fn vary(input: &str, maker: &Maker, random: &mut Rng) -> Option<String> {
    let mut text = input.to_string();
    for _ in 0..=below(random, MOST_CHANGES) {
        let whole = parse(&text)?;
        let parts = parts(&whole);
        let changes: Vec<_> =
            parts.iter().filter_map(|part| Some((part, changed(part, &parts, &text, maker, random)?))).collect();
        let (part, new) = pick(random, &changes)?;
        text = replaced(&text, part, new);
    }
    Some(text)
}

/// Inputs that are one step smaller.
pub fn smaller(input: &str) -> Vec<String> {
    let Some(whole) = parse(input) else { return Vec::new() };
    let mut all = Vec::new();
    for part in parts(&whole).into_iter().skip(1) {
        let texts = match (&part.kind, Sequence::of(part, input)) {
            (_, Some(sequence)) => sequence.shorter(),
            (ExprKind::Literal(Literal::Integer(number)), _) => {
                let number = u64::try_from(number).unwrap_or(u64::MAX);
                [0, 1, number / 2, number.saturating_sub(1)].map(|less| less.to_string()).into()
            }
            // A part of a tree may do for the tree.
            (ExprKind::Paren(inner), _) => {
                children(inner).into_iter().map(|child| input[child.span.range()].into()).collect()
            }
            _ => Vec::new(),
        };
        all.extend(texts.iter().map(|text| replaced(input, part, text)).filter(|other| size(other) < size(input)));
    }
    all.dedup();
    all.truncate(MOST_SMALLER);
    all
}

fn parse(text: &str) -> Option<Expr> {
    parse_expression(text, Extensions::default()).ok()
}

fn replaced(text: &str, part: &Expr, new: &str) -> String {
    [&text[..part.span.start as usize], new, &text[part.span.end as usize..]].concat()
}

/// An expression and all that is inside it, as far as values are written.
fn parts(whole: &Expr) -> Vec<&Expr> {
    std::iter::once(whole).chain(children(whole).into_iter().flat_map(parts)).collect()
}

fn children(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        ExprKind::App(function, arguments) => std::iter::once(&**function).chain(arguments).collect(),
        ExprKind::Infix(pieces) => pieces
            .iter()
            .filter_map(|piece| if let Piece::Operand(operand) = piece { Some(operand) } else { None })
            .collect(),
        ExprKind::Paren(inner) | ExprKind::Annotated(inner, _) => vec![inner],
        ExprKind::Tuple(components) => components.iter().flatten().collect(),
        ExprKind::List(elements) => elements.iter().collect(),
        ExprKind::Range { from, to, .. } => std::iter::once(from).chain(to).map(|end| &**end).collect(),
        ExprKind::Construct(_, fields) => fields.fields.iter().filter_map(|(_, value)| value.as_ref()).collect(),
        _ => Vec::new(),
    }
}

/// Another text for a part. Taking one from elsewhere in the input makes equal values, where boundaries lie.
fn changed(part: &Expr, all: &[&Expr], text: &str, maker: &Maker, random: &mut Rng) -> Option<String> {
    let like = |random: &mut Rng, is_alike: fn(&ExprKind) -> bool| {
        let others: Vec<_> = all.iter().filter(|other| is_alike(&other.kind)).collect();
        pick(random, &others).map(|other| text[other.span.range()].to_string())
    };
    match &part.kind {
        ExprKind::Literal(Literal::Integer(_)) if below(random, 4) == 0 => {
            like(random, |kind| matches!(kind, ExprKind::Literal(Literal::Integer(_))))
        }
        ExprKind::Literal(Literal::Integer(number)) => {
            let number = u64::from(u32::try_from(number).ok()?);
            let near =
                [number + 1, number.saturating_sub(1), number + 2, number / 2, number * 2, random.u64(..=number + 3)];
            pick(random, &near).map(u64::to_string)
        }
        ExprKind::Literal(Literal::Fractional { .. }) => Some(format!("{}.5", below(random, 10))),
        ExprKind::Literal(Literal::Char(_)) => like(random, |kind| matches!(kind, ExprKind::Literal(Literal::Char(_)))),
        ExprKind::Con(path) => pick(random, &maker.rivals(&path.name))
            .filter(|_| !faultline_syntax::is_operator(&path.name))
            .map(|name| name.to_string()),
        _ => Sequence::of(part, text).map(|sequence| sequence.shuffled(random)),
    }
}

/// A list or a string that is not empty.
struct Sequence {
    items: Vec<String>,
    is_string: bool,
}

impl Sequence {
    fn of(part: &Expr, text: &str) -> Option<Self> {
        let character = |code: &u32| match char::from_u32(*code) {
            Some(plain @ ' '..='~') if !"\\\"".contains(plain) => plain.to_string(),
            Some('\n') => "\\n".into(),
            _ => format!("\\{code}\\&"),
        };
        let (items, is_string): (Vec<_>, _) = match &part.kind {
            ExprKind::List(elements) => {
                (elements.iter().map(|element| text[element.span.range()].into()).collect(), false)
            }
            ExprKind::Literal(Literal::String(codes)) => (codes.iter().map(character).collect(), true),
            _ => return None,
        };
        (!items.is_empty()).then_some(Self { items, is_string })
    }

    fn text(&self, items: &[String]) -> String {
        if self.is_string { format!("\"{}\"", items.concat()) } else { format!("[{}]", items.join(",")) }
    }

    fn shuffled(&self, random: &mut Rng) -> String {
        let mut items = self.items.clone();
        let [one, other] = [(); 2].map(|()| below(random, items.len()));
        match below(random, 5) {
            0 => drop(items.remove(one)),
            1 => items.swap(one, other),
            2 => items.insert(one, items[other].clone()),
            3 => items[one] = items[other].clone(),
            _ => items.extend_from_within(one.min(other)..=one.max(other)),
        }
        self.text(&items)
    }

    fn shorter(&self) -> Vec<String> {
        let (items, half) = (&self.items, self.items.len() / 2);
        let without = (0..items.len()).map(|index| self.text(&[&items[..index], &items[index + 1..]].concat()));
        [&items[..half], &items[half..]].map(|part| self.text(part)).into_iter().chain(without).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_call_is_the_side_that_names_a_function() {
        let is_call = |text: &str| text.contains("size");
        assert_eq!(call("2 == size \"a==\"", &is_call), Some("size \"a==\""));
        assert_eq!(call("\\xs -> size xs == 1", &is_call), None);
    }

    #[test]
    fn smaller_inputs_drop_elements_and_lower_numbers() {
        assert_eq!(smaller("f [2,0]"), ["f [2]", "f [0]", "f [2]", "f [0,0]", "f [1,0]"]);
    }
}
