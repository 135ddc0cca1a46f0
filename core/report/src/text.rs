//! Small conversions that the page, the command line and the engine share.

/// Reads `2`, `0.5` or `-1.25`. The standard parser would add its tables to the page's download.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let (sign, unsigned) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [whole, fraction].concat();
    let value: u64 = digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())??;
    Some(sign * value as f64 / 10u64.checked_pow(fraction.len() as u32)? as f64)
}

/// Whether a spreadsheet would take a cell that starts so for a formula.
pub fn starts_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])
}

/// Puts `'` before what a spreadsheet would take for a formula. Where the list separator is `;` or a tab, a cell can start
/// after one of those too.
pub fn text_cell(text: &str) -> String {
    let parts = text.split_inclusive([';', '\t', '\r', '\n']);
    parts.flat_map(|part| [if starts_formula(part) { "'" } else { "" }, part]).collect()
}

#[cfg(test)]
mod tests {
    use super::parse_decimal;

    #[test]
    fn decimals_are_read_as_the_standard_parser_reads_them() {
        for text in ["0", "2", "0.1", "2.675", "-1.25", ".5", "1000000"] {
            assert_eq!(parse_decimal(text), text.parse().ok());
        }
        assert_eq!(["", "-", ".", "1.2.3", "+1", "1,5", "NaN"].map(parse_decimal), [None; 7]);
    }
}
