//! The numbers that a filter compares.

use std::hash::Hash;

use faultline_report::{Measure, Tally, TestKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Row, Table, same_definition, types};

/// A measure of a name or a type, for an expression that has none.
const ABSENT: f64 = -1.0;

impl Table<'_> {
    /// For each row.
    pub(super) fn measure(&self, measure: Measure) -> Vec<f64> {
        let each = |value: &dyn Fn(&Row) -> f64| self.rows.iter().map(value).collect();
        let of_type = |value: fn(&faultline_types::Type) -> usize| {
            each(&|row| self.ty(row).map_or(ABSENT, |ty| value(&ty) as f64))
        };
        match measure {
            Measure::Tests { failing, kind } => each(&|row| self.tests_of(row, failing, kind).into()),
            Measure::Evaluations { failing } => each(&|row| {
                self.counts(row, failing).map(|(_, count)| f64::from(count)).fold(0.0, |sum, count| sum + count)
            }),
            Measure::ShareOfParent => each(&|row| self.share_of_parent(row)),
            Measure::DistanceToLeaf => self.distances_to_leaves(),
            Measure::DistanceToFailure => self.distances_to_failures(),
            Measure::IsIdentifier => each(&|row| self.identifier(row).is_some().into()),
            Measure::IdentifierFailures => self.failures_by(|row| self.identifier(row)),
            Measure::TypeLength => each(&|row| self.type_text(row).map_or(0.0, |text| text.chars().count() as f64)),
            Measure::TypeArity => of_type(|ty| ty.arrows().0.len()),
            Measure::TypeOrder => of_type(types::order),
            Measure::TypeFailures => self.failures_by(|row| self.type_text(row)),
            Measure::TypePartFailures => self.type_part_failures(),
            Measure::Score(method) => {
                let total_failed = (0..self.tests.len()).filter(|&test| self.fails(test)).count() as u32;
                let total_passed = self.tests.len() as u32 - total_failed;
                each(&|row| {
                    let (failed, passed) = (self.failures(row), self.tests_of(row, false, None));
                    crate::score(method, Tally { failed, passed, total_failed, total_passed })
                })
            }
        }
    }

    fn counts(&self, row: &Row, failing: bool) -> impl Iterator<Item = (usize, u32)> {
        row.counts.iter().copied().filter(move |&(test, _)| self.fails(test) == failing)
    }

    fn tests_of(&self, row: &Row, failing: bool, kind: Option<TestKind>) -> u32 {
        self.counts(row, failing).filter(|&(test, _)| kind.is_none_or(|kind| self.kind(test) == kind)).count() as u32
    }

    fn failures(&self, row: &Row) -> u32 {
        self.tests_of(row, true, None)
    }

    /// Its count over its parent's, summed over the failing tests.
    fn share_of_parent(&self, row: &Row) -> f64 {
        let Some(parent) = row.parent.map(|parent| &self.rows[parent].counts) else { return 0.0 };
        let share = |(test, count): (usize, u32)| {
            let place = parent.binary_search_by_key(&test, |entry| entry.0).ok()?;
            Some(f64::from(count) / f64::from(parent[place].1))
        };
        self.counts(row, true).filter_map(share).fold(0.0, |sum, share| sum + share)
    }

    fn distances_to_leaves(&self) -> Vec<f64> {
        let mut distances = vec![0.0; self.rows.len()];
        self.rows.iter().filter_map(|row| row.parent).for_each(|parent| distances[parent] = f64::INFINITY);
        self.spread_upwards(&mut distances);
        distances
    }

    /// A definition joins its outermost expressions, and nothing joins two definitions.
    fn distances_to_failures(&self) -> Vec<f64> {
        let mut distances: Vec<_> =
            self.rows.iter().map(|row| if self.failures(row) > 0 { 0.0 } else { f64::INFINITY }).collect();
        self.spread_upwards(&mut distances);
        let mut start = 0;
        for rows in self.rows.chunk_by(|one, other| same_definition(self.element(one), self.element(other))) {
            let outermost = (start..).zip(rows).filter(|(_, row)| row.parent.is_none());
            let of_definition = outermost.fold(f64::INFINITY, |least, (index, _)| least.min(distances[index] + 1.0));
            for (index, row) in (start..).zip(rows) {
                distances[index] =
                    distances[index].min(row.parent.map_or(of_definition, |parent| distances[parent]) + 1.0);
            }
            start += rows.len();
        }
        distances
    }

    fn spread_upwards(&self, distances: &mut [f64]) {
        for (index, row) in self.rows.iter().enumerate().rev() {
            if let Some(parent) = row.parent {
                distances[parent] = distances[parent].min(distances[index] + 1.0);
            }
        }
    }

    /// The failing tests of all the rows that share a row's key, summed.
    fn failures_by<K: Eq + Hash>(&self, key: impl Fn(&Row) -> Option<K>) -> Vec<f64> {
        let keys: Vec<_> = self.rows.iter().map(key).collect();
        let mut totals = FxHashMap::<_, f64>::default();
        for (key, row) in keys.iter().zip(&self.rows) {
            *totals.entry(key).or_default() += f64::from(self.failures(row));
        }
        keys.iter().map(|key| if key.is_some() { totals[key] } else { ABSENT }).collect()
    }

    fn type_part_failures(&self) -> Vec<f64> {
        let parts: Vec<_> = self.rows.iter().map(|row| self.type_parts(row)).collect();
        let failing = self.rows.iter().zip(&parts).filter(|(row, _)| self.failures(row) > 0);
        let in_failures: FxHashSet<_> = failing.flat_map(|(_, parts)| parts).collect();
        let count = |parts: &Vec<String>| parts.iter().filter(|part| in_failures.contains(part)).count() as f64;
        parts.iter().map(|parts| if parts.is_empty() { ABSENT } else { count(parts) }).collect()
    }
}
