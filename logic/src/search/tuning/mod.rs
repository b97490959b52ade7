//! Fits the search's weights to games that it plays against itself. See `docs/search.md`.

mod descent;
mod features;
mod self_play;

use std::fmt::Write;

use self::features::{Block, CHOICE_BLOCKS, VALUE_BLOCKS};
pub use self::self_play::play;

/// The source of `weights.rs`, fitted to `games`: lines from [`play`]. `None` if one is damaged.
pub fn fit(games: &str) -> Option<String> {
    let (mut values, mut choices) = (Vec::new(), Vec::new());
    for line in games.lines() {
        features::collect(&self_play::parse(line)?, &mut values, &mut choices);
    }
    let mut source = String::from(
        "//! Written by `examples/tune.rs`, which fits these numbers to games of self-play.\n",
    );
    let value_weights = descent::fit(&mut values, features::size(VALUE_BLOCKS));
    write_blocks(&mut source, VALUE_BLOCKS, &value_weights).ok()?;
    let choice_weights = descent::fit(&mut choices, features::size(CHOICE_BLOCKS));
    write_blocks(&mut source, CHOICE_BLOCKS, &choice_weights).ok()?;
    Some(source)
}

fn write_blocks(out: &mut String, blocks: &[Block], weights: &[f32]) -> std::fmt::Result {
    let mut weights = weights.iter();
    for Block { name, about, sizes, scale } in blocks {
        let kind =
            sizes.iter().rev().fold("i16".into(), |inner, size| format!("[{inner}; {size}]"));
        let block = weights.by_ref().take(sizes.iter().product());
        let numbers: Vec<i16> = block.map(|weight| (weight * scale).round() as i16).collect();
        let array = array(&numbers, sizes, "");
        writeln!(out, "\n/// {about}\npub(super) static {name}: {kind} = {array};")?;
    }
    Ok(())
}

/// Nested arrays of the given sizes, as Rust.
fn array(numbers: &[i16], sizes: &[usize], indent: &str) -> String {
    const PER_LINE: usize = 12;
    let row = |row: &[i16]| row.iter().map(|n| format!("{n:5}")).collect::<Vec<_>>().join(",");
    let inner = format!("{indent}    ");
    let items: Vec<String> = match sizes {
        [size] if *size <= PER_LINE => return format!("[{}]", row(numbers)),
        [size, rest @ ..] if !rest.is_empty() => {
            numbers.chunks(numbers.len() / size).map(|part| array(part, rest, &inner)).collect()
        }
        _ => numbers.chunks(PER_LINE).map(row).collect(),
    };
    let lines: String = items.iter().map(|item| format!("{inner}{item},\n")).collect();
    format!("[\n{lines}{indent}]")
}
