//! Where the user starts, and where each window can send them.

/// Where the user starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The first window.
    Choose,
    /// The second window, on the controller's new game.
    Play,
    /// The second window, on the game that the controller has resumed.
    Resumed,
    /// The list of saved games, which says that there is none to resume and offers the sample.
    NothingToResume,
}

/// Where a window sends the user.
pub(super) enum Destination {
    First,
    /// To the controller's new game, with anything that its setup file warned of.
    Play(Vec<String>),
    /// To the usual saved game, or to the list if there is none.
    Resume,
    /// To the game that the controller has loaded, and perhaps straight into its review.
    Loaded {
        review: bool,
    },
    Load,
    /// Out of the list, to whatever is under it.
    Back,
    Join,
    Host,
    Quit,
}
