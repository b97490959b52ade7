//! Keeps the README's picture true: it is a real screen, drawn as SVG.

use std::fmt::Write;
use std::path::Path;

use crate::folder::Folder;
use crate::terminal::Terminal;

const PAPER: &str = "#16181d";
const CELL: (u16, u16) = (10, 20);

fn ink(cell: &vt100::Cell) -> &'static str {
    match cell.fgcolor() {
        vt100::Color::Idx(1) => "#f2777a",
        vt100::Color::Idx(28) => "#008700",
        vt100::Color::Idx(5) => "#e383d6",
        vt100::Color::Idx(32) => "#0087d7",
        _ if cell.dim() => "#7d8391",
        _ => "#e6e8ec",
    }
}

/// Blocks and lines are drawn as shapes, so that they join up whatever the font.
fn shapes(symbol: &str) -> Option<&'static [[u16; 4]]> {
    const ACROSS: [u16; 4] = [0, 9, 10, 1];
    const DOWN: [u16; 4] = [4, 0, 1, 20];
    Some(match symbol {
        "█" => &[[0, 0, 10, 20]],
        "▀" => &[[0, 0, 10, 10]],
        "▄" => &[[0, 10, 10, 10]],
        "─" => &[ACROSS],
        "│" => &[DOWN],
        "┼" => &[ACROSS, DOWN],
        "" | " " => &[],
        _ => return None,
    })
}

fn draw_cell(svg: &mut String, cell: &vt100::Cell, x: u16, y: u16) -> std::fmt::Result {
    let mut fill = |[left, top, width, height]: [u16; 4]| {
        write!(
            svg,
            r#"<path d="M{} {}h{width}v{height}h-{width}z" fill="{}"/>"#,
            x + left,
            y + top,
            ink(cell)
        )
    };
    if cell.inverse() {
        fill([0, 0, CELL.0, CELL.1])?;
    }
    if let Some(shapes) = shapes(cell.contents()) {
        return shapes.iter().copied().try_for_each(fill);
    }
    let colour = if cell.inverse() { PAPER } else { ink(cell) };
    let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
    write!(
        svg,
        r#"<text x="{x}" y="{}" fill="{colour}"{weight}>{}</text>"#,
        y + 15,
        cell.contents()
    )
}

fn svg(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let (width, height) = ((columns + 4) * CELL.0, (rows + 2) * CELL.1);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16"><rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/><g shape-rendering="crispEdges">"#
    );
    for row in 0..rows {
        svg.push('\n');
        for column in 0..columns {
            let cell = screen.cell(row, column).unwrap();
            draw_cell(&mut svg, cell, (column + 2) * CELL.0, (row + 1) * CELL.1).unwrap();
        }
    }
    svg + "\n</g></svg>\n"
}

#[test]
fn the_screenshot_is_what_the_game_shows() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["play", "--x-name", "Ann", "--o-name", "Bob"]);
    terminal.expect("playX").press("1529").expect("O played row 3, column 3.");
    terminal.press("at").expect("Hint: row 1, column 3 wins now.");
    let picture = svg(terminal.screen());

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/screenshot.svg");
    if std::env::var_os("UPDATE_SCREENSHOT").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    let advice = "the screen has changed: run UPDATE_SCREENSHOT=1 cargo test -p app screenshot";
    assert!(std::fs::read_to_string(path).unwrap() == picture, "{advice}");
}
