import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { dateIn } from "../shared/base/dates/dates.ts";
import { type UserError, userError } from "../shared/base/errors/user-error.ts";
import { type Demo, type DemoOptions, generateDemo, HOUSEHOLDS } from "../shared/ledger/demo/generate.ts";
import { isLedgerEmpty, storeDemo } from "../shared/ledger/demo/store.ts";
import { readIfPresent, writeAtomically } from "./files.ts";
import type { Home } from "./home.ts";
import type { LocalPorts } from "./local-ports.ts";
import { withLock } from "./lock.ts";
import { openLocalPorts } from "./sidecar.ts";

// The files go first and the ledger last, in one batch, so invented rows never stand without the files that say so.
// Until then a journal holds the files' text: a retry can tell them from the user's own, and replace them.

type Request = Partial<Omit<DemoOptions, "today">>;

/** Fills an empty home with a demo household, or refuses and changes nothing. */
export async function installDemo(home: Home, request: Request): Promise<Demo> {
  // Before the database is opened, since opening creates it.
  refuseOwnMemory(home);
  const ports = await openLocalPorts(home);
  try {
    await refuseOwnLedger(ports);
    return await withLock(join(home.root, "demo.lock"), () => fill(ports, request));
  } finally {
    ports.connection.close();
  }
}

async function fill(ports: LocalPorts, request: Request): Promise<Demo> {
  const { home, db, sidecar, now } = ports;
  // Another demo may have finished while this one waited for the lock.
  await refuseOwnLedger(ports);
  const { system, fixedToday } = await sidecar.readHome();
  const country = request.country ?? (system.country === "FR" ? "FR" : "US");
  const demo = generateDemo({ ...request, country, today: fixedToday ?? dateIn(HOUSEHOLDS[country].timeZone, now()) });

  removeUnfinished(home);
  try {
    writeAtomically(journalOf(home), JSON.stringify(demo.memory));
    for (const [path, text] of Object.entries(demo.memory)) {
      mkdirSync(dirname(join(home.memory, path)), { recursive: true });
      writeAtomically(join(home.memory, path), text);
    }
    if (!(await storeDemo(db, demo, now()))) throw notEmpty(home);
  } catch (error) {
    removeUnfinished(home);
    throw error;
  }
  rmSync(journalOf(home));
  return demo;
}

async function refuseOwnLedger({ home, db }: LocalPorts): Promise<void> {
  if (!(await isLedgerEmpty(db))) throw notEmpty(home);
}

function refuseOwnMemory(home: Home): void {
  const unfinished = unfinishedFiles(home);
  const own = filesUnder(home.memory).find((file) => !unfinished.includes(file));
  if (own) throw notEmpty(home, relative(home.root, own));
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)));
}

/** The files that an interrupted run wrote, and that nobody has edited since. */
function unfinishedFiles(home: Home): string[] {
  const written: Demo["memory"] = JSON.parse(readIfPresent(journalOf(home)) ?? "{}");
  return Object.entries(written).flatMap(([path, text]) => {
    const file = join(home.memory, path);
    return readIfPresent(file) === text ? file : [];
  });
}

function removeUnfinished(home: Home): void {
  for (const file of unfinishedFiles(home)) rmSync(file);
  rmSync(journalOf(home), { force: true });
}

function journalOf(home: Home): string {
  return join(home.root, "demo-unfinished.json");
}

/** The refusal for a home that holds a file of its own, or else accounts. */
function notEmpty(home: Home, file = ""): UserError {
  const example = process.platform === "win32" ? '$env:COACH_HOME="$HOME\\coach-demo";' : "COACH_HOME=~/coach-demo";
  return userError("home_not_empty.demo", { home: home.root, file, isFile: file !== "", example });
}
