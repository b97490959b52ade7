//! When two names are the same, and what a newcomer gets instead of a taken one.

use backend::Name;
use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: no letter case, no invisible marks, single spaces, and
/// one way to spell each accent.
pub(super) fn fold(text: &str) -> String {
    let shown: String = text.nfkc().filter(|&c| !is_invisible(c)).collect();
    let spaced = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    // Going through upper case makes ß meet ss, and ς meet σ.
    spaced.to_uppercase().chars().flat_map(char::to_lowercase).collect()
}

/// The soft hyphen, zero-width spaces and joiners, and variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// `asked`, with `1` appended until it is free. Once there is no room for another, the name is cut
/// to take a number, counted from `fresh` so that the first is almost always free.
pub(super) fn first_free(asked: &Name, fresh: u64, is_taken: impl Fn(&str) -> bool) -> Name {
    let with_ones = (0..).map_while(|ones| format!("{asked}{}", "1".repeat(ones)).parse().ok());
    let numbered = (fresh..).filter_map(|number| {
        let number = number.to_string();
        let stem: String = asked.as_str().chars().take(Name::LONGEST - number.len()).collect();
        (stem + &number).parse().ok()
    });
    let is_free = |name: &Name| !is_taken(&fold(name.as_str()));
    with_ones.chain(numbered).find(is_free).expect("there are more numbers than players")
}
