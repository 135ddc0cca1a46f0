//! Values made from their types.

use fastrand::Rng;
use faultline_syntax::is_operator;
use faultline_types::{ConInfo, Environment, Scope, Type, TypeShape, Value, ValueInfo, types};

use super::{below, pick};

const CHARACTERS: [char; 10] = ['a', 'a', 'b', 'c', 'e', 'z', 'A', ' ', '0', '1'];
/// A type whose values all nest deeper than this gets none.
const DEEPEST: usize = 8;

pub struct Maker<'a> {
    pub env: &'a Environment,
    pub scope: &'a Scope,
    pub has_negatives: bool,
}

impl Maker<'_> {
    /// A function applied to all its arguments. `size` bounds their numbers, lengths and depths.
    pub fn call(&self, function: &ValueInfo, size: usize, random: &mut Rng) -> Option<String> {
        let ty = match &function.ty {
            Type::Forall(scheme) => scheme.body.substitute(&vec![Type::Con(types::INT); scheme.names.len()]),
            other => other.clone(),
        };
        let (parameters, result) = ty.arrows();
        let is_action = matches!(result.spine().0, Type::Con(con) if self.env.ty(*con).name == "IO");
        let arguments = self.values(parameters, size, 0, random).filter(|_| !is_action)?;
        Some(applied(&function.name, arguments))
    }

    /// The constructors that could stand where this one does.
    pub fn rivals(&self, name: &str) -> Vec<&str> {
        let Some(Value::Con(con)) = self.scope.value(name) else { return Vec::new() };
        let siblings = self.env.siblings(con).iter().map(|other| self.env.con(*other));
        siblings
            .filter(|other| other.scheme == self.env.con(con).scheme && other.name != name)
            .map(|other| other.name.as_str())
            .collect()
    }

    fn values(&self, types: Vec<&Type>, size: usize, depth: usize, random: &mut Rng) -> Option<Vec<String>> {
        types.into_iter().map(|ty| self.value(ty, size, depth, random)).collect()
    }

    /// The text can stand as an argument.
    fn value(&self, ty: &Type, size: usize, depth: usize, random: &mut Rng) -> Option<String> {
        let (&Type::Con(con), arguments) = ty.spine() else { return None };
        Some(match (con, &arguments[..]) {
            _ if depth > DEEPEST => return None,
            (types::INT | types::INTEGER, _) => self.signed(below(random, size * size + 3).to_string(), random),
            (types::DOUBLE | types::FLOAT, _) => {
                self.signed(format!("{}.{}", below(random, 2 * size + 1), 5 * below(random, 2)), random)
            }
            (types::CHAR, _) => format!("'{}'", pick(random, &CHARACTERS)?),
            (types::LIST, &[&Type::CHAR]) => {
                format!(
                    "\"{}\"",
                    (0..below(random, size + 3)).filter_map(|_| pick(random, &CHARACTERS)).collect::<String>()
                )
            }
            (types::LIST, [element]) => {
                let length = below(random, size.saturating_sub(depth) + 3);
                format!("[{}]", self.values(vec![element; length], size, depth + 1, random)?.join(","))
            }
            (types::ARROW, _) => self.function(ty, size, depth, random)?,
            _ if types::is_tuple(con) => format!("({})", self.values(arguments, size, depth, random)?.join(",")),
            _ => match &self.env.ty(con).shape {
                TypeShape::Data(constructors) => {
                    let all = constructors.iter().map(|id| &**self.env.con(*id)).collect();
                    self.construction(all, ty, size, depth, random)?
                }
                TypeShape::Newtype(id) => self.construction(vec![self.env.con(*id)], ty, size, depth, random)?,
                TypeShape::Synonym(_) => return None,
            },
        })
    }

    fn signed(&self, number: String, random: &mut Rng) -> String {
        if self.has_negatives && !number.starts_with('0') && below(random, 5) == 0 {
            format!("(-{number})")
        } else {
            number
        }
    }

    fn function(&self, ty: &Type, size: usize, depth: usize, random: &mut Rng) -> Option<String> {
        const INT: &Type = &Type::Con(types::INT);
        let usual: &[&str] = match ty.arrows() {
            (parameters, INT) if parameters == [INT] => &["(+ 1)", "(* 2)", "(`mod` 3)"],
            (parameters, &Type::BOOL) if parameters == [INT] => &["even", "(> 2)", "(< 2)"],
            (parameters, INT) if parameters == [INT, INT] => &["(+)", "(-)", "max"],
            (parameters, &Type::BOOL) if parameters == [INT, INT] => &["(==)", "(<=)", "(>)"],
            (parameters, result) => {
                return Some(format!(
                    "(\\{}-> {})",
                    "_ ".repeat(parameters.len()),
                    self.value(result, size, depth + 1, random)?
                ));
            }
        };
        pick(random, usual).map(|text| text.to_string())
    }

    fn construction(
        &self,
        mut all: Vec<&ConInfo>,
        ty: &Type,
        size: usize,
        depth: usize,
        random: &mut Rng,
    ) -> Option<String> {
        let (head, arguments) = ty.spine();
        all.retain(|con| self.scope.value(&con.name).is_some());
        let is_leaf = |con: &&ConInfo| !con.scheme.body.arrows().0.iter().any(|field| field.mentions(head));
        if depth >= size.min(3) && all.iter().any(is_leaf) {
            all.retain(is_leaf);
        }
        let con = pick(random, &all)?;
        let signature = con.scheme.body.substitute(&arguments.into_iter().cloned().collect::<Vec<_>>());
        let fields = self.values(signature.arrows().0, size, depth + 1, random)?;
        Some(if fields.is_empty() { con.name.to_string() } else { format!("({})", applied(&con.name, fields)) })
    }
}

fn applied(name: &str, arguments: Vec<String>) -> String {
    let name = if is_operator(name) { format!("({name})") } else { name.into() };
    arguments.iter().fold(name, |text, argument| format!("{text} {argument}"))
}
