import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { IsoDate } from "../shared/base/dates/dates.ts";
import { isLedgerEmpty } from "../shared/ledger/demo/store.ts";
import { chooseWords, hiddenWordsIn } from "../shared/privacy/word-choices.ts";
import { releaseClosed } from "./database/driver.ts";
import { installDemo } from "./demo.ts";
import { withBorrowedModel } from "./demo-model.ts";
import { openHome } from "./home.ts";
import type { LocalPorts } from "./local-ports.ts";
import { openLocalPorts } from "./sidecar.ts";

/**
 * The demo household that the web app offers: a home of its own, in the real one's `demo/` folder. `open` gives the
 * ports of the demo whose date is fixed at a day. One is kept at a time, so asking for another day's replaces it.
 */
export function demoVisits(own: LocalPorts) {
  let current: { day: IsoDate; ports: Promise<LocalPorts> } | undefined;
  const close = async () => {
    const closing = current?.ports;
    current = undefined;
    (await closing?.catch(() => null))?.connection.close();
  };
  const portsOn = (day: IsoDate) => {
    if (current?.day === day) return current.ports;
    const visit = { day, ports: close().then(() => openDemo(own, day)) };
    current = visit;
    visit.ports.catch(() => {
      if (current === visit) current = undefined;
    });
    return visit.ports;
  };
  return { open: async (day: IsoDate) => hidingOwnWords(await portsOn(day), own), close };
}

// The demo borrows the real home's model, and a question there may hold a word that the user hid for good.
async function hidingOwnWords(demo: LocalPorts, own: LocalPorts): Promise<LocalPorts> {
  const [ours, theirs] = await Promise.all([hiddenWordsIn(own.db), hiddenWordsIn(demo.db)]);
  const missing = ours.filter((word) => !theirs.includes(word));
  if (missing.length > 0) await chooseWords(demo.db, missing, "hidden");
  return demo;
}

async function openDemo(own: LocalPorts, day: IsoDate): Promise<LocalPorts> {
  const folder = join(own.home.root, "demo");
  for (const other of existsSync(folder) ? readdirSync(folder) : []) {
    if (other === day) continue;
    await releaseClosed();
    rmSync(join(folder, other), { recursive: true, force: true });
  }
  // Nothing in it is worth a place in the keychain.
  const home = openHome({ ...own.home.env, COACH_HOME: join(folder, day), COACH_TODAY: day, COACH_KEYCHAIN: "off" });
  const demo = await openLocalPorts(home);
  try {
    if (await isLedgerEmpty(demo.db)) await installDemo(home, {});
  } catch (error) {
    demo.connection.close();
    throw error;
  }
  return { ...demo, sidecar: withBorrowedModel(demo, own) };
}
