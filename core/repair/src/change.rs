//! Where two texts differ.

use faultline_program::Text;
use faultline_report::Change;
use faultline_syntax::Span;

/// What lies between the common start and end of two texts: in the old one, and in the new.
pub fn difference(old: &str, new: &str) -> (Span, Span) {
    let common = |pairs: &mut dyn Iterator<Item = (char, char)>| {
        pairs.take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum::<usize>()
    };
    let start = common(&mut old.chars().zip(new.chars()));
    let end = common(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    (Span::new(start, old.len() - end), Span::new(start, new.len() - end))
}

/// The difference, widened so that it splits no name, number or operator.
pub fn change(old: &Text, new: &str) -> Change {
    let (was, is) = difference(&old.content, new);
    let is_in_word = |c: char| !c.is_whitespace() && !"()[],".contains(c);
    let (before, after) = (&new[..is.start as usize], &new[is.end as usize..]);
    let [left, right] = [
        before.len() - before.trim_end_matches(is_in_word).len(),
        after.len() - after.trim_start_matches(is_in_word).len(),
    ];
    let [was, is] = [was, is].map(|span| Span::new(span.start as usize - left, span.end as usize + right));
    Change { region: old.region(was), old: old.slice(was).into(), new: new[is.range()].into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_holds_whole_words() {
        let found = change(&Text::new("", "f é = é < 10\n"), "f é = é <= 10\n");
        assert_eq!((found.old.as_str(), found.new.as_str(), found.region.column), ("<", "<=", 9));
    }
}
