//! Reads a text that holds one test a line, typed or pasted.

/// Each test with its line number. Blank lines, comments, GHCi's prompts and its commands are dropped,
/// but for a `:type` that is the whole text.
pub fn split_tests(text: &str) -> Vec<(u32, String)> {
    let mut depth = 0;
    let numbered = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    numbered
        .filter_map(|(number, line)| {
            let test = without_prompt(after_block_comments(line.trim(), &mut depth));
            let is_command = test.strip_prefix(':').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
            let asks_type = matches!(test.split_once(' '), Some((":t" | ":type", _))) && !text.trim().contains('\n');
            (!test.is_empty() && !test.starts_with("--") && (asks_type || !is_command))
                .then(|| (number, test.to_owned()))
        })
        .collect()
}

/// Skips the comments that `line` starts with or starts inside. `depth` counts those still open.
fn after_block_comments<'a>(mut line: &'a str, depth: &mut u32) -> &'a str {
    while !line.is_empty() && (*depth > 0 || line.starts_with("{-")) {
        line = if let Some(rest) = line.strip_prefix("{-") {
            *depth += 1;
            rest
        } else if let Some(rest) = line.strip_prefix("-}") {
            *depth -= 1;
            rest.trim_start()
        } else {
            &line[line.ceil_char_boundary(1)..]
        };
    }
    line
}

/// `Red> x` could be a comparison, so a module's name counts as a prompt only in the forms that GHCi and Hugs print.
fn without_prompt(line: &str) -> &str {
    let Some((prompt, rest)) = line.split_once('>') else { return line };
    let is_module = |word: &str| {
        let name = word.strip_prefix('*').unwrap_or(word);
        name.starts_with(char::is_uppercase) && name.chars().all(|next| next.is_alphanumeric() || "._'".contains(next))
    };
    let is_prompt = match prompt.split(' ').next().unwrap_or_default() {
        "" => return rest.trim_start_matches('>').trim_start(),
        "ghci" | "GHCi" | "λ" => !prompt.trim_end().contains(' '),
        first => {
            (first.starts_with('*') || matches!(first, "Prelude" | "Main" | "Hugs")) && prompt.split(' ').all(is_module)
        }
    };
    if is_prompt { rest.trim_start() } else { line }
}

#[cfg(test)]
mod tests {
    use super::split_tests;

    fn texts(text: &str) -> Vec<String> {
        split_tests(text).into_iter().map(|(_, test)| test).collect()
    }

    #[test]
    fn tests_keep_their_line_numbers_among_blanks_and_comments() {
        let text = "\u{feff}a\r\n\r\n  -- b\r\n{- c\r\n é {- d -}\r\n-} e \r\nf {- g -}";
        assert_eq!(split_tests(text), [(1, "a".into()), (6, "e".into()), (7, "f {- g -}".into())]);
    }

    #[test]
    fn prompts_and_commands_are_dropped() {
        let text = "ghci> a > 1\n*Main> b\nPrelude Data.List> c\n*A.B *C>d\nλ> e\n>>> f\nghci> :load A\nghci>";
        assert_eq!(texts(text), ["a > 1", "b", "c", "d", "e", "f"]);
    }

    #[test]
    fn comparisons_are_not_prompts() {
        let tests = ["Red> Green", "Just A> Nothing", "f x > 1", "(\\x -> x) True", "Prelude.length xs> 1"];
        assert_eq!(texts(&tests.join("\n")), tests);
    }
}
