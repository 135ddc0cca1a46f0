//! The type and the identifier of a row. A module that ran untyped has no types.

use faultline_types::hir::ExprKind;
use faultline_types::{Checked, Type, types};

use super::{Row, Table};

impl<'a> Table<'a> {
    fn checked(&self, row: &Row) -> &'a Checked {
        &self.program.modules[self.element(row).module].checked
    }

    pub(super) fn identifier(&self, row: &Row) -> Option<&'a str> {
        let hir = &self.checked(row).hir;
        match hir.exprs[hir.bare(self.element(row).expr)].kind {
            ExprKind::Local(local) => Some(&hir.locals[local].name),
            ExprKind::Global(global) => Some(&self.program.env.value(global).name),
            _ => None,
        }
    }

    pub(super) fn ty(&self, row: &Row) -> Option<Type> {
        let checked = Some(self.checked(row)).filter(|checked| !checked.untyped)?;
        Some(checked.table.resolve(checked.inference.types.get(self.element(row).expr)?))
    }

    pub(super) fn type_text(&self, row: &Row) -> Option<String> {
        Some(self.checked(row).show_type(&self.program.env, &self.ty(row)?))
    }

    /// The type, and every type that is written inside it.
    pub(super) fn type_parts(&self, row: &Row) -> Vec<String> {
        let Some(ty) = self.ty(row) else { return Vec::new() };
        let (mut parts, mut pending) = (Vec::new(), vec![&ty]);
        while let Some(part) = pending.pop() {
            parts.push(self.checked(row).show_type(&self.program.env, part));
            match (part, part.spine()) {
                (_, (Type::Con(types::LIST), elements)) if elements == [&Type::CHAR] => {}
                (_, (&Type::Con(id), inner)) if id == types::LIST || id == types::ARROW || types::is_tuple(id) => {
                    pending.extend(inner)
                }
                (Type::App(pair), _) => pending.extend([&pair.0, &pair.1]),
                _ => {}
            }
        }
        parts
    }
}

/// 0 for a value, and for a function one more than its highest argument.
pub(super) fn order(ty: &Type) -> usize {
    ty.arrows().0.into_iter().map(|argument| order(argument) + 1).max().unwrap_or(0)
}
