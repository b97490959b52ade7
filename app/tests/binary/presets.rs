//! The terminal and the browser offer the same boards and levels.

use std::path::Path;

use frontend::presets;

/// The numbers in the array that a script of the lobby's page declares under this name.
fn numbers_in(script: &str, name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("extras/web/browser/assets/lobby");
    let source = std::fs::read_to_string(folder.join(script)).unwrap();
    let (_, rest) = source.split_once(&format!("const {name} = [")).unwrap();
    let (array, _) = rest.split_once("];").unwrap();
    array
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse::<u8>().ok())
        .collect()
}

#[test]
fn the_browser_offers_the_terminals_boards() {
    let boards = presets::boards().map(|rules| [rules.rows(), rules.columns(), rules.win()]);
    assert_eq!(numbers_in("presets.js", "PRESETS"), boards.concat());
}

#[test]
fn the_browser_offers_the_terminals_levels() {
    for (rules, name) in presets::boards().into_iter().zip(["ON_3X3", "ALL", "ALL"]) {
        let levels: Vec<u8> =
            presets::levels_on(rules).iter().map(|level| level.number()).collect();
        assert_eq!(numbers_in("levels.js", name), levels);
    }
}
