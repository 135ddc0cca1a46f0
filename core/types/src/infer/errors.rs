//! The wording of type errors: what clashed, where each side came from, and what to try.

use faultline_syntax::ast::Literal;
use faultline_syntax::{Diagnostic, Name, Span, is_operator};

use super::{Inferrer, Reason, Wanted};
use crate::context::Context;
use crate::hir::{BindingId, ExprId, ExprKind, Local, LocalId, Pattern, PatternId, PatternKind};
use crate::instances::{self, Fit, Lookup};
use crate::names::errors::count;
use crate::table::{Clash, LARGEST_TYPE};
use crate::{Predicate, Type, types};

const NEGATIVE_ARGUMENT: &str = "a negative argument needs brackets: `f (-1)`, since `f -1` subtracts 1 from `f`";

/// Why the checker wanted a type. It picks the headline.
#[derive(Clone, Copy)]
pub enum Because {
    Context,
    /// The function, and the argument's position.
    Argument(ExprId, usize),
    Result(LocalId),
    Annotation(Span),
    Branch(Span),
    Element(Span),
    Condition,
    Guard,
    Generator,
    Statement,
    Pattern,
}

pub fn too_large(span: Span) -> Diagnostic {
    Diagnostic::error(
        "too-large",
        span,
        format!("this type has more than {LARGEST_TYPE} parts, which is Faultline's limit"),
    )
}

pub fn overloaded_pattern(local: &Local) -> Diagnostic {
    let message = format!("`{}` is bound by a pattern, so its type cannot have a constraint", local.name);
    Diagnostic::error("ambiguous-type", local.span, message)
}

/// How to get a missing instance for one of the module's own types.
pub fn deriving_help(cx: &Context, missing: &Predicate) -> Option<String> {
    let ty =
        cx.table.head_con(missing.args.last()?).filter(|ty| ty.module == cx.module || cx.options.prompt.is_some())?;
    let class = cx
        .env
        .base_class_name(missing.class)
        .filter(|name| ["Eq", "Ord", "Show", "Read", "Enum", "Bounded"].contains(name))?;
    let is_library = ty.module == faultline_ids::ModuleId::BUILTIN || cx.env.is_base(ty.module);
    (!is_library).then(|| format!("add `deriving ({class})` to the declaration of `{}`", cx.env.ty(ty).name))
}

fn ordinal(index: usize) -> String {
    ["first", "second", "third", "fourth", "fifth"]
        .get(index)
        .map_or_else(|| format!("{}th", index + 1), |word| word.to_string())
}

impl Inferrer<'_, '_> {
    fn name_of(&self, id: ExprId) -> Option<&Name> {
        match &self.hir.exprs[self.hir.bare(id)].kind {
            ExprKind::Local(local) => Some(&self.hir.locals[*local].name),
            ExprKind::Global(global) => Some(&self.cx.env.value(*global).name),
            ExprKind::Con(con) => Some(&self.cx.env.con(*con).name),
            _ => None,
        }
    }

    pub(super) fn describe(&self, id: ExprId) -> String {
        match (&self.hir.exprs[self.hir.bare(id)].kind, self.name_of(id)) {
            (_, Some(name)) => format!("`{name}`"),
            (ExprKind::App(function, _), _) => match self.name_of(*function) {
                Some(name) if name.starts_with("enumFrom") => "this range".into(),
                Some(name) => format!("this use of `{name}`"),
                None => "this".into(),
            },
            (ExprKind::Literal(Literal::Char(_)), _) => "this character".into(),
            (ExprKind::Literal(Literal::String(_)), _) => "this string".into(),
            (ExprKind::List(_) | ExprKind::Comprehension(..), _) => "this list".into(),
            (ExprKind::Tuple(_), _) => "this tuple".into(),
            (ExprKind::Lambda(_) | ExprKind::RightSection(..), _) => "this function".into(),
            _ => "this".into(),
        }
    }

    pub(super) fn mismatch(
        &self,
        id: ExprId,
        found: &Type,
        expected: &Type,
        because: Because,
        clash: Clash,
    ) -> Diagnostic {
        let span = self.hir.exprs[id].span;
        if clash == Clash::TooLarge {
            return too_large(span);
        }
        let mut printer = self.cx.printer();
        printer.reserve(found);
        let (wanted, has, subject) = (printer.ty(expected), printer.ty(found), self.describe(id));
        let (need, source) = self.need(because, &wanted);
        let mut error = Diagnostic::error("type-mismatch", span, format!("{need}, but {subject} has type `{has}`"));
        if let Some((span, text)) = source {
            error = error.label(span, text);
        }
        let help = match clash {
            Clash::Infinite => Some("one of these types would have to contain itself: look for a list used as an element, `:` where `++` is meant, or a missing argument".into()),
            Clash::Escapes => Some("a type variable of an inner signature or pattern stands for any type, and means nothing outside it".into()),
            _ if wanted == has => Some("these are different types with the same name; a type variable in an inner signature is new unless the outer one starts with `forall`".into()),
            _ => self.call_slip(found, expected, because).or_else(|| self.conversion(found, expected)),
        };
        help.into_iter().fold(error, Diagnostic::help)
    }

    /// The first half of a mismatch's message, and the place that explains it.
    fn need(&self, because: Because, wanted: &str) -> (String, Option<(Span, &'static str)>) {
        let signature =
            |local: LocalId| self.hir.locals[local].signature.as_ref().map(|ty| (ty.span, "the signature says so"));
        match because {
            Because::Argument(function, index) => {
                let source =
                    if let ExprKind::Local(local) = self.hir.exprs[function].kind { signature(local) } else { None };
                let text = match self.name_of(function).map(Name::as_str) {
                    Some("comparisonTest") => format!("the other side of `==` has type `{wanted}`"),
                    Some(name) if is_operator(name) && index < 2 => {
                        format!("`{name}` needs `{wanted}` on its {}", ["left", "right"][index])
                    }
                    Some(name) => format!("`{name}` needs `{wanted}` as its {} argument", ordinal(index)),
                    None => format!("this argument should have type `{wanted}`"),
                };
                (text, source)
            }
            Because::Result(local) => {
                (format!("`{}` should give `{wanted}` here", self.hir.locals[local].name), signature(local))
            }
            Because::Annotation(span) => (format!("the annotation says `{wanted}`"), Some((span, "this annotation"))),
            Because::Branch(span) => {
                (format!("an earlier branch gives `{wanted}`"), Some((span, "every branch must agree with this one")))
            }
            Because::Element(span) => (
                format!("the list's elements have type `{wanted}`"),
                Some((span, "every element must agree with this one")),
            ),
            Because::Condition => ("the condition of an `if` must be a `Bool`".into(), None),
            Because::Guard => ("a guard must be a `Bool`".into(), None),
            Because::Generator => ("`<-` in a comprehension draws from a list".into(), None),
            Because::Statement => (format!("this line of the `do` block must be an action `{wanted}`"), None),
            Because::Pattern => (format!("the value being matched has type `{wanted}`"), None),
            Because::Context => (format!("`{wanted}` is needed here"), None),
        }
    }

    /// Habits of calling that come from other languages.
    fn call_slip(&self, found: &Type, expected: &Type, because: Because) -> Option<String> {
        let Because::Argument(function, 0) = because else { return None };
        let (name, head) = (self.name_of(function)?, |ty| self.cx.table.head_con(ty));
        match head(found)? {
            types::ARROW if name == "-" => Some(NEGATIVE_ARGUMENT.into()),
            tuple if types::is_tuple(tuple) && !is_operator(name) && !head(expected).is_some_and(types::is_tuple) => {
                Some(format!("arguments are separated by spaces, as in `{name} x y`; `(x, y)` is one tuple"))
            }
            _ => None,
        }
    }

    /// The usual way from one type to the other.
    fn conversion(&self, found: &Type, expected: &Type) -> Option<String> {
        let table = &self.cx.table;
        let holds = |outer: &Type, inner: &Type| match table.shallow(outer) {
            Type::App(pair) if instances::equal(table, &pair.1, inner) != Fit::No => {
                table.head_con(outer).map(|ty| self.cx.env.ty(ty).name.as_str())
            }
            _ => None,
        };
        let is_string = |ty: &Type| table.resolve(ty) == Type::list(Type::CHAR);
        let missing = table.arity(found).saturating_sub(table.arity(expected));
        let help = match (table.head_con(found), table.head_con(expected)) {
            _ if missing > 0 => {
                return Some(format!("it is a function that still needs {}", count(missing, "more argument")));
            }
            (Some(types::CHAR), _) if is_string(expected) => {
                "a string has double quotes; `[c]` makes one of a character"
            }
            (_, Some(types::CHAR)) if is_string(found) => "a character has single quotes, as in `'a'`",
            (Some(from), _) if types::is_number(from) && is_string(expected) => "`show` turns a number into text",
            (Some(types::INT | types::INTEGER), Some(to)) if types::is_number(to) => {
                "`fromIntegral` converts a whole number to any other number type"
            }
            (Some(types::DOUBLE | types::FLOAT), Some(types::INT | types::INTEGER)) => {
                "`round`, `floor` or `ceiling` gives a whole number"
            }
            (Some(types::DOUBLE | types::FLOAT), Some(types::DOUBLE | types::FLOAT)) => {
                "`realToFrac` converts between `Float` and `Double`"
            }
            _ if matches!(table.shallow(expected), Type::Rigid(_))
                || matches!(table.shallow(found), Type::Rigid(_)) =>
            {
                "a type variable in a signature promises that any type will do, so the code cannot rely on a particular one"
            }
            _ => match (holds(found, expected), holds(expected, found)) {
                (Some("IO"), _) => "run the action first, with `x <- action` in a `do` block, and use `x`",
                (Some("Maybe"), _) => "take the `Maybe` apart with `case`, `maybe` or `fromMaybe`",
                (_, Some("IO")) => "`return` makes an action of a plain value; `let` names one without `<-`",
                (_, Some("Maybe")) => "wrap it in `Just`",
                (_, Some("[]")) => "square brackets make a list of one element",
                _ => return None,
            },
        };
        Some(help.into())
    }

    pub(super) fn pattern_mismatch(&self, id: PatternId, found: &Type, subject: &Type) -> Diagnostic {
        let mut printer = self.cx.printer();
        let (value, pattern) = (printer.ty(subject), printer.ty(found));
        let message = format!("this pattern is for `{pattern}`, but the value being matched has type `{value}`");
        let error = Diagnostic::error("type-mismatch", self.hir.patterns[id].span, message);
        // The end of a list in square brackets has the span of the whole list.
        let is_only_element = |outer: &Pattern| {
            matches!(&outer.kind, PatternKind::Con(_, fields)
                if matches!(fields[..], [first, end] if first == id && self.hir.patterns[end].span.contains(error.span)))
        };
        if self.cx.table.head_con(found) == Some(types::LIST) && self.hir.patterns.values().any(is_only_element) {
            return error.help("`[x : xs]` is a list that holds one list; to take a list apart, write `(x : xs)`");
        }
        error
    }

    pub(super) fn too_many_arguments(&self, id: ExprId, function: ExprId, ty: &Type, given: usize) -> Diagnostic {
        let (subject, takes, ty) = (self.describe(function), self.cx.table.arity(ty), self.cx.printer().ty(ty));
        let (message, help) = match takes {
            0 => (
                format!(
                    "{subject} has type `{ty}` and is not a function, but it is given {}",
                    count(given, "argument")
                ),
                "is an operator or a comma missing after it?",
            ),
            _ => (
                format!("{subject} takes {}, but is given {given}: its type is `{ty}`", count(takes, "argument")),
                "an argument that is itself a call needs brackets, as in `f (g x)`",
            ),
        };
        Diagnostic::error("too-many-arguments", self.hir.exprs[id].span, message).help(help)
    }

    pub(super) fn too_many_parameters(&self, id: BindingId, ty: &Type) -> Diagnostic {
        let binding = &self.hir.bindings[id];
        let local = &self.hir.locals[binding.binds[0]];
        let (has, allows) = (count(binding.body.arity, "argument"), count(self.cx.table.arity(ty), "argument"));
        let message = format!(
            "`{}` is defined with {has}, but its type `{}` allows {allows}",
            local.name,
            self.cx.printer().ty(ty)
        );
        let error = Diagnostic::error("too-many-arguments", local.span, message);
        local
            .signature
            .iter()
            .fold(error, |error, written| error.label(written.span, "the last type here is the result"))
    }

    pub(super) fn not_an_action(&self, id: ExprId, expected: &Type) -> Diagnostic {
        let message = format!("a `do` block makes an action, but `{}` is needed here", self.cx.printer().ty(expected));
        Diagnostic::error("type-mismatch", self.keyword(id), message)
            .help("to name plain values, use `let ... in` or `where`")
    }

    pub(super) fn wrong_method_signature(&self, local: LocalId, span: Span, required: &Type) -> Diagnostic {
        let message = format!(
            "in this instance `{}` must have type `{}`",
            self.hir.locals[local].name,
            self.cx.printer().ty(required)
        );
        Diagnostic::error("type-mismatch", span, message)
    }

    /// A signature may only constrain variables that its type mentions, or no use could decide them.
    pub(super) fn check_unambiguous(&mut self, ty: &Type, span: Span) {
        let Type::Forall(scheme) = ty else { return };
        let is_dependent = |given: &Predicate| !self.cx.env.class(given.class).dependencies.is_empty();
        if scheme.body.mentions(&Type::Unknown) || scheme.context.iter().any(is_dependent) {
            return;
        }
        let is_stray = |(index, _): &(usize, &Name)| {
            let variable = Type::bound(*index);
            let mut is_it = |leaf: &Type| matches!((leaf, &variable), (Type::Bound { index, .. }, Type::Bound { index: other, .. }) if index == other);
            scheme.context.iter().any(|given| given.any_leaf(&mut is_it)) && !scheme.body.any_leaf(&mut is_it)
        };
        if let Some((_, name)) = scheme.names.iter().enumerate().find(is_stray) {
            let message = format!("this signature constrains `{name}`, but the type after `=>` does not mention it");
            self.cx.report(Diagnostic::error("ambiguous-type", span, message));
        }
    }

    pub(super) fn unsolved(&self, wanted: &Wanted) -> Diagnostic {
        let predicate = self.cx.table.resolve_predicate(&wanted.predicate);
        let mut printer = self.cx.printer();
        let text = printer.predicate(&predicate);
        let user = match wanted.reason {
            Reason::Expr(id) => match self.hir.exprs[id].kind {
                ExprKind::Literal(_) => "this number".into(),
                ExprKind::Negate(_) => "this minus sign".into(),
                ExprKind::Do(..) => "this `do` block".into(),
                ExprKind::Test(..) => "testing this".into(),
                _ => self.describe(id).replace("comparisonTest", "=="),
            },
            Reason::LiteralPattern => "matching this number".into(),
            Reason::FallibleBind => "a pattern that can fail in a `do` block".into(),
            Reason::Superclass | Reason::Display => "this instance".into(),
        };
        let error = |code, message: String| Diagnostic::error(code, wanted.span, message);
        let subject = predicate.args.last().unwrap_or(&Type::Unknown);
        match instances::find(self.cx.env, &self.cx.table, &predicate) {
            _ if wanted.depth > super::solve::DEEPEST => {
                error("no-instance", format!("the instances that {user} needs never end"))
            }
            Lookup::Overlapping => error("overlapping", format!("{user} needs `{text}`, and several instances fit")),
            _ if matches!(subject.spine().0, Type::Meta(_)) => {
                error("ambiguous-type", format!("{user} needs `{text}`, but nothing says which type is meant"))
                    .help("say which with a signature, or an annotation such as `(... :: Int)`")
            }
            _ if matches!(subject.spine().0, Type::Rigid(_)) => {
                error("no-instance", format!("{user} needs `{text}`, which the signature does not promise")).help(
                    format!(
                        "add `{text}` before the `=>` of the signature or instance that introduces `{}`",
                        printer.ty(subject.spine().0)
                    ),
                )
            }
            _ => {
                let class = self.cx.env.base_class_name(predicate.class).unwrap_or_default();
                let message = match (class, user.as_str()) {
                    ("Num" | "Fractional", "this number")
                        if !self.cx.table.head_con(subject).is_some_and(types::is_number) =>
                    {
                        format!("`{}` is needed here, but this is a number", printer.ty(subject))
                    }
                    ("Fractional" | "Floating" | "RealFrac" | "Integral", _) if user.starts_with('`') => {
                        let numbers = if class == "Integral" { "whole numbers" } else { "fractional numbers" };
                        format!(
                            "{user} works on {numbers} (the class `{class}`), but here it has `{}`",
                            printer.ty(subject)
                        )
                    }
                    _ => format!("{user} needs `{text}`, and there is no such instance"),
                };
                let help = instance_help(class, &user, self.cx.table.head_con(subject)).map(String::from);
                help.or_else(|| deriving_help(self.cx, &predicate))
                    .into_iter()
                    .fold(error("no-instance", message), Diagnostic::help)
            }
        }
    }
}

fn instance_help(class: &str, user: &str, ty: Option<faultline_ids::TypeId>) -> Option<&'static str> {
    Some(match (class, user, ty?) {
        ("Fractional", "`/`", types::INT | types::INTEGER) => {
            "divide whole numbers with `div`, or convert them first with `fromIntegral`"
        }
        ("Fractional" | "Floating" | "RealFrac", _, types::INT | types::INTEGER) => {
            "`fromIntegral` converts a whole number"
        }
        ("Integral", _, types::DOUBLE | types::FLOAT) => {
            "`round` or `floor` gives a whole number, and `/` divides fractions"
        }
        ("Num", "`-`", types::ARROW) => NEGATIVE_ARGUMENT,
        ("Num", "`+`", types::LIST) => "lists and strings are joined with `++`",
        ("Num", "this number", types::ARROW) => {
            "a number is not a function: is an operator missing after it, as in `2 * (x + 1)`?"
        }
        (_, _, types::ARROW) => "this is a function: is an argument missing, or a pair of brackets?",
        _ => return None,
    })
}
