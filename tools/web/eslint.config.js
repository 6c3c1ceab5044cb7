// Run from the repository's root, so that the scripts of the other pages are covered too.

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(js.configs.recommended, typescript.configs.strictTypeChecked, {
  languageOptions: {
    parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname },
  },
  rules: {
    eqeqeq: "error",
    "no-undef": "off", // the type checker knows better
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "@typescript-eslint/restrict-plus-operands": ["error", { allowNumberAndString: true }],
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
    ],
  },
});
