//! The end of a module's constraints: defaulting (Report 4.3.4), and then errors for what is left.

use std::collections::BTreeMap;

use faultline_syntax::Extension;
use rustc_hash::FxHashSet;

use super::{Evidence, Inferrer, Reason, Wanted};
use crate::instances::{self, Lookup};
use crate::{Predicate, Type, types};

const NUMERIC: &[&str] = &["Num", "Real", "Integral", "Fractional", "Floating", "RealFrac", "RealFloat"];
const INTERACTIVE: &[&str] = &["Show", "Eq", "Ord", "Foldable", "Traversable"];
const OTHER_STANDARD: &[&str] =
    &["Read", "Enum", "Bounded", "Ix", "Functor", "Applicative", "Monad", "Semigroup", "Monoid", "IsString"];

/// The constraints on one undecided variable.
#[derive(Default)]
struct Demands {
    classes: Vec<faultline_ids::ClassId>,
    /// Whether it also stands inside a larger constraint.
    is_entangled: bool,
}

impl Inferrer<'_, '_> {
    pub(super) fn settle(&mut self) {
        // Showing a test's value must not sway which type it has, so it waits until the types are decided.
        let display = self.cx.env.known_class("Display");
        let displays: Vec<_> = self.wanted.extract_if(.., |wanted| Some(wanted.predicate.class) == display).collect();
        self.decide_main();
        self.solve(0);
        while self.default_variables() {
            self.solve(0);
        }
        let mut reported = FxHashSet::default();
        for wanted in std::mem::take(&mut self.wanted) {
            self.cx.owner = wanted.owner;
            let predicate = self.cx.table.resolve_predicate(&wanted.predicate);
            let is_ambiguous = predicate.any_leaf(&mut |leaf| matches!(leaf, Type::Meta(_)));
            let is_consequence = is_ambiguous && wanted.owner.binding.is_some_and(|id| self.cx.broken.contains(&id));
            if !is_consequence && (wanted.owner.binding.is_none() || reported.insert((wanted.owner.binding, predicate)))
            {
                self.cx.report(self.unsolved(&wanted));
            }
        }
        for wanted in displays {
            let show = instances::superclasses(self.cx.env, &wanted.predicate).remove(0);
            let slot = self.out.evidence.alloc(Evidence::Missing);
            self.out.evidence[wanted.slot] = Evidence::Wrapped(slot);
            self.wanted.push(Wanted { predicate: show, slot, reason: Reason::Display, ..wanted });
        }
        self.solve(0);
        for wanted in self.wanted.drain(..) {
            self.out.evidence[wanted.slot] = Evidence::Dynamic(wanted.predicate.class);
        }
    }

    /// `Main.main` is an action (Report 5), which is all that picks the monad in `main = return ()`.
    fn decide_main(&mut self) {
        let env = &*self.cx.env;
        let Some(io) = env.known_type("IO").filter(|_| env.module(self.cx.module).name == "Main") else { return };
        let main = self.hir.locals.iter().find(|(_, local)| local.global.is_some() && local.name == "main");
        let Some(ty) = main.and_then(|(id, _)| self.out.locals.get(id)) else { return };
        if let Type::App(pair) = self.cx.table.resolve(ty)
            && matches!(pair.0, Type::Meta(_))
        {
            self.cx.table.assign(&pair.0, Type::Con(io));
        }
    }

    fn default_variables(&mut self) -> bool {
        let mut variables = BTreeMap::<u32, Demands>::new();
        for wanted in &self.wanted {
            let predicate = self.cx.table.resolve_predicate(&wanted.predicate);
            if let [Type::Meta(id)] = predicate.args[..] {
                let classes = &mut variables.entry(id).or_default().classes;
                if !classes.contains(&predicate.class) {
                    classes.push(predicate.class);
                }
                continue;
            }
            predicate.any_leaf(&mut |leaf| {
                if let Type::Meta(id) = leaf {
                    variables.entry(*id).or_default().is_entangled = true;
                }
                false
            });
        }
        let decided = self.cx.table.decided;
        for (id, demands) in variables {
            if let Some(ty) = self.default_for(&demands) {
                self.cx.table.assign(&Type::Meta(id), ty);
            }
        }
        self.cx.table.decided > decided
    }

    fn default_for(&self, demands: &Demands) -> Option<Type> {
        let env = &*self.cx.env;
        let is_extended = self.cx.has(Extension::ExtendedDefaultRules);
        let names = || demands.classes.iter().map(|class| env.base_class_name(*class).unwrap_or_default());
        let is_numeric = |name| NUMERIC.contains(&name) || name == "IsString";
        let is_standard = |name| is_numeric(name) || INTERACTIVE.contains(&name) || OTHER_STANDARD.contains(&name);
        let applies = match is_extended {
            true => !demands.classes.is_empty(),
            false => !demands.is_entangled && names().any(is_numeric) && names().all(is_standard),
        };
        let usual = [types::INTEGER, types::DOUBLE].map(Type::Con);
        let extended = [Type::Con(types::UNIT), Type::Con(types::LIST), Type::list(Type::CHAR)];
        let candidates =
            self.hir.default_types.as_deref().unwrap_or(&usual).iter().chain(extended.iter().filter(|_| is_extended));
        let fits = |ty: &&Type| {
            let has = |class: &_| {
                instances::find(env, &self.cx.table, &Predicate { class: *class, args: vec![(*ty).clone()] })
            };
            applies && demands.classes.iter().all(|class| matches!(has(class), Lookup::Found(..)))
        };
        { candidates }.find(fits).cloned()
    }
}
