//! The manual stays true: what it names exists, and its samples play.

use std::path::{Path, PathBuf};

use crate::folder::Folder;

const CRATES: [&str; 11] = [
    "app",
    "app/extras/bots",
    "app/extras/join",
    "app/extras/lobby",
    "app/extras/sheets",
    "app/extras/web",
    "backend",
    "frontend",
    "logic",
    "middleware",
    "test-cases",
];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match path.is_dir() && !path.ends_with("node_modules") {
        true => files(&path, extension),
        false => Vec::from_iter(path.extension().is_some_and(|e| e == extension).then_some(path)),
    });
    found.collect()
}

fn in_backticks(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('`').skip(1).step_by(2))
}

#[test]
fn every_link_leads_to_a_page_and_a_heading_on_it() {
    let readmes = CRATES.iter().chain(&["."]).map(|name| root().join(name).join("README.md"));
    for page in files(&root().join("docs"), "md")
        .into_iter()
        .chain(readmes)
        .chain([root().join("CHANGELOG.md")])
    {
        let text = read(&page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = |line: &str| {
                let words = line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
                line.starts_with('#')
                    && words.replace(|c: char| !c.is_alphanumeric() && c != '-', "") == anchor
            };
            let leads =
                target.exists() && (anchor.is_empty() || read(&target).lines().any(has_anchor));
            assert!(leads, "{}: {link}", page.display());
        }
    }
}

#[test]
fn every_file_that_a_crates_readme_names_is_there() {
    for folder in CRATES.map(|name| root().join(name)) {
        let text = read(&folder.join("README.md"));
        let paths: Vec<&str> =
            in_backticks(&text).filter(|word| word.starts_with("src/")).collect();
        assert!(
            !paths.is_empty() && paths.iter().all(|path| folder.join(path).exists()),
            "{paths:?}"
        );
    }
}

#[test]
fn every_test_that_the_requirements_name_is_there() {
    let sources: String = CRATES
        .iter()
        .flat_map(|name| files(&root().join(name), "rs"))
        .map(|path| read(&path))
        .collect();
    let text = read(&root().join("docs/requirements.md"));
    let is_a_name = |word: &&str| {
        word.contains('_') && word.chars().all(|c| c.is_ascii_lowercase() || c == '_')
    };
    let names: Vec<&str> = in_backticks(&text).filter(is_a_name).collect();
    assert!(names.len() > 30);
    for name in names {
        assert!(sources.contains(&format!("fn {name}(")), "{name}");
    }
}

#[test]
fn the_readmes_game_and_the_samples_play() {
    let (folder, readme) = (Folder::new(), read(&root().join("README.md")));
    let moves = readme.lines().find_map(|line| line.strip_prefix("echo ")?.split('|').next());
    assert!(folder.run("play", moves.unwrap()).stdout.ends_with("Game is over! X wins.\n"));

    for (command, name, columns) in [
        ("play --setup", "setup-with-keys.txt", 6),
        ("play --setup", "setup-size-and-names.txt", 4),
        ("resume", "game.xml", 3),
    ] {
        folder.write("sample", read(&root().join("docs/samples").join(name)));
        assert_eq!(folder.run(&format!("{command} sample"), "1 1 q").code, 0, "{name}");
        let game = &folder.games("game.xml")[0];
        assert_eq!(
            (&game["x"]["name"], &game["columns"]),
            (&"Ann".into(), &columns.into()),
            "{name}"
        );
    }
}

#[test]
fn every_function_on_the_walk_of_one_move_is_there() {
    let design = read(&root().join("docs/design.md"));
    let walk: Vec<_> = in_backticks(&design).filter_map(|word| word.split_once(".rs::")).collect();
    assert!(walk.len() >= 10, "{walk:?}");
    for (file, function) in walk {
        let source = read(&root().join(format!("{file}.rs")));
        assert!(source.contains(&format!("fn {function}(")), "{file}.rs::{function}");
    }
}
