import { z } from "zod";
import type { Lens } from "../../../view/household/lens.ts";
import { OUTPUT_LIMIT } from "../../cap.ts";
import { defineTool } from "../../define-tool.ts";
import { present } from "../../present.ts";
import { buildContext, type Context, context, DISPENSABLE } from "./context.ts";

const CHARACTERS_PER_TOKEN = 4;

export const memoryContext = defineTool({
  name: "memory_context",
  title: "What the household has written down",
  description:
    "What bank data cannot tell: members, accounts, assets, loans, contracts, budgets, goals, events and preferences. " +
    "A null figure is unknown, never zero. A null text is withheld by the household's privacy setting.",
  input: z.strictObject({
    max_tokens: z.int().min(100).optional().describe("Drops the least useful sections until the result fits"),
  }),
  output: context,
  run: (household, { max_tokens }, { lens }) => {
    const whole = buildContext(household);
    if (max_tokens) return fitted(whole, lens, max_tokens * CHARACTERS_PER_TOKEN);
    return lens.audience === "model" ? fitted(whole, lens, OUTPUT_LIMIT) : whole;
  },
});

// Drops sections until the result fits. It measures what the audience will read: measuring the real result would tell a
// model the length of a withheld text.
function fitted(whole: Context, lens: Lens, characters: number): Context {
  const shown = present(context, whole, { lens, currency: undefined, scan: () => {} }) as Context;
  for (const section of DISPENSABLE) {
    if (JSON.stringify(shown).length <= characters) break;
    const content = shown[section];
    if (content == null || content.length === 0) continue;
    delete shown[section];
    shown.left_out.push(section);
  }
  const dropped = Object.fromEntries(shown.left_out.map((section) => [section, undefined]));
  return { ...whole, ...dropped, left_out: shown.left_out };
}
