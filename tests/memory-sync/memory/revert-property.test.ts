import fc from "fast-check";
import { expect, test } from "vitest";
import { revertChange } from "../../../memory-sync/memory/history/revert.ts";
import { BUILT_IN_CATEGORIES } from "../../../shared/base/categories/tree.ts";
import { UserError } from "../../../shared/base/errors/user-error.ts";
import { planChange } from "../../../shared/home/memory/plan-change.ts";
import { scratchMemory } from "../../support/memory-store.ts";
import { choices, randomOperation, styledAssets } from "../../support/styled-yaml.ts";
import { runsOf } from "../../support/thorough.ts";

function writesOf(text, operation) {
  const change = {
    source: "cli",
    dropComments: true,
    newFields: true,
    edits: [{ file: "assets.yaml", ops: [operation] }],
  };
  try {
    return planChange({ "assets.yaml": { text } }, change, BUILT_IN_CATEGORIES).writes;
  } catch (error) {
    if (error instanceof UserError && error.code === "invalid_change") return {};
    throw error;
  }
}

test("revert gives back the very bytes of a hand-styled file, whatever was done to it", async () => {
  const memory = scratchMemory();
  const property = fc.asyncProperty(choices, async (random) => {
    const { text, data } = styledAssets(random);
    const writes = writesOf(text, randomOperation(random, data));
    fc.pre("assets.yaml" in writes);
    memory.edit("assets.yaml", text);
    await memory.commit(writes);
    expect(memory.read("assets.yaml")).not.toBe(text);
    await revertChange(memory.home, (await memory.newest()).id, { source: "cli" }, BUILT_IN_CATEGORIES);
    expect(memory.read("assets.yaml")).toBe(text);
  });
  await fc.assert(property, { seed: 4, numRuns: runsOf(40) });
});
