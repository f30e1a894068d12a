import { describe, expect, test } from "vitest";
import { categorize } from "../../../../shared/view/decisions/categorize.ts";
import { household } from "../../../support/household.ts";
import { categoriesIn, correct, flowsIn } from "../../../support/ledger.ts";

const HOBBY = "leisure.hobbies";
const onDays = (...rows) => household({ checking: rows.map((row, index) => `2026-03-1${index} ${row}`) });

describe("a correction", () => {
  test("teaches past and future rows of the merchant, and no other", async () => {
    const home = await onDays("-10.00 QUORVELL 00412", "-11.00 ZANTRIX", "-12.00 QUORVELL 00977");
    expect((await correct(home, "QUORVELL", HOBBY)).changed).toHaveLength(2);
    await home.add("card", ["2026-04-01 -13.00 Quorvell"]);
    expect(await categoriesIn(home)).toEqual([HOBBY, null, HOBBY, HOBBY]);
  });

  test("outranks the dictionary, and clearing it restores what was", async () => {
    const home = await onDays("-10.00 FERNHOLLOW GROCER", "-12.00 FERNHOLLOW GROCER");
    await correct(home, "GROCER", HOBBY);
    expect(await categoriesIn(home)).toEqual([HOBBY, HOBBY]);
    expect((await correct(home, "GROCER", null)).changed).toHaveLength(2);
    expect(await categoriesIn(home)).toEqual(["food.groceries", "food.groceries"]);
    expect((await home.view()).ledger.decisions).toEqual([]);
  });

  test("keeps to one row when asked", async () => {
    const home = await onDays("-10.00 QUORVELL", "-12.00 QUORVELL");
    await correct(home, "QUORVELL", HOBBY, { only: true });
    expect(await categoriesIn(home)).toEqual([null, HOBBY]);
  });

  test("made a second time moves every row, from whichever row it is made", async () => {
    const home = await onDays("-10.00 QUORVELL", "-11.00 QUORVELL", "-12.00 QUORVELL");
    for (const [id, category] of [
      [3, HOBBY],
      [1, "pets.pets"],
      [2, "food.groceries"],
      [2, HOBBY],
    ]) {
      expect((await categorize(home.services, id, category)).changed).toHaveLength(3);
      expect(await categoriesIn(home)).toEqual([category, category, category]);
    }
    await categorize(home.services, 2, null);
    expect(await categoriesIn(home)).toEqual([null, null, null]);
  });

  test("made a second time moves near spellings, and leaves a row that was filed alone", async () => {
    const home = await onDays(
      ...["BRAMBLETON", "BRAMBLETO", "BRAMBLETON", "BRAMBLETON"].map((end) => `-9.00 QUORVELL ${end}`),
    );
    await categorize(home.services, 1, HOBBY);
    await categorize(home.services, 4, "food.groceries", { only: true });
    await categorize(home.services, 2, "pets");
    expect(await categoriesIn(home)).toEqual(["pets.pets", "pets.pets", "pets.pets", "food.groceries"]);
  });

  test("of one row alone leaves the others, even if they learned from it", async () => {
    const home = await onDays("-10.00 QUORVELL", "-11.00 QUORVELL", "-12.00 QUORVELL");
    await categorize(home.services, 1, HOBBY);
    await categorize(home.services, 1, "pets", { only: true });
    expect(await categoriesIn(home)).toEqual(["pets.pets", HOBBY, HOBBY]);
    await categorize(home.services, 2, "food.groceries");
    expect(await categoriesIn(home)).toEqual(["pets.pets", "food.groceries", "food.groceries"]);
  });

  test("of the rows that say salary leaves what was taught of the employer's others", async () => {
    const paid = (purpose) => `2000.00 VIR RECU DE: QUORVELL SAS MOTIF: ${purpose}`;
    const home = await onDays(paid("SALAIRE"), paid("ZXQ"), paid("ZXQ"));
    await correct(home, "ZXQ", "income.bonus");
    await correct(home, "SALAIRE", "income.other");
    expect(await categoriesIn(home)).toEqual(["income.other", "income.bonus", "income.bonus"]);
  });

  test("reaches near spellings, but not a different name that starts the same", async () => {
    const home = await onDays(
      "-9.00 QUORVEL BRAMBLETON",
      "-9.00 QUORVELL BRAMBLETO",
      "-9.00 QUORVELL ZANTRIX",
      "-9.00 QUORVELL BRAMBLETON",
    );
    await categorize(home.services, 4, HOBBY);
    expect(await categoriesIn(home)).toEqual([HOBBY, HOBBY, null, HOBBY]);
  });

  test("does not pass from one person to a namesake", async () => {
    const home = await onDays(
      "-9.00 ZELLE TO CHRISTINA FEATHERSTONEHAUGH",
      "-9.00 ZELLE TO CHRISTINE FEATHERSTONEHAUGH",
    );
    await categorize(home.services, 1, "kids.childcare");
    expect(await categoriesIn(home)).toEqual(["kids.childcare", "transfer.to_people"]);
  });

  test.each([
    "CHECK 1041",
    "CHEQUE 0004417",
    "ATM WITHDRAWAL MAIN ST",
    "TRANSFER",
    "VIREMENT",
    "POS PURCHASE",
    "PAYPAL",
    "4471",
  ])("of %s teaches nothing", async (text) => {
    const home = await onDays(`-10.00 ${text}`, `-12.00 ${text}`);
    const { teaches, changed } = await correct(home, text, HOBBY);
    expect([teaches, changed.length]).toEqual([false, 1]);
  });

  test("of pay does not make lunch at the employer's negative income", async () => {
    const home = await onDays("-10.00 QUORVELL", "2000.00 QUORVELL", "2000.00 QUORVELL");
    await correct(home, "QUORVELL", "income.salary");
    expect(await categoriesIn(home)).toEqual([null, "income.salary", "income.salary"]);
  });

  test("of a bonus leaves the rows that say salary", async () => {
    const paid = (purpose) => `2000.00 VIR RECU DE: QUORVELL SAS MOTIF: ${purpose}`;
    const home = await onDays(paid("SALAIRE"), paid("ZXQ"), paid("ZXQ"));
    await correct(home, "ZXQ", "income.bonus");
    expect(await categoriesIn(home)).toEqual(["income.salary", "income.bonus", "income.bonus"]);
  });

  test("to an own account holds in both directions", async () => {
    const home = await onDays("300.00 QUORVELL", "-500.00 QUORVELL");
    await correct(home, "QUORVELL", "transfer.internal");
    expect(await flowsIn(home)).toMatchObject({ spending: 0, uncategorized_in: 0, transfers: -20000 });
  });

  test("with a typo suggests the category and changes nothing", async () => {
    const home = await onDays("-10.00 QUORVELL");
    await expect(correct(home, "QUORVELL", "food.grocerys")).rejects.toThrow("Did you mean food.groceries?");
    await expect(correct(home, "QUORVELL", "other")).rejects.toThrow("could be income.other");
    await expect(categorize(home.services, "1e0", HOBBY)).rejects.toThrow("no transaction 1e0");
    expect(await categoriesIn(home)).toEqual([null]);
  });
});

describe("a refund", () => {
  test("follows the corrected purchases of its merchant", async () => {
    const home = await onDays("-50.00 QUORVELL", "20.00 QUORVELL", "5.00 REFUND QUORVELL");
    await categorize(home.services, 1, HOBBY);
    expect(await categoriesIn(home)).toEqual([HOBBY, HOBBY, HOBBY]);
    expect((await flowsIn(home)).spending).toBe(2500);
  });

  test("follows the purchase of the same amount before a later one", async () => {
    const home = await onDays("-50.00 FERNHOLLOW GROCER", "-30.00 FERNHOLLOW GROCER", "50.00 FERNHOLLOW GROCER");
    await categorize(home.services, 1, HOBBY, { only: true });
    expect(await categoriesIn(home)).toEqual([HOBBY, "food.groceries", HOBBY]);
  });

  test("is not assumed of a credit above all that was spent there", async () => {
    const home = await onDays("-50.00 QUORVELL", "2000.00 QUORVELL");
    await categorize(home.services, 1, HOBBY);
    expect(await flowsIn(home)).toMatchObject({ spending: 5000, uncategorized_in: 200000 });
  });
});
