// Holds the page to the oldest browsers that the docs name. Biome does all the other linting.
import compat from "eslint-plugin-compat";

export default [
  compat.configs["flat/recommended"],
  { settings: { browsers: ["chrome >= 111", "firefox >= 121", "safari >= 16.4"], lintAllEsApis: true } },
];
