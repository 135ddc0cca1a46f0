//! What else could be written in place of one name or literal.

use faultline_syntax::ast::Literal;
use faultline_types::hir::{ExprId, ExprKind};
use faultline_types::{Type, Value};

use crate::parts::Part;
use crate::terms::Terms;
use crate::{Editor, Kind};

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
           foldl' foldr,union difference intersection,findMin findMax,member notMember,keys elems,evalState execState,scanl1 scanr1,lefts rights",
    ),
];

const OTHER_VARIABLE: f32 = 1.6;
const OTHER_FUNCTION: f32 = 1.8;
const OTHER_OPERATOR: f32 = 2.6;
const OTHER_CONSTANT: f32 = 2.0;
/// People seldom write a constant for a variable, or the reverse.
const OTHER_SORT: f32 = 1.2;
pub const NEIGHBOUR: f32 = 2.0;
/// A literal that is worked out from what a test expects.
const SUGGESTED: f32 = 3.6;

pub struct Rival {
    /// As it would be written there: between backticks, say.
    pub text: String,
    pub cost: f32,
    pub kind: Kind,
}

impl Editor<'_> {
    pub(crate) fn rivals(&self, terms: &Terms, id: ExprId) -> Vec<Rival> {
        match &self.hir.exprs[id].kind {
            _ if self.text(id) == "otherwise" => Vec::new(),
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) => self.names(terms, id),
            ExprKind::Literal(literal) => {
                let literals = self.literals(self.text(id), literal).into_iter();
                let mut rivals = self.names(terms, id);
                rivals.extend(literals.map(|(text, cost)| Rival { text, cost, kind: Kind::Constant }));
                rivals
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn is_written_infix(&self, id: ExprId) -> bool {
        let written = self.text(id);
        written.starts_with('`')
            || !written.starts_with(['(', '[', '"', '\'']) && Part::new(written, Type::Unknown, 0.0).is_operator()
    }

    fn names(&self, terms: &Terms, id: ExprId) -> Vec<Rival> {
        let (written, ty, is_infix) = (self.text(id), self.type_of(id), self.is_written_infix(id));
        let old = written.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).filter(|name| !name.is_empty());
        let old = old.unwrap_or(written).trim_matches('`');
        let is_constant = matches!(self.hir.exprs[id].kind, ExprKind::Literal(_)) || old == "[]";
        let (base, kind) = if is_infix {
            (OTHER_OPERATOR, Kind::Operator)
        } else if !ty.arrows().0.is_empty() {
            (OTHER_FUNCTION, Kind::Function)
        } else {
            (OTHER_VARIABLE, if is_constant { Kind::Constant } else { Kind::Variable })
        };
        let cost = |part: &Part| match (part.is_constant, is_constant) {
            (true, true) => OTHER_CONSTANT + part.cost,
            (false, false) => base + part.cost,
            _ => base + OTHER_SORT + part.cost,
        };
        let confusions = self.confusions(id, old);
        let confused = confusions.iter().filter(|part| terms.has_type(part, &ty)).map(|part| (part, part.cost));
        let all = terms.named(&ty).map(|part| (part, cost(part))).chain(confused).filter(|(part, _)| part.text != old);
        all.map(|(part, cost)| Rival { text: if is_infix { part.infix() } else { part.prefix() }, cost, kind })
            .collect()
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

    fn literals(&self, written: &str, literal: &Literal) -> Vec<(String, f32)> {
        let values = self.hints.iter().map(|hint| (hint.actual.as_str(), hint.expected.as_str()));
        match literal {
            Literal::Integer(value) => {
                let near = [(value + 1_u8, NEIGHBOUR), (value - 1_u8, NEIGHBOUR), (-value, NEIGHBOUR + 0.8)];
                let numbers = values.filter_map(|(one, other)| one.parse::<i64>().ok().zip(other.parse::<i64>().ok()));
                let shifted =
                    numbers.flat_map(|(actual, expected)| [value + expected - actual, value - expected + actual]);
                let suggested = [value * 10_u8, value / 10_u8, value * 2_u8].into_iter().chain(shifted);
                let all = near.into_iter().chain(suggested.map(|new| (new, SUGGESTED)));
                all.filter(|(new, _)| new != value).map(|(new, cost)| (new.to_string(), cost)).collect()
            }
            Literal::Fractional { .. } => {
                let near =
                    |value: f64| [value + 1.0, value - 1.0, value * 10.0, value / 10.0, value * 2.0, value / 2.0];
                written.parse().into_iter().flat_map(near).map(|new| (format!("{new:?}"), SUGGESTED)).collect()
            }
            Literal::Char(_) | Literal::String(_) => {
                let Some(inside) = written.get(1..written.len() - 1).filter(|inside| !inside.contains('\\')) else {
                    return Vec::new();
                };
                let quote = &written[..1];
                let fits = |new: &String| !new.contains(['\\', '"']) && (quote == "\"" || new.chars().count() == 1);
                let corrections = values.filter_map(|(actual, expected)| corrected(inside, actual, expected));
                corrections.filter(fits).map(|new| (format!("{quote}{new}{quote}"), SUGGESTED - 1.0)).collect()
            }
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
