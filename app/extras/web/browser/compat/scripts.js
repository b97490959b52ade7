/**
 * @file What a script uses of the browser's globals and their members. The type checker knows what
 * each object is, so `form.requestSubmit()` is found as well as `AbortSignal.timeout()`.
 */

import ts from "typescript";
import { data } from "./browsers.js";

/** @import {Use} from "./browsers.js" */

const { api } = data;
const { builtins, classes, regular_expressions: patterns } = data.javascript;

/**
 * @param {ts.Program} program
 * @param {ts.SourceFile} file
 * @returns {Use[]}
 */
export function usesInScript(program, file) {
  const checker = program.getTypeChecker();
  /** @type {Use[]} */
  const uses = [];

  /** @param {ts.Node} node */
  const isTheBrowsers = (node) =>
    checker
      .getSymbolAtLocation(node)
      ?.declarations?.some((place) => program.isSourceFileDefaultLibrary(place.getSourceFile()));

  /** @param {ts.Node} node */
  const identify = (node) => {
    if (ts.isPropertyAccessExpression(node) && isTheBrowsers(node.name)) {
      const type = checker.getApparentType(
        checker.getTypeAtLocation(node.expression).getNonNullableType(),
      );
      const [object, member] = [node.expression.getText(), node.name.text];
      const members = lineage(type).map(
        (owner) => api[owner]?.[member] ?? builtins[owner]?.[member],
      );
      const statics = [api[object]?.[`${member}_static`], builtins[object]?.[member]];
      return { name: member, feature: [...statics, ...members].find(Boolean) };
    }
    const isMember =
      node.parent && ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    if (ts.isIdentifier(node) && !isMember && isTheBrowsers(node)) {
      return {
        name: node.text,
        feature: api[node.text] ?? api.Window[node.text] ?? builtins[node.text],
      };
    }
    // ESLint refuses syntax from after 2022. Of the rest, Safari 15 lacks these two.
    if (ts.isClassStaticBlockDeclaration(node)) {
      return { name: "a static block", feature: classes.static.initialization_blocks };
    }
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      return { name: "a lookbehind", feature: patterns.lookbehind_assertion };
    }
    return null;
  };

  /** @param {ts.Node} node */
  const visit = (node) => {
    const use = identify(node);
    if (use)
      uses.push({ ...use, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
    node.forEachChild(visit);
  };
  visit(file);
  return uses;
}

/**
 * The names of a type and of all that it extends.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function lineage(type) {
  const parents = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name ?? "", ...parents.flatMap(lineage)];
}
