//! Copies of an expression with one token changed. A case that was left out is often much like one that was not.

use faultline_types::hir::ExprId;

use crate::pieces::inside;
use crate::splice::splice;
use crate::terms::{Term, Terms};
use crate::{Editor, Kind};

/// What a copy costs when its one change is as likely as a plain slip.
const ECHO: f32 = 1.5;
const PLAIN_SLIP: f32 = 2.0;
const DEAREST_SLIP: f32 = 2.9;
const MOST_FOR_A_TOKEN: usize = 4;
const LONGEST: usize = 70;

impl Editor<'_> {
    pub(crate) fn echoes(&self, terms: &Terms, id: ExprId) -> Vec<Term> {
        let (whole, mut echoes) = (self.span(id), Vec::new());
        if whole.range().len() > LONGEST || self.slice(whole).contains('\n') {
            return echoes;
        }
        for token in inside(self.hir, id).filter(|token| *token != id && self.span(*token) != whole) {
            let mut rivals = self.rivals(terms, token);
            rivals.retain(|rival| rival.cost <= DEAREST_SLIP);
            rivals.sort_by(|one, other| one.cost.total_cmp(&other.cost));
            for rival in rivals.into_iter().take(MOST_FOR_A_TOKEN) {
                let is_negative = rival.kind == Kind::Constant && rival.text.starts_with('-');
                let text = if is_negative { format!("({})", rival.text) } else { rival.text };
                let text = splice(self.code, whole, vec![(self.span(token), text)]);
                echoes.push(Term { text, cost: (ECHO + rival.cost - PLAIN_SLIP).max(0.5), is_borrowed: true });
            }
        }
        echoes
    }
}
