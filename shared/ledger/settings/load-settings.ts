import { count } from "drizzle-orm";
import { accounts, transactions } from "../../home/database/ledger-tables.ts";
import { parseMemory } from "../../home/memory/memory.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { mainAccountOf, settingsOf, todayOf } from "./settings.ts";

/** The household's settings, date and broken files, for work that has no use for its transactions. */
export async function loadSettings({ db, sidecar, now }: Ports) {
  const [main, home] = await Promise.all([loadMainAccount(db), sidecar.readHome()]);
  const { household, problems } = parseMemory(home.memory);
  const settings = settingsOf(household, main, home.system);
  return { ...settings, problems, today: todayOf(home, settings, now()) };
}

async function loadMainAccount(db: Ports["db"]) {
  const all = await db.select().from(accounts).orderBy(accounts.id);
  const { currency } = transactions;
  const isMixed = all.some((account) => account.currency !== all[0]?.currency);
  const counts = isMixed ? await db.select({ currency, rows: count() }).from(transactions).groupBy(currency) : [];
  return mainAccountOf(all, (wanted) => counts.find((each) => each.currency === wanted)?.rows ?? 0);
}
