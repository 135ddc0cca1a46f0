//! The interfaces of all the modules in a program.
//!
//! Invariant: it holds every module that any of its interfaces mentions, so looking up an id cannot fail.

use std::sync::Arc;

use faultline_ids::{ClassId, ConId, GlobalId, ModuleId, TypeId};
use faultline_syntax::Name;
use faultline_syntax::ast::Fixity;
use rustc_hash::FxHashMap;

use crate::{ClassInfo, ConInfo, Instance, Interface, Names, TypeInfo, TypeName, Value, ValueInfo, ValueSort, builtin};

#[derive(Clone, Debug)]
pub struct Environment {
    modules: Vec<Option<Arc<Interface>>>,
    by_name: FxHashMap<Name, ModuleId>,
    instances: FxHashMap<ClassId, Vec<Arc<Instance>>>,
    /// The same, by the constructor that their last type starts with.
    by_constructor: FxHashMap<(ClassId, Option<TypeId>), Vec<Arc<Instance>>>,
    /// The modules in which the compiler looks for the names that syntax stands for.
    base: Vec<ModuleId>,
    /// Library modules that export a name, for suggesting an import.
    pub exporters: Arc<FxHashMap<Name, Name>>,
}

impl Default for Environment {
    fn default() -> Self {
        let (modules, by_name, instances, by_constructor, base, exporters) = Default::default();
        let mut environment = Self { modules, by_name, instances, by_constructor, base, exporters };
        environment.insert(builtin::interface());
        environment
    }
}

impl Environment {
    pub fn insert(&mut self, interface: Arc<Interface>) {
        let id = interface.id;
        if self.modules.len() <= id.0 as usize {
            self.modules.resize(id.0 as usize + 1, None);
        }
        if interface.name.starts_with("Faultline.Base.") || interface.name == "Faultline.Primitive" {
            self.base.insert(self.base.partition_point(|other| *other < id), id);
        }
        for instance in &interface.instances {
            self.lists_of(instance).into_iter().for_each(|list| list.push(instance.clone()));
        }
        // The user's modules have the higher numbers, and hide library modules of the same name.
        self.by_name.entry(interface.name.clone()).and_modify(|other| *other = id.max(*other)).or_insert(id);
        self.modules[id.0 as usize] = Some(interface);
    }

    pub fn contains(&self, id: ModuleId) -> bool {
        self.modules.get(id.0 as usize).is_some_and(Option::is_some)
    }

    pub fn module(&self, id: ModuleId) -> &Arc<Interface> {
        self.modules[id.0 as usize].as_ref().expect("a module is loaded before those that mention it")
    }

    pub fn module_named(&self, name: &str) -> Option<&Arc<Interface>> {
        self.by_name.get(name).map(|id| self.module(*id))
    }

    pub(crate) fn module_mut(&mut self, id: ModuleId) -> &mut Interface {
        Arc::make_mut(self.modules[id.0 as usize].as_mut().expect("the module being checked is loaded"))
    }

    fn lists_of(&mut self, instance: &Instance) -> [&mut Vec<Arc<Instance>>; 2] {
        let key = (instance.head.class, instance.last_constructor());
        [self.instances.entry(key.0).or_default(), self.by_constructor.entry(key).or_default()]
    }

    pub(crate) fn add_instance(&mut self, instance: &Arc<Instance>) {
        self.lists_of(instance).into_iter().for_each(|list| list.push(instance.clone()));
        self.module_mut(instance.dictionary.module).instances.push(instance.clone());
    }

    /// Replaces the instance with the same dictionary.
    pub(crate) fn set_instance(&mut self, instance: Instance) {
        let instance = Arc::new(instance);
        let set = |list: &mut Vec<Arc<Instance>>| {
            if let Some(old) = list.iter_mut().rfind(|other| other.dictionary == instance.dictionary) {
                *old = instance.clone();
            }
        };
        self.lists_of(&instance).into_iter().for_each(set);
        set(&mut self.module_mut(instance.dictionary.module).instances);
    }

    pub fn value(&self, id: GlobalId) -> &ValueInfo {
        &self.module(id.module).values[id.index as usize]
    }

    pub fn con(&self, id: ConId) -> &Arc<ConInfo> {
        &self.module(id.module).constructors[id.index as usize]
    }

    pub fn ty(&self, id: TypeId) -> &Arc<TypeInfo> {
        &self.module(id.module).types[id.index as usize]
    }

    pub fn class(&self, id: ClassId) -> &Arc<ClassInfo> {
        &self.module(id.module).classes[id.index as usize]
    }

    pub fn instances(&self, class: ClassId) -> &[Arc<Instance>] {
        self.instances.get(&class).map_or(&[], Vec::as_slice)
    }

    /// The instances that could be for a last type which starts with this constructor, or with any if none is given.
    pub(crate) fn candidates(&self, class: ClassId, last: Option<TypeId>) -> impl Iterator<Item = &Arc<Instance>> {
        let starting = |constructor| self.by_constructor.get(&(class, constructor)).map_or(&[][..], Vec::as_slice);
        if last.is_some() { [starting(last), starting(None)] } else { [self.instances(class), &[]] }
            .into_iter()
            .flatten()
    }

    /// A constructor and the others of its type, in order.
    pub fn siblings(&self, id: ConId) -> &[ConId] {
        self.ty(self.con(id).owner).constructors()
    }

    pub fn qualified_name(&self, id: TypeId) -> String {
        format!("{}.{}", self.module(id.module).name, self.ty(id).name)
    }

    pub fn value_name(&self, value: Value) -> &Name {
        match value {
            Value::Global(id) => &self.value(id).name,
            Value::Con(id) => &self.con(id).name,
        }
    }

    pub fn type_of(&self, value: Value) -> crate::Type {
        match value {
            Value::Global(id) => self.value(id).ty.clone(),
            Value::Con(id) => self.con(id).scheme.clone().into_type(),
        }
    }

    pub fn fixity(&self, value: Value) -> Fixity {
        match value {
            Value::Global(id) => self.value(id).fixity,
            Value::Con(id) => self.con(id).fixity,
        }
        .unwrap_or_default()
    }

    /// The constructors, fields or methods that `T(..)` stands for.
    pub fn members(&self, owner: TypeName) -> Vec<Value> {
        match owner {
            TypeName::Class(id) => self.class(id).methods.iter().map(|method| Value::Global(method.selector)).collect(),
            TypeName::Type(id) => {
                let with_fields = |con: &ConId| {
                    std::iter::once(Value::Con(*con)).chain(self.con(*con).fields.iter().copied().map(Value::Global))
                };
                self.ty(id).constructors().iter().flat_map(with_fields).collect()
            }
        }
    }

    fn known<T>(&self, find: impl Fn(&Names) -> Option<T>) -> Option<T> {
        self.base.iter().find_map(|id| find(self.module(*id).defined()))
    }

    /// Whether a module is one of the library's foundations, whose names the compiler knows.
    pub fn is_base(&self, id: ModuleId) -> bool {
        self.base.contains(&id)
    }

    /// A library function that is no method, whatever is in scope.
    pub fn known_value(&self, name: &str) -> Option<GlobalId> {
        self.known(|names| match names.values.get(name) {
            Some(Value::Global(id)) if self.value(*id).sort == ValueSort::Plain => Some(*id),
            _ => None,
        })
    }

    pub fn known_type(&self, name: &str) -> Option<TypeId> {
        self.known(|names| if let Some(TypeName::Type(id)) = names.types.get(name) { Some(*id) } else { None })
    }

    pub fn known_class(&self, name: &str) -> Option<ClassId> {
        self.known(|names| if let Some(TypeName::Class(id)) = names.types.get(name) { Some(*id) } else { None })
    }

    pub fn known_method(&self, class: &str, name: &str) -> Option<GlobalId> {
        let methods = &self.class(self.known_class(class)?).methods;
        methods.iter().map(|method| method.selector).find(|id| self.value(*id).name == name)
    }

    /// The name of a class of the library's foundations.
    pub fn base_class_name(&self, id: ClassId) -> Option<&str> {
        self.is_base(id.module).then(|| self.class(id).name.as_str())
    }

    /// Whether a global is the library's own function or method of this name.
    pub fn is_known(&self, id: GlobalId, name: &str) -> bool {
        self.value(id).name == name && self.is_base(id.module)
    }
}
