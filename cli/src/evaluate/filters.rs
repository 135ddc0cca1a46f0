//! Looks for the best filters as the filtering paper does: every code, then pairs of the best nine, then triples of the
//! best seven.

use anyhow::{Error, Result};
use faultline_report::{FILTER_CODES, Filter, Method};
use serde::Serialize;

use super::estimate::Estimate;
use super::sample::Sample;
use super::search::Search;
use super::tested;
use crate::parallel;

/// How many codes go on to each size of combination.
const ROUNDS: [(usize, usize); 2] = [(9, 2), (7, 3)];

#[derive(Serialize)]
pub struct FilterSearch {
    pub method: &'static str,
    /// Best first, and the shorter of equals first. The one without codes is no filter.
    pub results: Vec<Tried>,
}

#[derive(Serialize)]
pub struct Tried {
    pub codes: Vec<&'static str>,
    pub success: Estimate,
    pub mean_rank: Estimate,
}

pub fn search(sample: &Sample, method: Method, lines: usize) -> Result<FilterSearch> {
    let singles = FILTER_CODES.iter().map(|code| vec![code.0]);
    let mut results = round(sample, method, lines, std::iter::once(Vec::new()).chain(singles).collect())?;
    let mut latest = 0;
    for (count, size) in ROUNDS {
        let mut best = Vec::new();
        for &code in results[latest..].iter().flat_map(|tried| &tried.codes) {
            if best.len() < count && !best.contains(&code) {
                best.push(code);
            }
        }
        latest = results.len();
        results.extend(round(sample, method, lines, combinations(&best, size))?);
    }
    sort(&mut results);
    Ok(FilterSearch { method: method.name(), results })
}

fn round(sample: &Sample, method: Method, lines: usize, candidates: Vec<Vec<&'static str>>) -> Result<Vec<Tried>> {
    let filters = candidates.iter().map(|codes| codes.join(" && ").parse().map_err(Error::msg));
    let filters: Vec<Filter> = filters.collect::<Result<_>>()?;
    let searches = parallel::map(&sample.cases, None, |case| {
        let (mut engine, _) = tested(case)?;
        Ok(filters
            .iter()
            .map(|filter| Search::new(case, &engine.rerank(method, filter).unwrap_or_default().ranking))
            .collect())
    })?;
    let searches: Vec<Vec<_>> = searches.into_iter().collect::<Result<_>>()?;
    let tried = |(index, codes)| {
        let estimate = |value: &dyn Fn(Search) -> f64| {
            Estimate::of(&sample.strata, searches.iter().map(|case| value(case[index])))
        };
        Tried {
            codes,
            success: estimate(&|search| search.chance_within(lines)),
            mean_rank: estimate(&Search::mean_rank),
        }
    };
    let mut results: Vec<_> = candidates.into_iter().enumerate().map(tried).collect();
    sort(&mut results);
    Ok(results)
}

fn sort(results: &mut [Tried]) {
    results.sort_by(|one, other| {
        other.success.mean.total_cmp(&one.success.mean).then(one.mean_rank.mean.total_cmp(&other.mean_rank.mean))
    });
}

fn combinations(codes: &[&'static str], size: usize) -> Vec<Vec<&'static str>> {
    let members = |set: u32| (0..codes.len()).filter(|index| set >> index & 1 == 1).map(|index| codes[index]).collect();
    (0..1u32 << codes.len()).filter(|set| set.count_ones() as usize == size).map(members).collect()
}
