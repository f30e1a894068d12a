// Loaded before `coach` with --require. It kills the process just before its KILL_AT-th step that leaves a trace:
// a file written, moved or removed, a program started, or a transaction committed.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const Database = require("libsql");

let left = Number(process.env.KILL_AT);
// Only this process dies, not those that it starts.
delete process.env.KILL_AT;

function count(owner, name, isStep = () => true) {
  const original = owner[name];
  owner[name] = function (...args) {
    if (isStep(...args) && --left === 0) {
      fs.writeSync(2, `killed before ${name}`);
      process.kill(process.pid, "SIGKILL");
    }
    return original.apply(this, args);
  };
}

for (const name of ["writeFileSync", "renameSync", "symlinkSync"]) count(fs, name);
count(fs, "rmSync", fs.existsSync);
count(childProcess, "spawn");
count(Database.prototype, "prepare", (sql) => sql === "COMMIT");
syncBuiltinESMExports();
