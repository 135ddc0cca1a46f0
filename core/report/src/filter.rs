//! The language of spectrum filters: comparisons of measures, and the codes that stand for some, under `&&`, `||` and `not`.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Method, TestKind, parse_decimal};

const NESTING_LIMIT: u32 = 50;

/// The default keeps everything.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Filter {
    /// Holds when the measure is below, at or above the number, as the three flags allow.
    Compare(Measure, [bool; 3], f64),
    Not(Box<Filter>),
    All(Vec<Filter>),
    Any(Vec<Filter>),
}

impl Default for Filter {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

/// A number that each expression of a spectrum has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// How many tests, of one kind or any, evaluate it.
    Tests {
        failing: bool,
        kind: Option<TestKind>,
    },
    Evaluations {
        failing: bool,
    },
    ShareOfParent,
    DistanceToLeaf,
    DistanceToFailure,
    IsIdentifier,
    IdentifierFailures,
    TypeLength,
    TypeArity,
    TypeOrder,
    TypeFailures,
    TypePartFailures,
    Score(Method),
}

const fn tests(failing: bool, kind: TestKind) -> Measure {
    Measure::Tests { failing, kind: Some(kind) }
}

/// The names that the filtering paper and TastySpectrum use. A formula's score is `r` and the formula's name.
pub const MEASURES: &[(&str, Measure)] = &[
    ("rTFail", Measure::Tests { failing: true, kind: None }),
    ("rTPass", Measure::Tests { failing: false, kind: None }),
    ("rUnitFail", tests(true, TestKind::Unit)),
    ("rUnitPass", tests(false, TestKind::Unit)),
    ("rPropFail", tests(true, TestKind::Property)),
    ("rPropPass", tests(false, TestKind::Property)),
    ("rGoldenFail", tests(true, TestKind::Golden)),
    ("rGoldenPass", tests(false, TestKind::Golden)),
    ("rTFailFreq", Measure::Evaluations { failing: true }),
    ("rTPassFreq", Measure::Evaluations { failing: false }),
    ("rTFailFreqDiffParent", Measure::ShareOfParent),
    ("rASTLeaf", Measure::DistanceToLeaf),
    ("rDistToFailure", Measure::DistanceToFailure),
    ("rIsIdentifier", Measure::IsIdentifier),
    ("rNumIdFails", Measure::IdentifierFailures),
    ("rTypeLength", Measure::TypeLength),
    ("rTypeArity", Measure::TypeArity),
    ("rTypeOrder", Measure::TypeOrder),
    ("rNumTypeFails", Measure::TypeFailures),
    ("rNumSubTypeFails", Measure::TypePartFailures),
];

/// Table II of the filtering paper: each code, its rule, and what it keeps.
pub const FILTER_CODES: &[(&str, &str, &str)] = &[
    ("LEAF", "rASTLeaf == 0", "Expressions without parts"),
    ("NLEAF", "rASTLeaf > 0", "Expressions with parts"),
    ("ID", "rIsIdentifier == 1", "Variables"),
    ("HO", "rTypeOrder >= 1", "Functions"),
    ("UN", "rTypeArity <= 1", "Values, and functions of one argument"),
    ("HA", "rTypeArity >= 3", "Functions of three or more arguments"),
    ("ST", "rTypeLength <= 5", "Short types"),
    ("LT", "rTypeLength >= 10", "Long types"),
    ("VLT", "rTypeLength >= 25", "Very long types"),
    ("VNF", "rDistToFailure <= 2", "Very near a failure"),
    ("NF", "rDistToFailure <= 4", "Near a failure"),
    ("IDFQ", "rNumIdFails >= 3", "Variables whose name is in many failures"),
    ("UID", "rNumIdFails == 1", "Variables whose name is in one failure"),
    ("UT", "rNumTypeFails == 1", "Types that are in one failure"),
    ("SID", "rNumTypeFails >= 2", "Types that are in several failures"),
    ("CID", "rNumTypeFails >= 5", "Types that are in many failures"),
    ("HFF", "rTFailFreq >= 10", "Evaluated often by failing tests"),
    ("HPF", "rTPassFreq >= 25", "Evaluated often by passing tests"),
    ("DFP", "rTFailFreqDiffParent >= 2", "Often evaluated with its parent by failing tests"),
    ("CSTF", "rNumSubTypeFails > 2", "Types with many parts that are in failures"),
    ("USTF", "rNumSubTypeFails <= 1", "Types with at most one part that is in a failure"),
    ("TF", "rTFail >= 1", "Reached by a failing test"),
    ("UNF", "rUnitFail >= 1", "Reached by a failing unit test"),
    ("PRF", "rPropFail >= 1", "Reached by a failing property"),
    ("GF", "rGoldenFail >= 1", "Reached by a failing golden test"),
];

/// Those with two characters come first.
const COMPARISONS: [(&str, [bool; 3]); 6] = [
    ("<=", [true, true, false]),
    (">=", [false, true, true]),
    ("==", [false, true, false]),
    ("/=", [true, false, true]),
    ("<", [true, false, false]),
    (">", [false, false, true]),
];

impl FromStr for Filter {
    /// Code in it stands between backticks.
    type Err = String;

    /// Names may be in any case. A blank text keeps everything.
    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let mut reader = Reader { rest: text, depth: 0 };
        let filter = reader.any()?;
        if reader.rest.trim().is_empty() { Ok(filter) } else { Err(reader.expected("`&&` or `||`")) }
    }
}

struct Reader<'a> {
    rest: &'a str,
    depth: u32,
}

impl<'a> Reader<'a> {
    fn any(&mut self) -> Result<Filter, String> {
        self.joined("||", |reader| reader.joined("&&", Self::operand).map(Filter::All)).map(Filter::Any)
    }

    fn joined(&mut self, mark: &str, part: fn(&mut Self) -> Result<Filter, String>) -> Result<Vec<Filter>, String> {
        let mut parts = vec![part(self)?];
        while self.eat(mark) {
            parts.push(part(self)?);
        }
        Ok(parts)
    }

    fn operand(&mut self) -> Result<Filter, String> {
        self.depth += 1;
        if self.depth > NESTING_LIMIT {
            return Err(format!("a filter may nest at most {NESTING_LIMIT} levels deep"));
        }
        let filter = match self.take(|next| next.is_ascii_alphanumeric()) {
            "" if self.eat("(") => {
                self.any().and_then(|inner| self.eat(")").then_some(inner).ok_or_else(|| self.expected("`)`")))
            }
            "" => Err(self.expected("a code such as `LEAF`, or a comparison such as `rTFail >= 1`")),
            word if word.eq_ignore_ascii_case("not") => self.operand().map(|inner| Filter::Not(inner.into())),
            word => match FILTER_CODES.iter().find(|code| code.0.eq_ignore_ascii_case(word)) {
                Some((_, rule, _)) => rule.parse(),
                None => self.comparison(word),
            },
        };
        self.depth -= 1;
        filter
    }

    fn comparison(&mut self, name: &str) -> Result<Filter, String> {
        let formula =
            || Method::named(name.strip_prefix(['r', 'R'])?).filter(|method| !method.tries_edits()).map(Measure::Score);
        let named = MEASURES.iter().find(|measure| measure.0.eq_ignore_ascii_case(name)).map(|measure| measure.1);
        let measure = named.or_else(formula).ok_or_else(|| {
            let (codes, rules) = (FILTER_CODES.iter().map(|code| code.0), MEASURES.iter().map(|measure| measure.0));
            format!("there is no rule `{name}`; the rules are {}", codes.chain(rules).collect::<Vec<_>>().join(", "))
        })?;
        let comparison = COMPARISONS.into_iter().find(|(mark, _)| self.eat(mark));
        let (_, accepts) = comparison.ok_or_else(|| self.expected("`==`, `/=`, `<`, `<=`, `>` or `>=`"))?;
        let error = self.expected("a number");
        let number =
            parse_decimal(self.take(|next| next.is_ascii_digit() || matches!(next, '.' | '-'))).ok_or(error)?;
        Ok(Filter::Compare(measure, accepts, number))
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.rest.trim_start().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let text = self.rest.trim_start();
        let taken;
        (taken, self.rest) = text.split_at(text.find(|next| !wanted(next)).unwrap_or(text.len()));
        taken
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.split_whitespace().next() {
            Some(found) => format!("expected {what}, but found `{found}`"),
            None => format!("expected {what} at the end"),
        }
    }
}
