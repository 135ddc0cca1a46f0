//! One programmer's search of one ranking: from the top, through ties in a random order, and then the unranked lines.

use faultline_report::Suspect;

use super::cases::Case;

/// Scores closer than this are a tie.
const TIE: f64 = 1e-9;
/// What LIL gives a line in place of no suspicion at all.
const EPSILON: f64 = 1e-6;

#[derive(Clone, Copy)]
pub struct Search {
    /// The lines that come before the first tie that holds a fault.
    above: usize,
    /// That tie's lines, and how many of them are faulty.
    tied: usize,
    faulty: usize,
    /// All the lines that could be read.
    lines: usize,
    pub information_loss: f64,
}

impl Search {
    pub fn new(case: &Case, ranking: &[Suspect]) -> Self {
        let mut lines = vec![(false, f64::NEG_INFINITY); case.job.files[0].text.lines().count()];
        case.fault_lines.iter().for_each(|&line| lines[line as usize - 1].0 = true);
        for suspect in ranking {
            match suspect.at.file {
                0 => lines[suspect.at.line as usize - 1].1 = suspect.score,
                _ => lines.push((false, suspect.score)),
            }
        }
        Self::of_scores(&lines)
    }

    /// Each line, with whether it is faulty.
    fn of_scores(lines: &[(bool, f64)]) -> Self {
        let best = lines.iter().filter(|line| line.0).fold(f64::NEG_INFINITY, |best, line| best.max(line.1));
        let tie = || lines.iter().filter(|line| line.1 == best || (line.1 - best).abs() < TIE);
        Self {
            above: lines.iter().filter(|line| line.1 > best && line.1 - best >= TIE).count(),
            tied: tie().count(),
            faulty: tie().filter(|line| line.0).count(),
            lines: lines.len(),
            information_loss: information_loss(lines),
        }
    }

    /// The chance that a fault is among the first lines read.
    pub fn chance_within(self, read: usize) -> f64 {
        let misses = (0..read.saturating_sub(self.above).min(self.tied))
            .map(|before| (self.tied - self.faulty).saturating_sub(before) as f64 / (self.tied - before) as f64);
        1.0 - misses.product::<f64>()
    }

    pub fn mean_rank(self) -> f64 {
        self.above as f64 + (self.tied + 1) as f64 / (self.faulty + 1) as f64
    }

    /// The share of the lines that is read, with ties in the best and in the worst order.
    pub fn exam(self) -> [f64; 2] {
        [1, self.tied - self.faulty + 1].map(|read| (self.above + read) as f64 / self.lines as f64)
    }

    /// The share that is expected to stay unread.
    pub fn expense(self) -> f64 {
        1.0 - self.mean_rank() / self.lines as f64
    }
}

/// LIL: the Kullback-Leibler divergence of the scores, scaled to run from 0 to 1, from a ranking that knows the faults.
fn information_loss(lines: &[(bool, f64)]) -> f64 {
    let scores = || lines.iter().map(|line| line.1).filter(|score| score.is_finite());
    let (lowest, highest) = (scores().fold(0.0, f64::min), scores().fold(0.0, f64::max));
    let distribution = |weight: &dyn Fn(&(bool, f64)) -> f64| {
        let weights: Vec<_> = lines.iter().map(|line| weight(line).max(EPSILON)).collect();
        let total: f64 = weights.iter().sum();
        weights.into_iter().map(move |weight| weight / total)
    };
    let (ideal, given) =
        (distribution(&|line| line.0.into()), distribution(&|line| (line.1 - lowest) / (highest - lowest)));
    ideal.zip(given).map(|(ideal, given)| ideal * (ideal / given).ln()).sum()
}

#[cfg(test)]
mod tests {
    use super::Search;

    #[test]
    fn the_example_of_the_haskellfl_paper_has_its_exam_scores() {
        let search = Search::of_scores(&[(false, 0.5), (true, 0.8), (false, 0.8), (false, 0.3)]);
        assert_eq!((search.exam(), search.mean_rank(), search.expense()), ([0.25, 0.5], 1.5, 0.625));
        assert_eq!([0, 1, 2, 9].map(|read| search.chance_within(read)), [0.0, 0.5, 1.0, 1.0]);
        assert!((search.information_loss - 3f64.ln()).abs() < 1e-3);
    }

    #[test]
    fn unranked_lines_are_one_last_tie() {
        let unranked = f64::NEG_INFINITY;
        let search = Search::of_scores(&[
            (false, -1.0),
            (true, unranked),
            (true, unranked),
            (false, unranked),
            (false, unranked),
        ]);
        assert_eq!((search.exam(), search.chance_within(1), search.chance_within(2)), ([0.4, 0.8], 0.0, 0.5));
        assert!(search.information_loss.is_finite());
    }
}
