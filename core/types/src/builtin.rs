//! The module `Faultline.Builtin`: the types that syntax and the machine know.
//!
//! Invariant: its constructors are declared in the order of the constants on `ConId`.

use std::sync::{Arc, LazyLock};

use faultline_ids::{ConId, LARGEST_TUPLE, ModuleId, TypeId};
use faultline_syntax::Name;
use faultline_syntax::ast::{Associativity, ConstructorForm, Fixity};

use crate::{ConInfo, Interface, Names, Scheme, Type, TypeInfo, TypeName, TypeShape, Value};

pub mod types {
    use faultline_ids::{ModuleId, TypeId};

    const fn id(index: usize) -> TypeId {
        TypeId::new(ModuleId::BUILTIN, index)
    }

    pub const ARROW: TypeId = id(0);
    pub const STAR: TypeId = id(1);
    pub const CONSTRAINT: TypeId = id(2);
    pub const INT: TypeId = id(3);
    pub const INTEGER: TypeId = id(4);
    pub const DOUBLE: TypeId = id(5);
    pub const FLOAT: TypeId = id(6);
    pub const CHAR: TypeId = id(7);
    pub const BOOL: TypeId = id(8);
    pub const LIST: TypeId = id(9);
    pub const UNIT: TypeId = id(12);

    pub const fn tuple(components: usize) -> TypeId {
        id(UNIT.index as usize + components.saturating_sub(1))
    }

    pub fn is_tuple(ty: TypeId) -> bool {
        ty.module == ModuleId::BUILTIN && ty.index >= UNIT.index
    }

    /// Whether its literals need no dictionary.
    pub fn is_number(ty: TypeId) -> bool {
        [INT, INTEGER, DOUBLE, FLOAT].contains(&ty)
    }
}

pub fn interface() -> Arc<Interface> {
    static BUILTIN: LazyLock<Arc<Interface>> = LazyLock::new(|| Arc::new(build()));
    BUILTIN.clone()
}

/// How many components the tuple spelt `()`, `(,)` and so on has.
fn tuple_size(name: &str) -> Option<usize> {
    let commas = name.strip_prefix('(')?.len() - 1;
    Some(if commas == 0 { 0 } else { commas + 1 }).filter(|size| *size <= LARGEST_TUPLE)
}

/// A constructor that is syntax, and so always in scope.
pub fn special_con(name: &str) -> Option<ConId> {
    match name {
        "[]" => Some(ConId::NIL),
        ":" => Some(ConId::CONS),
        _ => tuple_size(name).map(ConId::tuple),
    }
}

pub fn special_type(name: &str) -> Option<TypeId> {
    match name {
        "[]" => Some(types::LIST),
        "->" => Some(types::ARROW),
        "*" => Some(types::STAR),
        _ => tuple_size(name).map(types::tuple),
    }
}

fn build() -> Interface {
    let mut module = Interface::new(ModuleId::BUILTIN, "Faultline.Builtin".into());
    let element = Type::bound(0);
    data(&mut module, "->", 2, &[]);
    for name in ["Type", "Constraint", "Int", "Integer", "Double", "Float", "Char"] {
        data(&mut module, name, 0, &[]);
    }
    data(&mut module, "Bool", 0, &[("False", vec![]), ("True", vec![])]);
    data(&mut module, "[]", 1, &[("[]", vec![]), (":", vec![element.clone(), Type::list(element.clone())])]);
    data(&mut module, "Ordering", 0, &[("LT", vec![]), ("EQ", vec![]), ("GT", vec![])]);
    data(&mut module, "Done", 1, &[("Done", vec![element])]);
    module.exports = Arc::new(nameable(&module));
    for size in (0..=LARGEST_TUPLE).filter(|size| *size != 1) {
        let name = format!("({})", ",".repeat(size.saturating_sub(1)));
        data(&mut module, &name, size, &[(&name, (0..size).map(Type::bound).collect())]);
    }
    module
}

fn nameable(module: &Interface) -> Names {
    let is_word = |name: &Name| name.starts_with(char::is_alphabetic);
    let values = module.constructors.iter().enumerate().filter(|(_, con)| is_word(&con.name));
    let types = module.types.iter().enumerate().filter(|(_, ty)| is_word(&ty.name));
    Names {
        values: values.map(|(index, con)| (con.name.clone(), Value::Con(ConId::new(module.id, index)))).collect(),
        types: types.map(|(index, ty)| (ty.name.clone(), TypeName::Type(TypeId::new(module.id, index)))).collect(),
    }
}

fn data(module: &mut Interface, name: &str, arity: usize, constructors: &[(&str, Vec<Type>)]) {
    let owner = TypeId::new(module.id, module.types.len());
    let result = Type::Con(owner).apply((0..arity).map(Type::bound));
    let first = module.constructors.len();
    for (tag, (name, fields)) in constructors.iter().enumerate() {
        let fixity = (*name == ":").then_some(Fixity { associativity: Associativity::Right, precedence: 5 });
        module.constructors.push(Arc::new(ConInfo {
            name: Name::new(name),
            fixity,
            owner,
            tag: tag as u16,
            form: if fixity.is_some() { ConstructorForm::Infix } else { ConstructorForm::Prefix },
            strict: vec![false; fields.len()],
            fields: Vec::new(),
            scheme: Scheme {
                names: (0..arity).map(crate::display::variable_name).collect(),
                context: Vec::new(),
                body: Type::functions(fields.iter().cloned(), result.clone()),
            },
            refines: false,
        }));
    }
    module.types.push(Arc::new(TypeInfo {
        name: Name::new(name),
        kind: Type::functions(std::iter::repeat_n(Type::STAR, arity), Type::STAR),
        arity,
        shape: TypeShape::Data((first..module.constructors.len()).map(|index| ConId::new(module.id, index)).collect()),
    }));
}
