/** @file What the classic forms may send. The server checks it all again. */

/** @typedef {{field: string, message: string}} Problem */

/**
 * @param {string} answer Whether the user goes first.
 * @returns {Problem | null}
 */
export function checkAnswer(answer) {
  if (["y", "yes", "n", "no"].includes(answer.trim().toLowerCase())) return null;
  return { field: "first", message: "Please answer y, yes, n or no." };
}

/**
 * @param {string} typedX The column, from 1.
 * @param {string} typedY The row, from 1.
 * @param {string[][]} marks The board row by row, with "" for an empty cell.
 * @returns {Problem | null}
 */
export function checkMove(typedX, typedY, marks) {
  const [columns, rows] = [marks[0].length, marks.length];
  const [x, y] = [coordinate(typedX, columns), coordinate(typedY, rows)];
  if (!x) return { field: "x", message: `x (the column) must be a number from 1 to ${columns}.` };
  if (!y) return { field: "y", message: `y (the row) must be a number from 1 to ${rows}.` };
  const mark = marks[y - 1][x - 1];
  if (!mark) return null;
  const message = `The cell at x = ${x}, y = ${y} is taken by ${mark}. Choose an empty one.`;
  return { field: "x", message };
}

/**
 * The number typed, if it is from 1 to `last`.
 * @param {string} typed
 * @param {number} last
 */
export function coordinate(typed, last) {
  const number = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  return number >= 1 && number <= last ? number : null;
}
