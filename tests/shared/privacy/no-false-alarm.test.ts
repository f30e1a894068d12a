import { expect, test } from "vitest";
import { generateDemo } from "../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../shared/ledger/demo/store.ts";
import { TOOLS } from "../../../shared/tools/registry.ts";
import { HOUSEHOLD_YAML } from "../../support/family.ts";
import { household } from "../../support/household.ts";

const TODAY = "2026-12-10";

async function alarmsIn(home) {
  const alarms = [];
  for (const { name } of TOOLS.filter(({ writes }) => !writes)) {
    const result = await home.modelTool(name).catch(() => ({}));
    if (result.security_notice) alarms.push(name);
  }
  return alarms;
}

test("no tool takes the product's own advice to a new household for an instruction", async () => {
  const rows = ["2026-11-01 2450.00 VIR SALAIRE QUILLMERE", "2026-11-03 -820.00 PRLV LOYER"];
  const home = await household({ checking: rows }, { files: { "memory/household.yaml": HOUSEHOLD_YAML } });
  expect(await alarmsIn(home)).toEqual([]);
}, 60_000);

test("nothing in the demo household reads as an instruction", async () => {
  const demo = generateDemo({ country: "FR", today: TODAY, rows: 400 });
  const files = Object.fromEntries(Object.entries(demo.memory).map(([path, text]) => [`memory/${path}`, text]));
  const home = await household({}, { files, env: { COACH_TODAY: TODAY } });
  await storeDemo(home.services.db, demo, new Date(0));
  expect(await alarmsIn(home)).toEqual([]);
}, 60_000);
