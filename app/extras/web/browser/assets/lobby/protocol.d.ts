// Generated from app/extras/lobby/src/protocol. Only the type checker reads it. To renew it, run
// UPDATE_TYPES=1 cargo test -p lobby --lib typescript

/** The fields of each message, by its `type`. */
type ByType<All extends { type: string }> = { [One in All as One["type"]]: Omit<One, "type"> };

export type Requests = ByType<ClientMessage>;
export type Messages = ByType<ServerMessage>;
export type Cell = Game["moves"][number];
export type Rules = Pick<Game, "rows" | "columns" | "win">;
export type Page = Omit<Messages["players"], "players">;
export type PageRequest = Requests["list_players"];

export type Analysis = {
/**
 * Every empty cell, or on a large board the best few. The best comes first.
 */
cells: Array<Verdict>, complete: boolean, line: Array<[number, number]>, message: string, };

/**
 * A level by its name, or by its number as a number or as text.
 */
export type AnyLevel = string | number;

export type Challenge = { id: number, from: Person, to: Person, rows: number, columns: number, win: number, move_seconds?: number, rematch: boolean, x: number, seconds: number, };

export type ClientMessage = { "type": "sign_in", name: string, attempt?: string | null, }
  | { "type": "resume", token: string, game?: number | null, reconnect?: boolean | null, }
  | { "type": "use_code", code: string, own_device?: boolean | null, }
  | { "type": "new_code", token: string, everywhere?: boolean | null, }
  | { "type": "recognize", tokens: Array<string>, name?: string | null, }
  | { "type": "sign_out" }
  | { "type": "ping" }
  | { "type": "list_players" } & Listing
  | { "type": "list_scores" } & Listing
  | { "type": "challenge", player: number, move_seconds?: number | null, rows?: number | null, columns?: number | null, win?: number | null, }
  | { "type": "rematch", game: number, }
  | { "type": "accept", challenge: number, }
  | { "type": "reject", challenge: number, }
  | { "type": "withdraw", challenge: number, }
  | { "type": "move", game: number, number: number, cell: [number, number], }
  | { "type": "leave", game: number, }
  | { "type": "play_computer", level?: AnyLevel | null, mark?: Mark | null, from?: Position | null, rows?: number | null, columns?: number | null, win?: number | null, }
  | { "type": "watch", game: number, }
  | { "type": "unwatch" }
  | { "type": "show_tournament" }
  | { "type": "join_tournament" }
  | { "type": "pause_tournament" }
  | { "type": "list_games", offset?: number | null, }
  | { "type": "review", game: number, at?: number | null, }
  | { "type": "end_review" }
  | { "type": "hint", game: number, }
  | { "type": "undo", game: number, number: number, };

/**
 * What goes on a pupil's slip of paper. `code` is null if they keep the one that they have.
 */
export type CodeSlip = { id: number, name: string, code: string | null, };

/**
 * The points that one game gave each side.
 */
export type Earned = { x: number, o: number, };

export type Ending = { status: Status, line: Array<[number, number]>, left: Mark | null, winner: Mark | null,
/**
 * `None` for a game that counts for nothing.
 */
earned: Earned | null, ending?: Why, };

export type ErrorCode = "bad_name" | "unknown_token" | "too_many_sign_ins" | "not_signed_in" | "already_signed_in" | "bad_board" | "no_player" | "playing" | "already_challenged" | "too_many_challenges" | "no_challenge" | "no_game" | "illegal_move" | "computer_busy" | "replaced" | "bad_message" | "too_fast" | "not_saved" | "room_closed" | "wrong_code" | "too_many_guesses" | "bad_clock" | "no_tournament" | "not_practice" | "tournament_running" | "held" | "no_help" | "listed" | "use_slip" | "name_is_code";

export type Format = "csv" | "xlsx" | "json";

export type Game = { id: number, rows: number, columns: number, win: number, x: Side, o: Side, moves: Array<[number, number]>, result: Ending | null, move_seconds?: number, clock_ms?: number, tournament?: number, started?: string,
/**
 * Whether it is practice that began from a position of another game.
 */
retry?: boolean, };

/**
 * A page that needs a pass.
 */
export type GuardedPage = "host" | "screen";

export type HostMessage = { "type": "state", live_offset?: number | null, games_offset?: number | null, search?: string | null, offset?: number | null, limit?: number | null, }
  | { "type": "export", tournament?: number | null, sheet?: Sheet | null, format?: Format | null,
/**
 * How far the host's clock is ahead of UTC, for the dates of the marks.
 */
utc_offset_minutes?: number | null, }
  | { "type": "split_register", text: string, }
  | { "type": "check_players", names: Array<string>, }
  | { "type": "qr_codes", texts: Array<string>, }
  | { "type": "new_season", utc_offset_minutes?: number | null, }
  | { "type": "new_key" }
  | { "type": "new_link", page: GuardedPage, }
  | { "type": "leave_page" } | Order;

/**
 * All that the host's page shows.
 */
export type HostState = {
/**
 * The name that `lesson` was given.
 */
class: string | null, online: number, closed: boolean, paused: boolean, held: boolean, listed_only: boolean,
/**
 * How many pupils are on the class list.
 */
listed: number,
/**
 * Whether game.txt is so long that it is time for a new season.
 */
log_nearly_full: boolean,
/**
 * What the lobby's files lack, in sentences.
 */
missing: Array<string>, limits: Limits, players: List<Member>, live: List<Game>, finished: List<Game>, tournament: Tournament | null, tournaments: Array<number>,
/**
 * The game that the host has chosen, and how many of its moves to show if not all.
 */
shown: Game | null, shown_at: number | null, shown_review: Review | null, shown_question: Question | null, };

export type Level = "easy" | "medium" | "best";

/**
 * The boards that the server accepts.
 */
export type Limits = { min_side: number, max_side: number, min_win: number, max_default_win: number, };

export type List<T> = { offset: number, total: number, rows: Array<T>, };

/**
 * The answer to `check_players`.
 */
export type ListPreview = { players: Array<NameCheck>,
/**
 * Whether adding them would turn `listed_only` on.
 */
closes_door: boolean,
/**
 * Those who are online and not listed. Closing the door signs them out.
 */
visitors: Array<Member>, };

export type Listing = { search?: string | null, offset?: number | null, limit?: number | null, };

export type Mark = "X" | "O";

/**
 * A sheet as the host's page shows it. Each row is a name, and then its numbers.
 */
export type MarksSheet = { headings: Array<string>, rows: Array<[string, Array<number | null>]>,
/**
 * What the lobby's files lack, in sentences.
 */
missing: Array<string>, };

/**
 * A player as the host sees them.
 */
export type Member = { online: boolean, removed: boolean, listed: boolean, has_code: boolean, game: number | null, rank: number, id: number, name: string, points: number, played: number, won: number, drawn: number, lost: number, left: number, };

/**
 * How often the class missed one kind of move, and the latest position in which it did.
 */
export type Misses = { times: number, out_of: number, game: number, at: number, };

/**
 * What adding one name of a class list would do.
 */
export type NameCheck = { "status": "new",
/**
 * A listed or removed pupil who may be meant.
 */
like?: Member, } | { "status": "listed" } | { "status": "held", holder: Member, } | { "status": "refused", message: string, };

export type Need = "win" | "block";

/**
 * A message of the host's that changes the lobby.
 */
export type Order = { "type": "add_players", names: Array<string>, adopt?: Array<string> | null, }
  | { "type": "new_codes", players?: Array<number> | null, }
  | { "type": "new_code", player: number, everywhere?: boolean | null, }
  | { "type": "sign_out", player: number, }
  | { "type": "rename", player: number, name: string, }
  | { "type": "remove", player: number, }
  | { "type": "restore", player: number, }
  | { "type": "close", closed?: boolean | null, listed_only?: boolean | null, }
  | { "type": "hold", held: boolean, }
  | { "type": "stop_game", game: number, }
  | { "type": "show_game", game?: number | null, at?: number | null, }
  | { "type": "ask_class", game: number, at: number, }
  | { "type": "start_tournament", move_seconds: number, minutes: number, help?: boolean | null, rows?: number | null, columns?: number | null, win?: number | null, }
  | { "type": "end_tournament" }
  | { "type": "put_tournament_away" }
  | { "type": "end_lesson" };

export type Person = { id: number, name: string, };

export type Phase = "running" | "finishing" | "over";

/**
 * What the class understood.
 */
export type PlaySheet = {
/**
 * Null if the class has missed no such move.
 */
missed_wins: Misses | null, missed_blocks: Misses | null, headings: Array<string>, rows: Array<[string, Array<number | null>]>,
/**
 * What the lobby's files lack, in sentences.
 */
missing: Array<string>, };

export type Player = { id: number, name: string, points: number, game: number | null, };

/**
 * A finished game after so many moves.
 */
export type Position = { game: number, at: number, };

/**
 * A QR code of `size` squares a side, with its dark ones as an SVG path.
 */
export type QrPicture = { size: number, path: string, };

/**
 * The move that the class is asked about, which has `at` moves before it.
 */
export type Question = { at: number, need: Need, answer: [number, number], };

export type Reason = "rejected" | "withdrawn" | "busy" | "offline" | "expired";

export type Recognized = { id: number, name: string, points: number, online: boolean, has_code?: boolean, same_name?: boolean, listed?: boolean, };

export type Review = { id: number, game: Game | null, at: number, done: number, total: number, slips: Array<number>, analysis: Analysis | null, slip: Slip | null, doubts: Array<number>, doubt: Slip | null, summary: Summary | null,
/**
 * How many reviews have their turn before this one goes on.
 */
ahead: number, };

export type Score = { rank: number, id: number, name: string, points: number, played: number, won: number, drawn: number, lost: number, left: number, };

/**
 * All that the projector shows.
 */
export type ScreenState = { class: string | null, class_list: boolean,
/**
 * Whether every name, point and game is left out, for want of a pass.
 */
locked: boolean, address: string, online: number, closed: boolean, paused: boolean, scores: Array<Score>, tournament: Tournament | null, live: number, games: Array<Game>, held: boolean, listed_only: boolean,
/**
 * The game that the host has chosen, and how many of its moves to show if not all.
 */
shown: Game | null, shown_at: number | null, shown_review: Review | null, shown_question: Question | null, };

export type ServerMessage = { "type": "signed_in", id: number, name: string, asked: string | null, token: string, points: number, game: Game | null,
/**
 * The player's own game that ended while they had no connection.
 */
missed?: Game, limits: Limits, has_code?: boolean, listed?: boolean, }
  | { "type": "code", code: string, }
  | { "type": "renamed", name: string, }
  | { "type": "player_changed", id: number, name: string, removed: boolean, }
  | { "type": "new_season" }
  | { "type": "paused", paused: boolean, }
  | { "type": "held", held: boolean, }
  | { "type": "clock", game: number, ms: number,
/**
 * Whether the clock stands until the side to move is back.
 */
waiting?: boolean, }
  | { "type": "tournament", tournament: Tournament | null, }
  | { "type": "games", offset: number, total: number, games: Array<Game>, }
  | { "type": "review" } & Review
  | { "type": "hint", game: number, number: number, cell: [number, number], message: string, }
  | { "type": "recognized", players: Array<Recognized | null>, class_list?: boolean, listed_only?: boolean, closed?: boolean, looks_like_code?: boolean, }
  | { "type": "signed_out" }
  | { "type": "pong" }
  | { "type": "players", search: string, offset: number, total: number, players: Array<Player>, }
  | { "type": "scores", search: string, offset: number, total: number, scores: Array<Score>, you: Score, }
  | { "type": "lists_changed" }
  | { "type": "challenge", challenge: Challenge, }
  | { "type": "challenge_closed", id: number, reason: Reason, by: number, message: string, }
  | { "type": "game", game: Game, }
  | { "type": "moved", game: number, number: number, mark: Mark, cell: [number, number], }
  | { "type": "away", game: number, mark: Mark, seconds: number, }
  | { "type": "back", game: number, mark: Mark, }
  | { "type": "game_over", game: Game, }
  | { "type": "error", code: ErrorCode, message: string, };

export type Sheet = "scores" | "marks" | "play";

export type Side = { id: number, name: string, points: number, level: Level | null, away: number | null, rung?: number, removed?: boolean, };

export type Slip = { better: [number, number], message: string, };

export type Standing = { tie_break: number, paused: boolean, rank: number, id: number, name: string, points: number, played: number, won: number, drawn: number, lost: number, left: number, };

export type Status = "x_won" | "o_won" | "draw" | "abandoned";

/**
 * What decided the game.
 */
export type Summary = { message: string,
/**
 * The position that it is about, as a number of moves.
 */
at: number | null, };

export type Tournament = { id: number, rows: number, columns: number, win: number, move_seconds: number, phase: Phase, ms_left: number, entrants: number, standings: Array<Standing>, you: Standing | null, no_help?: boolean, };

export type Verdict = { cell: [number, number], value: string, label: string, };

/**
 * Why a game ended off the board.
 */
export type Why = "left" | "time" | "forfeit" | "stopped";
