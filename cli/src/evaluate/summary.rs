//! The figures of an evaluation, as JSON and as tables.

use serde::Serialize;

use super::estimate::Estimate;
use super::filters::FilterSearch;
use super::sample::{Sample, Stratum};
use super::search::Search;
use crate::json;
use crate::terminal::count;

const FILTERS_SHOWN: usize = 10;

#[derive(Serialize)]
pub struct Summary<'a> {
    version: u32,
    lines: usize,
    strata: &'a [Stratum],
    methods: Vec<Figures<'a>>,
    cases: Vec<CaseRanks<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filters: Option<FilterSearch>,
}

#[derive(Serialize)]
struct Figures<'a> {
    name: &'a str,
    top1: Estimate,
    top3: Estimate,
    top5: Estimate,
    mean_rank: Estimate,
    exam_best: Estimate,
    exam_worst: Estimate,
    expense: Estimate,
    lil: Estimate,
    /// For each method: how often this one succeeds where that one does not.
    more_useful_than: Vec<Estimate>,
}

#[derive(Serialize)]
struct CaseRanks<'a> {
    name: &'a str,
    fault_lines: &'a [u32],
    /// For each method.
    ranks: Vec<f64>,
}

impl<'a> Summary<'a> {
    /// `searches` has, for each case, one for each of `names`.
    pub fn new(sample: &'a Sample, names: &[&'a str], searches: &[Vec<Search>], lines: usize) -> Self {
        let figures = |(index, &name): (usize, &&'a str)| {
            let estimate = |value: &dyn Fn(Search) -> f64| {
                Estimate::of(&sample.strata, searches.iter().map(|case| value(case[index])))
            };
            let [top1, top3, top5] = [1, 3, 5].map(|read| estimate(&|search| search.chance_within(read)));
            let [exam_best, exam_worst] = [0, 1].map(|order| estimate(&|search| search.exam()[order]));
            // Both programmers have the same luck with ties, so a method is never more useful than itself.
            let lead = |other: usize| {
                let leads =
                    searches.iter().map(|case| case[index].chance_within(lines) - case[other].chance_within(lines));
                Estimate::of(&sample.strata, leads.map(|lead| lead.max(0.0)))
            };
            let (mean_rank, expense) = (estimate(&Search::mean_rank), estimate(&Search::expense));
            let (lil, more_useful_than) =
                (estimate(&|search| search.information_loss), (0..names.len()).map(lead).collect());
            Figures { name, top1, top3, top5, mean_rank, exam_best, exam_worst, expense, lil, more_useful_than }
        };
        let cases = sample.cases.iter().zip(searches).map(|(case, searches)| CaseRanks {
            name: &case.name,
            fault_lines: &case.fault_lines,
            ranks: searches.iter().map(|search| search.mean_rank()).collect(),
        });
        let methods = names.iter().enumerate().map(figures).collect();
        Self { version: json::VERSION, lines, strata: &sample.strata, methods, cases: cases.collect(), filters: None }
    }

    pub fn text(&self) -> String {
        let mut parts = vec![format!("{}. Margins of error are at 95% confidence.\n", count(self.cases.len(), "case"))];
        parts.extend(self.draws());
        parts.extend([self.figures(), self.head_to_head()]);
        parts.extend(self.filters.as_ref().map(|search| self.best_filters(search)));
        parts.join("\n")
    }

    fn draws(&self) -> Option<String> {
        let row = |stratum: &Stratum| {
            let counts = stratum.draws.map(|draws| [draws.edits, draws.tried, draws.unnoticed, stratum.cases])?;
            Some(row(&stratum.kind, counts.map(|count| count.to_string())))
        };
        let rows = self.strata.iter().map(row).collect::<Option<_>>()?;
        Some(table(&["Kind of edit", "Edits", "Tried", "Missed by the tests", "Cases"], rows))
    }

    fn figures(&self) -> String {
        let rows = self.methods.iter().map(|it| {
            let shares = [it.top1, it.top3, it.top5, it.exam_best, it.exam_worst, it.expense].map(percent);
            row(it.name, shares.into_iter().chain([it.mean_rank, it.lil].map(|figure| figure.text(1.0, 2))))
        });
        let heads =
            ["Method", "Top-1 %", "Top-3 %", "Top-5 %", "EXAM best %", "EXAM worst %", "Expense %", "Mean rank", "LIL"];
        table(&heads, rows.collect())
    }

    fn head_to_head(&self) -> String {
        let heads: Vec<_> = [""].into_iter().chain(self.methods.iter().map(|method| method.name)).collect();
        let rows = self.methods.iter().map(|it| row(it.name, it.more_useful_than.iter().copied().map(percent)));
        let lines = count(self.lines, "line");
        format!("% of cases in which the row's method finds a fault within {lines} and the column's does not:\n")
            + &table(&heads, rows.collect())
    }

    fn best_filters(&self, search: &FilterSearch) -> String {
        let shown =
            search.results.iter().enumerate().filter(|(place, tried)| *place < FILTERS_SHOWN || tried.codes.is_empty());
        let rows = shown.map(|(_, tried)| {
            let name = if tried.codes.is_empty() { "No filter".into() } else { tried.codes.join(" && ") };
            row(&name, [percent(tried.success), tried.mean_rank.text(1.0, 2)])
        });
        format!("The best filters for {}. They were chosen on these cases, so try them on others:\n", search.method)
            + &table(&["Filter", &format!("Top-{} %", self.lines), "Mean rank"], rows.collect())
    }
}

fn percent(share: Estimate) -> String {
    share.text(100.0, 1)
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [name.to_owned()].into_iter().chain(cells).collect()
}

/// The first column is set to the left, and the others to the right.
fn table(heads: &[&str], mut rows: Vec<Vec<String>>) -> String {
    rows.insert(0, heads.iter().map(|head| head.to_string()).collect());
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..heads.len()).map(width).collect();
    let cell = |(column, (text, width)): (usize, (&String, &usize))| match column {
        0 => format!("{text:<width$}"),
        _ => format!("  {text:>width$}"),
    };
    rows.iter().map(|row| row.iter().zip(&widths).enumerate().map(cell).collect::<String>() + "\n").collect()
}
