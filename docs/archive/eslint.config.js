import js from "@eslint/js";

// tsc checks names, and knows which globals there are.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
