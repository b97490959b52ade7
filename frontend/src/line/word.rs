use logic::Mark;

/// A control, typed as a word.
#[derive(Clone, Copy)]
pub(super) enum Word {
    Play(Mark),
    Load,
    Undo,
    Redo,
    Hint,
}

impl Word {
    pub(super) fn parse(token: &str) -> Option<Word> {
        Some(match token.to_ascii_lowercase().as_str() {
            "playx" => Word::Play(Mark::X),
            "playo" => Word::Play(Mark::O),
            "load" => Word::Load,
            "undo" => Word::Undo,
            "redo" => Word::Redo,
            "hint" => Word::Hint,
            _ => return None,
        })
    }
}
