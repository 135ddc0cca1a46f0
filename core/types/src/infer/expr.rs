//! The types of expressions, matches and statements.

use faultline_syntax::ast::{self, Literal};
use faultline_syntax::{Diagnostic, Span};
use smallvec::smallvec;

use super::errors::Because;
use super::{Inferrer, Reason, TestShape};
use crate::hir::{ExprId, ExprKind, Match, Stmt, TestForm};
use crate::{Type, types};

impl Inferrer<'_, '_> {
    pub(super) fn infer(&mut self, id: ExprId) -> Type {
        let ty = self.fresh();
        self.check(id, &ty, Because::Context);
        ty
    }

    /// Checks an expression against a type that may be polymorphic.
    pub(super) fn check_polymorphic(&mut self, id: ExprId, expected: &Type, scoping: usize, because: Because) {
        let Type::Forall(scheme) = self.cx.table.shallow(expected).clone() else {
            return self.check(id, expected, because);
        };
        self.scoped(|this| {
            let (parameters, body) = this.assume_scheme(&scheme, scoping);
            this.out.parameters.insert(id, parameters);
            this.check(id, &body, because);
        });
    }

    pub(super) fn check(&mut self, id: ExprId, expected: &Type, because: Because) {
        self.out.types.insert(id, self.cx.table.shallow(expected).clone());
        let span = self.hir.exprs[id].span;
        match &self.hir.exprs[id].kind {
            ExprKind::Local(_)
            | ExprKind::Global(_)
            | ExprKind::Con(_)
            | ExprKind::TypeApp(..)
            | ExprKind::Annotated(..) => {
                let found = self.name(id);
                self.expect(id, &found, expected, because);
            }
            ExprKind::Literal(Literal::Char(_)) => self.expect(id, &Type::CHAR, expected, because),
            ExprKind::Literal(Literal::String(_)) => self.expect(id, &Type::list(Type::CHAR), expected, because),
            ExprKind::Literal(Literal::Integer(_)) => self.number(id, expected, "Num", types::is_number),
            ExprKind::Literal(Literal::Fractional { .. }) => {
                self.number(id, expected, "Fractional", |ty| ty == types::DOUBLE || ty == types::FLOAT);
            }
            ExprKind::Negate(operand) => {
                self.check(*operand, expected, because);
                let evidence = self.want_known("Num", expected, span, Reason::Expr(id));
                self.out.arguments.insert(id, smallvec![evidence]);
            }
            ExprKind::App(function, arguments) => self.application(id, *function, arguments, expected, because),
            ExprKind::RightSection(operator, operand) => {
                let (left, right, result) = (self.fresh(), self.fresh(), self.fresh());
                self.check(
                    *operator,
                    &Type::functions([left.clone(), right.clone()].into_iter(), result.clone()),
                    Because::Context,
                );
                self.expect(id, &Type::function(left, result), expected, because);
                self.check(*operand, &right, Because::Argument(*operator, 1));
            }
            ExprKind::Paren(inner) => self.check(*inner, expected, because),
            ExprKind::Tuple(components) => {
                let types: Vec<_> = components.iter().map(|_| self.fresh()).collect();
                self.parts_then_whole(id, Type::tuple(types.clone()), expected, because, |this| {
                    components.iter().zip(&types).for_each(|(part, ty)| this.check(*part, ty, Because::Context));
                });
            }
            ExprKind::List(elements) => {
                let element = self.fresh();
                self.parts_then_whole(id, Type::list(element.clone()), expected, because, |this| {
                    let later = this.after_first(
                        &element,
                        Because::Context,
                        Because::Element(this.hir.exprs[elements[0]].span),
                    );
                    for (index, part) in elements.iter().enumerate() {
                        this.check(*part, &element, if index == 0 { Because::Context } else { later });
                    }
                });
            }
            ExprKind::Lambda(lambda) => {
                let (parameters, result) = self.parameters(expected, lambda.arity).unwrap_or_else(|| {
                    let (parameters, result) =
                        ((0..lambda.arity).map(|_| self.fresh()).collect::<Vec<_>>(), self.fresh());
                    self.expect(id, &Type::functions(parameters.iter().cloned(), result.clone()), expected, because);
                    (parameters, result)
                });
                self.check_match(lambda, &parameters, &result, Because::Context);
            }
            ExprKind::Case(subjects, alternatives) => {
                let subjects: Vec<_> = subjects.iter().map(|subject| self.infer(*subject)).collect();
                self.check_match(alternatives, &subjects, expected, because);
            }
            ExprKind::If(condition, yes, no) => {
                self.check(*condition, &Type::BOOL, Because::Condition);
                let later = self.after_first(expected, because, Because::Branch(self.hir.exprs[*yes].span));
                self.check(*yes, expected, because);
                self.check(*no, expected, later);
            }
            ExprKind::Let(groups, body) => self.scoped(|this| {
                this.block(groups);
                this.check(*body, expected, because);
            }),
            ExprKind::Do(stmts, last) => self.scoped(|this| this.do_block(id, stmts, *last, expected, because)),
            ExprKind::Comprehension(stmts, element) => {
                let ty = self.fresh();
                self.parts_then_whole(id, Type::list(ty.clone()), expected, because, |this| {
                    this.scoped(|this| {
                        this.qualifiers(stmts, true);
                        this.check(*element, &ty, Because::Context);
                    });
                });
            }
            ExprKind::Test(inner, form) => self.test(id, *inner, *form, expected),
            ExprKind::Failure(_) => {}
            ExprKind::Hole => self.holes.push((self.cx.owner, id)),
            ExprKind::Error => self.cx.table.poison(expected),
        }
    }

    pub(super) fn expect(&mut self, id: ExprId, found: &Type, expected: &Type, because: Because) {
        if let Err(clash) = self.cx.table.unify(found, expected) {
            self.cx.report(self.mismatch(id, found, expected, because, clash));
            self.cx.table.poison(found);
        }
    }

    /// Lets the expected type guide the parts; but if the whole cannot fit, the parts go first so the message is full.
    fn parts_then_whole(
        &mut self,
        id: ExprId,
        whole: Type,
        expected: &Type,
        because: Because,
        parts: impl FnOnce(&mut Self),
    ) {
        let fits = self.cx.table.unify(&whole, expected).is_ok();
        parts(self);
        if !fits {
            self.expect(id, &whole, expected, because);
        }
    }

    /// Why later branches need a type: because of the first, if nothing else has decided it.
    fn after_first(&self, expected: &Type, decided: Because, first: Because) -> Because {
        if matches!(self.cx.table.shallow(expected), Type::Meta(_)) { first } else { decided }
    }

    fn number(&mut self, id: ExprId, expected: &Type, class: &str, is_primitive: fn(faultline_ids::TypeId) -> bool) {
        if !matches!(self.cx.table.shallow(expected), Type::Con(ty) if is_primitive(*ty)) {
            let evidence = self.want_known(class, expected, self.hir.exprs[id].span, Reason::Expr(id));
            self.out.arguments.insert(id, smallvec![evidence]);
        }
    }

    /// The type at this use of something that may be polymorphic.
    fn name(&mut self, id: ExprId) -> Type {
        let (mut head, mut explicit) = (id, Vec::new());
        while let ExprKind::TypeApp(function, ty) = &self.hir.exprs[head].kind {
            let is_blank = matches!(ty.kind, ast::TypeKind::Wildcard);
            explicit.insert(
                0,
                if is_blank { self.fresh() } else { self.cx.convert(&mut self.variables, ty, &Type::Unknown) },
            );
            head = self.hir.bare(*function);
        }
        let ty = match &self.hir.exprs[head].kind {
            ExprKind::Con(con) => return self.use_scheme(head, &self.cx.env.con(*con).clone().scheme, explicit),
            ExprKind::Local(local) => {
                if let Some(mentions) = self.recursive.get_mut(local) {
                    mentions.push(head);
                }
                self.out.locals.get(*local).cloned().unwrap_or(Type::Unknown)
            }
            ExprKind::Global(global) => self.cx.env.value(*global).ty.clone(),
            ExprKind::Annotated(inner, written) => {
                let ty = self.cx.signature(&mut self.variables, written);
                self.check_polymorphic(*inner, &ty, scoping(written), Because::Annotation(written.span));
                ty
            }
            _ => self.infer(head),
        };
        let held = self.cx.table.shallow(&ty).clone();
        match &held {
            Type::Forall(scheme) => self.use_scheme(head, scheme, explicit),
            _ => {
                self.check_explicit(head, explicit.len(), if held == Type::Unknown { usize::MAX } else { 0 });
                held
            }
        }
    }

    fn use_scheme(&mut self, id: ExprId, scheme: &crate::Scheme, explicit: Vec<Type>) -> Type {
        self.check_explicit(id, explicit.len(), scheme.names.len());
        let (arguments, ty) = self.instantiate(scheme, explicit, self.hir.exprs[id].span, Reason::Expr(id));
        self.out.arguments.insert(id, arguments);
        ty
    }

    fn check_explicit(&mut self, id: ExprId, given: usize, variables: usize) {
        if given > variables {
            let message = format!("{} has too few type variables for these `@` arguments", self.describe(id));
            self.cx.report(Diagnostic::error("type-application", self.hir.exprs[id].span, message));
        }
    }

    /// Splits a function type into so many parameters and a result.
    pub(super) fn parameters(&mut self, function: &Type, count: usize) -> Option<(Vec<Type>, Type)> {
        let (mut parameters, mut result) = (Vec::with_capacity(count), function.clone());
        for _ in 0..count {
            let (parameter, rest) = self.cx.table.split_function(&result)?;
            parameters.push(parameter);
            result = rest;
        }
        Some((parameters, result))
    }

    fn application(&mut self, id: ExprId, function: ExprId, arguments: &[ExprId], expected: &Type, because: Because) {
        let ty = match self.hir.exprs[function].kind {
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) => self.name(function),
            _ => self.infer(function),
        };
        self.out.types.insert(function, ty.clone());
        let Some((parameters, result)) = self.parameters(&ty, arguments.len()) else {
            self.cx.report(self.too_many_arguments(id, function, &ty, arguments.len()));
            self.cx.table.poison(&Type::function(ty, expected.clone()));
            return arguments.iter().for_each(|argument| self.check(*argument, &Type::Unknown, Because::Context));
        };
        let check_arguments = |this: &mut Self| {
            for (index, (argument, parameter)) in arguments.iter().zip(&parameters).enumerate() {
                this.check_polymorphic(*argument, parameter, 0, Because::Argument(function, index));
            }
        };
        self.parts_then_whole(id, result, expected, because, check_arguments);
    }

    pub(super) fn check_match(&mut self, matching: &Match, subjects: &[Type], result: &Type, mut because: Because) {
        for clause in &matching.clauses {
            self.scoped(|this| {
                clause.patterns.iter().zip(subjects).for_each(|(pattern, ty)| this.pattern(*pattern, ty));
                this.block(&clause.wheres);
                for guarded in &clause.bodies {
                    this.scoped(|this| {
                        this.qualifiers(&guarded.guards, false);
                        let later =
                            this.after_first(result, because, Because::Branch(this.hir.exprs[guarded.body].span));
                        this.check(guarded.body, result, std::mem::replace(&mut because, later));
                    });
                }
            });
        }
    }

    /// Guards, or the qualifiers of a comprehension, whose generators draw from lists.
    fn qualifiers(&mut self, stmts: &[Stmt], from_lists: bool) {
        for stmt in stmts {
            match stmt {
                Stmt::Bind(pattern, source) => {
                    let ty = self.fresh();
                    self.check(
                        *source,
                        &if from_lists { Type::list(ty.clone()) } else { ty.clone() },
                        Because::Generator,
                    );
                    self.pattern(*pattern, &ty);
                }
                Stmt::Let(groups) => self.block(groups),
                Stmt::Expr(guard) => self.check(*guard, &Type::BOOL, Because::Guard),
            }
        }
    }

    fn do_block(&mut self, id: ExprId, stmts: &[Stmt], last: ExprId, expected: &Type, mut because: Because) {
        let (monad, mut result) = (self.fresh(), expected.clone());
        let mut evidence = super::Dictionaries::new();
        if stmts.iter().any(|stmt| !matches!(stmt, Stmt::Let(_))) {
            result = monad.clone().app(self.fresh());
            if self.cx.table.unify(&result, expected).is_err() {
                self.cx.report(self.not_an_action(id, expected));
                self.cx.table.poison(&result);
            }
            evidence.push(self.want_known("Monad", &monad, self.keyword(id), Reason::Expr(id)));
            if matches!(because, Because::Context | Because::Branch(_)) {
                because = Because::Statement;
            }
        }
        for stmt in stmts {
            match stmt {
                Stmt::Let(groups) => self.block(groups),
                Stmt::Expr(action) | Stmt::Bind(_, action) => {
                    let ty = self.fresh();
                    self.check(*action, &monad.clone().app(ty.clone()), Because::Statement);
                    let Stmt::Bind(pattern, _) = stmt else { continue };
                    self.pattern(*pattern, &ty);
                    if evidence.len() == 1 && self.hir.can_fail(self.cx.env, *pattern) {
                        evidence.push(self.want_known(
                            "MonadFail",
                            &monad,
                            self.hir.patterns[*pattern].span,
                            Reason::FallibleBind,
                        ));
                    }
                }
            }
        }
        self.out.arguments.insert(id, evidence);
        self.check(last, &result, because);
    }

    /// The first two characters of a `do` block.
    pub(super) fn keyword(&self, id: ExprId) -> Span {
        let span = self.hir.exprs[id].span;
        Span { end: span.end.min(span.start + 2), ..span }
    }

    fn test(&mut self, id: ExprId, inner: ExprId, form: TestForm, expected: &Type) {
        let start = self.wanted.len();
        let ty = self.infer(inner);
        self.solve(start);
        let (env, table) = (&*self.cx.env, &self.cx.table);
        let is_property = |ty| {
            ty == types::ARROW || env.ty(ty).name == "Property" && env.module(ty.module).name.contains("QuickCheck")
        };
        let is_monad = |wanted: &super::Wanted| {
            env.base_class_name(wanted.predicate.class)
                .is_some_and(|name| name.starts_with("Monad") || name == "Applicative")
                && table.shallow(&wanted.predicate.args[0]) == table.head(&ty)
        };
        let shape = match table.head_con(&ty) {
            _ if form == TestForm::Action => TestShape::Action,
            Some(types::BOOL) if form == TestForm::Judged => TestShape::Bool,
            Some(ty) if form == TestForm::Judged && is_property(ty) => TestShape::Property,
            Some(ty) if env.known_type("IO") == Some(ty) => TestShape::Action,
            None if self.wanted[start..].iter().any(is_monad) => TestShape::Action,
            _ => TestShape::Value,
        };
        self.out.tests.insert(id, shape);
        // The library of properties is loaded only for tests that turn out to need it.
        let Some(Type::Forall(scheme)) =
            self.cx.env.known_value(shape.wrapper()).map(|wrapper| self.cx.env.value(wrapper).ty.clone())
        else {
            return self.cx.table.poison(&ty);
        };
        let wrapper = self.use_scheme(id, &scheme, Vec::new());
        if let Some((subject, result)) = self.cx.table.as_function(&wrapper) {
            self.expect(inner, &ty, &subject, Because::Context);
            self.expect(id, &result, expected, Because::Context);
        }
    }
}

impl TestShape {
    /// The library function that makes a `Test` of an expression of this shape.
    pub fn wrapper(self) -> &'static str {
        match self {
            Self::Bool => "boolTest",
            Self::Property => "propertyTest",
            Self::Action => "actionTest",
            Self::UntypedAction => "untypedActionTest",
            Self::Value => "valueTest",
        }
    }
}

/// How many of a signature's variables scope over what it describes: those of a written `forall`.
pub fn scoping(signature: &ast::Type) -> usize {
    if let ast::TypeKind::Forall(params, _) = &signature.kind { params.len() } else { 0 }
}
