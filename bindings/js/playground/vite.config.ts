import { join } from "node:path";
import { defineConfig } from "vite";
import { licences } from "./plugins/licences.ts";
import { manual } from "./plugins/manual.ts";

const repository = join(import.meta.dirname, "../../..");
const { collect, write } = licences(repository);

export default defineConfig({
  // The page works in any folder of any site.
  base: "./",
  plugins: [manual(repository), collect(), write],
  worker: { format: "es", plugins: () => [collect()] },
  build: { chunkSizeWarningLimit: 600, emptyOutDir: true, modulePreload: false },
  preview: { host: "localhost" },
});
