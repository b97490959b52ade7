//! The released way to run the lobby, over today's.

use super::{Effect, Event, Input, Lobby, News, Notice, Output, Refusal, RequestError};
use crate::Error;

impl Lobby {
    /// As [`Lobby::process`], for a caller that knows only events and effects.
    pub fn handle(
        &mut self,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<Vec<Effect>, Error> {
        if self.state.is_none() {
            // Such a caller hears of a failing disk only as an error, and never of a pause.
            self.check_disk()?;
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
        Output::Tell(connections, News::Refused(RequestError::Removed)) => {
            (connections, Refusal::UnknownToken)
        }
        _ => return None,
    };
    Some(Effect::Tell(connections, Notice::Denied(refusal)))
}
