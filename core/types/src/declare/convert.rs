//! Written types to `Type`s, checking their kinds on the way (Report 4.1 and 4.6).

use faultline_syntax::ast::{self, Path, TypeKind, TypeParam};
use faultline_syntax::{Diagnostic, Name, Span};

use crate::context::Context;
use crate::names::errors::count;
use crate::table::LARGEST_TYPE;
use crate::{Predicate, Scheme, Type, TypeName, TypeShape};

/// The type variables in scope, innermost last.
pub type Variables = Vec<(Name, Type)>;

/// Calls `visit` on a type and everything in it, with the variables that the type itself binds at that point.
pub fn walk<'t>(ty: &'t ast::Type, bound: &mut Vec<Name>, visit: &mut impl FnMut(&'t ast::Type, &[Name])) {
    visit(ty, bound);
    match &ty.kind {
        TypeKind::Var(_) | TypeKind::Con(_) | TypeKind::Wildcard => {}
        TypeKind::App(head, parts) => std::iter::once(&**head).chain(parts).for_each(|part| walk(part, bound, visit)),
        TypeKind::Qualified(parts, last) => parts.iter().chain([&**last]).for_each(|part| walk(part, bound, visit)),
        TypeKind::Function(from, to) => [from, to].into_iter().for_each(|part| walk(part, bound, visit)),
        TypeKind::List(inner) | TypeKind::Kinded(inner, _) => walk(inner, bound, visit),
        TypeKind::Tuple(parts) => parts.iter().for_each(|part| walk(part, bound, visit)),
        TypeKind::Forall(params, body) => {
            bound.extend(params.iter().map(|param| param.name.name.clone()));
            walk(body, bound, visit);
            bound.truncate(bound.len() - params.len());
        }
    }
}

impl Context<'_> {
    /// Brings the free variables of some types into scope, in order of appearance, as made by `make`.
    pub fn introduce<'t>(
        &mut self,
        variables: &mut Variables,
        types: impl IntoIterator<Item = &'t ast::Type>,
        make: fn(&mut Self, &Name) -> Type,
    ) {
        for ty in types {
            walk(ty, &mut Vec::new(), &mut |part, bound| {
                if let TypeKind::Var(name) = &part.kind
                    && !bound.contains(name)
                    && variables.iter().all(|(other, _)| other != name)
                {
                    variables.push((name.clone(), make(self, name)));
                }
            });
        }
    }

    pub fn rigid(&mut self, name: &Name) -> Type {
        let kind = self.table.fresh();
        self.table.rigid(name.clone(), kind)
    }

    /// Brings declared type variables into scope, and gives their kinds.
    pub fn parameters(&mut self, variables: &mut Variables, params: &[TypeParam]) -> Vec<Type> {
        let mut kinds = Vec::new();
        for (index, param) in params.iter().enumerate() {
            if let Some(first) = params[..index].iter().find(|other| other.name.name == param.name.name) {
                self.report(crate::names::errors::duplicate(&param.name, first.name.span));
            }
            let kind = match &param.kind {
                Some(kind) => self.kind(kind),
                None => self.table.fresh(),
            };
            variables.push((param.name.name.clone(), self.table.rigid(param.name.name.clone(), kind.clone())));
            kinds.push(kind);
        }
        kinds
    }

    pub fn kind(&mut self, kind: &ast::Type) -> Type {
        let mut variables = Variables::new();
        self.introduce(&mut variables, [kind], |_, _| Type::Unknown);
        self.convert(&mut variables, kind, &Type::Unknown)
    }

    /// A signature's type, quantified over the variables that are not in scope.
    pub fn signature(&mut self, variables: &mut Variables, ty: &ast::Type) -> Type {
        let mark = variables.len();
        if !matches!(ty.kind, TypeKind::Forall(..)) {
            self.introduce(variables, [ty], Self::rigid);
        }
        let body = self.convert(variables, ty, &Type::STAR);
        let bound = variables.split_off(mark);
        self.quantify(bound, Vec::new(), body).into_type()
    }

    /// Quantifies a type, taking in any quantifier that it starts with.
    pub fn quantify(&mut self, mut variables: Variables, mut context: Vec<Predicate>, mut body: Type) -> Scheme {
        if let Type::Forall(inner) = body.clone() {
            let rigids = self.table.rigids(&inner.names);
            let (more, rest) = inner.open(&rigids);
            variables.extend(inner.names.iter().cloned().zip(rigids));
            context.extend(more);
            body = rest;
        }
        let (names, rigids): (Vec<_>, Vec<_>) = variables.into_iter().unzip();
        Scheme::over(&rigids, names, &context, &body)
    }

    pub fn convert(&mut self, variables: &mut Variables, ty: &ast::Type, expected: &Type) -> Type {
        let mut star = |cx: &mut Self, part| cx.convert(variables, part, &Type::STAR);
        let converted = match &ty.kind {
            TypeKind::Var(_) | TypeKind::Con(_) => return self.application(variables, ty.span, ty, &[], expected),
            TypeKind::App(head, arguments) => return self.application(variables, ty.span, head, arguments, expected),
            TypeKind::Function(from, to) => match (star(self, from), star(self, to)) {
                (from, Type::Forall(to)) => {
                    Scheme { body: Type::function(from, to.body.clone()), ..Scheme::clone(&to) }.into_type()
                }
                (from, to) => Type::function(from, to),
            },
            TypeKind::List(element) => Type::list(star(self, element)),
            TypeKind::Tuple(components) if components.len() <= faultline_ids::LARGEST_TUPLE => {
                Type::tuple(components.iter().map(|component| star(self, component)).collect())
            }
            TypeKind::Tuple(_) => {
                self.wrong(Diagnostic::error("too-large", ty.span, "this tuple has too many components"))
            }
            TypeKind::Forall(params, body) => {
                let mark = variables.len();
                self.parameters(variables, params);
                let body = self.convert(variables, body, &Type::STAR);
                let bound = variables.split_off(mark);
                self.quantify(bound, Vec::new(), body).into_type()
            }
            TypeKind::Qualified(context, body) => {
                let body = star(self, body);
                let context = self.predicates(variables, context);
                self.quantify(Variables::new(), context, body).into_type()
            }
            TypeKind::Kinded(inner, kind) => {
                let kind = self.kind(kind);
                self.expect_kind(ty.span, "this type", &kind, expected);
                return self.convert(variables, inner, &kind);
            }
            TypeKind::Wildcard => {
                self.wrong(Diagnostic::error("type-hole", ty.span, "a type cannot be left as `_` here"))
            }
        };
        if self.expect_kind(ty.span, "this type", &Type::STAR, expected) { converted } else { Type::Unknown }
    }

    fn wrong(&mut self, error: Diagnostic) -> Type {
        self.report(error);
        Type::Unknown
    }

    fn application(
        &mut self,
        variables: &mut Variables,
        span: Span,
        head: &ast::Type,
        arguments: &[ast::Type],
        expected: &Type,
    ) -> Type {
        let (name, function, mut kind) = self.head(variables, head);
        let mut converted = Vec::new();
        for (taken, argument) in arguments.iter().enumerate() {
            let Some((from, to)) = self.table.split_function(&kind) else {
                let message =
                    format!("{name} takes {}, but has {} here", count(taken, "type argument"), arguments.len());
                return self
                    .wrong(Diagnostic::error("kind", span, message).help("is a `->` missing, or a pair of brackets?"));
            };
            converted.push(self.convert(variables, argument, &from));
            kind = to;
        }
        if !self.expect_kind(span, &name, &kind, expected) || function == Type::Unknown {
            return Type::Unknown;
        }
        let Type::Con(id) = function else { return function.apply(converted) };
        let info = self.env.ty(id).clone();
        let TypeShape::Synonym(body) = &info.shape else { return function.apply(converted) };
        if converted.len() < info.arity {
            let message = format!("the synonym {name} must always be given {}", count(info.arity, "type argument"));
            return self.wrong(Diagnostic::error("kind", span, message));
        }
        let rest = converted.split_off(info.arity);
        let expanded = body.substitute(&converted).apply(rest);
        let mut size = 0;
        let too_large = expanded.any_leaf(&mut |_| {
            size += 1;
            size > LARGEST_TYPE / 2
        });
        if too_large { self.wrong(crate::infer::too_large(span)) } else { expanded }
    }

    /// What a type applies: its description, itself and its kind.
    fn head(&mut self, variables: &mut Variables, head: &ast::Type) -> (String, Type, Type) {
        let (name, ty) = match &head.kind {
            TypeKind::Var(name) => (format!("`{name}`"), self.variable(variables, name, head.span)),
            TypeKind::Con(path) => (format!("`{path}`"), self.constructor(path)),
            _ => {
                let kind = self.table.fresh();
                return ("this type".into(), self.convert(variables, head, &kind), kind);
            }
        };
        let kind = if let Type::Con(id) = ty { self.env.ty(id).kind.clone() } else { self.table.kind(&ty) };
        (name, ty, kind)
    }

    fn variable(&mut self, variables: &Variables, name: &Name, span: Span) -> Type {
        if let Some((_, ty)) = variables.iter().rev().find(|(other, _)| other == name) {
            return ty.clone();
        }
        let error = Diagnostic::error("unknown-type", span, format!("the type variable `{name}` is not declared"));
        self.wrong(
            error.help(
                "a type's name starts with a capital; a variable must be listed before the `=` or after `forall`",
            ),
        )
    }

    fn constructor(&mut self, path: &Path) -> Type {
        match self.type_name(path) {
            Some(TypeName::Type(id)) => Type::Con(id),
            Some(TypeName::Class(_)) => {
                let error =
                    Diagnostic::error("kind", path.span, format!("`{path}` is a class, but a type belongs here"));
                self.wrong(error.help(format!(
                    "use a type variable, and put the class in front of a double arrow: `{path} a => a -> ...`"
                )))
            }
            None => Type::Unknown,
        }
    }

    pub fn expect_kind(&mut self, span: Span, name: &str, found: &Type, expected: &Type) -> bool {
        if self.table.unify(found, expected).is_ok() {
            return true;
        }
        let (has, needs) = (self.table.arity(found), self.table.arity(expected));
        let message = if has > needs {
            format!("{name} needs {} more here", count(has - needs, "type argument"))
        } else if has < needs {
            format!(
                "this is a complete type, but this place needs one that still takes {}",
                count(needs, "type argument")
            )
        } else {
            let mut printer = self.printer();
            format!("{name} has the kind `{}`, but `{}` is needed here", printer.ty(found), printer.ty(expected))
        };
        self.report(Diagnostic::error("kind", span, message));
        false
    }

    pub fn predicates(&mut self, variables: &mut Variables, context: &[ast::Type]) -> Vec<Predicate> {
        context.iter().filter_map(|constraint| self.predicate(variables, constraint, 0)).collect()
    }

    /// A class applied to all its arguments but the last `missing`.
    pub fn predicate(&mut self, variables: &mut Variables, ty: &ast::Type, missing: usize) -> Option<Predicate> {
        let (head, arguments) =
            if let TypeKind::App(head, rest) = &ty.kind { (&**head, &rest[..]) } else { (ty, &[][..]) };
        let TypeKind::Con(path) = &head.kind else {
            self.report(Diagnostic::error("kind", ty.span, "a class belongs here, as in `Eq a`"));
            return None;
        };
        if path.name == "~" {
            self.report(Diagnostic::unsupported(ty.span, "equality constraints"));
            return None;
        }
        let class = match self.type_name(path)? {
            TypeName::Class(class) => class,
            TypeName::Type(id) => {
                self.report(match self.env.ty(id).shape {
                    TypeShape::Synonym(Type::Unknown) => Diagnostic::unsupported(path.span, "constraint synonyms"),
                    _ => Diagnostic::error("kind", path.span, format!("`{path}` is a type, but a class belongs here")),
                });
                return None;
            }
        };
        let kinds = self.env.class(class).kinds.clone();
        if kinds.len() != arguments.len() + missing {
            let (takes, has) = (count(kinds.len(), "type"), arguments.len() + missing);
            let error =
                Diagnostic::error("kind", ty.span, format!("the class `{path}` takes {takes}, but has {has} here"));
            self.report(if has > kinds.len() {
                error.help("put brackets round a type that has arguments")
            } else {
                error
            });
            return None;
        }
        let args =
            arguments.iter().zip(&kinds).map(|(argument, kind)| self.convert(variables, argument, kind)).collect();
        Some(Predicate { class, args })
    }
}
