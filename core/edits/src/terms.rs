//! Small expressions of a wanted type, built from the parts in scope.

use faultline_types::{Type, types};

use crate::parts::{LOCAL, OWN, Part};
use crate::phrases::hole;
use crate::{Editor, IT};

/// What an argument costs when the expression being replaced has it, or a phrase's author wrote the same.
const KEPT: f32 = 0.15;

/// The types found so far for a part's type variables.
type Found = Vec<Option<Type>>;

/// Whether a type has the form of a pattern, whose bound variables it fills in. What is not known fits anything.
pub fn fit(pattern: &Type, ty: &Type, found: &mut [Option<Type>]) -> bool {
    match (pattern, ty) {
        (Type::Bound { depth: 0, index }, _) => match found.get(*index as usize) {
            Some(Some(earlier)) => fit(earlier, ty, &mut []),
            Some(None) => {
                found[*index as usize] = Some(ty.clone());
                true
            }
            None => true,
        },
        (Type::Unknown | Type::Meta(_), _) | (_, Type::Unknown | Type::Meta(_)) => true,
        (Type::App(pattern), Type::App(ty)) => fit(&pattern.0, &ty.0, found) && fit(&pattern.1, &ty.1, found),
        _ => pattern == ty,
    }
}

pub fn same(one: &Type, other: &Type) -> bool {
    fit(one, other, &mut [])
}

fn known(found: &Found) -> Vec<Type> {
    found.iter().map(|ty| ty.clone().unwrap_or(Type::Unknown)).collect()
}

/// A type with what has been found filled in, if that leaves nothing open.
fn closed(pattern: &Type, found: &Found) -> Option<Type> {
    let is_open = pattern.any_leaf(
        &mut |leaf| matches!(leaf, Type::Bound { index, .. } if found.get(*index as usize).is_none_or(Option::is_none)),
    );
    (!is_open).then(|| pattern.substitute(&known(found)))
}

fn blank(part: &Part) -> Found {
    vec![None; if let Type::Forall(scheme) = &part.ty { scheme.names.len() } else { 0 }]
}

/// A function type's first parameters, and what is left.
fn split(ty: &Type, count: usize) -> Option<(Vec<&Type>, &Type)> {
    let mut parameters = ty.arrows().0;
    parameters.get(count.checked_sub(1)?)?;
    parameters.truncate(count);
    let rest = (0..count).fold(ty, |ty, _| if let Type::App(pair) = ty { &pair.1 } else { ty });
    Some((parameters, rest))
}

#[derive(Clone, Debug)]
pub struct Term {
    pub text: String,
    pub cost: f32,
    /// Whether it is much like some code that is written already.
    pub is_borrowed: bool,
}

impl Term {
    pub fn new(text: String, cost: f32) -> Self {
        Self { text, cost, is_borrowed: false }
    }
}

/// What can be written at one spot.
pub struct Terms<'a> {
    editor: &'a Editor<'a>,
    pub functions: Vec<&'a Part>,
    /// Variables and constants, cheapest first.
    pub atoms: Vec<&'a Part>,
    /// One function of one variable, such as `length xs` or `[x]`, in brackets where needed.
    small: Vec<Part>,
    /// Small functions: a comparison with a variable or a constant, or one of the author's functions partly applied.
    sections: Vec<Part>,
    /// The parts of the expression being replaced.
    kept: Vec<Part>,
}

/// A call whose arguments are being chosen.
struct Call<'c> {
    function: &'c Part,
    parameters: Vec<&'c Type>,
    /// The type of the expression being replaced, if it must be one of the arguments.
    it: Option<&'c Type>,
    limit: f32,
}

impl<'a> Terms<'a> {
    pub fn new(editor: &'a Editor<'a>, scope: &'a [Part]) -> Self {
        let visible = editor.pool.parts.iter().filter(|part| scope.iter().all(|local| local.text != part.text));
        let mut parts: Vec<_> = scope.iter().chain(visible).collect();
        parts.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        let (functions, atoms) = parts.into_iter().partition(|part| part.is_function());
        Self { editor, functions, atoms, small: Vec::new(), sections: Vec::new(), kept: Vec::new() }
    }

    /// Lets calls take one small expression as an argument, as well as atoms.
    pub fn with_small(mut self, scope: &[Part], pieces: impl Iterator<Item = Part>) -> Self {
        for variable in scope.iter().filter(|part| !matches!(part.ty, Type::Forall(_) | Type::Unknown)) {
            self.small.push(Part::new(
                format!("[{}]", variable.text),
                Type::list(variable.ty.clone()),
                variable.cost + 0.7,
            ));
            let predicate = Type::function(variable.ty.clone(), Type::BOOL);
            let comparison = Type::function(variable.ty.clone(), predicate.clone());
            for operator in self.functions.iter().filter(|function| ["==", "/="].contains(&function.text.as_str())) {
                if self.has_type(operator, &comparison) {
                    self.sections.push(Part::new(
                        format!("({} {})", operator.text, variable.text),
                        predicate.clone(),
                        variable.cost + 0.5,
                    ));
                }
            }
            for function in self.functions.iter().filter(|function| function.cost <= OWN && !function.is_operator()) {
                let mut found = blank(function);
                if let Some((parameters, result)) = split(function.body(), 1)
                    && result.arrows().0.len() == 1
                    && fit(parameters[0], &variable.ty, &mut found)
                    && let Some(ty) = closed(result, &found)
                {
                    self.sections.push(Part::new(
                        format!("({} {})", function.text, variable.text),
                        ty,
                        function.cost + variable.cost - 0.5,
                    ));
                }
            }
            if variable.is_function() {
                continue;
            }
            for function in &self.functions {
                let mut found = blank(function);
                if let Some((parameters, result)) = split(function.body(), 1)
                    && result.arrows().0.is_empty()
                    && fit(parameters[0], &variable.ty, &mut found)
                    && let Some(ty) = closed(result, &found).filter(|_| self.holds(function, &found))
                {
                    self.small.push(Part::new(
                        format!("({} {})", function.prefix(), variable.text),
                        ty,
                        function.cost + variable.cost,
                    ));
                }
            }
        }
        // The author's own helpers often take two things, and a forgotten one has no other way in.
        let mut pairs = Vec::new();
        for function in self
            .functions
            .iter()
            .filter(|function| function.cost <= OWN && function.text.starts_with(char::is_lowercase))
        {
            let (parameters, result) = function.body().arrows();
            if let (2, Some(ty)) = (parameters.len(), closed(result, &blank(function))) {
                let mut calls = Vec::new();
                self.fill(
                    &Call { function, parameters, it: None, limit: function.cost + 2.0 * LOCAL },
                    &mut Vec::new(),
                    &blank(function),
                    function.cost,
                    &mut calls,
                );
                pairs
                    .extend(calls.into_iter().map(|call| Part::new(format!("({})", call.text), ty.clone(), call.cost)));
            }
        }
        self.small.extend(pairs);
        for piece in pieces.map(|part| Part { is_piece: true, ..part }) {
            if piece.is_function() { &mut self.sections } else { &mut self.small }.push(piece);
        }
        for number in [types::INT, types::INTEGER].map(Type::Con) {
            let predicate = Type::function(number, Type::BOOL);
            self.sections.extend(["(/= 0)", "(> 0)"].map(|section| Part::new(section, predicate.clone(), 1.2)));
        }
        self.sections.push(Part::new("(/= ' ')", Type::function(Type::CHAR, Type::BOOL), 1.2));
        for parts in [&mut self.small, &mut self.sections] {
            parts.sort_by(|one, other| one.cost.total_cmp(&other.cost));
            let mut seen = rustc_hash::FxHashSet::default();
            parts.retain(|part| seen.insert(part.text.clone()));
        }
        self
    }

    /// Makes the parts of an expression nearly free, as arguments of whatever takes its place.
    pub fn keep(&mut self, parts: impl Iterator<Item = Part>) {
        self.kept = parts.map(|part| Part { cost: KEPT, is_piece: true, ..part }).collect();
    }

    fn holds(&self, part: &Part, found: &Found) -> bool {
        let context = part.ty.context();
        context.is_empty() || {
            let types = known(found);
            !is_far_fetched(&part.text, &types)
                && context
                    .iter()
                    .all(|predicate| self.editor.pool.may_hold(self.editor.env, &predicate.substitute(&types)))
        }
    }

    /// Whether a part on its own can have this type.
    pub fn has_type(&self, part: &Part, ty: &Type) -> bool {
        let mut found = blank(part);
        fit(part.body(), ty, &mut found) && self.holds(part, &found)
    }

    /// The parts that have a type.
    pub fn named(&self, ty: &Type) -> impl Iterator<Item = &'a Part> {
        let parts = if ty.arrows().0.is_empty() { &self.atoms } else { &self.functions };
        parts.iter().copied().filter(move |part| self.has_type(part, ty))
    }

    /// Atoms and calls of a type, up to a cost.
    pub fn all(&self, ty: &Type, limit: f32) -> Vec<Term> {
        let whole =
            self.small.iter().filter(|part| (part.is_piece || part.text.starts_with('[')) && same(&part.ty, ty));
        let term = |part: &Part| Term { text: part.prefix(), cost: part.cost, is_borrowed: part.is_piece };
        let mut terms: Vec<_> = self.named(ty).chain(whole).map(term).collect();
        terms.extend(self.calls(ty, None, limit));
        terms
    }

    /// Calls that give a type. With `it`, exactly one argument is the expression being replaced.
    pub fn calls(&self, ty: &Type, it: Option<&Type>, limit: f32) -> Vec<Term> {
        let mut terms = Vec::new();
        let functions = self.functions.iter().copied().take_while(|function| function.cost < limit);
        for function in functions.chain(&self.editor.pool.phrases) {
            let count = match function.holes.len() {
                0 => function.body().arrows().0.len().saturating_sub(ty.arrows().0.len()),
                holes => holes,
            };
            let mut found = blank(function);
            if let Some((parameters, result)) = split(function.body(), count).filter(|_| count <= 4)
                && fit(result, ty, &mut found)
                && self.holds(function, &found)
            {
                self.fill(
                    &Call { function, parameters, it, limit },
                    &mut Vec::new(),
                    &found,
                    function.cost,
                    &mut terms,
                );
            }
        }
        terms
    }

    fn fill<'p>(
        &'p self,
        call: &Call,
        chosen: &mut Vec<Option<&'p Part>>,
        found: &Found,
        cost: f32,
        terms: &mut Vec<Term>,
    ) {
        let needs_it = call.it.filter(|_| chosen.iter().all(Option::is_some));
        let Some(parameter) = call.parameters.get(chosen.len()) else {
            if needs_it.is_none() && !is_pointless(call.function, chosen) && self.holds(call.function, found) {
                let is_borrowed = !call.function.holes.is_empty() || chosen.iter().flatten().any(|part| part.is_piece);
                terms.push(Term { text: written(call.function, chosen), cost, is_borrowed });
            }
            return;
        };
        let is_comparison = ["==", "/=", "<", "<=", ">", ">="].contains(&call.function.text.as_str());
        let mut next = |argument: Option<&'p Part>, found: &Found, chosen: &mut Vec<_>| {
            let is_usual = |part: &Part| call.function.holes.get(chosen.len()) == Some(&part.text);
            let price = match argument {
                Some(part) if is_usual(part) => part.cost.min(KEPT),
                // Things are compared with 0 more than with 1, though they are added to 1 more than to 0.
                Some(part) if is_comparison && part.text == "0" => 0.2,
                Some(part) if is_comparison && part.text == "1" => 0.7,
                _ => argument.map_or(0.0, |part| part.cost),
            };
            chosen.push(argument);
            self.fill(call, chosen, found, cost + price, terms);
            chosen.pop();
        };
        let mut trial = found.clone();
        if needs_it.is_some_and(|it| fit(parameter, it, &mut trial)) {
            next(None, &trial, chosen);
        }
        if needs_it.is_some() && chosen.len() + 1 == call.parameters.len() {
            return;
        }
        let exact = closed(parameter, found);
        let wants_function = !exact.as_ref().unwrap_or(parameter).arrows().0.is_empty();
        let is_made_up = |part: &Part| part.text.starts_with(['(', '[']) && !part.is_constant && !part.is_piece;
        let is_full =
            call.parameters.len() > 2 || !is_comparison && chosen.iter().flatten().any(|part| is_made_up(part));
        let affordable = |part: &&Part| cost + part.cost <= call.limit;
        let (names, small) =
            if wants_function { (&self.functions, &self.sections) } else { (&self.atoms, &self.small) };
        let small = small.iter().take_while(affordable).filter(|part| wants_function || part.is_piece || !is_full);
        let is_taken = |part: &Part| chosen.iter().flatten().any(|other| other.text == part.text);
        let kept: Vec<_> =
            self.kept.iter().filter(|part| part.is_function() == wants_function && !is_taken(part)).collect();
        for part in kept.into_iter().chain(names.iter().copied().take_while(affordable)).chain(small) {
            trial.clone_from(found);
            let fits = match (&part.ty, &exact) {
                (Type::Forall(_), Some(exact)) => self.has_type(part, exact),
                (Type::Forall(_), None) => false,
                (ty, _) => fit(parameter, ty, &mut trial),
            };
            if fits && !is_silly(call.function, part) {
                next(Some(part), &trial, chosen);
            }
        }
    }
}

/// Whether a use is well typed only because lists, tuples and the like have instances that nobody means here.
fn is_far_fetched(name: &str, types: &[Type]) -> bool {
    let Some((Type::Con(id), arguments)) = types.first().map(Type::spine) else { return false };
    match name {
        "max" | "min" | "<" | "<=" | ">" | ">=" => !arguments.is_empty() || *id == types::BOOL,
        "succ" | "pred" => types::is_number(*id) || *id == types::BOOL,
        ">>" | "return" => *id == types::LIST || *id == types::ARROW || types::is_tuple(*id),
        "length" | "null" | "sum" | "product" | "maximum" | "minimum" | "elem" | "notElem" | "all" | "any" | "and"
        | "or" | "concat" | "concatMap" => *id != types::LIST,
        _ => false,
    }
}

/// Whether nobody would give a function this argument, although it has the right type.
fn is_silly(function: &Part, argument: &Part) -> bool {
    const ORDERLESS: &str = "null length sum product maximum minimum elem notElem sort all any and or";
    let is_among = |names: &str| names.split(' ').any(|name| name == function.text);
    let starts = |names: &[&str]| names.iter().any(|name| argument.text.starts_with(name));
    if argument.is_constant && argument.cost < 0.0 {
        // A message that only the tests mention.
        !faultline_syntax::is_constructor(&function.text)
    } else if argument.is_piece || argument.text == "[]" {
        false
    } else if starts(&["["]) {
        is_among(ORDERLESS) || is_among("head last tail init reverse nub concat unwords unlines !! take drop show")
    } else {
        starts(&["(reverse ", "(sort "]) && is_among(ORDERLESS)
            || starts(&["(show "]) && is_among("null == /= elem notElem reverse head last tail init")
            || starts(&["(negate ", "(abs "]) && is_among("even odd abs negate")
            || starts(&["(not "]) && is_among("not == /=")
    }
}

fn written(function: &Part, arguments: &[Option<&Part>]) -> String {
    let texts: Vec<_> = arguments
        .iter()
        .map(|part| {
            part.map_or(
                IT.into(),
                |part| if part.text.starts_with(['(', '[']) { part.text.clone() } else { part.prefix() },
            )
        })
        .collect();
    match &texts[..] {
        _ if !function.holes.is_empty() => texts
            .iter()
            .enumerate()
            .fold(function.text.clone(), |phrase, (index, text)| phrase.replace(&hole(index), text)),
        [left, right]
            if function.is_operator()
                || ["div", "mod", "quot", "rem", "elem", "notElem"].contains(&function.text.as_str()) =>
        {
            format!("{left} {} {right}", function.infix())
        }
        _ => format!("{} {}", function.prefix(), texts.join(" ")),
    }
}

/// Whether a call does nothing, is constant, or is another call with its arguments the other way round.
fn is_pointless(function: &Part, arguments: &[Option<&Part>]) -> bool {
    let is_fixed = |part: &Option<&Part>| part.is_some_and(|part| part.is_constant);
    let name = function.text.as_str();
    if arguments.iter().all(is_fixed) && !faultline_syntax::is_constructor(name) {
        return true;
    }
    let text = |part: &Option<&Part>| part.map_or(IT.into(), |part| part.text.clone());
    if let Some(place) = arguments.iter().position(Option::is_none).filter(|_| !function.holes.is_empty()) {
        // The expression that is wrapped stays where it is, so it can be used only once.
        return name.matches(&hole(place)).count() > 1;
    }
    let [left, right] = arguments else { return false };
    let (one, other) = (text(left), text(right));
    let is_mirrored = is_fixed(left) || !is_fixed(right) && one > other;
    match name {
        "+" | "*" | "==" | "/=" | "max" | "min" | "<" | "<=" | ">" | ">=" | "gcd" if is_mirrored => true,
        "+" | "-" | "drop" | "take" if [&one, &other].contains(&&"0".to_string()) => true,
        "*" | "/" | "div" | "mod" | "quot" | "rem" | "^" if other == "0" || other == "1" || one == "0" => true,
        "<" | ">=" if other == "1" => true,
        "++" if one == "[]" || other == "[]" => true,
        "&&" | "||" if [&one, &other].iter().any(|text| *text == "True" || *text == "False") => true,
        "==" | "/=" | "<" | "<=" | ">" | ">=" | "-" | "max" | "min" | "&&" | "||" | "div" | "mod" => {
            one == other || other == "True" || other == "False"
        }
        _ => false,
    }
}
