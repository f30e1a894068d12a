import { readFileSync, rmSync } from "node:fs";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { compileChunks } from "../bin/chunks.js";
import { compileBrands } from "./compile-brands.js";
import { compileGivenNames } from "./compile-given-names.js";
import { compileWords } from "./compile-words.js";

/** Compiles the dictionaries, then bundles the CLI, the worker and the web app into `dist/`. */
export async function build() {
  compileGivenNames();
  await Promise.all([compileBrands(), compileWords()]);
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([bundleCli(), bundleWorker(), vite.build({ configFile: "web/vite.config.js", logLevel: "warn" })]);
  compileChunks();
}

// Each command loads only the chunks that it needs. They are CommonJS, which Node loads in two thirds of the time.
function bundleCli() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  return vite.build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    // Runtime dependencies carry native binaries; everything else is bundled.
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: "cli/main.ts",
      outDir: "dist/cli",
      target: "node20",
      rolldownOptions: {
        // The PDF reader asks `import.meta` for fonts that are not installed, and goes on without them.
        checks: { ineffectiveDynamicImport: false, emptyImportMeta: false, pluginTimings: false },
        output: {
          format: "cjs",
          dynamicImportInCjs: false,
          comments: { legal: true, annotation: false, jsdoc: false },
          entryFileNames: "[name].cjs",
          chunkFileNames: "[name]-[hash].cjs",
        },
      },
    },
  });
}

function bundleWorker() {
  return esbuild.build({
    entryPoints: ["functions/index.ts"],
    outfile: "dist/worker/index.js",
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*", "node:*"],
    target: "es2023",
  });
}
