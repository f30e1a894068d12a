// Installs and builds whatever is missing or out of date, so that `npm start` works on a fresh clone.
// It runs before any dependency exists, so it imports only Node's own modules.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SOURCES = ["cli", "durable", "functions", "host", "memory-sync", "scripts", "shared", "web"];
const BUILD_STAMP = "dist/.sources";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled() {
  const { dependencies, devDependencies } = readJson("package.json");
  const locked = readJson("package-lock.json").packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version;
  });
}

function fingerprintSources() {
  const files = SOURCES.flatMap((folder) => readdirSync(folder, { recursive: true }).map((f) => `${folder}/${f}`));
  const hash = createHash("sha256");
  for (const file of [...files.sort(), "package-lock.json"]) {
    if (!file.includes("generated") && statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

if (!isInstalled()) {
  console.error("Installing dependencies…");
  // Under `npm install -g` of a git URL, this inherits "global", and would install elsewhere without the first flags.
  const flags = "--global=false --prefix . --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund";
  execSync(`npm ci ${flags}`, { stdio: ["ignore", 2, 2] });
}

// `npm run dev` gives wrangler the sidecar's address. Without one, the worker can only refuse.
if (process.env.WRANGLER_COMMAND === "dev" && !process.env.COACH_HAS_SIDECAR && !existsSync(".dev.vars"))
  console.error("`wrangler dev` alone starts no sidecar and no cron. Stop it and run `npm run dev`, which does.");

const sources = fingerprintSources();
const isBuilt = existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, "utf8") === sources;
if (!isBuilt || process.argv.includes("--rebuild")) {
  console.error("Building…");
  const { build } = await import("./build.js");
  await build();
  writeFileSync(BUILD_STAMP, sources);
}
