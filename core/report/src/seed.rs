//! A bug that can be put into a file.

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seed {
    /// The kind of edit, such as `Operator`.
    pub kind: String,
    /// The bytes of the file that `text` replaces.
    pub replaced: Range<usize>,
    pub text: String,
}

impl Seed {
    /// The smallest replacement that turns one text into the other.
    pub fn between(kind: String, old: &str, new: &str) -> Self {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs.take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum()
        }
        let start = shared(old.chars().zip(new.chars()));
        let end = shared(old[start..].chars().rev().zip(new[start..].chars().rev()));
        Self { kind, replaced: start..old.len() - end, text: new[start..new.len() - end].to_owned() }
    }

    pub fn apply(&self, old: &str) -> String {
        [&old[..self.replaced.start], &self.text, &old[self.replaced.end..]].concat()
    }

    /// The lines of the new text that are at fault. Where lines are gone, those are the ones on either side.
    pub fn lines(&self, old: &str) -> Vec<u32> {
        let new = self.apply(old);
        let code = |text: &'_ str| -> Vec<(u32, String)> {
            let lines = (1..).zip(text.lines().map(str::trim));
            lines.filter(|(_, line)| !line.is_empty()).map(|(number, line)| (number, line.to_owned())).collect()
        };
        let (old, new) = (code(old), code(&new));
        let differs = |(one, other): &(&(u32, String), &(u32, String))| one.1 != other.1;
        if old.len() == new.len() {
            return new.iter().zip(&old).filter(differs).map(|(line, _)| line.0).collect();
        }
        let start = new.iter().zip(&old).take_while(|pair| !differs(pair)).count();
        let end = new[start..].iter().rev().zip(old[start..].iter().rev()).take_while(|pair| !differs(pair)).count();
        let changed = match start..new.len() - end {
            gone if gone.is_empty() => start.saturating_sub(1)..new.len().min(start + 1),
            changed => changed,
        };
        new[changed].iter().map(|line| line.0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Seed;

    #[test]
    fn a_seed_knows_the_lines_that_it_spoils() {
        let old = "é\nb\n\nc\nd\n";
        let lines = |new| {
            let seed = Seed::between(String::new(), old, new);
            assert_eq!(seed.apply(old), new);
            seed.lines(old)
        };
        assert_eq!(lines("è\nb\n\nc\nd\n"), [1]);
        assert_eq!(lines("c\nb\n\né\nd\n"), [1, 4]);
        assert_eq!(lines("é\n\nc\nd\n"), [1, 3]);
        assert_eq!(lines("é\nb\n\nc\n"), [4]);
        assert_eq!(lines("é\nx\nd\n"), [2]);
    }
}
