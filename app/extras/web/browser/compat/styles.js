/** @file What a style sheet uses: its properties, values, functions, units, selectors and rules. */

import { parse, walk } from "css-tree";
import { data } from "./browsers.js";

/** @import {Identifier} from "@mdn/browser-compat-data" */
/** @import {Block, CssNode, Declaration} from "css-tree" */
/** @import {Use} from "./browsers.js" */

const { properties, selectors, types, "at-rules": rules } = data.css;

/** The data files some units in groups. */
const UNIT_GROUPS = [
  { pattern: /^cq/, group: "container_query_length_units" },
  { pattern: /^dv/, group: "viewport_percentage_units_dynamic" },
  { pattern: /^lv/, group: "viewport_percentage_units_large" },
  { pattern: /^sv/, group: "viewport_percentage_units_small" },
];

/**
 * @param {string} text
 * @returns {Use[]}
 */
export function usesInStyles(text) {
  /** @type {Use[]} */
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const line = node.loc?.start.line ?? 0;
    const use = identify(node, this.declaration, this.block);
    if (use) uses.push({ ...use, line });
    if (node.type === "Rule" && this.rule)
      uses.push({ name: "nesting", feature: selectors.nesting, line });
  });
  return uses;
}

/**
 * @param {CssNode} node
 * @param {Declaration | null} declaration The one that it is in.
 * @param {Block | null} block Likewise.
 * @returns {{name: string, feature: Identifier | undefined} | null}
 */
function identify(node, declaration, block) {
  switch (node.type) {
    case "Declaration": {
      const isPrefixedToo = block?.children.some(
        (other) => other.type === "Declaration" && other.property === `-webkit-${node.property}`,
      );
      return isPrefixedToo ? null : { name: node.property, feature: properties[node.property] };
    }
    case "Identifier": {
      const property = declaration?.property ?? "";
      return { name: `${property}: ${node.name}`, feature: properties[property]?.[node.name] };
    }
    case "Function":
      return { name: `${node.name}()`, feature: types[node.name] ?? types.color[node.name] };
    case "Dimension": {
      const group = UNIT_GROUPS.find(({ pattern }) => pattern.test(node.unit))?.group;
      return { name: node.unit, feature: types.length[group ?? node.unit] };
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return { name: `:${node.name}`, feature: selectors[node.name] };
    case "Atrule":
      return { name: `@${node.name}`, feature: rules[node.name] };
    case "Feature":
      return { name: `(${node.name})`, feature: rules.media[node.name] };
    case "FeatureRange":
      return { name: "a range in a media query", feature: rules.media.range_syntax };
    default:
      return null;
  }
}
