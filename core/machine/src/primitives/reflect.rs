//! Looking at values: for untyped code, and for the words of a fault.

use std::borrow::Cow;

use faultline_ids::{ConId, ModuleId};
use faultline_ski::Primitive;
use faultline_ski::term::{Constructor, ConstructorInfo};

use crate::value::{Shape, Value, kind};
use crate::{Machine, Stop};

const BUILTIN_MODULE: &str = "Faultline.Builtin.";

/// In the order that the `sort` primitive numbers them.
pub enum Sort {
    Constructor,
    Integer,
    Double,
    Float,
    Char,
    Function,
    Other,
}

pub fn sort(value: Value) -> Sort {
    match value.kind() {
        _ if value.is_constructor() => Sort::Constructor,
        _ if value.is_small() => Sort::Integer,
        _ if value.is_double() => Sort::Double,
        kind::WIDE_INT | kind::BIG => Sort::Integer,
        kind::WIDE_DOUBLE => Sort::Double,
        kind::FLOAT => Sort::Float,
        kind::CHAR => Sort::Char,
        kind::FUNCTION | kind::CLOSURE | kind::PARTIAL => Sort::Function,
        _ => Sort::Other,
    }
}

impl Machine {
    pub(crate) fn wrong_sort(&self, expected: &str, found: Value) -> Stop {
        Stop::Fault(format!("expected {expected}, but found {}", self.describe(found)))
    }

    pub(crate) fn describe(&self, value: Value) -> String {
        match sort(value) {
            Sort::Constructor => match self.info(value) {
                Ok(info) => describe_type(&info),
                Err(_) => "a class instance".into(),
            },
            Sort::Integer => self.heap.as_int(value).map_or("a whole number".into(), |n| format!("the number {n}")),
            Sort::Double => "a `Double`".into(),
            Sort::Float => "a `Float`".into(),
            Sort::Char => "a character".into(),
            Sort::Function => "a function".into(),
            Sort::Other => "an array".into(),
        }
    }

    fn constructor(&self, value: Value) -> Result<Constructor, Stop> {
        if !value.is_constructor() {
            return Err(self.wrong_sort("a value made by a constructor", value));
        }
        let arity = value.shape().arity() as u16;
        Ok(Constructor { arity, ..self.program.constructors[value.shape().number() as usize] })
    }

    fn info(&self, value: Value) -> Result<Cow<'_, ConstructorInfo>, Stop> {
        self.declared(self.constructor(value)?.id)
    }

    fn declared(&self, id: ConId) -> Result<Cow<'_, ConstructorInfo>, Stop> {
        let info = match id.module {
            ModuleId::BUILTIN => builtin(id).map(Cow::Owned),
            _ => self.program.objects.constructor(id).map(Cow::Borrowed),
        };
        info.ok_or_else(|| Stop::Fault("a value's type is not loaded".into()))
    }

    pub(super) fn structure(&mut self, primitive: Primitive, value: Value) -> Result<Value, Stop> {
        let constructor = self.constructor(value)?;
        Ok(match primitive {
            Primitive::ConstructorSiblings => Value::small(constructor.siblings.into()),
            _ => {
                let fields = self.heap.fields(value).to_vec();
                self.heap.list(fields.into_iter(), Value::NIL)
            }
        })
    }

    pub(super) fn declaration(&mut self, primitive: Primitive, value: Value) -> Result<Value, Stop> {
        let info = self.info(value)?.into_owned();
        Ok(match primitive {
            Primitive::ConstructorName => self.heap.string(&info.name, Value::NIL),
            Primitive::ConstructorTypeName => self.heap.string(&info.type_name, Value::NIL),
            Primitive::ConstructorPrecedence => Value::small(info.infix.map_or(-1, i64::from)),
            _ => {
                let names: Vec<_> = info.field_names.iter().map(|name| self.heap.string(name, Value::NIL)).collect();
                self.heap.list(names.into_iter(), Value::NIL)
            }
        })
    }

    pub(super) fn rebuild(&mut self, value: Value, tag: Value, mut list: Value) -> Result<Value, Stop> {
        let (model, tag) = (self.constructor(value)?, self.int(tag)?);
        if !(0..model.siblings.into()).contains(&tag) {
            return Err(Stop::Fault(format!("{} has no constructor number {tag}", self.describe(value))));
        }
        let number = value.shape().number() - u32::from(model.tag) + tag as u32;
        let info = self.declared(self.program.constructors[number as usize].id)?;
        let (arity, mut fields) = (usize::from(info.constructor.arity), Vec::new());
        while list.shape() == Shape::CONS && fields.len() < arity.min(Shape::MOST_FIELDS) {
            fields.push(self.heap.fields(list)[0]);
            list = self.heap.follow(self.heap.fields(list)[1]);
        }
        if fields.len() < arity {
            return Err(Stop::Fault(format!("`{}` needs {arity} fields", info.name)));
        }
        Ok(self.heap.construct(Shape::new(number, arity as u32), &fields))
    }
}

fn describe_type(info: &ConstructorInfo) -> String {
    match (info.type_name.strip_prefix(BUILTIN_MODULE), info.constructor.arity) {
        (Some("[]"), _) => "a list".into(),
        (Some("()"), _) => "`()`".into(),
        (Some("(,)"), _) => "a pair".into(),
        (Some("Done"), _) => "the result of an action".into(),
        (Some(tuple), components) if tuple.starts_with('(') => format!("a tuple of {components}"),
        _ => format!("a value of type `{}`", info.type_name.rsplit('.').next().unwrap_or_default()),
    }
}

/// The types that have no object.
fn builtin(id: ConId) -> Option<ConstructorInfo> {
    let components = (id.index as usize + 1).saturating_sub(ConId::UNIT.index as usize);
    let tuple = format!("({})", ",".repeat(components.saturating_sub(1)));
    let (name, type_name, constructor) = match id {
        ConId::FALSE => ("False", "Bool", Constructor::FALSE),
        ConId::TRUE => ("True", "Bool", Constructor::TRUE),
        ConId::NIL => ("[]", "[]", Constructor::NIL),
        ConId::CONS => (":", "[]", Constructor::CONS),
        ConId::LT => ("LT", "Ordering", Constructor::LT),
        ConId::EQ => ("EQ", "Ordering", Constructor::EQ),
        ConId::GT => ("GT", "Ordering", Constructor::GT),
        ConId::DONE => ("Done", "Done", Constructor::DONE),
        ConId::UNIT => ("()", "()", Constructor::UNIT),
        Constructor::DICTIONARY => return None,
        _ => (&*tuple, &*tuple, Constructor::tuple(components)),
    };
    let (type_name, infix) = (format!("{BUILTIN_MODULE}{type_name}").into(), (id == ConId::CONS).then_some(5));
    Some(ConstructorInfo { name: name.into(), type_name, constructor, field_names: Vec::new(), infix })
}
