//! Compiling a family of edits as one variant, and writing one edit out as source.

use std::ops::Range;

use faultline_program::Program;
use faultline_ski::{Options, Patch, compile_patch};
use faultline_syntax::Span;
use faultline_types::Environment;

use crate::splice::{margin, splice};
use crate::{Choice, Family, Form, IT, Material, point, words};

/// The variable that holds the original expression in a variant.
const ORIGINAL: &str = "it'it";
/// Each round drops the choices that the type checker refuses.
const MOST_ROUNDS: usize = 3;
/// How many first choices are compiled together, and how far apart their costs should be at most.
const SMALLEST_VARIANT: usize = 12;
const LARGEST_VARIANT: usize = 120;
const SPREAD: f32 = 1.2;

/// A compiled family. `Faultline.firstChoice` and `secondChoice` pick among the choices that it kept.
pub struct Variant {
    pub patch: Patch,
    /// For each value of `firstChoice`, the index in `Family::first`.
    pub first: Vec<usize>,
    /// The same from 1 on. A second choice of 0 ends the test with `Faultline.reached`.
    pub second: Vec<usize>,
}

pub struct Workshop {
    env: Environment,
    /// How many bytes of source it has checked, which is what its time goes by.
    pub checked: u64,
}

/// The source of a `case` that picks one of several texts, and where each is in it.
#[derive(Default)]
struct Menu {
    text: String,
    places: Vec<Range<usize>>,
}

impl Menu {
    fn new(selector: &str, fixed: Option<String>, choices: &[Choice], kept: &[usize]) -> Self {
        if kept.iter().all(|index| choices[*index].text.is_empty()) && fixed.is_none() {
            return Self::default();
        }
        let mut menu = Self { text: format!("(case Faultline.{selector} of {{"), places: Vec::new() };
        let first = usize::from(fixed.is_some());
        menu.text.extend(fixed.map(|text| format!("0 -> {text}; ")));
        for (number, index) in kept.iter().enumerate() {
            menu.text += &format!("{} -> ", first + number);
            let start = menu.text.len();
            menu.text += &format!("({}); ", choices[*index].text.replace(IT, ORIGINAL));
            menu.places.push(start..menu.text.len());
        }
        menu.text += "_ -> Faultline.impossible})";
        menu
    }

    /// Drops the choices in which errors start. It says how many errors that accounts for.
    fn drop_wrong(&self, source: &str, errors: &[Span], kept: &mut Vec<usize>) -> usize {
        let Some(offset) = source.find(&self.text).filter(|_| !self.places.is_empty()) else { return 0 };
        let place = |error: &Span| {
            self.places.iter().position(|place| place.contains(&(error.start as usize).wrapping_sub(offset)))
        };
        let wrong: Vec<_> = errors.iter().filter_map(place).collect();
        *kept =
            kept.iter().enumerate().filter(|(number, _)| !wrong.contains(number)).map(|(_, index)| *index).collect();
        wrong.len()
    }
}

impl Workshop {
    pub fn new(program: &Program) -> Self {
        Self { env: program.env.clone(), checked: 0 }
    }

    /// Compiles the well-typed choices of a family.
    pub fn compile(&mut self, program: &Program, material: &Material, family: &Family) -> Option<Variant> {
        let (mut first, mut second): (Vec<_>, Vec<_>) =
            ((0..family.first.len()).collect(), (0..family.second.len()).collect());
        let witness: Vec<_> =
            family.witnesses.iter().map(|name| format!("(\"{name}\", Faultline.argument {name})")).collect();
        let reached = (!second.is_empty()).then(|| format!("Faultline.reached [{}]", witness.join(", ")));
        for _ in 0..MOST_ROUNDS {
            let menus = [
                Menu::new("firstChoice", None, &family.first, &first),
                Menu::new("secondChoice", reached.clone(), &family.second, &second),
            ];
            let span = program.modules[family.module].checked.hir.bindings[family.definition].span;
            let changes = family.changes(&menus[0].text, &menus[1].text, true);
            let source = margin(&material.code, span.start) + &splice(&material.code, span, changes);
            let errors = match self.patch(program, family, &source) {
                Ok(patch) => return Some(Variant { patch, first, second }),
                Err(errors) => errors,
            };
            if menus[0].drop_wrong(&source, &errors, &mut first) + menus[1].drop_wrong(&source, &errors, &mut second)
                == 0
                || first.is_empty()
            {
                return None;
            }
        }
        None
    }

    /// The patch for a definition's new source, or the places of its errors.
    fn patch(&mut self, program: &Program, family: &Family, source: &str) -> Result<Patch, Vec<Span>> {
        self.checked += source.len() as u64;
        let module = &program.modules[family.module];
        let decls = faultline_syntax::parse_declarations(source, module.checked.extensions)
            .map_err(|error| vec![error.span])?;
        let [decl] = &decls[..] else { return Err(Vec::new()) };
        let (revised, id) =
            faultline_types::revise(&mut self.env, &module.checked, family.definition, decl).ok_or_else(Vec::new)?;
        if revised.has_errors() {
            return Err(revised
                .diagnostics
                .iter()
                .filter(|(_, found)| found.is_error())
                .map(|(_, error)| error.span)
                .collect());
        }
        let place = |_| String::new();
        let translate = |options: faultline_desugar::Options| {
            faultline_desugar::revised_definition(
                &self.env,
                &revised,
                id,
                faultline_desugar::Options { place: &place, ..options },
            )
        };
        let definition = program.desugar(module, false, translate).ok_or_else(Vec::new)?;
        let global = revised.hir.locals[revised.hir.bindings[id].binds[0]].global.ok_or_else(Vec::new)?;
        Ok(compile_patch(
            global,
            definition,
            &program.objects,
            Options { isolate: true, optimise: false, ..Options::default() },
        ))
    }
}

impl Family {
    /// The whole file after one edit of this family.
    pub fn apply(&self, program: &Program, first: usize, second: Option<usize>) -> String {
        let code = &program.texts[program.modules[self.module].file.unwrap_or_default()].content;
        splice(code, Span::new(0, code.len()), self.replacements(first, second))
    }

    pub fn replacements(&self, first: usize, second: Option<usize>) -> Vec<(Span, String)> {
        self.changes(&self.first[first].text, second.map_or("", |index| &self.second[index].text), false)
    }

    fn changes(&self, first: &str, second: &str, is_variant: bool) -> Vec<(Span, String)> {
        let around = |span: &Span, before: String, after: &str| {
            vec![(point(span.start), before + "("), (point(span.end), format!("){after}"))]
        };
        let mut changes = match &self.form {
            Form::Expr(span) if is_variant => {
                around(span, format!("((\\{ORIGINAL} -> Faultline.like {ORIGINAL} {first}) "), ")")
            }
            Form::Expr(span) => match first.split_once(IT) {
                Some((before, after)) => around(span, format!("({before}"), &format!("{after})")),
                None => vec![(*span, format!("({first})"))],
            },
            Form::Branch(span) => around(span, format!("(if {first} then {second} else "), ")"),
            Form::Insert { at, before, between, after } => {
                // A new clause names only the arguments that it uses.
                let is_unused = |word: &str| {
                    let is_new = !is_variant && first.is_empty() && self.witnesses.iter().any(|name| name == word);
                    is_new && words(second).all(|other| other != word)
                };
                let before: Vec<_> = before.split(' ').map(|word| if is_unused(word) { "_" } else { word }).collect();
                vec![(*at, format!("{}{first}{between}{second}{after}", before.join(" ")))]
            }
            Form::Fixed(changes) => changes.clone(),
        };
        changes.extend(
            self.unnamed.iter().filter(|(_, name)| words(first).chain(words(second)).any(|word| word == name)).cloned(),
        );
        changes
    }

    /// The cost of the cheapest edit that has this first choice.
    pub fn least_cost(&self, first: usize) -> f32 {
        self.first[first].cost + self.second.first().map_or(0.0, |choice| choice.cost)
    }

    /// Drops the edits that cost more than this.
    pub fn limit(&mut self, dearest: f32) {
        let cheapest = self.first.first().map_or(0.0, |choice| choice.cost);
        self.first.truncate((0..self.first.len()).take_while(|index| self.least_cost(*index) <= dearest).count());
        self.second.retain(|choice| choice.cost + cheapest <= dearest);
    }

    /// Keeps as many of the cheapest edits as are worth compiling together, and gives the rest.
    pub fn split_off_dear(&mut self) -> Option<Self> {
        let dearest = self.first.first()?.cost + SPREAD;
        let count =
            self.first.partition_point(|choice| choice.cost <= dearest).clamp(SMALLEST_VARIANT, LARGEST_VARIANT);
        let first = self.first.split_off(count.min(self.first.len()));
        (!first.is_empty()).then(|| Self { first, ..self.clone() })
    }
}
