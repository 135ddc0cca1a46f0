//! The expressions that a definition already holds, as parts for edits elsewhere in it.
//!
//! What a correction needs, its author has often written nearby.

use faultline_syntax::Span;
use faultline_types::Type;
use faultline_types::hir::{self, BindingId, ExprId, ExprKind, LocalId};

use crate::Editor;
use crate::parts::Part;

const LONGEST: usize = 60;
/// The most that are kept for one definition, and that one spot is offered.
const MOST: usize = 400;
const NEAREST: usize = 24;
const PIECE: f32 = 1.1;
/// For every ten characters.
const LENGTH: f32 = 0.15;

#[derive(Debug)]
pub struct Piece {
    pub expr: ExprId,
    pub span: Span,
    pub ty: Type,
}

/// An expression and those inside it, which come just before it in the arena.
pub fn inside(hir: &hir::Module, whole: ExprId) -> impl Iterator<Item = ExprId> {
    let span = hir.exprs[whole].span;
    let earlier = (0..=whole.into_raw().into_u32()).rev().map(|index| ExprId::from_raw(index.into()));
    earlier.take_while(move |id| span.contains(hir.exprs[*id].span))
}

/// The mentions in an expression of variables that are bound outside it.
pub fn free(hir: &hir::Module, whole: ExprId) -> impl Iterator<Item = (ExprId, LocalId)> {
    let span = hir.exprs[whole].span;
    inside(hir, whole).filter_map(move |id| match hir.exprs[id].kind {
        ExprKind::Local(local) if !span.contains(hir.locals[local].span) => Some((id, local)),
        _ => None,
    })
}

/// Whether an expression is made of others, and can be moved as it is written.
pub fn is_compound(hir: &hir::Module, code: &str, id: ExprId) -> bool {
    let expr = &hir.exprs[id];
    let text = &code[expr.span.range()];
    let is_leaf = matches!(
        expr.kind,
        ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Con(_) | ExprKind::Literal(_) | ExprKind::Paren(_)
    );
    expr.counted && !is_leaf && text.len() <= LONGEST && !text.contains('\n')
}

/// Some source, in brackets unless it has its own.
pub fn enclosed(hir: &hir::Module, id: ExprId, text: &str) -> String {
    let is_closed = match hir.exprs[id].kind {
        ExprKind::App(function, _) => hir.exprs[function].span == hir.exprs[id].span,
        ExprKind::List(_) | ExprKind::Tuple(_) | ExprKind::Comprehension(..) | ExprKind::Paren(_) => true,
        _ => false,
    };
    if is_closed && text.starts_with(['(', '[']) { text.into() } else { format!("({text})") }
}

impl Editor<'_> {
    pub(crate) fn pieces(&self, definition: BindingId) -> Vec<Piece> {
        let whole = self.hir.bindings[definition].span;
        let compounds = self.pool.compounds_in(whole).take(MOST);
        compounds.map(|expr| Piece { expr, span: self.span(expr), ty: self.type_of(expr) }).collect()
    }

    /// Whether every variable of an expression is in a scope.
    pub(crate) fn fits_in(&self, id: ExprId, scope: &[Part]) -> bool {
        let mut locals = free(self.hir, id).map(|(_, local)| &self.hir.locals[local]);
        locals.all(|local| local.global.is_some() || scope.iter().any(|part| part.text == local.name))
    }

    /// The pieces that could be written at a place, the nearest first.
    pub(crate) fn near<'p>(&self, pieces: &'p [Piece], here: Span, scope: &[Part]) -> Vec<&'p Piece> {
        let mut near: Vec<_> =
            pieces.iter().filter(|piece| here.start == here.end || !piece.span.contains(here)).collect();
        near.sort_by_key(|piece| piece.span.start.abs_diff(here.start));
        near.into_iter().filter(|piece| self.fits_in(piece.expr, scope)).take(NEAREST).collect()
    }

    pub(crate) fn as_part(&self, piece: &Piece) -> Part {
        let text = self.slice(piece.span);
        Part::new(enclosed(self.hir, piece.expr, text), piece.ty.clone(), PIECE + LENGTH * text.len() as f32 / 10.0)
    }
}
