import { defineConfig } from "vite";

export default defineConfig({
  // The page works in any folder of any site.
  base: "./",
  worker: { format: "es" },
  build: { license: { fileName: "licences.txt" }, chunkSizeWarningLimit: 600, emptyOutDir: true },
  preview: { host: "localhost" },
});
