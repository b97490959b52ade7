/** @file Reading names from what a teacher pastes. Its guesses are only defaults for the preview. */

/**
 * @typedef {object} Register
 * @property {string[][]} rows Each row that is not blank, as its cells.
 * @property {number} headings How many of those, from the top, look like a title or a heading.
 * @property {number[]} columns The columns that hold anything.
 * @property {number[]} nameColumns The one or two that seem to make up a name, in order.
 */

/** A cell and what ends it. A spreadsheet quotes a cell that holds a line break or a quote. */
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n)/g;

const FIRST_NAME =
  /\b(first|given|fore|preferred|christian) ?names?\b|^(first|vorname|prénom|nombre)$/i;
const SURNAME = /\b(sur|last|family|second) ?names?\b|^(last|nachname|nom|apellidos?)$/i;
const NAME = /^((full|pupil|student|child)(['’]?s)? )?names?:?$|^(pupil|student)s?:?$/i;
const TITLE =
  /^(class|form|year|grade|group)\b|\b(register|roster|(class|name|pupil|student) list)\b/i;

/** A heading is looked for in this many rows. */
const TOP_ROWS = 4;

/**
 * @param {string} text
 * @returns {Register}
 */
export function readRegister(text) {
  const rows = readRows(text);
  const headings = countHeadings(rows);
  const pupils = headings < rows.length ? rows.slice(headings) : rows;
  const used = new Set(pupils.flatMap((row) => row.flatMap((cell, at) => (cell ? [at] : []))));
  const columns = [...used].sort((a, b) => a - b);
  const guesses = [
    namedColumns(rows[headings - 1] ?? []).filter((column) => used.has(column)),
    columns.filter((column) => holdsNames(pupils, column)).slice(0, 2),
  ];
  const nameColumns = guesses.find(({ length }) => length > 0) ?? columns.slice(0, 1);
  return { rows, headings, columns, nameColumns };
}

/**
 * Each row's name, and any reason to doubt that it is one. A row that has nothing in these columns
 * gives what it does have, so that no row is lost unseen.
 * @param {Register} register
 * @param {number[]} columns
 */
export function namesIn({ rows, headings }, columns) {
  return rows.map((row, at) => {
    const parts = columns.map((column) => row[column]).filter(Boolean);
    const name = (parts.length > 0 ? parts : row.filter(Boolean)).join(" ");
    if (at < headings) return { name, doubt: "Looks like a heading" };
    return { name, doubt: parts.length > 0 ? "" : "Not in the column of names" };
  });
}

/** @param {string} text */
function readRows(text) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of `${text.replace(/\r\n?/g, "\n")}\n`.matchAll(CELL)) {
    const cell = (plain ?? quoted.replaceAll('""', '"')).replace(/\s+/g, " ").trim();
    // A numbered list, as in "12. Ann".
    rows[rows.length - 1].push(cell.replace(/^\d+[.)] /, ""));
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/**
 * Whatever stands above the heading of the names is a title.
 * @param {string[][]} rows
 */
function countHeadings(rows) {
  const heading = rows.slice(0, TOP_ROWS).findIndex((row) => namedColumns(row).length > 0);
  if (heading >= 0) return heading + 1;
  return TITLE.test(rows[0]?.join(" ").trim() ?? "") ? 1 : 0;
}

/** @param {string[]} heading */
function namedColumns(heading) {
  const [first, surname, name] = [FIRST_NAME, SURNAME, NAME].map((pattern) =>
    heading.findIndex((cell) => pattern.test(cell)),
  );
  // Beside either part of a name, "Name" is the other part.
  const parts = first < 0 ? [name, surname] : [first, surname < 0 ? name : surname];
  return [...new Set(parts)].filter((column) => column >= 0);
}

/**
 * Numbers, dates, classes such as 7B, e-mail addresses and single letters are no names.
 * @param {string[][]} rows
 * @param {number} column
 */
function holdsNames(rows, column) {
  const names = rows.filter((row) => row[column] && !/[\d@]|^[a-z]$/i.test(row[column]));
  return names.length > rows.length / 2;
}
