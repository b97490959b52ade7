/**
 * @file Fails if a script or a style in a folder uses something that a supported browser lacks.
 * Usage: `node compat/lint.js FOLDER [SUBFOLDER TO LEAVE OUT]`
 */

import { readFileSync } from "node:fs";
import ts from "typescript";
import { complaints } from "./browsers.js";
import { usesInScript } from "./scripts.js";
import { usesInStyles } from "./styles.js";

const [folder, ...leftOut] = process.argv.slice(2);
const scripts = ts.sys.readDirectory(folder, [".js"], leftOut);
const styles = ts.sys.readDirectory(folder, [".css"], leftOut);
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
