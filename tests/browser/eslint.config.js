import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["resources/player/*.js"], languageOptions: { globals: globals.browser } },
  // A test also holds functions that run in the page.
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["resources/starters/**/*.js", "resources/**/*.cjs"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    // A stub does not use its arguments yet.
    rules: { "no-unused-vars": ["error", { args: "none" }] },
  },
];
