import { productPath } from "../../memory-sync/home.ts";

/** A statement of purchases of one amount in 2025, each with a text of its own. */
export function purchases(count, amount = 1) {
  const dateOf = (index) => new Date(Date.UTC(2025, 0, 1 + (index % 365))).toISOString().slice(0, 10);
  const rows = Array.from({ length: count }, (_, index) => `${dateOf(index)},-${amount}.00,SHOP ${index}`);
  return ["Date,Amount,Description", ...rows].join("\n");
}

/** Each table's definition and number of rows, to tell one state of a database from another. */
export async function outlineOf(client) {
  const { rows } = await client.execute("select type, name, sql from sqlite_master order by name");
  const outline = {};
  for (const { type, name, sql } of rows) {
    outline[name] = type === "table" ? [sql, (await client.execute(`select count(*) from "${name}"`)).rows[0][0]] : sql;
  }
  return outline;
}

/**
 * Runs a command on one new home after another, killed one step later each time, until it gets through.
 * Gives each home as it was left, the last one's command having ended by itself.
 */
export async function* killedAtEveryStep(newHome, argsFor) {
  const NODE_OPTIONS = `--require ${JSON.stringify(productPath("tests", "support", "kill-at-step.cjs"))}`;
  for (let step = 1, wasKilled = true; wasKilled; step++) {
    const home = await newHome();
    const { code, stderr } = await home.run(argsFor(home), { env: { NODE_OPTIONS, KILL_AT: String(step) } });
    wasKilled = /killed before \w+$/.test(stderr);
    if (!wasKilled && code !== 0) throw new Error(stderr);
    yield home;
  }
}
