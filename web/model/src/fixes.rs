//! What a search for fixes found, ready to show.
//!
//! Invariant: only a complete fix is called a fix, and nothing here quotes a hidden test.

use faultline_report::{Fix, Question, Repair, Standing};

use crate::analysis::Analysis;
use crate::wording::count;

/// The graph draws so many of the programs that pass the same number of tests.
const MOST_ALIKE: usize = 3;

pub struct Offer<'a> {
    pub repair: &'a Repair,
    /// Best first.
    pub candidates: Vec<Candidate<'a>>,
    pub question: Option<&'a Question>,
}

pub struct Candidate<'a> {
    pub source: &'a str,
    /// What to call it, a sentence on how far to trust it, and the class that colours them.
    pub name: &'static str,
    pub trust: String,
    pub class: &'static str,
    /// Nothing if it comes from an explanation and not from the search.
    pub found: Option<&'a Fix>,
}

impl<'a> Offer<'a> {
    /// Nothing if no test fails.
    pub fn new(analysis: &'a Analysis) -> Option<Self> {
        let repair = analysis.report.repair.as_ref()?;
        let mut candidates: Vec<_> = repair.fixes.iter().map(|fix| Candidate::found(analysis, fix)).collect();
        if candidates.is_empty() {
            candidates
                .extend(analysis.report.explanations.iter().flat_map(|it| &it.fix).map(|it| Candidate::explained(it)));
        }
        candidates.retain(|candidate| !analysis.quotes_hidden_value(candidate.source));
        // Its values are those of all the fixes.
        let can_ask = |it: &&Question| candidates.len() == repair.fixes.len() && !analysis.is_secret(&it.input);
        Some(Self { repair, question: repair.question.as_ref().filter(can_ask), candidates })
    }
}

impl<'a> Candidate<'a> {
    fn found(analysis: &Analysis, fix: &'a Fix) -> Self {
        let (name, trust) = match &fix.standing {
            Standing::Complete => {
                ("A fix", "Every test passes with it. It can still be wrong where no test looks.".into())
            }
            Standing::Doubtful(reason) => {
                let is_secret = reason.split('`').nth(1).is_some_and(|input| analysis.is_secret(input));
                let reason = if is_secret { "It differs from the reference." } else { reason };
                ("A guess", format!("No test fails with it, but it may be wrong. {reason}"))
            }
            Standing::Partial => {
                let left = count(fix.failing.len(), "test");
                ("A partial fix", format!("More tests pass with it, but {left} would still fail."))
            }
        };
        let class = if fix.standing == Standing::Complete { "finding pass" } else { "finding warn" };
        Self { source: &fix.source, name, trust, class, found: Some(fix) }
    }

    fn explained(source: &'a str) -> Self {
        let trust = "It follows from the explanation, and more tests pass with it. Others may still fail.".into();
        Self { source, name: "A guess", trust, class: "finding warn", found: None }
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
    const ROW: usize = 36;
    let mut counts = repair.programs.clone();
    counts.sort_by_cached_key(|&passing| passing as usize);
    counts.dedup();
    // The fix's own programs come first, so they are drawn however many others there are.
    let path: Vec<_> = fix.steps.iter().map(|&step| repair.removals[step].to).collect();
    let programs = path.iter().copied().chain((0..repair.programs.len()).filter(|program| !path.contains(program)));
    // Each column starts below those to its right, so that a long step passes above the programs between its ends.
    let (mut rows, mut centres) = (0, vec![None; repair.programs.len()]);
    for (column, &passing) in counts.iter().enumerate().rev() {
        for program in programs.clone().filter(|&program| repair.programs[program] == passing).take(MOST_ALIKE) {
            centres[program] = Some((column * COLUMN + ROW / 2, if program == 0 { 0 } else { rows * ROW } + ROW / 2));
            rows += usize::from(program != 0);
        }
    }
    let (width, height) = (counts.len().saturating_sub(1) * COLUMN + ROW, rows.max(1) * ROW);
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
