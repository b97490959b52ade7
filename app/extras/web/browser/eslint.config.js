import js from "@eslint/js";

const NAMES_STAY_TEXT = "Build elements with dom.js, so that a name can never become markup.";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc checks names, and knows which globals the browser and Node each have.
      "no-undef": "off",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: NAMES_STAY_TEXT,
        })),
        { property: "waitForTimeout", message: "Wait for a condition, never for a time." },
      ],
    },
  },
  // compat/lint.js checks the rest of what old browsers lack.
  { files: ["assets/**"], languageOptions: { ecmaVersion: 2022 } },
  { files: ["assets/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
