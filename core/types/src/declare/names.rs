//! Giving every top-level name its id, before anything is known of its type.

use std::sync::Arc;

use faultline_ids::{ClassId, ConId, GlobalId, TypeId};
use faultline_syntax::ast::{self, DeclKind, Fixity, Ident};
use faultline_syntax::{Diagnostic, Name, Span};
use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::names::{errors, pattern_variables};
use crate::scope::Source;
use crate::{ClassInfo, ConInfo, Method, Origin, Scheme, Type, TypeInfo, TypeShape, ValueInfo, ValueSort};

/// A declaration with the id that it was given.
pub enum Entry<'m> {
    Data(TypeId, &'m ast::Data),
    Synonym(TypeId, &'m Ident, &'m [ast::TypeParam], &'m ast::Type),
    Class(ClassId, &'m ast::Class),
    Primitive(GlobalId, &'m str, &'m ast::Type),
}

struct Allocator<'a, 'b> {
    cx: &'a mut Context<'b>,
    fixities: FxHashMap<Name, Fixity>,
    values: FxHashMap<Name, Span>,
    types: FxHashMap<Name, Span>,
}

/// Also puts the module's own names in scope. Each entry comes with its declaration's position.
pub fn allocate<'m>(cx: &mut Context, module: &'m ast::Module) -> Vec<(usize, Entry<'m>)> {
    let fixities = fixities(module).map(|(_, name, fixity)| (name.name.clone(), fixity)).collect();
    let mut allocator = Allocator { cx, fixities, values: FxHashMap::default(), types: FxHashMap::default() };
    let mut entries = Vec::new();
    for (position, decl) in module.decls.iter().enumerate() {
        allocator.cx.enter(Origin::Decl(position));
        entries.extend(allocator.decl(decl).map(|entry| (position, entry)));
    }
    let Allocator { cx, values, types, .. } = allocator;
    for (position, name, _) in self::fixities(module) {
        if !values.contains_key(&name.name) && !types.contains_key(&name.name) {
            cx.enter(Origin::Decl(position));
            cx.report(errors::lonely("fixity", name, None));
        }
    }
    let interface = cx.env.module(cx.module);
    let (name, names) = (interface.name.clone(), interface.defined().clone());
    cx.scope.sources.push(Source {
        module: name.clone(),
        alias: name,
        qualified: false,
        names,
        is_own: true,
        is_listed: false,
    });
    entries
}

fn fixities(module: &ast::Module) -> impl Iterator<Item = (usize, &Ident, Fixity)> {
    module.decls.iter().enumerate().flat_map(|(position, decl)| {
        let decls = if let DeclKind::Class(class) = &decl.kind { &class.decls[..] } else { std::slice::from_ref(decl) };
        let declared = decls.iter().filter_map(|decl| match &decl.kind {
            DeclKind::Fixity(fixity, names) => Some((*fixity, names)),
            _ => None,
        });
        declared.flat_map(move |(fixity, names)| names.iter().map(move |name| (position, name, fixity)))
    })
}

impl Allocator<'_, '_> {
    fn decl<'m>(&mut self, decl: &'m ast::Decl) -> Option<Entry<'m>> {
        match &decl.kind {
            DeclKind::Function(name, clauses) => {
                if let Some(first) = self.values.get(&name.name).filter(|_| !clauses[0].patterns.is_empty()) {
                    let help = "all the equations of a function must stand together, with nothing between them";
                    self.cx.report(errors::duplicate(name, *first).help(help));
                } else {
                    self.value(name, ValueSort::Plain);
                }
                None
            }
            DeclKind::Pattern(pattern, _) => {
                let mut names = Vec::new();
                pattern_variables(self.cx, pattern, &mut names);
                for name in &names {
                    self.value(name, ValueSort::Plain);
                }
                None
            }
            DeclKind::Foreign { entity, name, ty, .. } if self.cx.options.is_library => {
                Some(Entry::Primitive(self.value(name, ValueSort::Plain), entity, ty))
            }
            DeclKind::Foreign { .. } => {
                self.cx.report(Diagnostic::unsupported(decl.span, "foreign imports"));
                None
            }
            DeclKind::Synonym { name, params, body } => {
                let id = self.ty(name, params.len(), TypeShape::Synonym(Type::Unknown));
                Some(Entry::Synonym(id, name, params, body))
            }
            DeclKind::Data(data) => Some(Entry::Data(self.data(data), data)),
            DeclKind::Class(class) => Some(Entry::Class(self.class(class), class)),
            _ => None,
        }
    }

    fn claim(cx: &mut Context, taken: &mut FxHashMap<Name, Span>, name: &Ident) {
        match taken.get(&name.name) {
            Some(first) => cx.report(errors::duplicate(name, *first)),
            None => taken.extend([(name.name.clone(), name.span)]),
        }
    }

    fn value(&mut self, name: &Ident, sort: ValueSort) -> GlobalId {
        if sort != ValueSort::Default {
            Self::claim(self.cx, &mut self.values, name);
        }
        let fixity = self.fixities.get(&name.name).copied();
        self.cx.interface().values.push(ValueInfo { name: name.name.clone(), ty: Type::Unknown, fixity, sort });
        self.cx.new_global()
    }

    fn ty(&mut self, name: &Ident, arity: usize, shape: TypeShape) -> TypeId {
        Self::claim(self.cx, &mut self.types, name);
        let info = TypeInfo { name: name.name.clone(), kind: self.cx.table.fresh(), arity, shape };
        let interface = self.cx.interface();
        interface.types.push(Arc::new(info));
        TypeId::new(interface.id, interface.types.len() - 1)
    }

    fn data(&mut self, data: &ast::Data) -> TypeId {
        let (module, first) = (self.cx.module, self.cx.interface().constructors.len());
        let ids: Vec<_> = (0..data.constructors.len()).map(|tag| ConId::new(module, first + tag)).collect();
        // Run anyway looks at values, so there a newtype keeps its constructor.
        let is_erased = data.is_newtype && !self.cx.options.untyped;
        let shape = if is_erased { TypeShape::Newtype(ids[0]) } else { TypeShape::Data(ids) };
        let owner = self.ty(&data.name, data.params.len() + data.kind.as_ref().map_or(0, arrows), shape);
        let mut selectors: FxHashMap<Name, GlobalId> = FxHashMap::default();
        for (tag, constructor) in data.constructors.iter().enumerate() {
            Self::claim(self.cx, &mut self.values, &constructor.name);
            let mut fields = Vec::new();
            for name in constructor.fields.iter().filter_map(|field| field.name.as_ref()) {
                let shared = selectors.get(&name.name).copied().filter(|selector| !fields.contains(selector));
                let selector = shared.unwrap_or_else(|| self.value(name, ValueSort::Field(owner)));
                selectors.insert(name.name.clone(), selector);
                fields.push(selector);
            }
            self.cx.interface().constructors.push(Arc::new(ConInfo {
                name: constructor.name.name.clone(),
                fixity: self.fixities.get(&constructor.name.name).copied(),
                owner,
                tag: tag as u16,
                form: constructor.form,
                strict: constructor.fields.iter().map(|field| field.strict).collect(),
                fields,
                scheme: Scheme { names: Vec::new(), context: Vec::new(), body: Type::Unknown },
                refines: false,
            }));
        }
        owner
    }

    fn class(&mut self, class: &ast::Class) -> ClassId {
        Self::claim(self.cx, &mut self.types, &class.name);
        let id = ClassId::new(self.cx.module, self.cx.interface().classes.len());
        let mut methods = Vec::new();
        for decl in &class.decls {
            let DeclKind::Signature(names, _) = &decl.kind else { continue };
            for name in names {
                let defines =
                    |decl: &ast::Decl| matches!(&decl.kind, DeclKind::Function(other, _) if other.name == name.name);
                let selector = self.value(name, ValueSort::Method(id));
                let default = class.decls.iter().any(defines).then(|| self.value(name, ValueSort::Default));
                methods.push(Method { selector, default });
            }
        }
        let kinds = class.params.iter().map(|_| self.cx.table.fresh()).collect();
        let (name, superclasses, dependencies) = (class.name.name.clone(), Vec::new(), Vec::new());
        self.cx.interface().classes.push(Arc::new(ClassInfo { name, kinds, superclasses, dependencies, methods }));
        id
    }
}

/// How many arrows a written kind has at its top.
fn arrows(kind: &ast::Type) -> usize {
    if let ast::TypeKind::Function(_, result) = &kind.kind { 1 + arrows(result) } else { 0 }
}
