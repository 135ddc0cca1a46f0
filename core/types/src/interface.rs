//! What one module tells the modules that import it.
//!
//! Invariant: an id's index is its position in the vector of its sort. Globals past the end of `values` (instances and
//! their methods) have no name that a program can write.

use std::sync::Arc;

use faultline_ids::{ClassId, ConId, GlobalId, ModuleId, TypeId};
use faultline_syntax::Name;
use faultline_syntax::ast::{ConstructorForm, Fixity};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Predicate, Scheme, Type};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Interface {
    pub id: ModuleId,
    pub name: Name,
    pub values: Vec<ValueInfo>,
    pub constructors: Vec<Arc<ConInfo>>,
    pub types: Vec<Arc<TypeInfo>>,
    pub classes: Vec<Arc<ClassInfo>>,
    pub instances: Vec<Arc<Instance>>,
    pub exports: Arc<Names>,
    /// Every top-level name, exported or not.
    #[serde(skip)]
    pub defined: std::sync::OnceLock<Arc<Names>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Names {
    pub values: FxHashMap<Name, Value>,
    pub types: FxHashMap<Name, TypeName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    Global(GlobalId),
    Con(ConId),
}

/// Types and classes share a name space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TypeName {
    Type(TypeId),
    Class(ClassId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ValueInfo {
    pub name: Name,
    pub ty: Type,
    pub fixity: Option<Fixity>,
    pub sort: ValueSort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ValueSort {
    Plain,
    Field(TypeId),
    Method(ClassId),
    /// A method's default, which only instances refer to.
    Default,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ConInfo {
    pub name: Name,
    pub fixity: Option<Fixity>,
    pub owner: TypeId,
    pub tag: u16,
    pub form: ConstructorForm,
    /// One entry a field.
    pub strict: Vec<bool>,
    /// The selectors, for a record.
    pub fields: Vec<GlobalId>,
    /// Its type as a function. The context's dictionaries are stored in front of the fields.
    pub scheme: Scheme,
    /// Whether its result is not the owner at distinct variables, so that matching it tells us about types.
    pub refines: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TypeInfo {
    pub name: Name,
    pub kind: Type,
    pub arity: usize,
    pub shape: TypeShape,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TypeShape {
    Data(Vec<ConId>),
    /// Its constructor does not exist at run time.
    Newtype(ConId),
    /// The right side, with the parameters as bound variables.
    Synonym(Type),
}

/// In its predicates and its methods' schemes, the class's parameters are the first bound variables.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClassInfo {
    pub name: Name,
    pub kinds: Vec<Type>,
    pub superclasses: Vec<Predicate>,
    /// By position: the left parameters determine the right ones.
    pub dependencies: Vec<(Vec<usize>, Vec<usize>)>,
    pub methods: Vec<Method>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Method {
    pub selector: GlobalId,
    pub default: Option<GlobalId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instance {
    pub names: Vec<Name>,
    pub context: Vec<Predicate>,
    pub head: Predicate,
    pub dictionary: GlobalId,
    pub overlaps: bool,
}

impl Interface {
    pub(crate) fn new(id: ModuleId, name: Name) -> Self {
        let (values, constructors, types, classes, instances, exports, defined) = Default::default();
        Self { id, name, values, constructors, types, classes, instances, exports, defined }
    }

    /// Every top-level name. Of two with one spelling, the first counts.
    pub fn defined(&self) -> &Arc<Names> {
        self.defined.get_or_init(|| {
            let mut names = Names::default();
            for (index, value) in self.values.iter().enumerate().rev() {
                if value.sort != ValueSort::Default {
                    names.values.insert(value.name.clone(), Value::Global(GlobalId::new(self.id, index)));
                }
            }
            for (index, con) in self.constructors.iter().enumerate().rev() {
                names.values.insert(con.name.clone(), Value::Con(ConId::new(self.id, index)));
            }
            for (index, class) in self.classes.iter().enumerate().rev() {
                names.types.insert(class.name.clone(), TypeName::Class(ClassId::new(self.id, index)));
            }
            for (index, ty) in self.types.iter().enumerate().rev() {
                names.types.insert(ty.name.clone(), TypeName::Type(TypeId::new(self.id, index)));
            }
            Arc::new(names)
        })
    }
}

impl Value {
    pub fn module(self) -> ModuleId {
        match self {
            Self::Global(id) => id.module,
            Self::Con(id) => id.module,
        }
    }
}

impl TypeName {
    pub fn module(self) -> ModuleId {
        match self {
            Self::Type(id) => id.module,
            Self::Class(id) => id.module,
        }
    }
}

impl TypeInfo {
    pub fn constructors(&self) -> &[ConId] {
        match &self.shape {
            TypeShape::Data(constructors) => constructors,
            TypeShape::Newtype(constructor) => std::slice::from_ref(constructor),
            TypeShape::Synonym(_) => &[],
        }
    }
}

impl ConInfo {
    pub fn arity(&self) -> usize {
        self.strict.len()
    }

    /// The types of the fields and of the result, with the scheme's bound variables.
    pub fn signature(&self) -> (Vec<&Type>, &Type) {
        self.scheme.body.arrows()
    }

    /// Whether it holds dictionaries or types that its result does not show.
    pub fn is_existential(&self) -> bool {
        let result = self.signature().1;
        !self.scheme.context.is_empty() || (0..self.scheme.names.len()).any(|i| !result.mentions(&Type::bound(i)))
    }
}
