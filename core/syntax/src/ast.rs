//! The syntax tree, as written: operators are not yet grouped by fixity, and brackets are kept.

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use crate::{Extensions, Name, Span};

/// A name or operator, without brackets or backticks; the span includes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Ident {
    pub name: Name,
    pub span: Span,
}

/// A possibly qualified name. Built-in syntax is spelt `[]`, `:`, `()`, `(,)`, `(,,)` and `->`.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub qualifier: Option<Name>,
    pub name: Name,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Module {
    pub name: Option<Ident>,
    pub extensions: Extensions,
    pub exports: Option<Vec<Export>>,
    pub imports: Vec<Import>,
    pub decls: Vec<Decl>,
    /// Every comment, in order, pragmas aside.
    pub comments: Vec<Span>,
}

#[derive(Clone, Debug)]
pub enum Export {
    Item(Item),
    Module(Ident),
}

/// An entry of an import or export list.
#[derive(Clone, Debug)]
pub enum Item {
    Value(Path),
    /// A type or class: `T`, `T(..)` or `T(A, b)`.
    Type {
        name: Path,
        all: bool,
        members: Vec<Ident>,
    },
}

#[derive(Clone, Debug)]
pub struct Import {
    pub span: Span,
    pub module: Ident,
    pub qualified: bool,
    pub alias: Option<Ident>,
    pub hiding: bool,
    pub items: Option<Vec<Item>>,
}

#[derive(Clone, Debug)]
pub struct Decl {
    pub span: Span,
    pub kind: DeclKind,
}

#[derive(Clone, Debug)]
pub enum DeclKind {
    Signature(Vec<Ident>, Type),
    Fixity(Fixity, Vec<Ident>),
    /// Adjacent equations for one name. `x = e` is one equation without patterns, and is never merged with another.
    Function(Ident, Vec<Clause>),
    /// A binding whose left side is not a plain variable.
    Pattern(Pattern, Rhs),
    Synonym {
        name: Ident,
        params: Vec<TypeParam>,
        body: Type,
    },
    Data(Data),
    Class(Class),
    Instance(Instance),
    /// `deriving instance Eq a => Eq (T a)`.
    Deriving(Option<Strategy>, Type),
    Default(Vec<Type>),
    /// `default name :: type`, in a class.
    DefaultSignature(Vec<Ident>, Type),
    /// `foreign import convention "entity" name :: type`. Only the library's convention, `prim`, is supported.
    Foreign {
        convention: Ident,
        entity: String,
        name: Ident,
        ty: Type,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Associativity {
    Left,
    Right,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixity {
    pub associativity: Associativity,
    pub precedence: u8,
}

impl Default for Fixity {
    fn default() -> Self {
        Self { associativity: Associativity::Left, precedence: 9 }
    }
}

#[derive(Clone, Debug)]
pub struct TypeParam {
    pub name: Ident,
    pub kind: Option<Type>,
}

#[derive(Clone, Debug)]
pub struct Data {
    pub is_newtype: bool,
    pub name: Ident,
    pub params: Vec<TypeParam>,
    /// `data T :: Type -> Type where`.
    pub kind: Option<Type>,
    pub constructors: Vec<Constructor>,
    pub deriving: Vec<(Option<Strategy>, Type)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Stock,
    Newtype,
    AnyClass,
}

#[derive(Clone, Debug)]
pub struct Constructor {
    pub span: Span,
    pub name: Ident,
    /// Variables bound by the constructor's own `forall`.
    pub forall: Vec<TypeParam>,
    pub context: Vec<Type>,
    pub form: ConstructorForm,
    /// One entry a field: `{a, b :: Int}` gives two.
    pub fields: Vec<Field>,
    /// The result type, when declared in GADT syntax.
    pub result: Option<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConstructorForm {
    Prefix,
    Infix,
    Record,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Option<Ident>,
    pub strict: bool,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub context: Vec<Type>,
    pub name: Ident,
    pub params: Vec<TypeParam>,
    /// Functional dependencies: the left variables determine the right ones.
    pub dependencies: Vec<(Vec<Ident>, Vec<Ident>)>,
    pub decls: Vec<Decl>,
}

#[derive(Clone, Debug)]
pub struct Instance {
    /// Whether an `OVERLAPPING`, `OVERLAPPABLE`, `OVERLAPS` or `INCOHERENT` pragma is present.
    pub overlaps: bool,
    /// Everything between `instance` and `where`.
    pub head: Type,
    pub decls: Vec<Decl>,
}

#[derive(Clone, Debug)]
pub struct Type {
    pub span: Span,
    pub kind: TypeKind,
}

/// Brackets are dropped here. A type operator is an application of its name, and groups to the right.
#[derive(Clone, Debug)]
pub enum TypeKind {
    Var(Name),
    /// A type or class. The kind `*` is spelt so.
    Con(Path),
    /// The head is never itself an application.
    App(Box<Type>, Vec<Type>),
    Function(Box<Type>, Box<Type>),
    List(Box<Type>),
    /// No components, or at least two.
    Tuple(Vec<Type>),
    Forall(Vec<TypeParam>, Box<Type>),
    /// `(C a, D b) => t`.
    Qualified(Vec<Type>, Box<Type>),
    Kinded(Box<Type>, Box<Type>),
    Wildcard,
}

/// An equation, a case alternative or a lambda.
#[derive(Clone, Debug)]
pub struct Clause {
    pub span: Span,
    pub patterns: Vec<Pattern>,
    pub rhs: Rhs,
}

#[derive(Clone, Debug)]
pub struct Rhs {
    /// An unguarded right side is one entry without guards.
    pub bodies: Vec<Guarded>,
    /// The `where` block.
    pub decls: Vec<Decl>,
}

#[derive(Clone, Debug)]
pub struct Guarded {
    pub span: Span,
    pub guards: Vec<Stmt>,
    pub body: Expr,
}

#[derive(Clone, Debug)]
pub struct Stmt {
    pub span: Span,
    pub kind: StmtKind,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Bind(Pattern, Expr),
    Let(Vec<Decl>),
    Expr(Expr),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Integer(BigInt),
    /// `digits * 10 ^ exponent`.
    Fractional {
        digits: BigInt,
        exponent: i32,
    },
    /// A code point; surrogates are allowed.
    Char(u32),
    String(Vec<u32>),
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

/// One element of an operator sequence. Operands and operators alternate, and a minus may precede an operand.
#[derive(Clone, Debug)]
pub enum Piece<T> {
    Operand(T),
    Operator(Path),
    Minus(Span),
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Var(Path),
    Con(Path),
    /// `_`. A named hole is a `Var`.
    Hole,
    Literal(Literal),
    /// A function and all the arguments that follow it.
    App(Box<Expr>, Vec<Expr>),
    /// `f @Int`.
    TypeApp(Box<Expr>, Type),
    Infix(Vec<Piece<Expr>>),
    /// `(e op)`, where `e` may be an unbracketed `Infix`. The span includes the brackets.
    LeftSection(Box<Expr>, Path),
    RightSection(Path, Box<Expr>),
    Paren(Box<Expr>),
    /// A missing component makes a tuple section. `()` and `(,)` are `Con`.
    Tuple(Vec<Option<Expr>>),
    /// `[]` is `Con`.
    List(Vec<Expr>),
    Range {
        from: Box<Expr>,
        then: Option<Box<Expr>>,
        to: Option<Box<Expr>>,
    },
    /// More than one branch of statements makes a parallel comprehension.
    Comprehension(Box<Expr>, Vec<Vec<Stmt>>),
    Lambda(Vec<Pattern>, Box<Expr>),
    LambdaCase(Vec<Clause>),
    Let(Vec<Decl>, Box<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    MultiIf(Vec<Guarded>),
    Case(Box<Expr>, Vec<Clause>),
    /// Never empty, and the last statement is an expression.
    Do(Vec<Stmt>),
    Construct(Path, Fields<Expr>),
    Update(Box<Expr>, Fields<Expr>),
    Annotated(Box<Expr>, Type),
}

#[derive(Clone, Debug)]
pub struct Fields<T> {
    /// A field without a value is a pun.
    pub fields: Vec<(Path, Option<T>)>,
    /// The `..` of `RecordWildCards`.
    pub wildcard: Option<Span>,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub span: Span,
    pub kind: PatternKind,
}

#[derive(Clone, Debug)]
pub enum PatternKind {
    Wildcard,
    Var(Name),
    /// A number's sign is part of it.
    Literal(Literal),
    Con(Path, Vec<Pattern>),
    /// Never holds a `Minus`.
    Infix(Vec<Piece<Pattern>>),
    Record(Path, Fields<Pattern>),
    Paren(Box<Pattern>),
    /// At least two components. `()` and `[]` are `Con`.
    Tuple(Vec<Pattern>),
    List(Vec<Pattern>),
    As(Ident, Box<Pattern>),
    Lazy(Box<Pattern>),
    Bang(Box<Pattern>),
    View(Box<Expr>, Box<Pattern>),
    Annotated(Box<Pattern>, Type),
}
