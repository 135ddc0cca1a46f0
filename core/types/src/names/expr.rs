//! Resolving expressions, and marking the ones that coverage counts.
//!
//! As in `ghc -fhpc`, every expression counts except a function in an application, an operator, and the inside of
//! brackets, of a type annotation or of `in`.

use faultline_ids::{ConId, LARGEST_TUPLE};
use faultline_syntax::ast::{self, Fixity, Literal, Path, Piece};
use faultline_syntax::{Diagnostic, Extension, Span};

use super::Resolver;
use super::fixity::{self, Operator, Step, Token};
use crate::Value;
use crate::hir::{Clause, ExprId, ExprKind, Guarded, LocalId, Match, MatchSort, PatternId, PatternKind, Stmt};

/// The largest power of ten that a literal may spell out.
const LARGEST_EXPONENT: u32 = 100_000;

impl Resolver<'_, '_> {
    pub(super) fn expr(&mut self, expr: &ast::Expr) -> ExprId {
        let id = self.uncounted(expr);
        self.counted(id)
    }

    pub(super) fn counted(&mut self, id: ExprId) -> ExprId {
        self.hir.exprs[id].counted = self.generated.is_none();
        id
    }

    fn exprs<'e>(&mut self, exprs: impl IntoIterator<Item = &'e ast::Expr>) -> Vec<ExprId> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    fn uncounted(&mut self, expr: &ast::Expr) -> ExprId {
        use ast::ExprKind as Ast;
        let span = expr.span;
        let kind = match &expr.kind {
            Ast::Con(path) if path.name == "[]" => self.overloaded_list(span, ExprKind::Con(ConId::NIL)),
            Ast::Var(path) | Ast::Con(path) => self.name(path),
            Ast::Hole => ExprKind::Hole,
            Ast::Literal(literal) => self.literal(literal, span),
            Ast::App(function, arguments) => ExprKind::App(self.uncounted(function), self.exprs(arguments)),
            Ast::TypeApp(function, ty) => ExprKind::TypeApp(self.uncounted(function), ty.clone()),
            Ast::Infix(pieces) => return self.infix(pieces),
            Ast::LeftSection(operand, operator) => {
                let (operator, operand) = self.section(operator, operand, true);
                ExprKind::App(operator, vec![operand])
            }
            Ast::RightSection(operator, operand) => {
                let (operator, operand) = self.section(operator, operand, false);
                ExprKind::RightSection(operator, operand)
            }
            Ast::Paren(inner) => ExprKind::Paren(self.uncounted(inner)),
            Ast::Tuple(components) => self.tuple(components, span),
            Ast::List(elements) => {
                let list = ExprKind::List(self.exprs(elements));
                self.overloaded_list(span, list)
            }
            Ast::Range { from, then, to } => {
                let name =
                    format!("enumFrom{}{}", then.as_ref().map_or("", |_| "Then"), to.as_ref().map_or("", |_| "To"));
                let bounds = self.exprs([Some(&**from), then.as_deref(), to.as_deref()].into_iter().flatten());
                let list = self.call_known(Some("Enum"), &name, span, bounds);
                self.overloaded_list(span, list)
            }
            Ast::Comprehension(element, branches) => self.scoped(|this| {
                let stmts = match &branches[..] {
                    [stmts] => this.stmts(stmts),
                    _ => vec![this.parallel(branches, span)],
                };
                ExprKind::Comprehension(stmts, this.expr(element))
            }),
            Ast::Lambda(patterns, body) => self.scoped(|this| {
                let (patterns, body) = (this.patterns(patterns), this.expr(body));
                ExprKind::Lambda(this.one_clause(span, patterns, body))
            }),
            Ast::LambdaCase(clauses) => ExprKind::Lambda(self.clauses(span, MatchSort::Case, 1, clauses)),
            Ast::Let(decls, body) => self.scoped(|this| ExprKind::Let(this.block(decls), this.uncounted(body))),
            Ast::If(condition, yes, no) => ExprKind::If(self.expr(condition), self.expr(yes), self.expr(no)),
            Ast::MultiIf(bodies) => {
                let bodies = bodies.iter().map(|guarded| self.guarded(guarded)).collect();
                let clauses = vec![Clause { span, patterns: Vec::new(), wheres: Vec::new(), bodies }];
                ExprKind::Case(Vec::new(), Match { span, arity: 0, clauses, sort: MatchSort::MultiIf })
            }
            Ast::Case(scrutinee, clauses) => {
                ExprKind::Case(vec![self.expr(scrutinee)], self.clauses(span, MatchSort::Case, 1, clauses))
            }
            Ast::Do(stmts) => self.scoped(|this| {
                let mut stmts = this.stmts(stmts);
                if let Some(Stmt::Expr(last)) = stmts.pop() { ExprKind::Do(stmts, last) } else { ExprKind::Error }
            }),
            Ast::Construct(con, fields) => self.construct(con, fields, span),
            Ast::Update(record, fields) => self.update(record, fields, span),
            Ast::Annotated(inner, ty) => ExprKind::Annotated(self.uncounted(inner), ty.clone()),
        };
        self.add(span, kind)
    }

    pub(super) fn literal(&mut self, literal: &Literal, span: Span) -> ExprKind {
        match literal {
            Literal::String(_) if self.has(Extension::OverloadedStrings) => {
                let text = self.add(span, ExprKind::Literal(literal.clone()));
                self.call_known(Some("IsString"), "fromString", span, vec![text])
            }
            Literal::Fractional { exponent, .. } if exponent.unsigned_abs() > LARGEST_EXPONENT => {
                self.cx.report(Diagnostic::unsupported(span, &format!("exponents beyond {LARGEST_EXPONENT}")));
                ExprKind::Error
            }
            _ => ExprKind::Literal(literal.clone()),
        }
    }

    fn overloaded_list(&mut self, span: Span, list: ExprKind) -> ExprKind {
        if !self.has(Extension::OverloadedLists) {
            return list;
        }
        let list = self.add(span, list);
        self.call_known(Some("IsList"), "fromList", span, vec![list])
    }

    fn operator(&mut self, path: &Path) -> Operator<ExprId> {
        let kind = self.name(path);
        let fixity = match kind {
            ExprKind::Local(id) => self.hir.locals[id].fixity,
            ExprKind::Global(id) => self.cx.env.fixity(Value::Global(id)),
            ExprKind::Con(id) => self.cx.env.fixity(Value::Con(id)),
            _ => Fixity::default(),
        };
        Operator { meaning: Some(self.add(path.span, kind)), name: path.name.clone(), span: path.span, fixity }
    }

    fn infix(&mut self, pieces: &[Piece<ast::Expr>]) -> ExprId {
        let tokens = self.tokens(pieces);
        let steps = fixity::postfix(self.cx, tokens);
        self.assemble(steps).pop().expect("operands and operators alternate")
    }

    fn tokens(&mut self, pieces: &[Piece<ast::Expr>]) -> Vec<Token<ExprId, ExprId>> {
        let token = |piece: &Piece<ast::Expr>| match piece {
            Piece::Operand(operand) => Token::Operand(self.uncounted(operand)),
            Piece::Operator(path) => Token::Operator(self.operator(path)),
            Piece::Minus(span) => Token::Operator(Operator::minus(*span)),
        };
        pieces.iter().map(token).collect()
    }

    fn assemble(&mut self, steps: Vec<Step<ExprId, ExprId>>) -> Vec<ExprId> {
        let mut stack = Vec::new();
        for step in steps {
            let mut pop = |this: &mut Self| this.counted(stack.pop().expect("operands and operators alternate"));
            let id = match step {
                Step::Operand(id) => id,
                Step::Negate(minus) => {
                    let operand = pop(self);
                    self.add(minus.to(self.hir.exprs[operand].span), ExprKind::Negate(operand))
                }
                Step::Apply(operator) => {
                    let (right, left) = (pop(self), pop(self));
                    let span = self.hir.exprs[left].span.to(self.hir.exprs[right].span);
                    // As in GHC, `f $ x` is typed as an application, so `runST $ do ...` checks.
                    let is_dollar =
                        matches!(self.hir.exprs[operator].kind, ExprKind::Global(id) if self.cx.env.is_known(id, "$"));
                    self.add(
                        span,
                        if is_dollar {
                            ExprKind::App(left, vec![right])
                        } else {
                            ExprKind::App(operator, vec![left, right])
                        },
                    )
                }
            };
            stack.push(id);
        }
        stack
    }

    /// The operator and operand of a section, whose operator must be the last to apply (Report 3.5).
    fn section(&mut self, path: &Path, operand: &ast::Expr, is_left: bool) -> (ExprId, ExprId) {
        let operator = self.operator(path);
        let id = operator.meaning.expect("a named operator has a meaning");
        let ast::ExprKind::Infix(pieces) = &operand.kind else { return (id, self.expr(operand)) };
        let tokens = self.tokens(pieces);
        let takes_whole = |token: &Token<_, _>| match token {
            Token::Operator(inner) if is_left => fixity::left_wins(inner.fixity, operator.fixity) == Some(true),
            Token::Operator(inner) => fixity::left_wins(operator.fixity, inner.fixity) == Some(false),
            Token::Operand(_) => true,
        };
        if !tokens.iter().all(takes_whole) {
            let message = format!("`{path}` binds too tightly to make a section of all this");
            self.cx.report(Diagnostic::error("fixity", operand.span, message).help("put brackets round the operand"));
        }
        let steps = fixity::postfix(self.cx, tokens);
        let operand = self.assemble(steps).pop().expect("operands and operators alternate");
        (id, self.counted(operand))
    }

    pub(super) fn check_tuple_size(&mut self, size: usize, span: Span) -> bool {
        if size > LARGEST_TUPLE {
            let message = format!("a tuple can have at most {LARGEST_TUPLE} components");
            self.cx.report(Diagnostic::error("too-large", span, message));
        }
        size <= LARGEST_TUPLE
    }

    fn tuple(&mut self, components: &[Option<ast::Expr>], span: Span) -> ExprKind {
        if !self.check_tuple_size(components.len(), span) {
            return ExprKind::Error;
        }
        let mut parameters = Vec::new();
        let component = |component: &Option<ast::Expr>| match component {
            Some(expr) => self.expr(expr),
            None => {
                let (pattern, expr) = self.temporary(span);
                parameters.push(pattern);
                expr
            }
        };
        let tuple = ExprKind::Tuple(components.iter().map(component).collect());
        if parameters.is_empty() {
            return tuple;
        }
        let body = self.add(span, tuple);
        ExprKind::Lambda(self.one_clause(span, parameters, body))
    }

    /// A pattern that binds a variable of the compiler's own, and a mention of it.
    pub(super) fn temporary(&mut self, span: Span) -> (PatternId, ExprId) {
        let id = self.local("x".into(), span);
        (self.add_pattern(span, PatternKind::Var(id)), self.add(span, ExprKind::Local(id)))
    }

    pub(super) fn one_clause(&mut self, span: Span, patterns: Vec<PatternId>, body: ExprId) -> Match {
        let span = self.span(span);
        Match {
            span,
            arity: patterns.len(),
            clauses: vec![Clause::plain(span, patterns, body)],
            sort: MatchSort::Lambda,
        }
    }

    pub(super) fn clauses(&mut self, span: Span, sort: MatchSort, arity: usize, clauses: &[ast::Clause]) -> Match {
        let clauses = clauses.iter().filter(|clause| clause.patterns.len() == arity);
        let clauses = clauses.map(|clause| self.clause(clause.span, &clause.patterns, &clause.rhs)).collect();
        Match { span: self.span(span), arity, clauses, sort }
    }

    pub(super) fn clause(&mut self, span: Span, patterns: &[ast::Pattern], rhs: &ast::Rhs) -> Clause {
        self.scoped(|this| Clause {
            span: this.span(span),
            patterns: this.patterns(patterns),
            wheres: this.block(&rhs.decls),
            bodies: rhs.bodies.iter().map(|guarded| this.guarded(guarded)).collect(),
        })
    }

    fn guarded(&mut self, guarded: &ast::Guarded) -> Guarded {
        self.scoped(|this| Guarded {
            span: guarded.span,
            guards: this.stmts(&guarded.guards),
            body: this.expr(&guarded.body),
        })
    }

    /// Leaves the statements' variables in scope.
    fn stmts(&mut self, stmts: &[ast::Stmt]) -> Vec<Stmt> {
        let stmt = |stmt: &ast::Stmt| match &stmt.kind {
            ast::StmtKind::Bind(pattern, source) => {
                let source = self.expr(source);
                Stmt::Bind(self.patterns(std::slice::from_ref(pattern))[0], source)
            }
            ast::StmtKind::Let(decls) => Stmt::Let(self.block(decls)),
            ast::StmtKind::Expr(expr) => Stmt::Expr(self.expr(expr)),
        };
        stmts.iter().map(stmt).collect()
    }

    /// The branches of a parallel comprehension as one generator: each yields its variables, and they are zipped.
    fn parallel(&mut self, branches: &[Vec<ast::Stmt>], span: Span) -> Stmt {
        let mut outer: Vec<LocalId> = Vec::new();
        let mut zipped: Option<(PatternId, ExprId)> = None;
        for branch in branches {
            let (stmts, bound) = self.scoped(|this| {
                let mark = this.shadowed.len();
                let stmts = this.stmts(branch);
                (stmts, this.shadowed[mark..].iter().map(|(name, _)| this.locals[name]).collect::<Vec<_>>())
            });
            let mut pattern = self.add_pattern(span, PatternKind::Wildcard);
            let mut element = self.add(span, ExprKind::Con(ConId::UNIT));
            for inner in bound {
                let copy = self.local(self.hir.locals[inner].name.clone(), self.hir.locals[inner].span);
                let (binder, value) =
                    (self.add_pattern(span, PatternKind::Var(copy)), self.add(span, ExprKind::Local(inner)));
                pattern = self.add_pattern(span, PatternKind::Con(ConId::tuple(2), vec![binder, pattern]));
                element = self.add(span, ExprKind::Tuple(vec![value, element]));
                outer.push(copy);
            }
            let mut list = self.add(span, ExprKind::Comprehension(stmts, element));
            if let Some((earlier, source)) = zipped {
                let zip = self.call_known(None, "zip", span, vec![source, list]);
                pattern = self.add_pattern(span, PatternKind::Con(ConId::tuple(2), vec![earlier, pattern]));
                list = self.add(span, zip);
            }
            zipped = Some((pattern, list));
        }
        outer.into_iter().for_each(|id| self.bring_into_scope(id));
        let (pattern, source) = zipped.expect("a comprehension has a branch");
        Stmt::Bind(pattern, source)
    }
}
