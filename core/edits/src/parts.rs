//! The named things and constants that edits are built from, each with what it costs to bring in.

use faultline_ids::{ClassId, ConId, GlobalId};
use faultline_program::Program;
use faultline_syntax::ast::Literal;
use faultline_syntax::{Name, Span, is_constructor, is_operator};
use faultline_types::hir::{self, BindingId, ExprId, ExprKind, LocalId};
use faultline_types::{Checked, Environment, Predicate, Scheme, Type, Value, ValueSort};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::pieces::{free, is_compound};
use crate::terms::fit;
use crate::{Hint, Loan};

/// What something costs when its author has named it and then never used it.
pub const UNUSED: f32 = -1.0;
pub const LOCAL: f32 = 0.6;
pub const OWN: f32 = 1.2;
const FIELD: f32 = 0.9;
const MENTIONED: f32 = 1.4;
/// The most of the module's own names that are offered, so that a long file costs no more at each spot.
const MOST_OWN: usize = 120;

/// The library's everyday names, by cost.
const EVERYDAY: &[(f32, &str)] = &[
    (0.6, "+ - True False"),
    (0.9, ": ++ == null not"),
    (1.1, "reverse tail length head < <= > >= /= * Nothing Just"),
    (1.5, "abs negate init last fst snd div mod max min sum elem notElem even odd && || sort toLower toUpper /"),
    (
        1.9,
        "map filter drop take nub maximum minimum concat fromIntegral succ pred !! isAlpha isDigit isSpace isUpper \
           isLower Left Right return >> all any takeWhile dropWhile words unwords show product round ^",
    ),
    (
        2.4,
        "lines unlines and or quot rem floor ceiling truncate signum sqrt gcd zip replicate delete isAlphaNum \
           transpose ord chr concatMap fromJust read guard",
    ),
];

/// The everyday names of maps and sets, which are imported qualified.
const QUALIFIED: &str = "insert insertWith delete member notMember null size union unionWith fromListWith filter";

#[derive(Clone, Debug)]
pub struct Part {
    /// An operator is without its brackets.
    pub text: String,
    pub ty: Type,
    pub cost: f32,
    /// The wildcard that has to be given this name first.
    pub unnamed: Option<Span>,
    /// Whether the innermost equation or alternative binds it.
    pub is_parameter: bool,
    pub is_constant: bool,
    /// Whether it is an expression that the definition already holds.
    pub is_piece: bool,
    /// For a phrase, whose text has a hole for each argument: what its author wrote there.
    pub holes: Vec<String>,
}

impl Part {
    pub fn new(text: impl Into<String>, ty: Type, cost: f32) -> Self {
        let (unnamed, is_parameter, is_constant, is_piece, holes) = Default::default();
        Self { text: text.into(), ty, cost, unnamed, is_parameter, is_constant, is_piece, holes }
    }

    pub fn is_operator(&self) -> bool {
        !self.is_constant
            && !self.text.starts_with(['(', '['])
            && is_operator(
                self.text
                    .rsplit_once('.')
                    .filter(|(module, name)| !module.is_empty() && !name.is_empty())
                    .map_or(&self.text, |(_, name)| name),
            )
    }

    pub fn prefix(&self) -> String {
        if self.is_operator() { format!("({})", self.text) } else { self.text.clone() }
    }

    pub fn infix(&self) -> String {
        if self.is_operator() { self.text.clone() } else { format!("`{}`", self.text) }
    }

    /// Its type without the quantifier.
    pub fn body(&self) -> &Type {
        if let Type::Forall(scheme) = &self.ty { &scheme.body } else { &self.ty }
    }

    pub fn is_function(&self) -> bool {
        !self.body().arrows().0.is_empty()
    }
}

/// What a whole module offers.
pub struct Pool {
    pub parts: Vec<Part>,
    pub phrases: Vec<Part>,
    /// The right sides that mention no variable below the top level.
    pub fixed_results: Vec<ExprId>,
    /// The expressions that can be moved, by where they start.
    compounds: Vec<(u32, ExprId)>,
    mentions: FxHashMap<LocalId, Span>,
    /// For each of the author's variables that is mentioned: the span of all its mentions, by start.
    extents: Vec<(Span, Name)>,
    /// The classes that the code shows each type variable to be in.
    abilities: FxHashSet<(ClassId, Type)>,
}

impl Pool {
    pub fn new(program: &Program, module: usize, code: &str, hints: &[Hint], loan: &Loan) -> Self {
        let (env, checked) = (&program.env, &program.modules[module].checked);
        let mut mentions = FxHashMap::<LocalId, Span>::default();
        for expr in checked.hir.exprs.values() {
            if let ExprKind::Local(local) = expr.kind {
                mentions.entry(local).and_modify(|extent| *extent = extent.to(expr.span)).or_insert(expr.span);
            }
        }
        let mut extents: Vec<_> =
            mentions.iter().map(|(local, extent)| (*extent, checked.hir.locals[*local].name.clone())).collect();
        extents.sort();
        let hir = &checked.hir;
        let movable = hir.exprs.iter().filter(|(id, _)| is_compound(hir, code, *id));
        let mut compounds: Vec<_> = movable.map(|(id, expr)| (expr.span.start, id)).collect();
        compounds.sort_by_key(|(start, _)| *start);
        let lent = loan.0.iter().filter(|_| program.modules[module].file == Some(0)).cloned();
        let (parts, phrases) = lent.partition(|part| part.holes.is_empty());
        let (fixed_results, abilities) = (fixed_results(hir, code), abilities(env, checked));
        let mut pool = Self { parts, phrases, fixed_results, compounds, mentions, extents, abilities };
        pool.add_expected(code, hints);
        pool.add_names(program, checked, code);
        pool.add_constants(env, checked, code);
        pool.parts.sort_by(|one, other| one.cost.total_cmp(&other.cost).then_with(|| one.text.cmp(&other.text)));
        let mut seen = FxHashSet::default();
        pool.parts.retain(|part| seen.insert(part.text.clone()));
        pool
    }

    pub fn is_used(&self, local: LocalId) -> bool {
        self.mentions.contains_key(&local)
    }

    pub fn compounds_in(&self, span: Span) -> impl Iterator<Item = ExprId> {
        let from = self.compounds.partition_point(|(start, _)| *start < span.start);
        self.compounds[from..].iter().take_while(move |(start, _)| *start < span.end).map(|(_, id)| *id)
    }

    /// The variables that are mentioned inside a span and nowhere else.
    pub fn only_mentioned_in(&self, span: Span) -> impl Iterator<Item = &str> {
        let from = self.extents.partition_point(|(extent, _)| extent.start < span.start);
        let starting = self.extents[from..].iter().take_while(move |(extent, _)| extent.start < span.end);
        starting.filter(move |(extent, _)| extent.end <= span.end).map(|(_, name)| name.as_str())
    }

    /// Whether a constraint may hold. The type checker has the last word.
    pub fn may_hold(&self, env: &Environment, predicate: &Predicate) -> bool {
        let Some(ty) = predicate.args.last() else { return true };
        match ty.spine().0 {
            Type::Con(_) => env.instances(predicate.class).iter().any(|instance| {
                let mut types = vec![None; instance.names.len()];
                instance.head.args.last().is_some_and(|head| fit(head, ty, &mut types)) && {
                    let types: Vec<_> = types.into_iter().map(|ty| ty.unwrap_or(Type::Unknown)).collect();
                    instance.context.iter().all(|inner| {
                        inner.args.last() == instance.head.args.last() || self.may_hold(env, &inner.substitute(&types))
                    })
                }
            }),
            rigid @ Type::Rigid(_) => self.abilities.contains(&(predicate.class, rigid.clone())),
            _ => true,
        }
    }

    fn add_names(&mut self, program: &Program, checked: &Checked, code: &str) {
        let env = &program.env;
        let type_of = |value| env.type_of(value);
        // What any module or test uses, and what this module's own text spells.
        let mut used = FxHashSet::default();
        for other in &program.modules {
            let hir = &other.checked.hir;
            let generated: Vec<_> =
                hir.bindings.values().filter(|binding| binding.is_generated).map(|binding| binding.span).collect();
            for expr in hir.exprs.values() {
                let value = match expr.kind {
                    ExprKind::Global(id) => Value::Global(id),
                    ExprKind::Con(id) if other.checked.module == checked.module && !generated.contains(&expr.span) => {
                        Value::Con(id)
                    }
                    ExprKind::Local(local) if let Some(id) = hir.locals[local].global => Value::Global(id),
                    _ => continue,
                };
                used.insert(value);
                let spelling = code.get(expr.span.range()).unwrap_or_default().trim_matches(['(', ')', '`']);
                if other.checked.module == checked.module
                    && value.module() != checked.module
                    && spelling.ends_with(env.value_name(value).as_str())
                    && !spelling.contains([' ', '[', ','])
                {
                    self.parts.push(Part::new(spelling, type_of(value), MENTIONED));
                }
            }
        }
        let interface = env.module(checked.module);
        // A stub, or a definition with an error, cannot help any test.
        let hir = &checked.hir;
        let is_unfinished = |id: &BindingId| {
            let mut bodies = hir.bindings[*id].body.clauses.iter().flat_map(|clause| &clause.bodies);
            hir.broken.contains(id) && !checked.untyped || bodies.all(|guarded| hir.stubs.contains(&guarded.body))
        };
        let unfinished = hir.definitions().filter(is_unfinished).flat_map(|id| &hir.bindings[id].binds);
        let unfinished: FxHashSet<_> = unfinished.filter_map(|local| hir.locals[*local].global).collect();
        let is_written = |id: &GlobalId| {
            let value = env.value(*id);
            value.sort != ValueSort::Default
                && !value.name.starts_with("prop_")
                && value.name != "main"
                && !unfinished.contains(id)
        };
        let globals = (0..interface.values.len())
            .map(|index| GlobalId::new(interface.id, index))
            .filter(is_written)
            .map(Value::Global);
        let constructors = (0..interface.constructors.len()).map(|index| Value::Con(ConId::new(interface.id, index)));
        let listed = checked.scope.imported_by_name().filter_map(|name| checked.scope.value(name));
        for value in globals.chain(constructors).take(MOST_OWN).chain(listed) {
            // A function that no test calls may be just that, and fields and constructors often go unused.
            let is_field = matches!(value, Value::Global(id) if env.value(id).sort != ValueSort::Plain);
            let cost = if is_field {
                FIELD
            } else if used.contains(&value) {
                OWN
            } else if matches!(value, Value::Con(_)) {
                LOCAL
            } else {
                0.0
            };
            let ty = own_type(checked, value).unwrap_or_else(|| type_of(value));
            // A stub's type, or that of something broken, would fit everywhere.
            if !matches!(ty.clone(), Type::Unknown)
                && !matches!(&ty, Type::Forall(scheme) if scheme.context.is_empty() && matches!(scheme.body, Type::Bound { .. }))
            {
                self.parts.push(Part::new(env.value_name(value).as_str(), ty, cost));
            }
        }
        let qualifier = |part: &Part| Some(part.text.split_once('.')?.0.to_string()).filter(|it| is_constructor(it));
        for qualifier in self.parts.iter().filter_map(qualifier).collect::<std::collections::BTreeSet<_>>() {
            for name in QUALIFIED.split_whitespace() {
                let value = checked.scope.qualified_value(Some(&qualifier), name);
                self.parts.extend(value.map(|value| Part::new(format!("{qualifier}.{name}"), type_of(value), 1.6)));
            }
        }
        for (cost, names) in EVERYDAY {
            for name in names.split_whitespace() {
                let value = checked.scope.value(name).filter(|value| value.module() != checked.module);
                self.parts.extend(value.map(|value| Part::new(name, type_of(value), *cost)));
            }
        }
    }

    /// Adds the strings that tests expect and the module never mentions, such as a message for a case that is missing.
    fn add_expected(&mut self, code: &str, hints: &[Hint]) {
        for Hint { actual, expected } in hints.iter().filter(|hint| !hint.expected.contains('\\')) {
            let stretches: Vec<_> = expected.split('"').collect();
            for pair in stretches.chunks_exact(2).take(8) {
                let (text, before) = (format!("\"{}\"", pair[1]), pair[0].trim_end());
                // A string on its own may be just this test's answer, and not a message.
                let is_message = before.ends_with(char::is_alphabetic);
                if !code.contains(&text)
                    && !actual.contains(&text)
                    && (is_message || expected == &text && text.len() <= 14)
                {
                    let part = Part::new(text, Type::list(Type::CHAR), if is_message { -0.4 } else { 2.6 });
                    self.parts.push(Part { is_constant: true, ..part });
                }
            }
        }
    }

    fn add_constants(&mut self, env: &Environment, checked: &Checked, code: &str) {
        let context = env.known_class("Num").map(|class| Predicate { class, args: vec![Type::bound(0)] });
        let number = Scheme { names: vec!["a".into()], context: context.into_iter().collect(), body: Type::bound(0) }
            .into_type();
        let mut add = |text: &str, ty: &Type, cost| {
            self.parts.push(Part { is_constant: true, ..Part::new(text, ty.clone(), cost) })
        };
        [("0", 0.6), ("1", 0.3), ("2", 1.3)].into_iter().for_each(|(text, cost)| add(text, &number, cost));
        add("[]", &env.con(ConId::NIL).scheme.clone().into_type(), 0.6);
        if let Type::Forall(scheme) = &number {
            let list = Scheme { body: Type::list(scheme.body.clone()), ..(**scheme).clone() }.into_type();
            ["[0]", "[1]"].into_iter().for_each(|text| add(text, &list, 1.1));
        }
        add("' '", &Type::CHAR, 1.5);
        for expr in checked.hir.exprs.values().filter(|expr| expr.span.range().len() <= 24).take(4000) {
            let text = &code[expr.span.range()];
            match &expr.kind {
                ExprKind::Literal(Literal::Integer(_)) if text.starts_with(|c: char| c.is_ascii_digit()) => {
                    add(text, &number, 2.0)
                }
                ExprKind::Literal(Literal::Char(_)) if text.starts_with('\'') => add(text, &Type::CHAR, 2.0),
                ExprKind::Literal(Literal::String(_)) if text.starts_with('"') => {
                    add(text, &Type::list(Type::CHAR), 2.2)
                }
                _ => {}
            }
        }
    }
}

fn fixed_results(hir: &hir::Module, code: &str) -> Vec<ExprId> {
    let cases = hir.exprs.values().filter_map(|expr| match &expr.kind {
        ExprKind::Case(_, matching) => Some(matching),
        _ => None,
    });
    let matches = hir.bindings.values().map(|binding| &binding.body).chain(cases);
    let branching =
        matches.filter(|it| it.clauses.len() > 1 || it.clauses.iter().any(|clause| clause.bodies.len() > 1));
    let bodies = branching.flat_map(|it| &it.clauses).flat_map(|clause| &clause.bodies).map(|guarded| guarded.body);
    let is_fixed = |id: &ExprId| free(hir, *id).all(|(_, local)| hir.locals[local].global.is_some());
    bodies.filter(|id| is_compound(hir, code, *id) && !hir.stubs.contains(id)).filter(is_fixed).take(MOST_OWN).collect()
}

/// Under run anyway the interface holds no types, and inference's guess stands in.
fn own_type(checked: &Checked, value: Value) -> Option<Type> {
    let Value::Global(global) = value else { return None };
    let (id, _) =
        checked.hir.locals.iter().filter(|_| checked.untyped).find(|(_, local)| local.global == Some(global))?;
    Some(checked.table.resolve(checked.inference.locals.get(id)?))
}

fn abilities(env: &Environment, checked: &Checked) -> FxHashSet<(ClassId, Type)> {
    let mut waiting = Vec::new();
    for (id, ty) in checked.inference.types.iter() {
        match &checked.hir.exprs[id].kind {
            ExprKind::Literal(Literal::Integer(_)) => waiting
                .extend(env.known_class("Num").map(|class| Predicate { class, args: vec![checked.table.resolve(ty)] })),
            ExprKind::Global(global)
                if let Type::Forall(scheme) = &env.value(*global).ty
                    && !scheme.context.is_empty() =>
            {
                let mut types = vec![None; scheme.names.len()];
                fit(&scheme.body, &checked.table.resolve(ty), &mut types);
                waiting.extend(
                    scheme.open(&types.into_iter().map(|ty| ty.unwrap_or(Type::Unknown)).collect::<Vec<_>>()).0,
                );
            }
            _ => {}
        }
    }
    let mut abilities = FxHashSet::default();
    while let Some(predicate) = waiting.pop() {
        if let Some(rigid @ Type::Rigid(_)) = predicate.args.last().map(|ty| ty.spine().0)
            && abilities.insert((predicate.class, rigid.clone()))
        {
            waiting.extend(
                env.class(predicate.class).superclasses.iter().map(|parent| parent.substitute(&predicate.args)),
            );
        }
    }
    abilities
}
