import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target", "assets/vendor"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["assets/scripts/**"],
    languageOptions: { globals: { dioxus: "readonly", Idiomorph: "readonly" } },
  },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: globals.node } },
];
