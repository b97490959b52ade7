//! The released ways to run the lobby, over today's. They give the older forms of its outputs.

use crate::{
    Effect, Event, HostRequest, Input, Lobby, News, Notice, Output, Refusal, RequestError,
};
use middleware::Error;

impl Lobby {
    /// As [`Lobby::run`], but whatever can be an [`Effect`] comes as one.
    pub fn process(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<Vec<Output>, Error> {
        Ok(self.run(inputs)?.into_iter().map(nested).collect())
    }

    /// As [`Lobby::run_host`], with the outputs of [`Lobby::process`], and a [`Refusal`] where one fits.
    pub fn host(
        &mut self,
        request: HostRequest,
    ) -> Result<(Result<(), RequestError>, Vec<Output>), Error> {
        let (done, outputs) = self.run_host(request)?;
        Ok((done.map_err(RequestError::nested), outputs.into_iter().map(nested).collect()))
    }

    /// As [`Lobby::process`], for a caller that knows only events and effects.
    pub fn handle(
        &mut self,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<Vec<Effect>, Error> {
        if self.state.is_none() {
            // Such a caller hears of a failing disk only as an error, and never of a pause.
            self.folder.check()?;
        }
        let outputs = self.process(events.into_iter().map(Input::Event))?;
        Ok(outputs.into_iter().filter_map(effect).collect())
    }
}

fn effect(output: Output) -> Option<Effect> {
    let (connections, refusal) = match output {
        Output::Effect(effect) => return Some(effect),
        Output::Tell(connections, News::Refused(RequestError::Closed)) => {
            (connections, Refusal::Full)
        }
        Output::Tell(
            connections,
            News::Refused(RequestError::Removed | RequestError::NotListed),
        ) => (connections, Refusal::UnknownToken),
        _ => return None,
    };
    Some(Effect::Tell(connections, Notice::Denied(refusal)))
}

/// The output as an effect, if it can be one.
fn nested(output: Output) -> Output {
    let (to, news) = match output {
        Output::Tell(to, news) => (to, news),
        Output::Think(search) => return Output::Effect(Effect::Think(search)),
        Output::Effect(_) | Output::Analyze(_) | Output::Slips(_) => return output,
    };
    let notice = match news {
        News::SignedIn { player, asked, token, game, .. } => {
            Notice::SignedIn { player, asked, token, game }
        }
        News::Recognized(players) => Notice::Recognized(players),
        News::SignedOut => Notice::SignedOut,
        News::Pong => Notice::Pong,
        News::Replaced => Notice::Replaced,
        News::Players(page) => Notice::Players(page),
        News::Scores(page) => Notice::Scores(page),
        News::ListsChanged => Notice::ListsChanged,
        News::Challenged(challenge) => Notice::Challenged(challenge),
        News::ChallengeClosed(id, why, by) => Notice::ChallengeClosed(id, why, by),
        News::Game(view) => Notice::Game(view),
        News::Moved(game, number, cell) => Notice::Moved(game, number, cell),
        News::Away(game, mark, seconds) => Notice::Away(game, mark, seconds),
        News::Back(game, mark) => Notice::Back(game, mark),
        News::GameOver(view) => Notice::GameOver(view),
        News::Refused(why) => match why.nested() {
            RequestError::Refusal(refusal) => Notice::Denied(refusal),
            newer => return Output::Tell(to, News::Refused(newer)),
        },
        newer => return Output::Tell(to, newer),
    };
    Output::Effect(Effect::Tell(to, notice))
}
