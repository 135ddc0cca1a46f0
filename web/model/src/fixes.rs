//! What a search for fixes found, ready to show.
//!
//! Invariant: only a complete fix is called a fix, and nothing here quotes a hidden test.

use faultline_report::{Fix, Question, Repair, Standing};

use crate::analysis::Analysis;
use crate::wording::count;

pub struct Offer<'a> {
    /// Best first.
    pub fixes: Vec<&'a Fix>,
    pub question: Option<&'a Question>,
}

impl<'a> Offer<'a> {
    pub fn new(analysis: &Analysis, repair: &'a Repair) -> Self {
        let fixes: Vec<_> = repair.fixes.iter().filter(|fix| !analysis.quotes_hidden_value(&fix.source)).collect();
        // Its values are those of all the fixes.
        let can_ask = |question: &&Question| fixes.len() == repair.fixes.len() && !analysis.is_secret(&question.input);
        Self { question: repair.question.as_ref().filter(can_ask), fixes }
    }
}

/// What to call a fix, a sentence on how far to trust it, and the class that colours them.
pub fn standing(analysis: &Analysis, fix: &Fix) -> (&'static str, String, &'static str) {
    match &fix.standing {
        Standing::Complete => {
            ("A fix", "Every test passes with it. It can still be wrong where no test looks.".into(), "finding pass")
        }
        Standing::Doubtful(reason) => {
            let is_secret = reason.split('`').nth(1).is_some_and(|input| analysis.is_secret(input));
            let reason = if is_secret { "It differs from the reference." } else { reason };
            ("A guess", format!("No test fails with it, but it may be wrong. {reason}"), "finding warn")
        }
        Standing::Partial => {
            let left = count(fix.failing.len(), "test");
            ("A partial fix", format!("More tests pass with it, but {left} would still fail."), "finding warn")
        }
    }
}

/// The distinct values that the fixes give for the question's input.
pub fn choices(question: &Question) -> Vec<&str> {
    let mut choices = Vec::new();
    for value in question.values.iter().flatten() {
        if !choices.contains(&value.as_str()) {
            choices.push(value.as_str());
        }
    }
    choices
}

/// Density, depth and multiplicity, a sentence each.
pub fn measures(repair: &Repair, fix: &Fix) -> [String; 3] {
    let sizes: Vec<_> = fix.steps.iter().map(|&step| repair.removals[step].changes.len().to_string()).collect();
    [
        format!("Density {}: at so many lines, one step makes the program more correct.", repair.density),
        match repair.depth {
            Some(depth) => format!("Depth {depth}: the fewest steps found that make every test pass."),
            None => "Depth unknown: no steps were found that make every test pass.".into(),
        },
        format!("Multiplicity {}: how many places each step of this fix changes.", sizes.join(", then ")),
    ]
}

/// The graph of more-correct programs as SVG, with the fix's path marked. Programs that pass more are further right.
/// Only numbers and fixed words go into it, never a user's text.
pub fn graph(repair: &Repair, fix: &Fix) -> String {
    const COLUMN: usize = 110;
    const ROW: usize = 40;
    const MOST_ROWS: usize = 6;
    let mut counts = repair.programs.clone();
    counts.sort_by_cached_key(|&passing| passing as usize);
    counts.dedup();
    // The fix's own programs come first, so they are drawn however many others there are.
    let path = std::iter::once(0).chain(fix.steps.iter().map(|&step| repair.removals[step].to));
    let (mut rows, mut centres) = (vec![0; counts.len()], vec![None; repair.programs.len()]);
    for program in path.chain(0..repair.programs.len()) {
        let column = counts.partition_point(|&other| other < repair.programs[program]);
        if centres[program].is_none() && rows[column] < MOST_ROWS {
            centres[program] = Some((column * COLUMN + ROW / 2, rows[column] * ROW + ROW / 2));
            rows[column] += 1;
        }
    }
    let (width, height) = (counts.len().saturating_sub(1) * COLUMN + ROW, rows.iter().max().unwrap_or(&0) * ROW);
    let label = format!("{} and {}", count(centres.len(), "program"), count(repair.removals.len(), "step"));
    let mut svg = format!(r#"<svg role="img" aria-label="A graph of {label}" width="{width}" height="{height}">"#);
    for (step, removal) in repair.removals.iter().enumerate() {
        if let (Some((x1, y1)), Some((x2, y2))) = (centres[removal.from], centres[removal.to]) {
            let class = if fix.steps.contains(&step) { "taken" } else { "" };
            svg += &format!(r#"<line class="{class}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>"#);
        }
    }
    for (centre, passing) in centres.iter().zip(&repair.programs) {
        if let Some((x, y)) = centre {
            svg += &format!(r#"<circle cx="{x}" cy="{y}" r="16"/><text x="{x}" y="{y}">{passing}</text>"#);
        }
    }
    svg + "</svg>"
}
