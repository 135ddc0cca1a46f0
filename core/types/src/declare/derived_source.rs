//! The methods of derived instances, as Haskell source (Report, chapter 11).
//!
//! In this source `K0`, `K1`... are the type's constructors, `C.m` is the method `m` of the library's class `C`, and
//! any other free name is the library's own.

use faultline_ids::{ConId, TypeId};
use faultline_syntax::ast::ConstructorForm;
use faultline_syntax::is_operator;

use crate::names::errors::standalone;
use crate::{ConInfo, Environment, Type, types};

pub const CLASSES: &[&str] =
    &["Eq", "Ord", "Show", "Read", "Enum", "Bounded", "Ix", "Functor", "Foldable", "Traversable"];

/// Derived code nests a few levels deeper for each field, and must stay within what the parser takes.
const MOST_FIELDS: usize = 100;

/// The source for `class` at a type applied to `arguments`, and the types that must be in the class too.
pub fn generate(env: &Environment, class: &str, ty: TypeId, arguments: &[Type]) -> Result<(String, Vec<Type>), String> {
    let info = env.ty(ty);
    let con = |id: &ConId| Con { info: env.con(*id), fields: field_types(env, *id, arguments) };
    let mut writer =
        Writer { env, name: quote(&info.name), cons: info.constructors().iter().map(con).collect(), needs: Vec::new() };
    if writer.cons.iter().any(|con| con.fields.len() > MOST_FIELDS) {
        return Err(format!("a constructor has more than {MOST_FIELDS} fields, which is Faultline's limit"));
    }
    let lines = match (class, arguments.last()) {
        ("Functor", Some(last)) => writer.functor(last)?,
        ("Foldable", Some(last)) => writer.foldable(last)?,
        ("Traversable", Some(last)) => writer.traversable(last)?,
        _ => {
            writer.needs = writer.cons.iter().flat_map(|con| con.fields.clone()).collect();
            match class {
                "Eq" => writer.eq(),
                "Ord" => writer.ord(),
                "Show" => writer.show(),
                "Read" => writer.read(),
                "Enum" => writer.enumeration()?,
                "Bounded" => writer.bounded()?,
                "Ix" => writer.ix()?,
                _ => return Err(format!("only {} can be; write an `instance` instead", CLASSES.join(", "))),
            }
        }
    };
    Ok((lines.join("\n"), writer.needs))
}

/// A constructor's field types, when its type has these arguments.
pub fn field_types(env: &Environment, con: ConId, arguments: &[Type]) -> Vec<Type> {
    let info = env.con(con);
    let (fields, result) = info.signature();
    let parameters = result.spine().1;
    let argument =
        |index| parameters.iter().position(|ty| **ty == Type::bound(index)).and_then(|place| arguments.get(place));
    let types: Vec<_> =
        (0..info.scheme.names.len()).map(|index| argument(index).cloned().unwrap_or(Type::Unknown)).collect();
    fields.into_iter().map(|field| field.substitute(&types)).collect()
}

struct Writer<'a> {
    env: &'a Environment,
    name: String,
    cons: Vec<Con<'a>>,
    needs: Vec<Type>,
}

#[derive(Clone)]
struct Con<'a> {
    info: &'a ConInfo,
    fields: Vec<Type>,
}

impl Con<'_> {
    /// The constructor applied to `each` of its fields' positions.
    fn with(&self, each: impl FnMut(usize) -> String) -> String {
        format!("(K{} {})", self.info.tag, self.each(each).join(" "))
    }

    fn each(&self, each: impl FnMut(usize) -> String) -> Vec<String> {
        (0..self.fields.len()).map(each).collect()
    }

    fn pattern(&self, letter: char) -> String {
        self.with(|index| format!("{letter}{index}"))
    }

    fn precedence(&self) -> u8 {
        self.info.fixity.unwrap_or_default().precedence
    }
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\"))
}

/// Joins steps from the right, so that the last is in tail position.
fn chain(steps: Vec<String>, none: &str, join: impl Fn(String, String) -> String) -> String {
    steps.into_iter().rev().reduce(|rest, step| join(step, rest)).unwrap_or_else(|| none.into())
}

fn all(conditions: Vec<String>) -> String {
    chain(conditions, "True", |condition, rest| format!("if {condition} then {rest} else False"))
}

const NOT_LAST: &str = "the last type parameter must be the last argument of each field's type";

impl Writer<'_> {
    /// An equation for each constructor with fields, and then one that goes by position.
    fn pairwise(&self, method: &str, by_tag: &str, body: impl Fn(&Con) -> String) -> Vec<String> {
        let with_fields = self.cons.iter().filter(|con| !con.fields.is_empty());
        let mut lines: Vec<_> = with_fields
            .map(|con| format!("{method} {} {} = {}", con.pattern('a'), con.pattern('b'), body(con)))
            .collect();
        if lines.is_empty() || self.cons.len() > 1 {
            lines.push(format!("{method} a b = {by_tag} (primConstructorTag a) (primConstructorTag b)"));
        }
        lines
    }

    fn eq(&self) -> Vec<String> {
        self.pairwise("(==)", "primIntEqual", |con| all(con.each(|i| format!("(Eq.==) a{i} b{i}"))))
    }

    fn ord(&self) -> Vec<String> {
        self.pairwise("compare", "primIntCompare", |con| {
            let steps = con.each(|i| format!("Ord.compare a{i} b{i}"));
            chain(steps, "EQ", |step, rest| format!("case {step} of {{ EQ -> {rest}; other -> other }}"))
        })
    }

    fn field_name(&self, con: &Con, index: usize) -> &str {
        &self.env.value(con.info.fields[index]).name
    }

    fn show(&self) -> Vec<String> {
        let equation = |con: &Con| {
            let field = |i| format!("(\\p -> Show.showsPrec p a{i})");
            let name = &con.info.name;
            let body = match con.info.form {
                _ if types::is_tuple(con.info.owner) && con.fields.is_empty() => "derivedShowPrefix \"()\" []".into(),
                ConstructorForm::Infix => {
                    let name = if is_operator(name) { name.to_string() } else { format!("`{name}`") };
                    format!("derivedShowInfix {} {} {} {}", con.precedence(), quote(&name), field(0), field(1))
                }
                ConstructorForm::Record if !con.fields.is_empty() => {
                    let fields =
                        con.each(|i| format!("({}, {})", quote(&standalone(self.field_name(con, i))), field(i)));
                    format!("derivedShowRecord {} [{}]", quote(&standalone(name)), fields.join(", "))
                }
                _ => format!("derivedShowPrefix {} [{}]", quote(&standalone(name)), con.each(field).join(", ")),
            };
            format!("showsPrec d {} = {body} d", con.pattern('a'))
        };
        if self.cons.is_empty() {
            vec!["showsPrec _ a = case a of {}".into()]
        } else {
            self.cons.iter().map(equation).collect()
        }
    }

    fn read(&self) -> Vec<String> {
        let token = |text: &str| format!("derivedReadToken {}", quote(text));
        let field = |precedence: u8| format!("derivedReadField {precedence} Read.readsPrec");
        let prefix =
            |name: &str| if is_operator(name) { ["(", name, ")"].map(token).to_vec() } else { vec![token(name)] };
        let alternative = |con: &Con| {
            let name = &con.info.name;
            let (precedence, steps) = match con.info.form {
                _ if con.fields.is_empty() => (11, prefix(name)),
                ConstructorForm::Prefix => (10, [prefix(name), con.each(|_| field(11))].concat()),
                ConstructorForm::Infix => {
                    let operator =
                        if is_operator(name) { vec![token(name)] } else { ["`", name, "`"].map(token).to_vec() };
                    let operand = vec![field(con.precedence() + 1)];
                    (con.precedence(), [operand.clone(), operator, operand].concat())
                }
                ConstructorForm::Record => {
                    let named = |i| {
                        [
                            vec![token(if i == 0 { "{" } else { "," })],
                            prefix(self.field_name(con, i)),
                            vec![token("="), field(0)],
                        ]
                    };
                    (
                        11,
                        [prefix(name), (0..con.fields.len()).flat_map(named).flatten().collect(), vec![token("}")]]
                            .concat(),
                    )
                }
            };
            let start = format!("derivedReadStart K{}", con.info.tag);
            format!("({precedence}, {})", steps.iter().fold(start, |before, step| format!("{step} ({before})")))
        };
        vec![format!(
            "readsPrec = derivedReadsPrec [{}]",
            self.cons.iter().map(alternative).collect::<Vec<_>>().join(", ")
        )]
    }

    /// The last tag, and a function from tags to constructors, if no constructor has fields.
    fn by_tag(&self) -> Option<(usize, String)> {
        let last = self.cons.len().checked_sub(1).filter(|_| self.needs.is_empty())?;
        let cases: String = (0..=last).map(|tag| format!("{tag} -> K{tag}; ")).collect();
        Some((last, format!("(\\n -> case primIntAdd n 0 of {{ {cases}_ -> derivedBadTag {} {last} n }})", self.name)))
    }

    fn enumeration(&self) -> Result<Vec<String>, String> {
        let (last, from_tag) = self.by_tag().ok_or("it needs a type whose constructors have no fields")?;
        Ok(vec![
            "fromEnum a = primConstructorTag a".into(),
            format!("toEnum = {from_tag}"),
            format!("succ = derivedSucc {} {last} Enum.toEnum", self.name),
            format!("pred = derivedPred {} {last} Enum.toEnum", self.name),
            format!("enumFrom = derivedEnumFrom {last} Enum.toEnum"),
            format!("enumFromThen = derivedEnumFromThen {last} Enum.toEnum"),
        ])
    }

    fn only(&self) -> Result<&Con<'_>, String> {
        if let [con] = &self.cons[..] {
            Ok(con)
        } else {
            Err("it needs one constructor, or constructors without fields".into())
        }
    }

    fn bounded(&self) -> Result<Vec<String>, String> {
        if let Some((last, _)) = self.by_tag() {
            return Ok(vec!["minBound = K0".into(), format!("maxBound = K{last}")]);
        }
        let con = self.only()?;
        Ok(["minBound", "maxBound"]
            .map(|bound| format!("{bound} = {}", con.with(|_| format!("Bounded.{bound}"))))
            .to_vec())
    }

    fn ix(&self) -> Result<Vec<String>, String> {
        if let Some((_, from_tag)) = self.by_tag() {
            return Ok(vec![
                format!("range = derivedRange {from_tag}"),
                "index = derivedIndex".into(),
                "inRange = derivedInRange".into(),
            ]);
        }
        let con = self.only()?;
        let (bounds, value) = (format!("({}, {})", con.pattern('a'), con.pattern('b')), con.pattern('c'));
        let generators = con.each(|i| format!("c{i} <- Ix.range (a{i}, b{i})")).join(", ");
        let index = (0..con.fields.len()).fold("0".into(), |before: String, i| {
            format!("primIntAdd (primIntMultiply ({before}) (Ix.rangeSize (a{i}, b{i}))) (Ix.index (a{i}, b{i}) c{i})")
        });
        Ok(vec![
            format!("range {bounds} = [{value} | {generators}]"),
            format!("index {bounds} {value} = {index}"),
            format!("inRange {bounds} {value} = {}", all(con.each(|i| format!("Ix.inRange (a{i}, b{i}) c{i}")))),
        ])
    }

    /// One equation a constructor. `body` gets the constructor's name and its field types, whose values are `a0`...
    fn equations(
        &mut self,
        left: &str,
        mut body: impl FnMut(&mut Self, &str, &[Type]) -> Result<String, String>,
    ) -> Result<Vec<String>, String> {
        if self.cons.is_empty() {
            return Ok(vec![format!("{left} a = case a of {{}}")]);
        }
        let cons = self.cons.clone();
        let equation = |con: &Con| {
            Ok(format!("{left} {} = {}", con.pattern('a'), body(self, &format!("K{}", con.info.tag), &con.fields)?))
        };
        cons.iter().map(equation).collect()
    }

    /// How a field's type holds the parameter.
    fn holding<'t>(&mut self, ty: &'t Type, parameter: &Type) -> Result<Holding<'t>, String> {
        match (ty, ty.spine()) {
            _ if ty == parameter => Ok(Holding::Itself),
            (_, (Type::Con(id), parts)) if types::is_tuple(*id) => {
                let name = self.env.ty(*id).name.to_string();
                let variables: String = (0..parts.len()).map(|i| format!(" a{i}")).collect();
                Ok(Holding::Tuple(format!("({name}{variables})"), name, parts.into_iter().cloned().collect()))
            }
            (Type::App(pair), _) if !pair.0.mentions(parameter) => {
                self.needs.push(pair.0.clone());
                Ok(Holding::Inside(&pair.1))
            }
            _ => Err(NOT_LAST.into()),
        }
    }

    fn functor(&mut self, parameter: &Type) -> Result<Vec<String>, String> {
        self.equations("fmap f", |writer, con, fields| writer.map_fields(con, fields, parameter, true))
    }

    fn map_fields(&mut self, con: &str, fields: &[Type], parameter: &Type, positive: bool) -> Result<String, String> {
        let field = |(i, ty)| Ok(format!(" ({} a{i})", self.mapper(ty, parameter, positive)?));
        Ok(con.to_string() + &fields.iter().enumerate().map(field).collect::<Result<String, String>>()?)
    }

    fn mapper(&mut self, ty: &Type, parameter: &Type, positive: bool) -> Result<String, String> {
        if !ty.mentions(parameter) {
            return Ok("(\\x -> x)".into());
        }
        if let (Type::Con(types::ARROW), sides) = ty.spine() {
            let (before, after) =
                (self.mapper(sides[0], parameter, !positive)?, self.mapper(sides[1], parameter, positive)?);
            return Ok(format!("(\\g x -> {after} (g ({before} x)))"));
        }
        Ok(match self.holding(ty, parameter)? {
            Holding::Itself if positive => "f".into(),
            Holding::Itself => return Err("a field takes the last type parameter as an argument".into()),
            Holding::Tuple(pattern, con, parts) => {
                format!("(\\{pattern} -> {})", self.map_fields(&con, &parts, parameter, positive)?)
            }
            Holding::Inside(inner) => format!("(Functor.fmap {})", self.mapper(inner, parameter, positive)?),
        })
    }

    fn foldable(&mut self, parameter: &Type) -> Result<Vec<String>, String> {
        self.equations("foldr f z", |writer, _, fields| writer.fold_fields(fields, parameter))
    }

    fn fold_fields(&mut self, fields: &[Type], parameter: &Type) -> Result<String, String> {
        let mut holders = fields.iter().enumerate().rev().filter(|(_, ty)| ty.mentions(parameter));
        holders.try_fold("z".into(), |rest, (i, ty)| Ok(format!("{} a{i} ({rest})", self.folder(ty, parameter)?)))
    }

    fn folder(&mut self, ty: &Type, parameter: &Type) -> Result<String, String> {
        Ok(match self.holding(ty, parameter)? {
            Holding::Itself => "f".into(),
            Holding::Tuple(pattern, _, parts) => format!("(\\{pattern} z -> {})", self.fold_fields(&parts, parameter)?),
            Holding::Inside(inner) => format!("(\\x z -> Foldable.foldr {} z x)", self.folder(inner, parameter)?),
        })
    }

    fn traversable(&mut self, parameter: &Type) -> Result<Vec<String>, String> {
        self.equations("traverse f", |writer, con, fields| writer.traverse_fields(con, fields, parameter))
    }

    fn traverse_fields(&mut self, con: &str, fields: &[Type], parameter: &Type) -> Result<String, String> {
        let holders: Vec<_> = (0..fields.len()).filter(|i| fields[*i].mentions(parameter)).collect();
        let variables = |places: &mut dyn Iterator<Item = usize>| places.map(|i| format!(" a{i}")).collect::<String>();
        let rebuilt = format!("{con}{}", variables(&mut (0..fields.len())));
        if holders.is_empty() {
            return Ok(format!("Applicative.pure ({rebuilt})"));
        }
        let mut source = format!("\\{} -> {rebuilt}", variables(&mut holders.iter().copied()));
        for (place, i) in holders.into_iter().enumerate() {
            let apply = if place == 0 { "Functor.fmap" } else { "(Applicative.<*>)" };
            source = format!("{apply} ({source}) ({} a{i})", self.traverser(&fields[i], parameter)?);
        }
        Ok(source)
    }

    fn traverser(&mut self, ty: &Type, parameter: &Type) -> Result<String, String> {
        Ok(match self.holding(ty, parameter)? {
            Holding::Itself => "f".into(),
            Holding::Tuple(pattern, con, parts) => {
                format!("(\\{pattern} -> {})", self.traverse_fields(&con, &parts, parameter)?)
            }
            Holding::Inside(inner) => format!("(Traversable.traverse {})", self.traverser(inner, parameter)?),
        })
    }
}

enum Holding<'t> {
    Itself,
    /// A pattern for the tuple, its constructor, and its components' types.
    Tuple(String, String, Vec<Type>),
    /// In the last argument of some other type.
    Inside(&'t Type),
}
