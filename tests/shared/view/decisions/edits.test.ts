import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { reviewOf } from "../../../../shared/analysis/doubts/review.ts";
import { transactions } from "../../../../shared/home/database/ledger-tables.ts";
import { writeLedger } from "../../../../shared/ledger/store/write.ts";
import { categorize } from "../../../../shared/view/decisions/categorize.ts";
import { addCategory, removeCategory } from "../../../../shared/view/decisions/own-categories.ts";
import { split } from "../../../../shared/view/decisions/split.ts";
import { retag, setNote } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { household } from "../../../support/household.ts";
import { categoriesIn } from "../../../support/ledger.ts";

const shopping = () => household({ checking: ["2026-03-04 -80.00 QUORVELL", "2026-03-05 -9.00 QUORVELL"] });
const parts = (...texts) => texts.map((text) => text.split("=")).map(([category, amount]) => ({ category, amount }));
const write = ({ services }, statement) =>
  writeLedger(services.db, async () => ({ statements: [statement], result: null }));

describe("a split", () => {
  test("puts each part in its category, and the open part takes the rest", async () => {
    const home = await shopping();
    await split(home.services, 1, parts("clothing=24.90", "groceries"));
    expect((await home.tool("spending_by_category", { month: "2026-03" })).categories).toMatchObject([
      { category: "food.groceries", total: 55.1 },
      { category: "shopping.clothing", total: 24.9 },
      { category: "other.uncategorized", total: 9 },
    ]);
  });

  test.each([
    [["clothing=24.90", "groceries=55.00"], "add up to"],
    [["clothing=80", "groceries"], "leaves nothing"],
    [["clothing", "groceries"], "Only one part"],
    [["clothing=80"], "two parts"],
    [["clothing=0", "groceries"], "cannot be zero"],
    [["clothing=1.005", "groceries"], "not an amount"],
  ])("into %j is refused", async (texts, cause) => {
    const home = await shopping();
    await expect(split(home.services, 1, parts(...texts))).rejects.toThrow(cause);
    expect((await home.view()).ledger.decisions).toEqual([]);
  });

  test("keeps its proportions, to the cent, when the charge posts with a tip", async () => {
    const home = await household({ card: ["?2026-03-04 -30.00 DINER"] });
    await split(home.services, 1, parts("restaurants=10", "work_meals=10", "gifts_flowers=10"));
    await write(home, home.services.db.update(transactions).set({ amountMinor: -3400, pending: false }));
    expect((await home.view()).entries.map(({ amountMinor }) => amountMinor)).toEqual([-1133, -1134, -1133]);
  });
});

test("tags, note and category are kept apart, and go with their row", async () => {
  const home = await shopping();
  await retag(home.services, 1, { add: ["One_Off", "kitchen", "kitchen"] });
  await setNote(home.services, 1, " Warranty\nuntil 2028 ");
  await categorize(home.services, 1, "furniture");
  await categorize(home.services, 1, null);
  await retag(home.services, 1, { remove: ["kitchen"] });
  expect((await home.view()).transactions[0]).toMatchObject({ tags: ["one_off"], note: "Warranty until 2028" });
  await expect(retag(home.services, 1, { add: ["a,b"] })).rejects.toThrow("cannot be a tag");
  await expect(retag(home.services, 1, { remove: ["kitchen"] })).rejects.toThrow("Its tags are one_off");

  await write(home, home.services.db.delete(transactions).where(eq(transactions.id, 1)));
  expect((await home.view()).ledger.decisions).toEqual([]);
});

test("an own category works like any other, and its rows must have somewhere to go", async () => {
  const home = await shopping();
  expect(await addCategory(home.services, "Food.Farm shop")).toBe("food.farm_shop");
  await expect(addCategory(home.services, "food.farm_shop")).rejects.toThrow("already");
  await expect(addCategory(home.services, "drink.wine")).rejects.toThrow("no group");
  await categorize(home.services, 2, "farm_shop");
  await split(home.services, 1, parts("farm_shop=70", "pets"));
  expect((await home.tool("spending_by_category", { month: "2026-03" })).groups[0]).toMatchObject({
    group: "food",
    total: 79,
  });

  await expect(removeCategory(home.services, "food.groceries")).rejects.toThrow("built in");
  await expect(removeCategory(home.services, "farm_shop")).rejects.toThrow("--move-to");
  expect(await removeCategory(home.services, "farm_shop", "groceries")).toMatchObject({ moved: 2 });
  expect(await categoriesIn(home)).toEqual(["food.groceries", "food.groceries"]);
  expect((await home.view()).categories.has("food.farm_shop")).toBe(false);
});

test("review ranks by money at stake, and an answer takes its line away", async () => {
  const home = await household({
    checking: [
      "2026-03-01 -900.00 ZELLE PAYMENT TO MARY OAKES",
      "2026-03-02 -70.00 QUORVELL",
      "2026-03-03 -70.00 QUORVELL",
      "2026-03-04 -100.00 CHECK 1041",
      "2026-03-05 -60.00 CHECK 1042",
      "2026-03-06 300.00 ZANTRIX",
      "2026-03-07 -999.00 FERNHOLLOW GROCER",
    ],
  });
  const stakes = async () => reviewOf(await home.view()).merchants.map(({ stakeMinor }) => stakeMinor);
  expect(await stakes()).toEqual([-90000, 30000, -14000, -10000, -6000]);
  await categorize(home.services, 1, "to_people");
  await categorize(home.services, 3, "hobbies");
  expect(await stakes()).toEqual([30000, -10000, -6000]);
});
