//! Which crate may depend on which.

use std::process::Command;

use serde_json::Value;

/// Each crate, the crates of ours that it uses, and libraries that it must not know.
const LAYERS: [(&str, &[&str], &[&str]); 11] = [
    ("logic", &[], &["serde", "csv", "quick-xml", "ratatui", "tokio"]),
    ("backend", &["logic"], &["quick-xml", "ratatui", "axum", "tokio", "rusqlite"]),
    ("middleware", &["backend", "logic"], &["ratatui", "axum", "hyper", "tokio", "rusqlite"]),
    ("frontend", &["logic", "middleware"], &["quick-xml", "axum", "tokio", "rusqlite"]),
    ("test-cases", &["logic", "middleware"], &["ratatui", "axum", "tokio", "rusqlite"]),
    (
        "app",
        &["bots", "frontend", "join", "lobby", "logic", "middleware", "web"],
        &["csv", "quick-xml", "ratatui", "rusqlite"],
    ),
    ("lobby", &["backend", "logic", "middleware"], &["ratatui", "axum", "hyper", "tokio"]),
    ("web", &["frontend", "lobby", "logic", "middleware", "sheets"], &["rusqlite"]),
    ("join", &["backend", "frontend", "lobby", "logic", "middleware"], &["axum", "rusqlite"]),
    ("bots", &["backend", "frontend", "logic", "middleware", "sheets"], &["tokio", "rusqlite"]),
    ("sheets", &[], &["serde", "tokio"]),
];

#[test]
fn each_crate_depends_only_on_the_layers_below_it() {
    let args = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(args).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    assert_eq!(packages.len(), LAYERS.len());

    for (name, ours, forbidden) in LAYERS {
        let package = packages.iter().find(|package| package["name"] == name).unwrap();
        assert_eq!(package["features"], serde_json::json!({}), "{name} has a Cargo feature");
        let all =
            package["dependencies"].as_array().unwrap().iter().filter(|d| d["kind"].is_null());
        let by_path = all.clone().filter(|dependency| dependency["path"].is_string());
        assert_eq!(
            by_path.map(|d| d["name"].as_str().unwrap()).collect::<Vec<_>>(),
            ours,
            "{name}"
        );
        for dependency in all {
            assert!(
                !forbidden.contains(&dependency["name"].as_str().unwrap()),
                "{name}: {dependency}"
            );
        }
    }
}
