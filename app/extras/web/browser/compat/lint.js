/**
 * @file Fails if a script or a style in a folder uses something that a supported browser lacks.
 * Usage: `node compat/lint.js FOLDER`
 *
 * The usual plugins each miss some of the cases in tests/old-browsers.test.js:
 *
 * - eslint-plugin-compat 7 with eslint-plugin-es-x 9: `AbortSignal.timeout`, and an element's
 *   methods, such as `requestSubmit`.
 * - stylelint-no-unsupported-browser-features 8: `color-mix`, `container-type`, `:user-invalid`,
 *   and `user-select` with no prefix.
 * - The baseline rule of `@eslint/css` 2, for 2022: `cqw`, and a range in a media query. It also
 *   refuses `:has`, which Safari 15.6 has.
 */

import { readFileSync } from "node:fs";
import ts from "typescript";
import { complaints } from "./browsers.js";
import { usesInScript } from "./scripts.js";
import { usesInStyles } from "./styles.js";

const folder = process.argv[2];
const scripts = ts.sys.readDirectory(folder, [".js"]);
const styles = ts.sys.readDirectory(folder, [".css"]);
if (scripts.length === 0 || styles.length === 0) throw new Error(`${folder} holds no pages`);

const program = ts.createProgram(scripts, {
  allowJs: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.NodeNext,
  types: [],
});

for (const path of [...scripts, ...styles]) {
  const script = program.getSourceFile(path);
  const uses = script ? usesInScript(program, script) : usesInStyles(readFileSync(path, "utf8"));
  for (const complaint of complaints(uses)) {
    console.error(`${path}:${complaint}`);
    process.exitCode = 1;
  }
}
