/** @file The messages of docs/protocol.md, as types. Only the type checker reads this file. */

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {[row: number, column: number]} Cell
 * @typedef {{rows: number, columns: number, win: number}} Rules
 * @typedef {{id: number, name: string}} Person
 * @typedef {Person & {points: number, game: number | null}} Player
 * @typedef {Person & {points: number, online: boolean}} Recognized
 * @typedef {Person & {points: number, level: string | null, away: number | null}} Side
 * @typedef {{search: string, offset: number, total: number}} Page
 * @typedef {{search: string, offset: number, limit: number}} PageRequest
 */

/**
 * @typedef {Person & Record<"rank" | "points" | "played" | "won" | "drawn" | "lost" | "left",
 *   number>} Score
 * @typedef {Rules & {id: number, from: Person, to: Person, rematch: boolean, x: number,
 *   seconds: number}} Challenge
 * @typedef {{status: "x_won" | "o_won" | "draw" | "abandoned", line: Cell[],
 *   left: Mark | null}} Result
 * @typedef {Rules & {id: number, x: Side, o: Side, moves: Cell[], result: Result | null}} Game
 */

/**
 * What a client sends, by `type`.
 * @typedef {object} Requests
 * @property {{name: string}} sign_in
 * @property {{token: string, game?: number}} resume
 * @property {{tokens: string[]}} recognize
 * @property {{}} sign_out
 * @property {{}} ping
 * @property {PageRequest} list_players
 * @property {PageRequest} list_scores
 * @property {Rules & {player: number}} challenge
 * @property {{game: number}} rematch
 * @property {{challenge: number}} accept
 * @property {{challenge: number}} reject
 * @property {{challenge: number}} withdraw
 * @property {{game: number, number: number, cell: Cell}} move
 * @property {{game: number}} leave
 * @property {Rules & {level: string, mark: string}} play_computer
 * @property {{game: number}} watch
 * @property {{}} unwatch
 */

/**
 * What the server sends, by `type`.
 * @typedef {object} Messages
 * @property {Person & {asked: string | null, token: string, points: number,
 *   game: Game | null}} signed_in
 * @property {{players: (Recognized | null)[]}} recognized
 * @property {{}} signed_out
 * @property {Page & {players: Player[]}} players
 * @property {Page & {scores: Score[]}} scores
 * @property {{}} lists_changed
 * @property {{challenge: Challenge}} challenge
 * @property {{id: number, reason: string, by: number, message: string}} challenge_closed
 * @property {{game: Game}} game
 * @property {{game: number, number: number, mark: Mark, cell: Cell}} moved
 * @property {{game: Game}} game_over
 * @property {{game: number, mark: Mark, seconds: number}} away
 * @property {{game: number, mark: Mark}} back
 * @property {{code: string, message: string}} error
 */

export {};
