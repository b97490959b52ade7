use logic::{Budget, Cell, Game, Mark, Rules};
use middleware::{Command, ComputerTurn, Refusal, Seat, Session, Settings};

/// The user against the server on 3x3. It lives for one request, and its [`Session`] decides
/// everything.
#[derive(Debug)]
pub(super) struct ClassicGame {
    session: Session,
    user: Mark,
    pub(super) seed: u32,
}

impl ClassicGame {
    pub(super) fn new(user: Mark, seed: u32) -> ClassicGame {
        let mut settings = Settings::default();
        settings.sides[user.opponent().index()].seat = Some(Seat::Computer);
        ClassicGame { session: Session::new(Rules::CLASSIC, settings.players()), user, seed }
    }

    pub(super) fn user(&self) -> Mark {
        self.user
    }

    pub(super) fn position(&self) -> &Game {
        self.session.game()
    }

    pub(super) fn is_over(&self) -> bool {
        self.session.to_move().is_none()
    }

    pub(super) fn server_is_to_move(&self) -> bool {
        self.session.computer_is_to_move()
    }

    /// The user's move.
    pub(super) fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.session.run(Command::Play(self.user, cell), 0).map(drop)
    }

    /// A move from an earlier request, for whichever side is due.
    pub(super) fn replay(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.server_is_to_move() {
            self.session.run(Command::Answer(self.session.revision(), cell), 0).map(drop)
        } else {
            self.play(cell)
        }
    }

    /// The server's move, if one is due. Its search has no limit, so that its play is perfect.
    pub(super) fn let_server_move(&mut self) {
        if let Some(turn) = ComputerTurn::due(&self.session, self.seed.into()) {
            let answer = turn.answer(&Budget::unlimited());
            self.session.run(answer, 0).expect("the position has not changed during the search");
        }
    }
}
