//! Values and expressions as Haskell source.
//!
//! Invariant: printing evaluates nothing, and ends when its fuel does, however large or cyclic the value.

mod moment;
mod shown;
mod syntax;
mod value;

use faultline_ids::GlobalId;
use faultline_machine::Reference;
use faultline_syntax::ast::Import;
use faultline_types::{Environment, Type, Value};
use rustc_hash::FxHashSet;

use crate::instrument::What;
use crate::log::RecordId;
use crate::outline::{as_function, binding_name};
use crate::trace::Trace;
pub use moment::{Moment, Stage, Timetable};
use shown::CUT;
pub use shown::Shown;
use syntax::Scope;

/// How many constructors of one value a row shows.
pub const BRIEF: usize = 25;
const MOST_USES: usize = 4;
const DEEPEST: usize = 100;

/// The first file's imports, which say how it spells a container's functions.
#[derive(Default)]
pub struct Qualifiers(pub Vec<Import>);

impl Qualifiers {
    /// A name that was written with a qualifier.
    fn qualify(&self, env: &Environment, id: GlobalId) -> Option<String> {
        let name = &env.value(id).name;
        let exports = |import: &&Import| {
            env.module_named(&import.module.name).and_then(|it| it.exports.values.get(name)) == Some(&Value::Global(id))
        };
        let import = self.0.iter().filter(exports).find(|import| import.qualified || import.alias.is_some())?;
        Some(format!("{}.{name}", import.alias.as_ref().unwrap_or(&import.module).name))
    }

    fn spell(&self, module: &str, name: &str) -> Shown {
        let is_of = |import: &&Import| {
            import.module.name.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        match self.0.iter().filter(is_of).find(|import| import.qualified || import.alias.is_some()) {
            Some(import) => Shown::name(&format!("{}.{name}", import.alias.as_ref().unwrap_or(&import.module).name)),
            None => Shown::name(name),
        }
    }
}

pub struct Printer<'a> {
    trace: Trace<'a>,
    /// Without one, things are as the run left them.
    moment: Option<Moment<'a>>,
    /// What each value may cost, and what the current one still may.
    allowance: usize,
    fuel: usize,
    depth: usize,
    /// The records being printed, which a cyclic value comes back to.
    path: Vec<RecordId>,
    /// The records that have been printed, or that something printed came from.
    pub visited: FxHashSet<RecordId>,
    /// What stands for a value that was never evaluated.
    pub blank: &'static str,
    pub is_cut: bool,
    pub has_blank: bool,
    pub has_function: bool,
    pub has_crash: bool,
    pub has_unfinished: bool,
}

impl<'a> Printer<'a> {
    pub fn new(trace: Trace<'a>, allowance: usize) -> Self {
        let (moment, depth, path, visited, is_cut, has_blank, has_function, has_crash, has_unfinished) =
            Default::default();
        Self {
            trace,
            moment,
            allowance,
            fuel: allowance,
            depth,
            path,
            visited,
            blank: "_",
            is_cut,
            has_blank,
            has_function,
            has_crash,
            has_unfinished,
        }
    }

    /// A value, with an allowance of its own.
    pub fn whole(&mut self, (value, ty): &(Reference, Type)) -> Shown {
        self.fuel = self.allowance;
        self.value(*value, ty)
    }

    /// `f arguments`.
    pub fn call(&mut self, call: RecordId) -> Shown {
        let arguments = self.trace.signature(call).0.iter().map(|argument| self.whole(argument)).collect();
        self.callee(call).apply(arguments)
    }

    /// A function that a call gave is shown by what it did.
    pub fn result(&mut self, call: RecordId) -> Shown {
        let result = self.trace.signature(call).1;
        let (Some(uses), Some((from, to))) = (self.trace.uses(call), as_function(&self.trace.program.env, &result.1))
        else {
            return self.whole(&result);
        };
        // `State` is `StateT` over `Identity`, which its user never wrote.
        let to = match to.spine() {
            (Type::Con(id), inner) if inner.len() == 1 && self.trace.program.env.ty(*id).name == "Identity" => {
                inner[0].clone()
            }
            _ => to,
        };
        let pair = |[argument, result]: &[Reference; 2]| {
            Shown::separated(vec![self.whole(&(*argument, from.clone())), self.whole(&(*result, to.clone()))], " ↦ ")
        };
        let mut pairs: Vec<_> = uses.iter().take(MOST_USES).map(pair).collect();
        pairs.extend((uses.len() > MOST_USES).then(|| self.cut()));
        Shown::between("{", Shown::separated(pairs, ", "), "}")
    }

    /// `f arguments = result`.
    pub fn equation(&mut self, call: RecordId) -> String {
        format!("{} = {}", self.call(call).text(), self.result(call).text())
    }

    fn callee(&mut self, call: RecordId) -> Shown {
        let (program, log) = (self.trace.program, self.trace.log());
        match log[call].what {
            What::Call(at) => {
                let hir = at.hir(program);
                Shown::Name(binding_name(program, at).to_string(), hir.locals[hir.bindings[at.id].binds[0]].fixity)
            }
            What::Lambda(at) | What::Expression(at) => {
                self.syntax(at, Scope::of(log.frames[log[call].frame as usize].outer), &Type::Unknown)
            }
        }
    }

    /// Prints one level deeper, if there is fuel for it.
    fn nested(&mut self, print: impl FnOnce(&mut Self) -> Shown) -> Shown {
        if self.fuel == 0 || self.depth >= DEEPEST {
            return self.cut();
        }
        (self.fuel, self.depth) = (self.fuel - 1, self.depth + 1);
        let shown = print(self);
        self.depth -= 1;
        shown
    }

    fn cut(&mut self) -> Shown {
        self.is_cut = true;
        CUT.into()
    }
}
