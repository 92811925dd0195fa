import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", ".cache/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, BUILD: "readonly", PART: "readonly", Go: "readonly" } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // A strict Content Security Policy forbids these three.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
    },
  },
];
