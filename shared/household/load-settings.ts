import { accounts } from "../database/ledger-tables.ts";
import type { IsoDate } from "../dates/dates.ts";
import { parseMemory } from "../memory/memory.ts";
import type { MemoryProblem } from "../memory/problems.ts";
import type { Ports } from "../ports/ports.ts";
import { type Settings, settingsOf, todayOf } from "./settings.ts";

/** The household's settings, date and broken files, for work that has no use for its transactions. */
export async function loadSettings({
  db,
  sidecar,
  now,
}: Ports): Promise<Settings & { today: IsoDate; problems: MemoryProblem[] }> {
  const [[first], home] = await Promise.all([
    db.select().from(accounts).orderBy(accounts.id).limit(1),
    sidecar.readHome(),
  ]);
  const { household, problems } = parseMemory(home.memory);
  const settings = settingsOf(household, first, home.system);
  return { ...settings, problems, today: todayOf(home, settings, now()) };
}
