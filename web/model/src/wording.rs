//! Small pieces of English.

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A number to two places, rounded as a person would: 0.625 is 0.63.
pub fn decimal(number: f64) -> String {
    let hundredths = (number.abs() * 100.0).round() as u64;
    format!("{}{}.{:02}", if number < 0.0 { "-" } else { "" }, hundredths / 100, hundredths % 100)
}

/// As `decimal`, without zeros at the end.
pub fn short_decimal(number: f64) -> String {
    decimal(number).trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_on_paper() {
        assert_eq!([0.625, 1.0, -0.5].map(decimal), ["0.63", "1.00", "-0.50"]);
        assert_eq!([10.0, 2.5, 0.0].map(short_decimal), ["10", "2.5", "0"]);
    }
}
