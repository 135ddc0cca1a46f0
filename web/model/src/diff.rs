//! How one text becomes another, line by line.
//!
//! Invariant: every line that differs is listed, so what is previewed is all that is applied.

use crate::rows::Marked;

/// How many unchanged lines are shown on each side of a change.
const CONTEXT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Kept,
    Removed,
    Added,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    pub kind: Kind,
    /// In the old text, or in the new one if it is added.
    pub number: usize,
    pub text: Marked,
}

pub fn diff(old: &str, new: &str) -> Vec<Line> {
    let [old, new]: [Vec<_>; 2] = [old, new].map(|text| text.lines().collect());
    let (mut lines, mut from, mut to) = (Vec::new(), 0, 0);
    while from < old.len() || to < new.len() {
        if old.get(from) == new.get(to) {
            lines.push(Line { kind: Kind::Kept, number: from + 1, text: Marked::against(old[from], None) });
            (from, to) = (from + 1, to + 1);
            continue;
        }
        let (removed, added) = changed(&old[from..], &new[to..]);
        for (kind, first, ours, theirs) in [(Kind::Removed, from, removed, added), (Kind::Added, to, added, removed)] {
            for (place, text) in ours.iter().enumerate() {
                let partner = theirs.get(place).copied().filter(|_| ours.len() == theirs.len());
                lines.push(Line { kind, number: first + place + 1, text: Marked::against(text, partner) });
            }
        }
        (from, to) = (from + removed.len(), to + added.len());
    }
    let is_changed: Vec<_> = lines.iter().map(|line| line.kind != Kind::Kept).collect();
    let mut is_near = (0..).map(|place: usize| {
        is_changed[place.saturating_sub(CONTEXT)..is_changed.len().min(place + CONTEXT + 1)].contains(&true)
    });
    lines.retain(|_| is_near.next() == Some(true));
    lines
}

/// The fewest lines from the start of each after which the two agree on a line.
fn changed<'a>(old: &'a [&'a str], new: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let mut lengths = (1..old.len() + new.len()).flat_map(|sum| (0..=sum).map(move |removed| (removed, sum - removed)));
    let agree = lengths.find(|&(removed, added)| old.get(removed).is_some_and(|line| new.get(added) == Some(line)));
    agree.map_or((old, new), |(removed, added)| (&old[..removed], &new[..added]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(old: &str, new: &str) -> Vec<String> {
        let show =
            |line: Line| format!("{}{} {}", [" ", "-", "+"][line.kind as usize], line.number, line.text.0.join("|"));
        diff(old, new).into_iter().map(show).collect()
    }

    #[test]
    fn distant_changes_each_get_their_context() {
        assert_eq!(
            shown("a < b\n2\n3\n4\n5\n6\n7\n", "a > b\n2\n3\n4\n5\n6\nnew\n7\n"),
            ["-1 a |<| b", "+1 a |>| b", " 2 2||", " 3 3||", " 5 5||", " 6 6||", "+7 new||", " 7 7||"]
        );
    }

    #[test]
    fn changes_at_the_end_are_listed() {
        assert_eq!(shown("a", "a\nb"), [" 1 a||", "+2 b||"]);
        assert_eq!(shown("a\nb", ""), ["-1 a||", "-2 b||"]);
    }
}
