import { defineConfig } from "rolldown";

// Error messages name the classes.
const keepNames = { class: true, function: false };

export default defineConfig({
  input: "src/index.ts",
  output: {
    file: "dist/index.js",
    minify: { mangle: { keepNames }, compress: { keepNames } },
    sourcemap: true,
  },
});
