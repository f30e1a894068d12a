import { sumBy } from "../../base/collections/group.ts";
import { afterRenames } from "../../home/memory/account-mentions.ts";
import { type Memory, parseMemory } from "../../home/memory/memory.ts";
import type { HomeState, Ports } from "../../home/ports/ports.ts";
import { loadRatesFor } from "../../ledger/rates/load.ts";
import { mainAccountOf, type Settings, settingsOf, todayOf } from "../../ledger/settings/settings.ts";
import { loadLedger } from "../../ledger/store/ledger.ts";
import type { StoredRows } from "../../ledger/store/stored-rows.ts";
import { readRevision } from "../../ledger/store/write.ts";
import { createRecogniser, type Recogniser } from "../merchants/recognise.ts";
import { buildView, type HouseholdView } from "./view.ts";

/** The ports, and the household as it is now. */
export interface Services extends Ports {
  view(): Promise<HouseholdView>;
}

/** What is kept between requests. It holds finished values only: workerd forbids sharing a promise across them. */
export interface ViewCache {
  last?: { homeKey: string; view: HouseholdView };
  isLoading?: boolean;
  // What the next view can start from.
  rows?: StoredRows;
  memory?: { filesKey: string; parsed: Memory };
  recogniser?: { country: string | null; recognise: Recogniser };
}

// workerd drops a request whose client has gone, so the load that another one waits for may never end.
const PATIENCE_MS = { first: 3000, later: 250 };
const POLL_MS = 5;

/** Adds the view to the ports. Each call checks the ledger, the files and the date, so it is never stale. */
export function withView(ports: Ports, cache: ViewCache = {}): Services {
  const view = async () => {
    const [revision, home] = await Promise.all([readRevision(ports.db), ports.sidecar.readHome()]);
    const homeKey = JSON.stringify(home);
    const current = () => {
      const last = cache.last?.homeKey === homeKey ? cache.last.view : undefined;
      return last?.ledger.revision === revision && last.today === todayOf(home, last.settings, ports.now()) && last;
    };
    // A page sends several requests at once, and one view is enough for all of them.
    const patience = PATIENCE_MS[cache.rows ? "later" : "first"];
    for (let waited = 0; cache.isLoading && !current() && waited < patience; waited += POLL_MS) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    return current() || reload(ports, home, homeKey, cache);
  };
  return { ...ports, view };
}

async function reload(ports: Ports, home: HomeState, homeKey: string, cache: ViewCache): Promise<HouseholdView> {
  // The old view goes first, so that the heap need not hold two.
  cache.last = undefined;
  cache.isLoading = true;
  try {
    cache.last = { homeKey, view: await loadView(ports, home, cache) };
    return cache.last.view;
  } finally {
    cache.isLoading = false;
  }
}

async function loadView({ db, now }: Ports, home: HomeState, cache: ViewCache): Promise<HouseholdView> {
  const ledger = await loadLedger(db, cache);
  const memory = afterRenames(memoryOf(home, cache), ledger.renames);
  const main = mainAccountOf(ledger.accounts, (wanted) => sumBy(ledger.rows, (row) => Number(row.currency === wanted)));
  const settings = settingsOf(memory.household, main, home.system);
  // Rates stored after the ledger was read raise the revision, so the next call loads both again.
  const rates = await loadRatesFor(db, ledger.rows, settings.currency);
  const recognise = recogniserFor(settings, cache);
  const today = todayOf(home, settings, now());
  return buildView({ ledger, memory, settings, rates, recognise, today, config: home.config, isCopy: home.isCopy });
}

function memoryOf({ memory: files }: HomeState, cache: ViewCache): Memory {
  const filesKey = JSON.stringify(files);
  if (cache.memory?.filesKey !== filesKey) cache.memory = { filesKey, parsed: parseMemory(files) };
  return cache.memory.parsed;
}

function recogniserFor({ country }: Settings, cache: ViewCache): Recogniser {
  if (cache.recogniser?.country !== country) cache.recogniser = { country, recognise: createRecogniser(country) };
  return cache.recogniser.recognise;
}
