/** @file The messages of docs/protocol.md, as types. Only the type checker reads this file. */

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {[row: number, column: number]} Cell
 * @typedef {{rows: number, columns: number, win: number}} Rules
 * @typedef {{id: number, name: string}} Person
 * @typedef {Person & {points: number, game: number | null}} Player
 * @typedef {Person & {points: number, online: boolean, has_code: boolean,
 *   same_name: boolean}} Recognized
 * @typedef {Person & {points: number, level: string | null, rung?: number,
 *   away: number | null}} Side
 * @typedef {Record<"min_side" | "max_side" | "min_win" | "max_default_win", number>} Limits
 * @typedef {{search: string, offset: number, total: number}} Page
 * @typedef {{search: string, offset: number, limit: number}} PageRequest
 */

/**
 * @typedef {Person & Record<"rank" | "points" | "played" | "won" | "drawn" | "lost" | "left",
 *   number>} Score
 * @typedef {Rules & {id: number, from: Person, to: Person, rematch: boolean, x: number,
 *   seconds: number, move_seconds: number | null}} Challenge
 * @typedef {{status: string, line: Cell[], left: Mark | null, winner: Mark | null,
 *   earned: {x: number, o: number} | null, ending?: string}} Result
 * @typedef {Rules & {id: number, x: Side, o: Side, moves: Cell[], result: Result | null,
 *   move_seconds?: number, clock_ms?: number, tournament?: number}} Game
 * @typedef {Score & {tie_break: number, paused: boolean}} Standing
 * @typedef {Rules & {id: number, move_seconds: number, phase: string, ms_left: number,
 *   entrants: number, standings: Standing[], you: Standing | null}} Tournament
 * @typedef {{cell: Cell, value: string, label: string}} Verdict
 * @typedef {{cells: Verdict[], complete: boolean, line: Cell[], message: string}} Analysis
 * @typedef {{id: number, game: Game | null, at: number, done: number, total: number,
 *   slips: number[], analysis: Analysis | null,
 *   slip: {better: Cell, message: string} | null}} Review
 */

/**
 * What a client sends, by `type`.
 * @typedef {object} Requests
 * @property {{name: string}} sign_in
 * @property {{token: string, game?: number, reconnect?: boolean}} resume
 * @property {{code: string}} use_code
 * @property {{token: string}} new_code
 * @property {{tokens: string[], name?: string}} recognize
 * @property {{}} sign_out
 * @property {{}} ping
 * @property {PageRequest} list_players
 * @property {PageRequest} list_scores
 * @property {Rules & {player: number, move_seconds: number | null}} challenge
 * @property {{game: number}} rematch
 * @property {{challenge: number}} accept
 * @property {{challenge: number}} reject
 * @property {{challenge: number}} withdraw
 * @property {{game: number, number: number, cell: Cell}} move
 * @property {{game: number}} leave
 * @property {Rules & {level: string, mark: string}} play_computer
 * @property {{game: number}} watch
 * @property {{}} unwatch
 * @property {{}} show_tournament
 * @property {{}} join_tournament
 * @property {{}} pause_tournament
 * @property {{offset: number}} list_games
 * @property {{game: number, at?: number}} review
 * @property {{}} end_review
 * @property {{game: number}} hint
 * @property {{game: number, number: number}} undo
 */

/**
 * What the server sends, by `type`.
 * @typedef {object} Messages
 * @property {Person & {asked: string | null, token: string, points: number,
 *   game: Game | null, limits: Limits, has_code: boolean}} signed_in
 * @property {{code: string}} code
 * @property {{paused: boolean}} paused
 * @property {{players: (Recognized | null)[]}} recognized
 * @property {{}} signed_out
 * @property {Page & {players: Player[]}} players
 * @property {Page & {scores: Score[], you: Score}} scores
 * @property {{}} lists_changed
 * @property {{challenge: Challenge}} challenge
 * @property {{id: number, reason: string, by: number, message: string}} challenge_closed
 * @property {{game: Game}} game
 * @property {{game: number, number: number, mark: Mark, cell: Cell}} moved
 * @property {{game: Game}} game_over
 * @property {{game: number, mark: Mark, seconds: number}} away
 * @property {{game: number, mark: Mark}} back
 * @property {{name: string}} renamed
 * @property {{game: number, ms: number}} clock
 * @property {{tournament: Tournament | null}} tournament
 * @property {{offset: number, total: number, games: Game[]}} games
 * @property {Review} review
 * @property {{game: number, number: number, cell: Cell, message: string}} hint
 * @property {{code: string, message: string}} error
 */

export {};
