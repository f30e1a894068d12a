import { BUILT_IN_CATEGORIES } from "../../shared/categories/tree.ts";
import { settingsOf, todayOf } from "../../shared/household/settings.ts";
import type { HouseholdView } from "../../shared/household/view.ts";
import { parseMemory } from "../../shared/memory/memory.ts";
import { type CheckReport, checkMemory } from "../../shared/memory-check/check.ts";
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
