import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { changeMemory } from "../../../memory-sync/memory/change.ts";
import { addCategory } from "../../../shared/view/decisions/own-categories.ts";
import { household } from "../../support/household.ts";

const change = (home, file, ...ops) => changeMemory(home.services, { source: "cli", edits: [{ file, ops }] });
const setCountry = { op: "set", path: "country", value: "US" };

test("a budget may name a category once the household has added it", async () => {
  const home = await household();
  const append = { op: "append", path: "budgets", value: { id: "bread", category: "food.bakery", monthly: 40 } };
  await expect(change(home, "budgets.yaml", append)).rejects.toThrow('There is no category "food.bakery"');
  await addCategory(home.services, "food.bakery");
  await change(home, "budgets.yaml", append);
  expect((await home.view()).memory.budgets).toEqual([append.value]);
});

test.each([
  ["UTF-16", Buffer.from("\uFEFFplaces: [Orléans]\n", "utf16le")],
  ["Windows-1252", Buffer.from("places: [Orléans]\n", "latin1")],
])("a file saved as %s is reported and left alone", async (_, bytes) => {
  const home = await household({}, { files: { "memory/household.yaml": bytes } });
  await expect(change(home, "household.yaml", setCountry)).rejects.toThrow("Save it again as UTF-8");
  expect(readFileSync(join(home.root, "memory/household.yaml"))).toEqual(bytes);
});

describe.skipIf(process.platform === "win32")("links", () => {
  const linked = async (name, target) => {
    const home = await household({}, { files: { "memory/ours.txt": "country: FR\n" } });
    home.write("outside/household.yaml", "country: IT\n");
    mkdirSync(join(home.root, "memory/.proposals"), { recursive: true });
    symlinkSync(target, join(home.root, "memory", name));
    return home;
  };

  test.each(["../../outside/household.yaml", "../../outside/new.yaml", ".proposals/p.json"])(
    "a link to %s is neither read nor written",
    async (target) => {
      const home = await linked("household.yaml", target);
      expect((await home.view()).memory.household).toBeNull();
      await expect(change(home, "household.yaml", setCountry)).rejects.toMatchObject({ code: "unreadable_file" });
      expect(readdirSync(join(home.folder, "outside"))).toEqual(["household.yaml"]);
      expect(readFileSync(join(home.folder, "outside/household.yaml"), "utf8")).toBe("country: IT\n");
    },
  );

  test("no loan is made in a folder that leads out", async () => {
    const home = await linked("liabilities", "../../outside");
    const create = { op: "create", value: { id: "car", kind: "car_loan" } };
    await expect(change(home, "liabilities/car.yaml", create)).rejects.toThrow("leads out");
    expect(readdirSync(join(home.folder, "outside"))).toEqual(["household.yaml"]);
  });

  test("a link that stays inside is followed", async () => {
    const home = await linked("household.yaml", "ours.txt");
    await change(home, "household.yaml", setCountry);
    expect(readFileSync(join(home.root, "memory/ours.txt"), "utf8")).toBe("country: US\n");
  });
});
