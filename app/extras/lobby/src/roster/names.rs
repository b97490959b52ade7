//! When two names are the same, how names are searched, and what a newcomer gets instead of a
//! taken one.

use backend::Name;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::{GeneralSecurityProfile, MixedScript};

/// Up to here, the letters that are not ASCII are the real ones of Europe's languages.
const LAST_EUROPEAN_LETTER: char = '\u{17F}';

/// The two forms by which a name is known. Names that share neither are never the same.
///
/// One form would not do: Cyrillic В looks like B and is the capital of в, which does not look like b.
pub(crate) fn forms(name: &str) -> [String; 2] {
    let shown = visible(name);
    [without_case(&without_lookalikes(&shown)), without_lookalikes(&without_case(&shown))]
}

/// Whether two names are one. Letters that look alike make one name only across scripts, or if
/// Unicode advises against one of them. Within a script, readers tell them apart: 士 is not 土.
pub(crate) fn are_same(one: &str, other: &str) -> bool {
    let other_forms = forms(other);
    if !forms(one).iter().any(|form| other_forms.contains(form)) {
        return false;
    }
    let [one, other] =
        [one, other].map(|name| Vec::from_iter(without_case(&visible(name)).chars()));
    let mut differing = String::new();
    for at in 0..one.len().max(other.len()) {
        if one.get(at) != other.get(at) {
            differing.extend(one.get(at).into_iter().chain(other.get(at)));
        }
    }
    let is_everyday_letter = |c: char| c.is_alphabetic() && c.identifier_allowed();
    differing.is_empty()
        || !(differing.chars().all(is_everyday_letter) && differing.is_single_script())
}

/// Nobody may pass for the computer.
pub(crate) fn is_computers(name: &Name) -> bool {
    are_same(name.as_str(), "computer")
}

/// Whether someone who types `typed` may mean the player called `name`: that very name, or one
/// that was made from it because it was taken.
pub(crate) fn may_mean(typed: &str, name: &Name) -> bool {
    let mut stems = std::iter::successors(Some(name.as_str()), |stem| stem.strip_suffix('1'));
    stems.any(|stem| are_same(stem, typed))
}

/// The form in which names are searched and sorted: with no letter case, accents or apostrophes,
/// and a space for each hyphen.
pub(crate) fn search_form(text: &str) -> String {
    let lower = without_case(&visible(text));
    // Unicode writes ø and ł as a plain letter with a stroke only in its data on lookalikes.
    let plain = |c: char| {
        if c <= LAST_EUROPEAN_LETTER || !c.is_alphabetic() || c == 'ʼ' {
            lookalike(c)
        } else {
            c.into()
        }
    };
    let spelt = lower.nfd().map(plain).collect::<String>().replace('-', " ");
    spelt.chars().filter(|&c| !is_combining_mark(c) && !"'`".contains(c)).collect()
}

/// The words of a name's search form, in the order of the alphabet.
pub(crate) fn sorted_words(form: &str) -> Vec<&str> {
    let mut words =
        Vec::from_iter(form.split([' ', ',', '.', '_']).filter(|word| !word.is_empty()));
    words.sort_unstable();
    words
}

/// With nothing invisible, single spaces, and one way to spell each accent.
fn visible(text: &str) -> String {
    // The blank Braille pattern is a visible character to Unicode, and to nobody else.
    let shown =
        text.chars().filter(|&c| !is_invisible(c)).map(|c| if c == '\u{2800}' { ' ' } else { c });
    let words = shown.nfkd().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    // The Arabic tatweel only stretches a word, and Romanian's comma is often typed as a cedilla.
    let mut plain = words.replace('\u{640}', "");
    for letter in ['s', 'S', 't', 'T'] {
        plain = plain.replace(&format!("{letter}\u{327}"), &format!("{letter}\u{326}"));
    }
    plain
}

/// Unicode's `Default_Ignorable_Code_Point`. It includes the ranges kept for future characters.
fn is_invisible(c: char) -> bool {
    matches!(u32::from(c),
        0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F
        | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF
        | 0xFFA0 | 0xFFF0..=0xFFF8 | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}

/// Going through upper case makes ß meet ss, and ς meet σ. Turkish ı is a letter of its own,
/// and İ is the capital of i.
fn without_case(text: &str) -> String {
    let parts = text
        .split('ı')
        .map(|part| part.to_uppercase().chars().flat_map(char::to_lowercase).collect::<String>());
    parts.collect::<Vec<_>>().join("ı").replace("i\u{307}", "i")
}

fn without_lookalikes(text: &str) -> String {
    let is_real =
        |c: char| is_combining_mark(c) || (c <= LAST_EUROPEAN_LETTER && c.is_alphabetic());
    text.chars().map(|c| if is_real(c) { c.into() } else { lookalike(c) }).collect()
}

/// What Unicode says that a character can be taken for. ASCII stays as it is, or Bern would be Bem.
fn lookalike(c: char) -> String {
    if c.is_ascii() {
        return c.into();
    }
    let skeleton: String = unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).collect();
    // Unicode files every upright stroke under l.
    if skeleton == "l" && c.is_uppercase() { "I".into() } else { skeleton }
}

/// `asked`, with `1` appended until it is free. Once there is no room for another, the name is cut
/// to take a number, counted from `fresh` so that the first is almost always free.
pub(crate) fn first_free(asked: &Name, fresh: u64, is_taken: impl Fn(&Name) -> bool) -> Name {
    let with_ones = (0..).map_while(|ones| format!("{asked}{}", "1".repeat(ones)).parse().ok());
    let numbered = (fresh..).filter_map(|number| {
        let number = number.to_string();
        let stem: String = asked.as_str().chars().take(Name::LONGEST - number.len()).collect();
        (stem + &number).parse().ok()
    });
    with_ones
        .chain(numbered)
        .find(|name| !is_taken(name))
        .expect("there are more numbers than players")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_the_same_are_the_same() {
        for other in [
            "ANN",
            "Ann\u{3164}",
            "Ann\u{2800}",
            "A\u{34F}nn",
            "\u{410}nn",
            "\u{430}nn",
            "Ａｎｎ",
            "𝐀nn",
        ] {
            assert!(are_same("Ann", other), "{other:?}");
        }
        for (one, other) in [
            ("Bob", "Вob"),
            ("Вова", "вова"),
            ("Ian", "Іan"),
            ("O'Brien", "O’Brien"),
            ("Zoë", "Zoe\u{308}"),
            ("Strauß", "STRAUSS"),
            ("İpek", "ipek"),
            ("Ștefan", "Ştefan"),
            ("Ioniță", "Ioniţă"),
            ("محمد", "محـمد"),
            ("דן", "דl"),
            ("\u{430}a", "a\u{430}"),
        ] {
            assert!(are_same(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn a_real_letter_or_accent_makes_another_name() {
        for (one, other) in [
            ("José", "Jose"),
            ("Bern", "Bem"),
            ("Al", "AI"),
            ("Ann1", "Annl"),
            ("Søren", "Soren"),
            ("Yıldız", "Yildiz"),
            ("Sæther", "Saether"),
            ("李雷", "李磊"),
            ("Анна", "Anna"),
            ("แดง", "แตง"),
            ("士", "土"),
            ("דן", "דו"),
        ] {
            assert!(!are_same(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn a_search_forgives_accents_and_apostrophes() {
        let found = ["José", "Zoë", "O’Brien", "O'Brien", "Élodie", "Łukasz Sørensen", "Вова"]
            .map(search_form);
        assert_eq!(found, ["jose", "zoe", "obrien", "obrien", "elodie", "lukasz sorensen", "вова"]);
    }

    #[test]
    fn a_search_takes_a_hyphen_for_a_space() {
        assert_eq!(["Anne-Marie", "Anne–Marie", "anne marie"].map(search_form), ["anne marie"; 3]);
    }

    #[test]
    fn a_name_may_mean_one_that_was_made_from_it() {
        let means = |name: &str| may_mean("sam", &name.parse().unwrap());
        assert_eq!(["Sam", "Sam11", "Sam2", "Samuel"].map(means), [true, true, false, false]);
    }
}
