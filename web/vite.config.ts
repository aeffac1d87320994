import { defineConfig } from "vite";

export default defineConfig({
  // The page's content security policy allows no data: URL, so every asset stays a file.
  build: {
    outDir: "../vivoxx/api/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: ["es2022", "safari16", "firefox115"],
    chunkSizeWarningLimit: 800,
  },
  assetsInclude: ["**/*.glb"],
});
