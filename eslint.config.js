import js from "@eslint/js";
import globals from "globals";

const fromBuild = Object.fromEntries(["APP", "BUILD", "FORM", "Go", "LETX_FILES", "PART", "SITE"].map((name) => [name, "readonly"]));

export default [
  { ignores: ["dist/", ".cache/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...fromBuild } },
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
