// Runs every `*.bench.ts` of this folder, or those whose name holds one of the arguments: `npm run bench -- merchants`.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as esbuild from "esbuild";

const wanted = process.argv.slice(2);
const files = readdirSync("tests/bench")
  .filter((file) => file.endsWith(".bench.ts"))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
if (files.length === 0) {
  console.error(`No benchmark in tests/bench is called ${wanted.join(" or ")}.`);
  process.exit(1);
}

const samples = process.env.COACH_SAMPLES ?? (existsSync("../shared/public-data") ? resolve("../shared") : "");
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

for (const file of files) {
  const outfile = `dist/bench/${file.replace(/\.ts$/, ".js")}`;
  await esbuild.build({
    entryPoints: [`tests/bench/${file}`],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    external: [...Object.keys(dependencies), "playwright-core"],
    banner: {
      js: 'import { createRequire as __require_ } from "node:module"; const require = __require_(import.meta.url);',
    },
  });
  console.log(`\n${file.replace(".bench.ts", "")}`);
  // A process each, so that no benchmark inherits another's heap or warmed-up code.
  const env = { ...process.env, COACH_SAMPLES: samples, COACH_KEYCHAIN: "off" };
  if (spawnSync(process.execPath, [outfile], { stdio: "inherit", env }).status !== 0) process.exitCode = 1;
}
