//! Prints a tree as Haskell with every block in braces and every compound expression in `<>`, so that a test shows how
//! text was grouped.

use faultline_syntax::ast::*;
use faultline_syntax::{LineIndex, parse_module};

/// The declarations, one a line, and then the diagnostics.
pub fn outline(text: &str) -> String {
    outline_of(text, false)
}

pub fn outline_of(text: &str, literate: bool) -> String {
    let (module, diagnostics) = parse_module(text, literate);
    let index = LineIndex::new(text);
    let diagnostics = diagnostics.iter().map(|diagnostic| {
        let (line, column) = index.position(text, diagnostic.span.start);
        format!("{line}:{column} {}: {}", diagnostic.code, diagnostic.message)
    });
    module.decls.iter().map(decl).chain(diagnostics).collect::<Vec<_>>().join("\n")
}

fn join<T>(items: &[T], separator: &str, show: impl Fn(&T) -> String) -> String {
    items.iter().map(show).collect::<Vec<_>>().join(separator)
}

fn block<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    format!("{{{}}}", join(items, "; ", show))
}

fn names(names: &[Ident]) -> String {
    join(names, ",", |name| name.name.to_string())
}

fn params(params: &[TypeParam]) -> String {
    join(params, "", |param| format!(" {}", param.name.name))
}

fn context(constraints: &[Type]) -> String {
    join(constraints, "", |constraint| format!("{} => ", ty(constraint)))
}

fn decl(it: &Decl) -> String {
    match &it.kind {
        DeclKind::Signature(bound, of) | DeclKind::DefaultSignature(bound, of) => {
            format!("{} :: {}", names(bound), ty(of))
        }
        DeclKind::Fixity(fixity, bound) => format!("{:?} {} {}", fixity.associativity, fixity.precedence, names(bound)),
        DeclKind::Function(name, clauses) => format!("{} {}", name.name, block(clauses, clause)),
        DeclKind::Pattern(left, right) => format!("{} {}", pattern(left), rhs(right)),
        DeclKind::Synonym { name, params: bound, body } => {
            format!("type {}{} = {}", name.name, params(bound), ty(body))
        }
        DeclKind::Data(data) => {
            let deriving = join(&data.deriving, "", |(_, class)| format!(" +{}", ty(class)));
            format!(
                "data {}{} {}{deriving}",
                data.name.name,
                params(&data.params),
                block(&data.constructors, constructor)
            )
        }
        DeclKind::Class(class) => {
            let dependencies =
                join(&class.dependencies, "", |(from, to)| format!(" | {} -> {}", names(from), names(to)));
            let head = format!("{}{}{}", context(&class.context), class.name.name, params(&class.params));
            format!("class {head}{dependencies} {}", block(&class.decls, decl))
        }
        DeclKind::Instance(it) => {
            format!("instance{} {} {}", if it.overlaps { "!" } else { "" }, ty(&it.head), block(&it.decls, decl))
        }
        DeclKind::Deriving(strategy, head) => format!("deriving {strategy:?} {}", ty(head)),
        DeclKind::Default(types) => format!("default {}", block(types, ty)),
        DeclKind::Foreign { entity, name, ty: of, .. } => format!("foreign {entity} {} :: {}", name.name, ty(of)),
    }
}

fn constructor(it: &Constructor) -> String {
    let field = |field: &Field| {
        let name = field.name.as_ref().map_or(String::new(), |name| format!("{}=", name.name));
        format!(" {name}{}{}", if field.strict { "!" } else { "" }, ty(&field.ty))
    };
    let forall = if it.forall.is_empty() { String::new() } else { format!("forall{}. ", params(&it.forall)) };
    let result = it.result.as_ref().map_or(String::new(), |result| format!(" : {}", ty(result)));
    format!("{forall}{}{}{}{result}", context(&it.context), it.name.name, join(&it.fields, "", field))
}

fn ty(it: &Type) -> String {
    match &it.kind {
        TypeKind::Var(name) => name.to_string(),
        TypeKind::Con(path) => path.to_string(),
        TypeKind::App(head, arguments) => format!("<{} {}>", ty(head), join(arguments, " ", ty)),
        TypeKind::Function(from, to) => format!("<{} -> {}>", ty(from), ty(to)),
        TypeKind::List(element) => format!("[{}]", ty(element)),
        TypeKind::Tuple(components) => format!("({})", join(components, ", ", ty)),
        TypeKind::Forall(bound, body) => format!("<forall{}. {}>", params(bound), ty(body)),
        TypeKind::Qualified(constraints, body) => format!("<{}{}>", context(constraints), ty(body)),
        TypeKind::Kinded(body, kind) => format!("<{} :: {}>", ty(body), ty(kind)),
        TypeKind::Wildcard => "_".into(),
    }
}

fn clause(it: &Clause) -> String {
    join(&it.patterns, "", |it| pattern(it) + " ") + &rhs(&it.rhs)
}

fn rhs(it: &Rhs) -> String {
    let decls = if it.decls.is_empty() { String::new() } else { format!(" where {}", block(&it.decls, decl)) };
    join(&it.bodies, " ", guarded) + &decls
}

fn guarded(it: &Guarded) -> String {
    format!("{}= {}", join(&it.guards, "", |guard| format!("| {} ", stmt(guard))), expr(&it.body))
}

fn stmt(it: &Stmt) -> String {
    match &it.kind {
        StmtKind::Bind(left, right) => format!("{} <- {}", pattern(left), expr(right)),
        StmtKind::Let(decls) => format!("let {}", block(decls, decl)),
        StmtKind::Expr(value) => expr(value),
    }
}

fn literal(it: &Literal) -> String {
    match it {
        Literal::Integer(value) => value.to_string(),
        Literal::Fractional { digits, exponent } => format!("{digits}e{exponent}"),
        Literal::Char(code) => format!("'{code}'"),
        Literal::String(codes) => format!("\"{}\"", join(codes, " ", u32::to_string)),
    }
}

fn pieces<T>(pieces: &[Piece<T>], show: fn(&T) -> String) -> String {
    join(pieces, " ", |piece| match piece {
        Piece::Operand(operand) => show(operand),
        Piece::Operator(path) => path.to_string(),
        Piece::Minus(_) => "minus".into(),
    })
}

fn fields<T>(it: &Fields<T>, show: fn(&T) -> String) -> String {
    let field = |(name, value): &(Path, Option<T>)| format!("{name}={}", value.as_ref().map_or("pun".into(), show));
    block(&it.fields, field) + it.wildcard.map_or("", |_| "..")
}

pub fn expr(it: &Expr) -> String {
    let optional = |value: Option<&Expr>| value.map_or(String::new(), expr);
    let compound = match &it.kind {
        ExprKind::Var(path) | ExprKind::Con(path) => return path.to_string(),
        ExprKind::Hole => return "_".into(),
        ExprKind::Literal(value) => return literal(value),
        ExprKind::Paren(inner) => return format!("({})", expr(inner)),
        ExprKind::Tuple(parts) => return format!("({})", join(parts, ", ", |part| optional(part.as_ref()))),
        ExprKind::List(elements) => return format!("[{}]", join(elements, ", ", expr)),
        ExprKind::Range { from, then, to } => {
            format!("{},{}..{}", expr(from), optional(then.as_deref()), optional(to.as_deref()))
        }
        ExprKind::Comprehension(element, branches) => {
            format!("{} | {}", expr(element), join(branches, " | ", |it| block(it, stmt)))
        }
        ExprKind::App(function, arguments) => format!("{} {}", expr(function), join(arguments, " ", expr)),
        ExprKind::TypeApp(function, argument) => format!("{} @{}", expr(function), ty(argument)),
        ExprKind::Infix(sequence) => pieces(sequence, expr),
        ExprKind::LeftSection(operand, operator) => format!("{} {operator} ?", expr(operand)),
        ExprKind::RightSection(operator, operand) => format!("? {operator} {}", expr(operand)),
        ExprKind::Lambda(patterns, body) => format!("\\{} -> {}", join(patterns, " ", pattern), expr(body)),
        ExprKind::LambdaCase(clauses) => format!("\\case {}", block(clauses, clause)),
        ExprKind::Let(decls, body) => format!("let {} in {}", block(decls, decl), expr(body)),
        ExprKind::If(condition, yes, no) => format!("if {} then {} else {}", expr(condition), expr(yes), expr(no)),
        ExprKind::MultiIf(branches) => format!("if {}", block(branches, guarded)),
        ExprKind::Case(value, clauses) => format!("case {} of {}", expr(value), block(clauses, clause)),
        ExprKind::Do(statements) => format!("do {}", block(statements, stmt)),
        ExprKind::Construct(path, given) => format!("new {path} {}", fields(given, expr)),
        ExprKind::Update(record, given) => format!("{} {}", expr(record), fields(given, expr)),
        ExprKind::Annotated(value, of) => format!("{} :: {}", expr(value), ty(of)),
    };
    format!("<{compound}>")
}

fn pattern(it: &Pattern) -> String {
    match &it.kind {
        PatternKind::Wildcard => "_".into(),
        PatternKind::Var(name) => name.to_string(),
        PatternKind::Literal(value) => literal(value),
        PatternKind::Con(path, arguments) if arguments.is_empty() => path.to_string(),
        PatternKind::Con(path, arguments) => format!("<{path} {}>", join(arguments, " ", pattern)),
        PatternKind::Infix(sequence) => format!("<{}>", pieces(sequence, pattern)),
        PatternKind::Record(path, given) => format!("<{path} {}>", fields(given, pattern)),
        PatternKind::Paren(inner) => format!("({})", pattern(inner)),
        PatternKind::Tuple(components) => format!("({})", join(components, ", ", pattern)),
        PatternKind::List(elements) => format!("[{}]", join(elements, ", ", pattern)),
        PatternKind::As(name, inner) => format!("{}@{}", name.name, pattern(inner)),
        PatternKind::Lazy(inner) => format!("~{}", pattern(inner)),
        PatternKind::Bang(inner) => format!("!{}", pattern(inner)),
        PatternKind::View(view, inner) => format!("<{} -> {}>", expr(view), pattern(inner)),
        PatternKind::Annotated(inner, of) => format!("<{} :: {}>", pattern(inner), ty(of)),
    }
}
