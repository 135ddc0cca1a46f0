//! What a reference solution lends to edits: its constants, its library functions and the shapes of its expressions.
//!
//! Invariant: a phrase is one short expression with holes for its variables, so no edit brings in a whole solution.

use faultline_program::Program;
use faultline_syntax::{Name, Span};
use faultline_types::hir::{ExprId, ExprKind};
use faultline_types::{Checked, Scheme, Type, Value};

use crate::parts::Part;
use crate::pieces::{free, inside, is_compound};
use crate::splice::splice;

const NAME: f32 = 0.9;
const CONSTANT: f32 = 0.7;
const PHRASE: f32 = 0.9;
const MOST_HOLES: usize = 4;
const MOST_EXPRESSIONS: usize = 3000;

/// Parts for the first file of one program, from that of another.
#[derive(Clone, Debug, Default)]
pub struct Loan(pub(crate) Vec<Part>);

/// What stands for an argument in a phrase's text.
pub fn hole(index: usize) -> String {
    char::from(1 + index as u8).into()
}

struct Lender<'a> {
    program: &'a Program,
    checked: &'a Checked,
    code: &'a str,
    borrower: &'a Program,
    theirs: &'a Checked,
}

impl Loan {
    pub fn new(reference: &Program, borrower: &Program) -> Self {
        let (Some(ours), Some(theirs)) = (reference.module_of(0), borrower.module_of(0)) else {
            return Self::default();
        };
        let (checked, code) = (&ours.checked, &*reference.texts[0].content);
        let lender = Lender { program: reference, checked, code, borrower, theirs: &theirs.checked };
        let written = checked.hir.exprs.iter().filter(|(_, expr)| checked.hir.definition_at(expr.span).is_some());
        let mut parts: Vec<_> = written.take(MOST_EXPRESSIONS).flat_map(|(id, _)| lender.parts(id)).flatten().collect();
        parts.sort_by(|one, other| one.text.cmp(&other.text));
        parts.dedup_by(|one, other| one.text == other.text && one.ty == other.ty && one.holes == other.holes);
        Self(parts)
    }
}

impl Lender<'_> {
    fn parts(&self, id: ExprId) -> [Option<Part>; 2] {
        let hir = &self.checked.hir;
        match &hir.exprs[id].kind {
            ExprKind::Global(_) => [self.library_name(id), None],
            ExprKind::Literal(_) => {
                let constant = |part| Part { is_constant: true, cost: CONSTANT, ..part };
                [self.phrase(id, Vec::new()).map(constant), None]
            }
            _ if !is_compound(hir, self.code, id) => [None, None],
            kind => {
                let variables =
                    free(hir, id).filter(|(mention, _)| !self.is_shared(*mention)).map(|(mention, _)| mention);
                let is_fixed = |part: &ExprId| free(hir, *part).all(|(mention, _)| self.is_shared(mention));
                let outline = match kind {
                    ExprKind::App(_, parts) => {
                        self.phrase(id, parts.iter().copied().filter(|it| !is_fixed(it)).collect())
                    }
                    _ => None,
                };
                [self.phrase(id, variables.collect()), outline]
            }
        }
    }

    fn span(&self, id: ExprId) -> Span {
        self.checked.hir.exprs[id].span
    }

    fn spelling(&self, id: ExprId) -> &str {
        self.code[self.span(id).range()].trim_matches(['(', ')', '`'])
    }

    /// What a name that is written here would mean to the borrower.
    fn meaning(&self, id: ExprId, name: &Name) -> Option<Value> {
        let qualifier = self.spelling(id).strip_suffix(name.as_str())?.strip_suffix('.');
        self.theirs.scope.qualified_value(qualifier, name)
    }

    /// Whether a variable is a top-level one that the borrower has too.
    fn is_shared(&self, mention: ExprId) -> bool {
        let ExprKind::Local(local) = self.checked.hir.exprs[mention].kind else { return false };
        let local = &self.checked.hir.locals[local];
        local.global.is_some() && self.meaning(mention, &local.name).is_some()
    }

    fn library_name(&self, id: ExprId) -> Option<Part> {
        let ExprKind::Global(global) = self.checked.hir.exprs[id].kind else { return None };
        let value = self.meaning(id, &self.program.env.value(global).name)?;
        Some(Part::new(self.spelling(id), self.borrower.env.type_of(value), NAME))
    }

    /// An expression with holes in place of some of its parts. Parts that are written alike share a hole.
    fn phrase(&self, whole: ExprId, parts: Vec<ExprId>) -> Option<Part> {
        let hir = &self.checked.hir;
        let is_known = |id: ExprId| match hir.exprs[id].kind {
            _ if parts.iter().any(|part| self.span(*part).contains(self.span(id))) => true,
            ExprKind::Global(global) if self.spelling(id).ends_with(self.program.env.value(global).name.as_str()) => {
                self.library_name(id).is_some()
            }
            ExprKind::Local(local) => self.span(whole).contains(hir.locals[local].span) || self.is_shared(id),
            _ => true,
        };
        let (mut holes, mut types, mut changes) = (Vec::<String>::new(), Vec::new(), Vec::new());
        for &part in &parts {
            let text = &self.code[self.span(part).range()];
            if !holes.iter().any(|other| other == text) {
                holes.push(text.into());
                types.push(self.type_of(part)?);
            }
            changes.push((self.span(part), hole(holes.iter().position(|other| other == text)?)));
        }
        let is_movable = |text: &String| {
            !text.starts_with('`') && !faultline_syntax::is_operator(text) || text.starts_with(['(', '['])
        };
        if holes.len() > MOST_HOLES || !holes.iter().all(is_movable) || !inside(hir, whole).all(is_known) {
            return None;
        }
        let ty = self.translated(&Type::functions(types.into_iter(), self.type_of(whole)?))?;
        let text = splice(self.code, self.span(whole), changes);
        let is_closed = holes.is_empty() && is_compound(hir, self.code, whole);
        Some(Part { holes, ..Part::new(if is_closed { format!("({text})") } else { text }, ty, PHRASE) })
    }

    fn type_of(&self, id: ExprId) -> Option<Type> {
        Some(self.checked.table.resolve(self.checked.inference.types.get(id)?))
    }

    /// A type in the borrower's terms: its own types of the same names, and any type for a variable.
    fn translated(&self, ty: &Type) -> Option<Type> {
        let (own, mut variables, mut is_known) = (self.borrower.env.module(self.theirs.module), Vec::new(), true);
        let body = ty.map(0, &mut |leaf, _| match leaf {
            Type::Con(id) if id.module == self.checked.module => {
                let index = own.types.iter().position(|other| other.name == self.program.env.ty(*id).name);
                is_known &= index.is_some();
                Some(Type::Con(faultline_ids::TypeId::new(own.id, index?)))
            }
            Type::Con(id) => {
                is_known &= self.borrower.env.contains(id.module);
                None
            }
            Type::Rigid(_) | Type::Meta(_) if !variables.contains(leaf) => {
                variables.push(leaf.clone());
                None
            }
            _ => None,
        });
        is_known.then(|| Scheme::over(&variables, vec!["a".into(); variables.len()], &[], &body).into_type())
    }
}
