import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  plugins: [react()],
  // The content security policy allows no inline data, so every asset stays a file.
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The helpers of shared/ can throw the server's messages, whose catalogue no page needs.
    rolldownOptions: {
      treeshake: { moduleSideEffects: (id) => !id.includes("/shared/") },
      output: { codeSplitting: { groups: [{ name: "english", test: /web.messages.en/ }] } },
    },
  },
});
