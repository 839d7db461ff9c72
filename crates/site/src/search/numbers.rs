//! Numbers that are written in groups of three digits. `search.js` joins them in the same way.

/// What may stand between two groups.
pub(super) const GROUP_SIGNS: &str = " \u{a0}\u{2007}\u{2009}\u{202f},.'\u{2019}";
pub(super) const MOST_GROUPS: usize = 6;

/// Gives the digits of each run of groups. Runs within a run count too, as «9 127 872» may be two cells of a table.
pub(super) fn joined_numbers(text: &str, mut take: impl FnMut(&str)) {
    let (mut groups, mut rest) = (Vec::<&str>::new(), text);
    while let Some(start) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
        let (before, from_digits) = rest.split_at(start);
        let (digits, after) =
            from_digits.split_at(from_digits.bytes().take_while(u8::is_ascii_digit).count());
        rest = after;
        let is_in_word = before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
        let is_group = digits.len() <= 3 && !is_in_word;
        let is_joined = before.parse::<char>().is_ok_and(|sign| GROUP_SIGNS.contains(sign));
        if !(is_group && is_joined && digits.len() == 3) {
            groups.clear();
        }
        if is_group {
            groups.push(digits);
        }
        for count in 2..=groups.len().min(MOST_GROUPS) {
            take(&groups[groups.len() - count..].concat());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_groups_of_three_are_joined() {
        for (text, expected) in [
            ("всего 255\u{a0}168.", "255168"),
            ("255,168 or 5\u{202f}478", "255168 5478"),
            ("9 127 872", "9127 127872 9127872"),
            ("100, 200; 1 20 3000 400 B2 500 6-700", ""),
        ] {
            let mut found: Vec<String> = Vec::new();
            joined_numbers(text, |digits| found.push(digits.to_owned()));
            assert_eq!(found.join(" "), expected, "{text}");
        }
    }
}
