#!/usr/bin/env node
// CommonJS, by this folder's package.json: starting Node's loader of ES modules would slow down `coach --help`.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const main = join(__dirname, "../dist/cli/main.cjs");

if (existsSync(main)) {
  require("./chunks.js").runChunk("main.cjs");
} else {
  console.error("Household Coach is not built yet. Run `npm run build` in its folder.");
  process.exitCode = 1;
}
