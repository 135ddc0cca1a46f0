//! Keeping what the engine makes up from giving a hidden test away.
//!
//! Invariant: the engine makes no input from a hidden test. This catches those that are like one by chance, and the
//! values that a fix takes from one.

use faultline_report::Source;

use crate::analysis::Analysis;

impl Analysis {
    /// Whether a hidden test holds this expression.
    pub fn is_secret(&self, expression: &str) -> bool {
        let squeezed = |text: &str| text.replace(' ', "");
        let expression = squeezed(expression);
        self.texts(true).any(|text| squeezed(text).contains(&expression))
    }

    /// Whether this code has a string, or a number of several digits, that only hidden tests have.
    pub fn quotes_hidden_value(&self, code: &str) -> bool {
        let strings = code.split('"').skip(1).step_by(2);
        let numbers = code.split(|character: char| !character.is_ascii_digit());
        let is_in = |value: &str, is_hidden| self.texts(is_hidden).any(|text| text.contains(value));
        strings.chain(numbers).any(|value| value.len() > 1 && is_in(value, true) && !is_in(value, false))
    }

    /// The job's files and test lines that are hidden, or those that are not.
    fn texts(&self, is_hidden: bool) -> impl Iterator<Item = &str> {
        let job = &self.submission.job;
        let files = job.files.iter().enumerate().map(|(place, file)| (Source::File(place), &file.text));
        let lines = job.tests.iter().enumerate().map(|(place, line)| (Source::TestLine(place), &line.text));
        files
            .chain(lines)
            .filter(move |(source, _)| job.hidden.contains(source) == is_hidden)
            .map(|(_, text)| &text[..])
    }
}

#[cfg(test)]
mod tests {
    use faultline_report::{Job, TestLine};

    use super::*;

    #[test]
    fn only_what_hidden_tests_alone_hold_is_secret() {
        let line = |text: &str| TestLine { text: text.into(), ..TestLine::default() };
        let tests = vec![line("f [1] == 42"), line("f [1, 2] == 42 + length \"key\" * 77")];
        let mut analysis = Analysis::default();
        analysis.submission.job = Job { tests, hidden: vec![Source::TestLine(1)], ..Job::default() };
        assert_eq!(["f [1,2]", "f [1]"].map(|input| analysis.is_secret(input)), [true, false]);
        let fixes = ["f _ = 77", "f _ = g \"key\"", "f _ = 42 + 2", "f _ = 99"];
        assert_eq!(fixes.map(|fix| analysis.quotes_hidden_value(fix)), [true, true, false, false]);
    }
}
