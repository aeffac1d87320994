import { readdirSync } from "node:fs";
import { defineConfig } from "vite";

const consoleScripts = readdirSync(new URL("console", import.meta.url))
  .filter((name) => /^[\w-]+\.ts$/.test(name))
  .map((name) => `console/${name}`);

export default defineConfig({
  // The page's content security policy allows no data: URL, so every asset stays a file.
  build: {
    outDir: "../vivoxx/api/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: ["es2022", "safari16", "firefox115"],
    chunkSizeWarningLimit: 800,
    manifest: "manifest.json",
    rollupOptions: { input: ["index.html", ...consoleScripts] },
  },
  assetsInclude: ["**/*.glb"],
});
