//! Fitted numbers as the search's integer [`Weights`], and as the source of `weights.rs`.

use crate::computer::search::evaluation::HIDDEN_SCALE;
use crate::computer::search::model::{HIDDEN, OFFSETS, PAIRS, Weights};
use crate::computer::search::ordering::POLICY_SCALE;
use crate::computer::search::pattern::INPUT_SCALE;
use crate::computer::search::score::SCORE_SCALE;

/// How many weights the evaluation has. In a flat list they come before the policy's.
pub(super) const VALUE_WEIGHTS: usize = (2 * PAIRS + 2) * HIDDEN + 1;
pub(super) const POLICY_WEIGHTS: usize = 4 * PAIRS + 2 * OFFSETS;

/// The weights of a player that has learnt nothing.
pub(super) const ZERO: Weights = Weights {
    input: [[[0; HIDDEN]; PAIRS]; 2],
    hidden_bias: [0; HIDDEN],
    output: [0; HIDDEN],
    output_bias: [0],
    policy_pairs: [[[0; PAIRS]; 2]; 2],
    policy_offsets: [[0; OFFSETS]; 2],
};

/// One field of [`Weights`].
pub(super) struct Field<'a> {
    name: &'static str,
    /// The lengths of its nested arrays, outermost first.
    sizes: &'static [usize],
    /// The integer that stands for a weight of 1.
    pub(super) scale: f32,
    pub(super) numbers: &'a mut [i16],
}

/// The fields, in the order of a flat list.
pub(super) fn fields(weights: &mut Weights) -> [Field<'_>; 6] {
    let Weights { input, hidden_bias, output, output_bias, policy_pairs, policy_offsets } = weights;
    let field = |name, sizes, scale, numbers| Field { name, sizes, scale, numbers };
    let input = input.as_flattened_mut().as_flattened_mut();
    let policy_pairs = policy_pairs.as_flattened_mut().as_flattened_mut();
    [
        field("input", &[2, PAIRS, HIDDEN], (HIDDEN_SCALE * INPUT_SCALE) as f32, input),
        field("hidden_bias", &[HIDDEN], HIDDEN_SCALE as f32, hidden_bias),
        field("output", &[HIDDEN], SCORE_SCALE, output),
        field("output_bias", &[1], SCORE_SCALE, output_bias),
        field("policy_pairs", &[2, 2, PAIRS], POLICY_SCALE, policy_pairs),
        field("policy_offsets", &[2, OFFSETS], POLICY_SCALE, policy_offsets.as_flattened_mut()),
    ]
}

/// Scales and rounds a flat list of weights.
pub(super) fn quantize(fitted: &[f32]) -> Weights {
    let (mut weights, mut fitted) = (ZERO, fitted.iter());
    for Field { scale, numbers, .. } in fields(&mut weights) {
        for (number, weight) in numbers.iter_mut().zip(&mut fitted) {
            *number = (weight * scale).round() as i16;
        }
    }
    weights
}

/// The text of `weights.rs`.
pub(super) fn source(mut weights: Weights) -> String {
    let lines = fields(&mut weights).map(|Field { name, sizes, numbers, .. }| {
        format!("    {name}: {},\n", array(numbers, sizes, "    "))
    });
    format!(
        "//! Written by `examples/tune.rs`, which fits these numbers to games of self-play.\n\n\
         use super::model::Weights;\n\n\
         pub(super) static BUILT_IN: Weights = Weights {{\n{}}};\n",
        lines.concat()
    )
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
