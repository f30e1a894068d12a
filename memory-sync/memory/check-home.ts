import { type CheckReport, checkMemory } from "../../shared/analysis/questions/memory-check/check.ts";
import { BUILT_IN_CATEGORIES } from "../../shared/base/categories/tree.ts";
import { parseMemory } from "../../shared/home/memory/memory.ts";
import { settingsOf, todayOf } from "../../shared/ledger/settings/settings.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import type { Home } from "../home.ts";
import { homeReader } from "../sidecar.ts";
import { surveyFolder } from "./survey-folder.ts";

/** Checks a home's memory. With no view, the checks against transactions and accounts are left out. */
export async function checkHome(home: Home, view: HouseholdView | null): Promise<CheckReport> {
  const { memory, today, config, categories } = view ?? (await withoutLedger(home));
  return checkMemory({ memory, today, config, categories, view, folder: surveyFolder(home) });
}

async function withoutLedger(home: Home) {
  const state = await homeReader(home)();
  const memory = parseMemory(state.memory);
  const today = todayOf(state, settingsOf(memory.household, undefined, state.system), new Date());
  return { memory, today, config: state.config, categories: BUILT_IN_CATEGORIES };
}
