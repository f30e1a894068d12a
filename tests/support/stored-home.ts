import { readdirSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { openHome, productPath } from "../../memory-sync/home.ts";
import { openLocalPorts } from "../../memory-sync/sidecar.ts";
import { recordOf } from "../../shared/actions/transactions/lines.ts";
import { withView } from "../../shared/view/household/load.ts";
import { scratchHome } from "./home.ts";

const FOLDER = productPath("tests", "compatibility", "homes");

/** The releases that left a stored home, oldest first. */
export const RELEASES = readdirSync(FOLDER).flatMap((name) => /^(.+)\.zip$/.exec(name)?.[1] ?? []);

/** A release's home as files, and what that release said of it. */
export function stored(release = RELEASES[0]) {
  const read = (ending) => readFileSync(`${FOLDER}/${release}.${ending}`);
  return { files: unzipSync(read("zip")), said: JSON.parse(read("json")) };
}

/** A copy of the oldest stored home, which nothing has opened yet. */
export function storedHome(home = scratchHome()) {
  const { files, said } = stored();
  for (const [path, bytes] of Object.entries(files)) home.write(`home/${path}`, bytes);
  return { ...home, said };
}

/** Opens a home in this process for some work, as a restart would. */
export async function reopened(home, work) {
  const ports = await openLocalPorts(openHome(home.env));
  try {
    return await work({ ...ports, ...withView(ports) });
  } finally {
    ports.connection.close();
  }
}

/** The rows as `coach transactions --json` gives them, in the order of their ids. */
export async function rowsOf(services) {
  return byId((await services.view()).transactions.map(recordOf));
}

export const byId = (rows) => rows.toSorted((a, b) => a.id - b.id);
