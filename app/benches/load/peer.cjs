// Tic-tac-toe on boardgame.io, for the load benchmark. Games stay in memory, and undo is off.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/** @typedef {{ cells: (string | null)[] }} Board */

/** Each line as its first cell and the step to the next. */
const LINES = [[0, 1], [3, 1], [6, 1], [0, 3], [1, 3], [2, 3], [0, 4], [2, 2]];

const game = {
  name: "ttt",
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup: () => ({ cells: Array(9).fill(null) }),
  moves: {
    /** @type {(state: { G: Board, playerID: string }, cell: number) => string | undefined} */
    mark: ({ G, playerID }, cell) => {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  /** @type {(state: { G: Board, ctx: { currentPlayer: string } }) => object | undefined} */
  endIf: ({ G: { cells }, ctx: { currentPlayer } }) => {
    const hasLine = LINES.some(([first, step]) =>
      [0, 1, 2].every((n) => cells[first + n * step] === currentPlayer),
    );
    if (hasLine) return { winner: currentPlayer };
    if (!cells.includes(null)) return { draw: true };
  },
};

// `port` goes straight to Node's `listen`, so it can name the host too.
Server({ games: [game], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
