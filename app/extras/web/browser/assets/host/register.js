/** @file Finding the names among a register's cells. Its guesses are only defaults for the preview. */

/**
 * @typedef {object} Register
 * @property {string[][]} rows Each row that is not blank, as its cells, with no e-mail address.
 * @property {number} headings How many of those, from the top, look like a title or a heading.
 * @property {number[]} columns The columns that hold anything.
 * @property {number[]} nameColumns The one or two that seem to make up a name, in order.
 * @property {boolean} isGuessed Whether those were picked among several, with no heading to go by.
 */

const FIRST_NAME =
  /\b(first|given|fore|preferred|christian) ?names?\b|^(first|vorname|prénom|nombre)$/i;
const SURNAME = /\b(sur|last|family|second) ?names?\b|^(last|nachname|nom|apellidos?)$/i;
const NAME = /^((full|pupil|student|child)(['’]?s)? ?)?names?:?$/i;
const PUPIL = /^(pupil|student|learner)s?:?$/i;
const ADULT = /parent|guardian|carer|mother|father|teacher|tutor|contact/i;
const TITLE =
  /^(class|form|year|grade|group|teacher|tutor|mrs?|ms|miss|dr)(?![\p{L}\p{M}])|\b(register|roster|report|export|attendance|school|academy|college|term|semester|(class|name|pupil|student) list)(?![\p{L}\p{M}])/iu;

/** What a title may hold, as in "Room: 12", and a name seldom does. */
const SIGNS = /[\d:#`]/;

/** An address, with its brackets and the punctuation that sets it off. */
const E_MAIL = /[\s,;:–-]*[<([]?[^\s,;<>()[\]]+@[^\s,;<>()[\]]+[>)\]]?[,;]?/g;
/** One recipient of an e-mail, as in "Ann Lee <ann@example.org>". */
const RECIPIENT = /\S\s*<.+@.+>/;
const GENDER = /^((fe)?male|boy|girl|non-?binary|other|unknown|[a-z])$/i;

/** The words of a gradebook's own rows, such as "Points possible" or "Test student". */
const NO_NAME =
  /^((max(imum)?|class|due|out of) )?((points?|possible|date|total|average|mean|median|test|student|pupil)\b[ ,:]*)+$/i;

/** A heading is looked for in this many rows after the titles. One with both parts of a name may be anywhere. */
const TOP_ROWS = 4;

/**
 * @param {string[][]} cells
 * @returns {Register}
 */
export function readRegister(cells) {
  const rows = splitLine(cells.flatMap(splitRecipients).map((row) => row.map(tidy)));
  const headings = countHeadings(rows);
  const pupils = headings < rows.length ? rows.slice(headings) : rows;
  const columns = usedColumns(pupils);
  const heading = rows[headings - 1] ?? [];
  const named = namedColumns(heading, (column) => mostly(withoutTotals(pupils), column, /\p{L}/u));
  const guesses = [named, unnamedColumns(pupils, columns)];
  const nameColumns = guesses.find(({ length }) => length > 0) ?? columns.slice(0, 1);
  const isGuessed = named.length === 0 && columns.length > 1;
  return { rows, headings, columns, nameColumns, isGuessed };
}

/**
 * Each row's name, and any reason to doubt that it is one. A row that has nothing in these columns
 * gives its first cell, so that no row is lost unseen.
 * @param {Register} register
 * @param {number[]} columns
 */
export function namesIn({ rows, headings }, columns) {
  const isTable = rows.filter((row) => row.filter(Boolean).length > 2).length * 2 >= rows.length;
  return rows.map((row, at) => {
    const name = columns
      .map((column) => row[column])
      .filter(Boolean)
      .join(" ");
    const other = row.find(Boolean) ?? "";
    if (at < headings) return { name: name || other, doubt: "Looks like a heading" };
    const isOdd =
      NO_NAME.test(name) || !/[\p{L}\p{N}\p{So}]/u.test(name) || (isTable && row.length < 2);
    if (name) return { name, doubt: isOdd ? "Does not look like a pupil" : "" };
    return { name: other, doubt: other ? "Not in the column of names" : "Only an e-mail address" };
  });
}

/**
 * The recipients of an e-mail stand in one row, and each is a pupil.
 * @param {string[]} row
 */
function splitRecipients(row) {
  const cells = row.filter(Boolean);
  const areRecipients = cells.length > 1 && cells.every((cell) => RECIPIENT.test(cell));
  return areRecipients ? cells.map((cell) => [cell]) : [row];
}

/**
 * A register that is one line of three names or more has a pupil in each cell.
 * @param {string[][]} rows
 */
function splitLine(rows) {
  const cells = rows.length === 1 && countHeadings(rows) === 0 ? rows[0].filter(Boolean) : [];
  const areNames = cells.length > 2 && cells.every((cell) => holdsNames([[cell]], 0));
  return areNames ? cells.map((cell) => [cell]) : rows;
}

/** @param {string[][]} rows */
function usedColumns(rows) {
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, at) => (cell ? [at] : []))));
  return [...used].sort((a, b) => a - b);
}

/**
 * Leaves out a gradebook's own rows.
 * @param {string[][]} rows
 */
function withoutTotals(rows) {
  return rows.filter((row) => !NO_NAME.test(row.find(Boolean) ?? ""));
}

/**
 * A cell with no e-mail address, and without the number of a list such as "12. Ann".
 * @param {string} cell
 */
function tidy(cell) {
  const text = cell.includes("@") ? cell.replace(E_MAIL, "").trim() : cell;
  return text.replace(/^\d+[.)] /, "");
}

/**
 * Whatever stands above the heading of the names is a title.
 * @param {string[][]} rows
 */
function countHeadings(rows) {
  const titles = countTitles(rows);
  const heading = rows.findIndex(
    (row, at) => namedColumns(row, () => true).length > (at < titles + TOP_ROWS ? 0 : 1),
  );
  return heading >= 0 ? heading + 1 : titles;
}

/**
 * Counts the rows at the top that differ from the pupils' rows in a way that a title does. The
 * lower half is taken for pupils.
 * @param {string[][]} rows
 */
function countTitles(rows) {
  const half = Math.floor(rows.length / 2);
  const filled = rows.map((row) => row.filter(Boolean));
  const lower = filled.slice(half);
  const patterns = [TITLE, SIGNS].filter((pattern) => !mostly(lower, 0, pattern));
  const isSplit = unnamedColumns(rows.slice(half), usedColumns(rows)).length === 2;
  const hasWholeNames = mostly(lower, 0, / /) && mostly(lower, 2, /./);
  const stems = filled.map(([first]) => first?.replace(/\d+$/, ""));
  const firstPupil = filled.findIndex(([first = "", second], at) => {
    // A pupil may lack marks or a note, but seldom half a name as well.
    if (!second && (isSplit || (hasWholeNames && !first.includes(" ")))) return false;
    // "Adam 1" and "Adam 2" are namesakes.
    const stem = stems[at] ?? "";
    const hasNamesake = stems.indexOf(stem) !== stems.lastIndexOf(stem);
    return !patterns.some((pattern) => pattern.test(hasNamesake ? stem : first));
  });
  return Math.max(0, firstPupil);
}

/**
 * @param {string[]} heading
 * @param {(column: number) => boolean} mayBe
 */
function namedColumns(heading, mayBe) {
  const [first, surname, name, pupil] = [FIRST_NAME, SURNAME, NAME, PUPIL].map((pattern) =>
    heading.findIndex(
      (cell, at) => pattern.test(cell.replace(/[_-]/g, " ")) && !ADULT.test(cell) && mayBe(at),
    ),
  );
  // Beside either part of a name, "Name" is the other part.
  const whole = name < 0 ? pupil : name;
  const parts = first < 0 ? [whole, surname] : [first, surname < 0 ? whole : surname];
  return [...new Set(parts)].filter((column) => column >= 0);
}

/**
 * With no heading to go by, the first two columns that seem to hold names.
 * @param {string[][]} rows
 * @param {number[]} used
 */
function unnamedColumns(rows, used) {
  const likely = used.filter((column) => holdsNames(rows, column));
  // Beside names with capitals, single words that have none are usernames.
  const proper = likely.filter(
    (column) => !mostly(rows, column, /^[a-z._-]+$/) && !holdsGroups(rows, column),
  );
  const columns = proper.length > 0 ? proper : likely;
  // What follows a whole name may be a parent or a private note. Whole names seldom repeat.
  const isWhole =
    mostly(rows, columns[0], / /) && countValues(rows, columns[0]) > rows.length * 0.75;
  return columns.slice(0, isWhole ? 1 : 2);
}

/**
 * Houses and teachers repeat far more than surnames do.
 * @param {string[][]} rows
 * @param {number} column
 */
function holdsGroups(rows, column) {
  return rows.length > 2 && countValues(rows, column) <= Math.max(1, rows.length / 4);
}

/**
 * @param {string[][]} rows
 * @param {number} column
 */
function countValues(rows, column) {
  return new Set(rows.map((row) => row[column])).size;
}

/**
 * Numbers, dates, classes such as 7B, genders and single letters are no names.
 * @param {string[][]} rows
 * @param {number} column
 */
function holdsNames(rows, column) {
  const pupils = withoutTotals(rows);
  const names = pupils.filter(
    (row) => /^\D+$/.test(row[column] ?? "") && !GENDER.test(row[column]),
  );
  return names.length > pupils.length / 2;
}

/**
 * @param {string[][]} rows
 * @param {number} column
 * @param {RegExp} pattern
 */
function mostly(rows, column, pattern) {
  return rows.filter((row) => pattern.test(row[column] ?? "")).length > rows.length / 2;
}
