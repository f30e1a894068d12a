import { summariseFlows } from "../../shared/analysis/scope/flows.ts";
import { categorize } from "../../shared/view/decisions/categorize.ts";

/** The id of the newest transaction whose description holds a text. */
export async function idOf(home, text) {
  return (await home.view()).transactions.findLast(({ description }) => description.includes(text)).id;
}

/** Each transaction's category, oldest first. */
export async function categoriesIn(home) {
  return (await home.view()).transactions.map(({ category }) => category);
}

/** Where all of a household's money went, in minor units. */
export async function flowsIn(home) {
  return summariseFlows((await home.view()).entries);
}

/** Corrects the newest transaction whose description holds a text. */
export async function correct(home, text, category, options = {}) {
  return categorize(home.services, await idOf(home, text), category, options);
}
