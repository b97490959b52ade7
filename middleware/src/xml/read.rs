//! A whole XML file as one game, its steps in the numeric order of their ids.

use std::collections::HashSet;

use backend::{
    Ending, Entry, Player, Problem, Reading, Record, RecordBuilder, Seat, quoted, spelling,
};
use logic::{Mark, Rules, Size};

use super::player::{self, Declared, SIGN};
use super::step::{self, Step, has_cell, is_step, not_understood};
use super::tree::{self, Element};
use crate::{SavedGame, Status};

/// The game, and warnings about it. A file that cannot be understood is an error; one that is
/// understood, and impossible, is an invalid game.
pub(crate) fn read(bytes: &[u8], reading: Reading) -> Result<(SavedGame, Vec<Problem>), Problem> {
    if bytes.len() as u64 > super::MAX_BYTES {
        let message = format!("it is larger than the limit of {} MiB", super::MAX_BYTES >> 20);
        return Err(Problem::new("too_large", None, message));
    }
    let decoded = super::decode(bytes)?;
    let root = tree::parse(&decoded.text)?;
    let game = game_element(&root)?;
    let ours = has_version(game)?;
    let rules = rules(game)?;
    let reading = Reading::new(rules.unwrap_or(reading.rules), reading.from_one && !ours);

    let mut steps = Vec::new();
    for (element, place) in root.find(&is_step).into_iter().zip(1..) {
        steps.push(step::read(element, place, reading)?);
    }
    if steps.is_empty() {
        expect_no_steps(&root, game)?;
    }
    expect_one_game(&steps)?;
    put_in_order(&mut steps);

    let (players, seat_is_stated) = players(&root, steps.first())?;
    let mut record = Record::new(reading.rules, players);
    describe(&mut record, game, ours)?;
    let mut builder = RecordBuilder::new(record, "step")
        .counting_from_one(ours)
        .with_stated_seats(seat_is_stated);
    for step in &steps {
        builder.add(&step.written, step.name.as_ref());
    }
    let (record, problem) = builder.finish();
    let saved = SavedGame::replay(Entry { record, problem, board_is_assumed: !ours });
    let warnings = [
        decoded.warning,
        stray_step(&root),
        unseated_computer(&root, saved.record()),
        wrong_result(&root, saved.status()),
    ];
    Ok((saved, warnings.into_iter().flatten().collect()))
}

/// The steps' own ids give the order. If those repeat, the ids of what wraps each step do.
fn put_in_order(steps: &mut [Step]) {
    let ids: HashSet<u32> = steps.iter().map(|step| step.written.number).collect();
    if ids.len() < steps.len() {
        for step in steps.iter_mut() {
            step.written.number = step.outer_id.unwrap_or(step.written.number);
        }
    }
    steps.sort_by_key(|step| step.written.number);
}

fn game_element(root: &Element) -> Result<&Element, Problem> {
    match root.find(&|element| element.name == "game")[..] {
        [] => Ok(root),
        [game] => Ok(game),
        [_, second, ..] => Err(not_understood(second.line, ONE_GAME)),
    }
}

const ONE_GAME: &str = "an XML file holds one game, not several";

/// Steps that are lines of game.txt each name their game.
fn expect_one_game(steps: &[Step]) -> Result<(), Problem> {
    let first = steps.iter().find_map(|step| step.game);
    match steps.iter().find(|step| step.game.is_some() && step.game != first) {
        Some(other) => Err(not_understood(other.written.line, ONE_GAME)),
        None => Ok(()),
    }
}

fn has_version(game: &Element) -> Result<bool, Problem> {
    match game.read(&["version"], "a version", spelling::number)? {
        Some(newer) if newer > super::LATEST_VERSION => {
            let message = format!("it is in version {newer}, which needs a newer tictactoe");
            Err(Problem::new("newer_format", Some(game.line), message))
        }
        version => Ok(version.is_some()),
    }
}

/// The size may stand on the game or on a `board` inside it, as two sides or as `4` or `4x6`.
fn rules(game: &Element) -> Result<Option<Rules>, Problem> {
    let holders =
        || std::iter::once(game).chain(game.children.iter().filter(|child| child.name == "board"));
    let value = |names| holders().find_map(|holder| holder.value(names));
    // A `board` may as well be a picture of the position.
    let board = value(&["board"]).filter(|text| text.parse::<Size>().is_ok());
    let size = match (value(&["rows", "height"]), value(&["columns", "cols", "width"])) {
        (None, None) => value(&["size", "boardsize"]).or(board).map(String::from),
        (rows, columns) => Some(format!("{}x{}", rows.unwrap_or("?"), columns.unwrap_or("?"))),
    };
    let win = game.read(&["win"], "a line's length", |n| spelling::number(n)?.try_into().ok())?;
    if size.is_none() && win.is_none() {
        return Ok(None);
    }
    let size = size.unwrap_or(Size::default().to_string());
    size.parse().and_then(|size| Rules::new(size, win)).map(Some).map_err(|why| {
        Problem::new(
            "bad_value",
            Some(game.line),
            format!("its board is {}, but {why}", quoted(&size)),
        )
    })
}

/// Only a game that has not begun has no steps. Anything else is a layout that we would misread.
fn expect_no_steps(root: &Element, game: &Element) -> Result<(), Problem> {
    let is_board =
        |e: &Element| ["board", "grid", "cell", "field"].iter().any(|n| e.name.contains(n));
    let is_plain = |child: &Element| matches!(child.name.as_str(), "player" | "players" | "steps");
    if !root.find(&is_board).is_empty() || game.value(&["board"]).is_some() {
        Err(not_understood(game.line, "it holds a board with no moves, so their order is unknown"))
    } else if game.name == "game"
        && game.text.trim().is_empty()
        && game.children.iter().all(is_plain)
    {
        Ok(())
    } else {
        Err(not_understood(game.line, "it has no step elements"))
    }
}

fn describe(record: &mut Record, game: &Element, ours: bool) -> Result<(), Problem> {
    // Other programs have ids and dates of their own kinds, which change no move.
    let id = game.read(&["id"], "a game id", |text| text.parse().ok());
    let started = game.read(&["started"], "a timestamp", spelling::timestamp);
    record.id = if ours { id? } else { id.unwrap_or(None) };
    record.started = if ours { started? } else { started.unwrap_or(None) };
    record.move_seconds = game.value(&["moveseconds"]).and_then(|seconds| seconds.parse().ok());
    record.opening = game.value(&["opening"]).and_then(|moves| moves.parse().ok());
    record.original_id = game.value(&["originalid"]).and_then(|id| id.parse().ok());
    if game.value(&["ended"]).is_some() {
        record.cause = game.value(&["cause"]).map(String::from);
        let missing = || Problem::new("bad_value", Some(game.line), "`ended` needs a `by`: X or O");
        let by = game.read(&["by"], "X or O", spelling::mark)?.ok_or_else(missing)?;
        let what = "`abandoned`, `forfeit`, `time` or `stopped`";
        record.ending = game.read(&["ended"], what, |ended| Ending::from_file(ended, by))?;
    }
    Ok(())
}

/// X and O, and whether the file states each one's seat.
fn players(root: &Element, first: Option<&Step>) -> Result<([Player; 2], [bool; 2]), Problem> {
    // A `player` inside a step or a result only refers to one.
    let stops = |e: &Element| e.name == "player" || is_step(e) || is_result(e);
    let elements: Vec<&Element> =
        root.find(&stops).into_iter().filter(|e| e.name == "player").collect();
    let (mut players, mut seat_is_stated) = ([None, None], [false; 2]);
    for element in elements {
        let Declared { player, seat, mark } = player::read_declared(element)?;
        // With no sign, X is whoever made the first move, or else whoever is listed first.
        let opened = first.and_then(|step| made(&player, seat, step));
        let is_x = opened.unwrap_or(players[Mark::X.index()].is_none());
        let mark = mark.unwrap_or(if is_x { Mark::X } else { Mark::O });
        seat_is_stated[mark.index()] = seat.is_some();
        if players[mark.index()].replace(player).is_some() {
            return Err(Problem::new(
                "bad_value",
                Some(element.line),
                format!("two players are {mark}"),
            ));
        }
    }
    Ok((players.map(Option::unwrap_or_default), seat_is_stated))
}

/// Whether this player made a step, if both say enough to tell.
fn made(player: &Player, seat: Option<Seat>, step: &Step) -> Option<bool> {
    if let (Some(id), Some(mover)) = (player.id, step.written.player) {
        Some(id == mover)
    } else if let (Some(name), Some(mover)) = (&player.name, &step.name) {
        Some(name.as_str().to_lowercase() == mover.as_str().to_lowercase())
    } else {
        // Both players may have one kind of seat, so only a difference tells.
        if seat? == step.written.seat? { None } else { Some(false) }
    }
}

/// `<game type="user-computer">` does not say which side the computer has, and
/// `<player2 type="computer"/>` says so in a way that is not read.
fn unseated_computer(root: &Element, record: &Record) -> Option<Problem> {
    const KEYS: [&str; 7] =
        ["type", "mode", "gametype", "player1", "player2", "playerx", "playero"];
    if record.players.iter().any(|player| player.seat == Seat::Computer) {
        return None;
    }
    root.all().into_iter().find_map(|element| {
        let mut values = KEYS.iter().filter_map(|key| element.value(&[key]));
        let said = values.find(|value| value.to_lowercase().contains("computer"))?;
        let message = format!(
            "{} says {}, but no player or step has type=\"computer\", so people play both sides. \
             A computer is written as <player sign=\"O\" type=\"computer\"/>",
            element.tag(),
            quoted(said)
        );
        Some(Problem::new("unseated_computer", Some(element.line), message))
    })
}

fn stray_step(root: &Element) -> Option<Problem> {
    let stray = root.find(&|e| is_step(e) || has_cell(e)).into_iter().find(|e| !is_step(e))?;
    let message = format!("{} names a cell but is not a step, so it was not played", stray.tag());
    Some(Problem::new("stray_element", Some(stray.line), message))
}

fn is_result(element: &Element) -> bool {
    matches!(element.name.as_str(), "gameresult" | "result" | "winner")
}

/// The moves decide the result; a file that claims another gets a warning.
fn wrong_result(root: &Element, status: Status) -> Option<Problem> {
    let result = *root.find(&is_result).first()?;
    let text =
        result.children.iter().find_map(|winner| winner.value(SIGN)).unwrap_or(result.text.trim());
    let claim = text.split(|c: char| !c.is_alphabetic()).find_map(|word| {
        match word.to_lowercase().as_str() {
            "draw" | "tie" => Some(Status::Draw),
            _ => spelling::mark(word).map(Status::Won),
        }
    })?;
    if claim == status || status == Status::Invalid {
        return None;
    }
    let message = format!(
        "the file claims the result {}, but by its moves, which are trusted, the game is {}",
        quoted(text),
        status.as_str()
    );
    Some(Problem::new("false_result", Some(result.line), message))
}
