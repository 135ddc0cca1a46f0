//! Grouping a sequence of operators by their fixities (Report 10.6), for expressions and patterns alike.

use faultline_syntax::ast::{Associativity, Fixity};
use faultline_syntax::{Diagnostic, Name, Span};

use crate::context::Context;

pub struct Operator<Op> {
    /// Absent for a prefix minus.
    pub meaning: Option<Op>,
    pub name: Name,
    pub span: Span,
    pub fixity: Fixity,
}

pub enum Token<T, Op> {
    Operand(T),
    Operator(Operator<Op>),
}

/// One step of the sequence in postfix order.
pub enum Step<T, Op> {
    Operand(T),
    Apply(Op),
    Negate(Span),
}

impl<Op> Operator<Op> {
    pub fn minus(span: Span) -> Self {
        Self {
            meaning: None,
            name: "-".into(),
            span,
            fixity: Fixity { associativity: Associativity::Left, precedence: 6 },
        }
    }

    fn into_step<T>(self) -> Step<T, Op> {
        self.meaning.map_or(Step::Negate(self.span), Step::Apply)
    }
}

/// Whether the left of two operators gets the operand between them, or `None` if neither does.
pub fn left_wins(left: Fixity, right: Fixity) -> Option<bool> {
    if left.precedence != right.precedence {
        return Some(left.precedence > right.precedence);
    }
    let same = left.associativity == right.associativity && left.associativity != Associativity::None;
    same.then_some(left.associativity == Associativity::Left)
}

pub fn postfix<T, Op>(cx: &mut Context, tokens: Vec<Token<T, Op>>) -> Vec<Step<T, Op>> {
    let mut steps = Vec::with_capacity(tokens.len());
    let mut waiting: Vec<Operator<Op>> = Vec::new();
    for token in tokens {
        let next = match token {
            Token::Operand(operand) => {
                steps.push(Step::Operand(operand));
                continue;
            }
            Token::Operator(next) => next,
        };
        if next.meaning.is_none() {
            if let Some(before) = waiting.last().filter(|before| before.fixity.precedence >= 6) {
                let message = format!("a minus sign cannot follow `{}` without brackets", before.name);
                cx.report(Diagnostic::error("fixity", next.span, message).help("write a negative number as `(-1)`"));
            }
        } else {
            while let Some(before) = waiting.last() {
                let wins = left_wins(before.fixity, next.fixity).unwrap_or_else(|| {
                    cx.report(clash(before, &next));
                    true
                });
                if !wins {
                    break;
                }
                steps.extend(waiting.pop().map(Operator::into_step));
            }
        }
        waiting.push(next);
    }
    steps.extend(waiting.into_iter().rev().map(Operator::into_step));
    steps
}

fn clash<Op>(left: &Operator<Op>, right: &Operator<Op>) -> Diagnostic {
    let message = format!("`{}` and `{}` cannot be chained without brackets", left.name, right.name);
    let error = Diagnostic::error("fixity", right.span, message).label(left.span, "binds just as tightly");
    if left.fixity.precedence == 4 {
        error.help("join two comparisons with `&&`, as in `a < b && b < c`")
    } else {
        error
    }
}
