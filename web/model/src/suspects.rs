//! Suspects, ready to list.
//!
//! Invariant: words come before the score, a tie is called a tie, and nothing is called certain.

use faultline_exercise::Help;
use faultline_report::{Line, Method, Region, Suspect, Tally};

use crate::analysis::Analysis;
use crate::wording::decimal;

#[derive(Clone, Debug, PartialEq)]
pub struct SuspectRow {
    pub at: Line,
    pub place: String,
    pub standing: String,
    /// The expression, or its whole line where help stops at lines.
    pub region: Region,
    /// Its line in three parts, of which the middle one is the expression.
    pub excerpt: [String; 3],
    pub score: String,
    pub heat: &'static str,
}

impl SuspectRow {
    pub fn new(analysis: &Analysis, ranking: &[Suspect], suspect: &Suspect, help: Help) -> Self {
        let line = suspect.at.line;
        let whole_line = Region { line, column: 1, end_line: line + 1, end_column: 1 };
        let region = if help >= Help::Expression { suspect.expression } else { whole_line };
        let is_tied = ranking.iter().filter(|other| other.rank == suspect.rank).count() > 1;
        let standing = match (suspect.rank, is_tied) {
            (1, false) => "most suspicious".to_owned(),
            (1, true) => "tied for most suspicious".to_owned(),
            (rank, false) => ordinal(rank),
            (rank, true) => format!("tied for {}", ordinal(rank)),
        };
        Self {
            at: suspect.at,
            place: analysis.place(suspect.at),
            standing,
            region,
            excerpt: in_context(analysis, suspect.at, (help >= Help::Expression).then_some(region)),
            score: score(suspect),
            heat: heat(ranking, suspect),
        }
    }
}

fn in_context(analysis: &Analysis, Line { file, line }: Line, expression: Option<Region>) -> [String; 3] {
    /// So that the expression itself is in view in a narrow list.
    const LONGEST_LEAD: usize = 16;
    let text: Vec<char> = analysis.line_text(file, line).chars().take(400).collect();
    let offset = |column: u32| text.len().min((column as usize).saturating_sub(1));
    let start = expression.map_or(0, |region| offset(region.column));
    let end =
        expression.map_or(0, |it| if it.end_line == line { offset(it.end_column).max(start) } else { text.len() });
    let indentation = text.iter().take_while(|character| character.is_whitespace()).count();
    let starts_word = |&offset: &usize| offset <= indentation || text[offset - 1] == ' ';
    let lead = indentation.max((start.saturating_sub(LONGEST_LEAD)..start).find(starts_word).unwrap_or(start));
    let part = |from: usize, to: usize| text[from.min(to)..to].iter().collect::<String>();
    let cut = if lead > indentation { "… " } else { "" };
    [format!("{cut}{}", part(lead, start)), part(start, end), part(end.max(indentation), text.len())]
}

/// The class that shades a suspect. It goes by the best score, since formulas differ in their range.
pub fn heat(ranking: &[Suspect], suspect: &Suspect) -> &'static str {
    let best = ranking.first().map_or(0.0, |first| first.score);
    match suspect.score {
        _ if suspect.rank == 1 => "heat-3",
        score if score <= 0.0 || score < best / 50.0 => "",
        score if score >= best * 0.7 => "heat-2",
        _ => "heat-1",
    }
}

/// A score that is not zero is never shown as zero.
pub fn score(suspect: &Suspect) -> String {
    if suspect.score > 0.0 && suspect.score < 0.005 { "<0.01".into() } else { decimal(suspect.score) }
}

fn ordinal(number: u32) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// A method's formula as a numerator and a denominator: in letters, and then with the numbers filled in.
/// A method that needs more than the tally has none.
pub fn formula(method: Method, tally: Tally) -> Option<[[String; 2]; 2]> {
    let Tally { failed, passed, total_failed, total_passed } = tally;
    let letters = [('f', failed), ('p', passed), ('F', total_failed), ('P', total_passed)];
    let filled = |text: &str| {
        letters.iter().fold(text.to_owned(), |text, (letter, number)| text.replace(*letter, &number.to_string()))
    };
    (!method.tries_edits()).then(|| [method.formula().map(str::to_owned), method.formula().map(filled)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_filled_in() {
        let tally = Tally { failed: 1, passed: 2, total_failed: 1, total_passed: 5 };
        assert_eq!(formula(Method::Ochiai, tally).unwrap(), [["f", "√(F × (f + p))"], ["1", "√(1 × (1 + 2))"]]);
        assert_eq!(formula(Method::Tarantula, tally).unwrap()[1], ["1/1", "1/1 + 2/5"]);
    }

    #[test]
    fn ordinals() {
        assert_eq!([2, 11, 21, 113].map(ordinal), ["2nd", "11th", "21st", "113th"]);
    }
}
