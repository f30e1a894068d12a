// Loaded before `coach` with --require. It counts the steps of the transaction that holds a statement like
// KILL_IN, from that statement to just after its commit, and kills the process at step KILL_AT.
const { writeSync } = require("node:fs");
const Database = require("libsql");

const { KILL_IN, KILL_AT } = process.env;
const { prepare } = Database.prototype;
let steps = 0;
let isInside = false;

function step(name) {
  if (KILL_AT !== name && KILL_AT !== String(++steps)) return;
  writeSync(2, `killed at ${name}`);
  process.kill(process.pid, "SIGKILL");
}

Database.prototype.prepare = function (sql) {
  if (steps === 0 && this.inTransaction && sql.includes(KILL_IN)) {
    isInside = true;
    // With so small a cache, pages reach the disk before the commit, as those of a large write do.
    this.exec("pragma cache_size = 4");
  }
  const statement = prepare.call(this, sql);
  if (!isInside) return statement;
  step(sql === "COMMIT" ? "commit" : "statement");
  if (sql !== "COMMIT") return statement;
  const run = statement.run.bind(statement);
  statement.run = (...args) => {
    const result = run(...args);
    isInside = false;
    step("committed");
    return result;
  };
  return statement;
};
