//! What a Python file is, by its text. It is not run to find out.

use std::path::Path;

use super::main_file::read_source;

/// How a file defines `minimax`. The better claim to be the student's function is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Minimax {
    Absent,
    /// In a class, or in another function.
    Indented,
    AtTheTop,
}

pub(super) fn minimax(source: &str) -> Minimax {
    let of_line = |line: &str| {
        let follows = |text: &str, sign| {
            text.strip_prefix("minimax").is_some_and(|rest| rest.trim_start().starts_with(sign))
        };
        let is_def =
            line.trim_start().strip_prefix("def ").is_some_and(|it| follows(it.trim_start(), '('));
        if is_def && line.starts_with("def") || follows(line, '=') {
            Minimax::AtTheTop
        } else if is_def {
            Minimax::Indented
        } else {
            Minimax::Absent
        }
    };
    source.split(['\r', '\n']).map(of_line).max().unwrap_or(Minimax::Absent)
}

/// Whether the file reads the protocol's commands, itself or through a module beside it.
pub(super) fn speaks_protocol(file: &Path) -> bool {
    let source = read_source(file);
    let imported = source.lines().filter_map(|line| {
        let line = line.trim_start();
        let names = line.strip_prefix("import ").or(line.strip_prefix("from "))?;
        names.split([' ', ',']).next()
    });
    let mut modules = imported.map(|name| file.with_file_name(name.replace('.', "/") + ".py"));
    has_commands(&source) || modules.any(|module| has_commands(&read_source(&module)))
}

/// A game of a student's own may have a `"START"` button or a `"turn"` key. A bot also says `OK`,
/// and knows more commands than one.
fn has_commands(source: &str) -> bool {
    let code: Vec<&str> =
        source.lines().filter(|line| !line.trim_start().starts_with('#')).collect();
    let code = code.join("\n");
    let is_quoted = |word: &&str| {
        code.match_indices(*word).any(|(at, _)| {
            code[..at].ends_with(['"', '\'', '^', '|'])
                && !code[at + word.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_')
        })
    };
    let in_capitals =
        ["START", "BEGIN", "TURN", "BOARD", "DONE"].into_iter().filter(is_quoted).count();
    let in_small_letters = ["start", "begin", "turn"].iter().all(is_quoted);
    is_quoted(&"OK") && (in_capitals >= 2 || in_small_letters)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_definition_counts() {
        assert_eq!(minimax("import x\r\ndef minimax (board):"), Minimax::AtTheTop);
        assert_eq!(minimax("minimax = cache(search)"), Minimax::AtTheTop);
        assert_eq!(minimax("class A:\n    def minimax(self):"), Minimax::Indented);
        let uses = "from ai import minimax\n# def minimax(b)\ndef minimax_value(b):\nminimax(b)";
        assert_eq!(minimax(uses), Minimax::Absent);
    }

    #[test]
    fn a_game_of_the_students_own_is_not_the_protocol() {
        assert!(has_commands("if line.startswith('START'): print(\"OK\")\nif w == 'DONE':"));
        assert!(has_commands("say('OK\\n'); is_it('start'); is_it('begin'); is_it('turn')"));
        assert!(!has_commands("Button('START'); Button('OK'); state['turn']; state['board']"));
        assert!(!has_commands("BOARD = []\nTURN = 'X'\nprint('OK')\n# 'START' 'BEGIN'"));
    }
}
