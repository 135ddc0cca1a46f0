//! Values on the heap. Their types say where a `newtype`'s constructor belongs, as the heap has none.

use faultline_ids::ConId;
use faultline_machine::{Look, Reference};
use faultline_ski::term::Constructor;
use faultline_syntax::ast::ConstructorForm;
use faultline_types::{Type, TypeShape, Value, types};

use super::Printer;
use super::shown::{APPLICATION, ATOM, CUT, Shown, floating};
use super::syntax::Scope;
use crate::instrument::What;
use crate::outline::is_hidden;
use crate::trace::field_types;

const CRASH: &str = "⊥";
const UNFINISHED: &str = "?";
/// The most digits of a number that are shown, for each unit of a value's allowance.
const DIGITS_PER_FUEL: usize = 4;

impl Printer<'_> {
    pub(super) fn value(&mut self, value: Reference, ty: &Type) -> Shown {
        self.pending(value, ty).unwrap_or_else(|| self.evaluated(value, ty))
    }

    /// A value's outermost constructor, whenever it was found.
    pub(super) fn evaluated(&mut self, value: Reference, ty: &Type) -> Shown {
        let value = self.trace.machine().settled(value);
        self.nested(|this| match (this.trace.machine().look(value), this.newtype(ty)) {
            (Look::Suspended, _) => {
                this.has_blank = true;
                this.blank.into()
            }
            (Look::Failed, _) => {
                this.has_crash = true;
                CRASH.into()
            }
            (Look::Running, _) => {
                this.has_unfinished = true;
                UNFINISHED.into()
            }
            (Look::Function, _) => this.function(value),
            (_, Some(con)) => this.wrapped(value, con, ty),
            (Look::Constructor(ConId::NIL | ConId::CONS), _) => this.list(value, ty),
            (Look::Constructor(con), _) if con != Constructor::DICTIONARY => this.constructed(value, con, ty),
            (Look::Integer(number), _) => this.digits(number.to_string()),
            (Look::Double(number), _) => floating(number),
            (Look::Float(number), _) => floating(number),
            (Look::Char(code), _) => Shown::Char(code),
            _ => this.opaque("<reference>"),
        })
    }

    fn digits(&mut self, digits: String) -> Shown {
        let most = self.allowance * DIGITS_PER_FUEL;
        self.is_cut |= digits.len() > most;
        Shown::number(if digits.len() > most { format!("{}{CUT}", &digits[..most]) } else { digits })
    }

    fn opaque(&mut self, text: &str) -> Shown {
        self.has_function = true;
        text.into()
    }

    /// The expression that made it, with the values that its variables had.
    fn function(&mut self, value: Reference) -> Shown {
        let origin = self.trace.index.origins.get(&value).filter(|origin| !self.path.contains(origin));
        let Some(&id) = origin else { return self.opaque("<function>") };
        self.has_function = true;
        self.path.push(id);
        let shown = match self.trace.log()[id].what {
            What::Expression(at) => self.syntax(at, Scope::of(self.trace.log()[id].frame), &Type::Unknown),
            _ => self.callee(id).apply(self.arguments(id)),
        };
        self.path.pop();
        shown
    }

    pub(super) fn newtype(&self, ty: &Type) -> Option<ConId> {
        let Type::Con(id) = ty.spine().0 else { return None };
        if let TypeShape::Newtype(con) = self.trace.program.env.ty(*id).shape { Some(con) } else { None }
    }

    fn wrapped(&mut self, value: Reference, con: ConId, ty: &Type) -> Shown {
        let (env, inner) =
            (&self.trace.program.env, field_types(&self.trace.program.env, con, ty).pop().unwrap_or(Type::Unknown));
        if !is_hidden(env, con) {
            let field = self.evaluated(value, &inner);
            return self.with_fields(con, vec![field]);
        }
        let elements = ty.spine().1.last().map_or(Type::Unknown, |ty| (*ty).clone());
        match env.con(con).name.as_str() {
            "Set" => self.tree(value, "Data.Set", &[elements]),
            "IntSet" => self.tree(value, "Data.IntSet", &[Type::Unknown]),
            "IntMap" => self.tree(value, "Data.IntMap", &[Type::Unknown, elements]),
            "Text" => {
                let characters = self.slice(value, &Type::CHAR).unwrap_or_else(|| self.evaluated(value, &inner));
                self.trace.qualifiers.spell("Data.Text", "pack").apply(vec![characters])
            }
            _ => self.evaluated(value, &inner),
        }
    }

    fn list(&mut self, mut value: Reference, ty: &Type) -> Shown {
        let element = match ty.spine() {
            (Type::Con(types::LIST), arguments) if arguments.len() == 1 => arguments[0].clone(),
            _ => Type::Unknown,
        };
        let (machine, mut elements) = (self.trace.machine(), Vec::new());
        let rest = loop {
            match (machine.look(value), &machine.parts(value).collect::<Vec<_>>()[..]) {
                (Look::Constructor(ConId::NIL), _) if element == Type::CHAR => break "\"\"".into(),
                (Look::Constructor(ConId::NIL), _) => break Shown::List(Vec::new(), None),
                _ if self.fuel == 0 => break self.cut(),
                (Look::Constructor(ConId::CONS), &[head, tail]) => {
                    let fuel = self.fuel;
                    elements.push(self.value(head, &element));
                    // A character takes less room than most things.
                    let is_free = matches!(elements.last(), Some(Shown::Char(_))) && elements.len() % 2 == 0;
                    self.fuel = if is_free { fuel } else { self.fuel.min(fuel - 1) };
                    if let Some(rest) = self.pending(tail, ty) {
                        break rest;
                    }
                    value = tail;
                }
                _ => break self.evaluated(value, ty),
            }
        };
        Shown::list(elements, rest)
    }

    fn constructed(&mut self, value: Reference, con: ConId, ty: &Type) -> Shown {
        let (env, machine) = (&self.trace.program.env, self.trace.machine());
        let (info, fields) = (env.con(con), machine.parts(value).collect::<Vec<_>>());
        let parameter = |index: usize| ty.spine().1.get(index).map_or(Type::Unknown, |ty| (*ty).clone());
        let spell = |module, name| self.trace.qualifiers.spell(module, name);
        match (env.qualified_name(info.owner).as_str(), &fields[..]) {
            ("Faultline.Containers.Balanced.Map", _) => self.tree(value, "Data.Map", &[parameter(0), parameter(1)]),
            ("Faultline.Containers.Finger.Seq", _) => {
                spell("Data.Sequence", "fromList").apply(vec![self.leaves(value, &parameter(0))])
            }
            ("Faultline.Array.Slice.Vector", _) => {
                spell("Data.Vector", "fromList").apply(self.slice(value, &parameter(0)).into_iter().collect())
            }
            ("Faultline.Array.Boxed.Array", &[low, high, slots]) => {
                let (function, index) = (spell("Data.Array", "listArray"), parameter(0));
                let bounds = tuple(vec![self.value(low, &index), self.value(high, &index)]);
                let element = parameter(1);
                function.apply(vec![bounds, self.each(machine.parts(slots), |this, it| this.value(it, &element))])
            }
            _ => {
                let fields = fields.into_iter().skip(info.scheme.context.len()).zip(field_types(env, con, ty));
                let fields = fields.map(|(field, ty)| self.value(field, &ty)).collect();
                self.with_fields(con, fields)
            }
        }
    }

    pub(super) fn with_fields(&self, con: ConId, fields: Vec<Shown>) -> Shown {
        let (env, info) = (&self.trace.program.env, self.trace.program.env.con(con));
        let is_ratio = info.name == ":%" && env.is_base(con.module);
        let name = Shown::Name(if is_ratio { "%" } else { &info.name }.into(), env.fixity(Value::Con(con)));
        match &fields[..] {
            _ if con == ConId::NIL => Shown::List(Vec::new(), None),
            _ if fields.len() != info.arity() => name.apply(fields),
            _ if types::is_tuple(info.owner) => tuple(fields),
            [_, _] if info.form == ConstructorForm::Infix => name.infix(fields),
            _ if info.fields.is_empty() => name.apply(fields),
            _ => {
                let label = |(selector, field): (&_, _)| {
                    Shown::Phrase(ATOM, vec![Shown::name(&env.value(*selector).name), " = ".into(), field])
                };
                let fields = Shown::separated(info.fields.iter().zip(fields).map(label).collect(), ", ");
                Shown::Phrase(APPLICATION, vec![name, " {".into(), fields, "}".into()])
            }
        }
    }

    /// A list of as many of the items as there is fuel for.
    fn each<T>(&mut self, items: impl Iterator<Item = T>, mut print: impl FnMut(&mut Self, T) -> Shown) -> Shown {
        let mut elements = Vec::new();
        for item in items {
            if self.fuel == 0 {
                return Shown::List(elements, Some(Box::new(self.cut())));
            }
            elements.push(print(self, item));
        }
        Shown::List(elements, None)
    }

    /// A set, for one type, or a map, for two.
    fn tree(&mut self, root: Reference, module: &str, types: &[Type]) -> Shown {
        let (machine, mut above, mut next) = (self.trace.machine(), Vec::new(), Some(root));
        let in_order = std::iter::from_fn(|| {
            while let Some(&[_, key, value, left, right]) = next.map(|it| Vec::from_iter(machine.parts(it))).as_deref()
            {
                above.push(([key, value], right));
                next = Some(left);
            }
            let (entry, right) = above.pop()?;
            next = Some(right);
            Some(entry)
        });
        let entries = self.each(in_order, |this, entry| {
            let mut parts: Vec<_> = entry.into_iter().zip(types).map(|(part, ty)| this.value(part, ty)).collect();
            if parts.len() == 1 { parts.remove(0) } else { tuple(parts) }
        });
        self.trace.qualifiers.spell(module, "fromList").apply(vec![entries])
    }

    /// A finger tree's elements. Its middle is lazy, and a part that was never built is one blank.
    fn leaves(&mut self, root: Reference, ty: &Type) -> Shown {
        let (machine, env, mut waiting) = (self.trace.machine(), &self.trace.program.env, vec![root]);
        let in_order = std::iter::from_fn(|| {
            loop {
                let next = waiting.pop()?;
                match machine.look(next) {
                    Look::Constructor(con) if env.con(con).name == "Leaf" => return machine.parts(next).next(),
                    Look::Constructor(_) => waiting.extend(machine.parts(next).rev()),
                    Look::Integer(_) => {}
                    _ => return Some(next),
                }
            }
        });
        self.each(in_order, |this, element| this.value(element, ty))
    }

    /// A vector's elements.
    fn slice(&mut self, vector: Reference, ty: &Type) -> Option<Shown> {
        let machine = self.trace.machine();
        let [start, length, slots] = machine.parts(vector).collect::<Vec<_>>()[..] else { return None };
        let size = |it| if let Look::Integer(number) = machine.look(it) { usize::try_from(number).ok() } else { None };
        let elements = machine.parts(slots).skip(size(start)?).take(size(length)?);
        Some(self.each(elements, |this, element| this.value(element, ty)))
    }
}

pub fn tuple(components: Vec<Shown>) -> Shown {
    Shown::between("(", Shown::separated(components, ","), ")")
}
