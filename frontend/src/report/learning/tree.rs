//! `analyze --tree`: as text, for Graphviz, and as JSON.

use std::io::{self, Write};

use logic::{Branch, Cell, Game, Mark, Tree, Value};
use serde::Serialize;

use super::analysis::heading;
use super::analysis_json::pair;
use crate::words;

/// The tree as indented lines, and then what each algorithm visits.
pub fn tree(game: &Game, tree: &Tree, mut out: impl Write) -> io::Result<()> {
    let max = Mark::after(game.moves().len());
    let min = max.opponent();
    writeln!(
        out,
        "{} {max} is MAX and {min} is MIN: 1 is a win for {max}, 0 a draw, -1 a win for {min}.",
        heading(game)
    )?;
    writeln!(
        out,
        "Each node has its move as row,column, its value, and the window (α, β) that it was"
    )?;
    writeln!(out, "searched with. ≤ and ≥ mark a value that alpha-beta only needed a bound on.\n")?;
    writeln!(out, "start  {}", summary(&tree.root))?;
    branches(&tree.root, max, max, "", &mut out)?;
    let (all, visited) = (words::thousands(tree.minimax_nodes), words::thousands(tree.root.nodes));
    writeln!(out, "\nThe position is a {} for {max}.", value(tree))?;
    writeln!(out, "Plain minimax visits {all} nodes, and alpha-beta {visited}.")
}

fn branches(
    node: &Branch,
    mover: Mark,
    max: Mark,
    indent: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    for (child, place) in node.children.iter().zip(1..) {
        let is_last = place == node.children.len() && node.cut.is_empty();
        let (joint, below) = if is_last { ("└─", "   ") } else { ("├─", "│  ") };
        let cell = child.cell.map(words::short_cell).unwrap_or_default();
        writeln!(out, "{indent}{joint} {mover} {cell}  {}", summary(child))?;
        branches(child, mover.opponent(), max, &format!("{indent}{below}"), out)?;
    }
    if !node.cut.is_empty() {
        writeln!(out, "{indent}└─ cut: {mover} {}", cells(&node.cut))?;
        writeln!(out, "{indent}   {}", why_cut(node, mover, max))?;
    }
    Ok(())
}

/// The tree for Graphviz's `dot`, with a small board at each node.
pub fn tree_as_dot(game: &Game, tree: &Tree, mut out: impl Write) -> io::Result<()> {
    let (all, visited) = (words::thousands(tree.minimax_nodes), words::thousands(tree.root.nodes));
    let max = Mark::after(game.moves().len());
    writeln!(out, "digraph tree {{")?;
    writeln!(
        out,
        r#"  graph [ordering=out, fontname="sans-serif", label="{max} is MAX. Minimax visits {all} nodes, alpha-beta {visited}."];"#
    )?;
    writeln!(out, r#"  node [shape=plaintext, fontname="sans-serif", fontsize=11];"#)?;
    dot_node(&tree.root, "n", game, max, &mut out)?;
    writeln!(out, "}}")
}

fn dot_node(
    node: &Branch,
    name: &str,
    game: &Game,
    max: Mark,
    out: &mut impl Write,
) -> io::Result<()> {
    let (rules, mover) = (game.rules(), Mark::after(game.moves().len()));
    let square = |cell: Cell| {
        let colour = if node.cell == Some(cell) { "gold" } else { "white" };
        let mark = game.mark_at(cell).map_or(" ", Mark::as_str);
        format!(r#"<td width="20" height="20" bgcolor="{colour}">{mark}</td>"#)
    };
    let row = |row| {
        format!(
            "<tr>{}</tr>",
            (0..rules.columns()).map(|column| square(Cell::new(row, column))).collect::<String>()
        )
    };
    let board: String = (0..rules.rows()).map(row).collect();
    let caption = format!(
        r#"<tr><td border="0" colspan="{}"><b>{}</b><br/>{}</td></tr>"#,
        rules.columns(),
        score(node),
        window(node)
    );
    writeln!(
        out,
        r#"  {name} [label=<<table border="0" cellborder="1" cellspacing="0">{board}{caption}</table>>];"#
    )?;
    for (place, child) in node.children.iter().enumerate() {
        let (mut after, child_name) = (game.clone(), format!("{name}_{place}"));
        if let Some(cell) = child.cell {
            after.play(cell).map_err(io::Error::other)?;
        }
        writeln!(out, "  {name} -> {child_name};")?;
        dot_node(child, &child_name, &after, max, out)?;
    }
    if !node.cut.is_empty() {
        let why = why_cut(node, mover, max).replace(", ", "\\n").replace(": ", "\\n");
        writeln!(
            out,
            r#"  {name}_cut [label="cut: {}\n{why}", fontcolor=firebrick];"#,
            cells(&node.cut)
        )?;
        writeln!(out, "  {name} -> {name}_cut [style=dashed, color=firebrick];")?;
    }
    Ok(())
}

#[derive(Serialize)]
struct TreeJson {
    value: String,
    minimax_nodes: u64,
    alpha_beta_nodes: u64,
    to_move: Option<&'static str>,
    root: BranchJson,
}

#[derive(Serialize)]
struct BranchJson {
    cell: Option<[u8; 2]>,
    score: i8,
    bound: &'static str,
    alpha: Option<i8>,
    beta: Option<i8>,
    nodes: u64,
    children: Vec<BranchJson>,
    cut: Vec<[u8; 2]>,
}

/// The tree as one line of JSON.
pub fn tree_as_json(game: &Game, tree: &Tree, mut out: impl Write) -> io::Result<()> {
    let json = TreeJson {
        value: value(tree).to_string(),
        minimax_nodes: tree.minimax_nodes,
        alpha_beta_nodes: tree.root.nodes,
        to_move: game.to_move().map(Mark::as_str),
        root: branch_json(&tree.root),
    };
    serde_json::to_writer(&mut out, &json)?;
    out.write_all(b"\n")
}

fn branch_json(node: &Branch) -> BranchJson {
    BranchJson {
        cell: node.cell.map(pair),
        score: node.score,
        bound: bound(node, ["exact", "at_most", "at_least"]),
        alpha: node.alpha,
        beta: node.beta,
        nodes: node.nodes,
        children: node.children.iter().map(branch_json).collect(),
        cut: node.cut.iter().copied().map(pair).collect(),
    }
}

fn value(tree: &Tree) -> Value {
    match tree.root.score {
        0 => Value::Draw,
        1.. => Value::Win,
        _ => Value::Loss,
    }
}

fn bound(node: &Branch, [exact, at_most, at_least]: [&'static str; 3]) -> &'static str {
    match (node.is_at_most(), node.is_at_least()) {
        (true, _) => at_most,
        (_, true) => at_least,
        _ => exact,
    }
}

fn summary(node: &Branch) -> String {
    let nodes = if node.nodes == 1 {
        "the game is over".into()
    } else {
        format!("{} nodes", words::thousands(node.nodes))
    };
    format!("{}  {}  {nodes}", score(node), window(node))
}

fn score(node: &Branch) -> String {
    format!("{} {}", bound(node, ["=", "≤", "≥"]), node.score)
}

fn window(node: &Branch) -> String {
    let edge = |edge: Option<i8>, endless: &str| edge.map_or(endless.to_owned(), |n| n.to_string());
    format!("({}, {})", edge(node.alpha, "-∞"), edge(node.beta, "∞"))
}

fn cells(cells: &[Cell]) -> String {
    cells.iter().copied().map(words::short_cell).collect::<Vec<_>>().join(" ")
}

/// A cut comes only where the window has the edge that the score has reached.
fn why_cut(node: &Branch, mover: Mark, max: Mark) -> String {
    let (score, other) = (node.score, mover.opponent());
    if mover == max {
        format!(
            "α ≥ β: {mover} gets {score} here, and {other} can hold it to {} elsewhere",
            node.beta.unwrap_or(score)
        )
    } else {
        format!(
            "α ≥ β: {mover} holds it to {score} here, and {other} has {} elsewhere",
            node.alpha.unwrap_or(score)
        )
    }
}
