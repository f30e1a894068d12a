// Node 20 parses every chunk anew at each start. The build keeps what V8 made of them, and this loader hands it back.
const { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const CHUNKS = join(__dirname, "../dist/cli");
// It holds only for the Node that made it.
const CACHE = join(CHUNKS, `compiled-${process.version}-${process.platform}-${process.arch}`);

function compile(name, options) {
  const filename = join(CHUNKS, name);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  return new Script(source, { filename, ...options });
}

const modules = new Map();

function load(name) {
  if (!modules.has(name)) {
    const module = { exports: {} };
    const run = compile(name, { cachedData: readFileSync(join(CACHE, name)) }).runInThisContext();
    modules.set(name, module);
    const requireChunk = (id) => (id.startsWith("./") ? load(id.slice(2)) : require(id));
    run.call(module.exports, module.exports, requireChunk, module, join(CHUNKS, name), CHUNKS);
  }
  return modules.get(name).exports;
}

/** Compiles every chunk of the built CLI for this Node. */
exports.compileChunks = () => {
  const names = readdirSync(CHUNKS).filter((name) => name.endsWith(".cjs"));
  mkdirSync(CACHE, { recursive: true });
  // V8 leaves inner functions for their first call unless told not to, and refuses a cache saved under other flags.
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--no-lazy");
  const scripts = names.map((name) => [name, compile(name)]);
  setFlagsFromString("--lazy");
  for (const [name, script] of scripts) writeFileSync(join(CACHE, name), script.createCachedData());
};

/** Runs a chunk: as compiled by the build if that was on this Node, else as any module. */
exports.runChunk = (name) => {
  if (existsSync(CACHE)) return load(name);
  require("node:module").enableCompileCache?.();
  return require(join(CHUNKS, name));
};
