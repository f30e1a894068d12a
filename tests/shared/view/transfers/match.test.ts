import { describe, expect, test } from "vitest";
import { retag } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { linkTransfer, unlinkTransfer } from "../../../../shared/view/decisions/transfer-links.ts";
import { household, statement } from "../../../support/household.ts";
import { correct, flowsIn, idOf } from "../../../support/ledger.ts";

async function transfersIn(home) {
  const { links, doubts } = (await home.view()).transfers;
  return {
    links: links.map(({ debit, credit, evidence }) => [debit.id, credit.id, evidence]),
    doubts: doubts.map(({ debit, credit, cause }) => [debit.id, credit.id, cause]),
  };
}

const NONE = { links: [], doubts: [] };

describe("two equal amounts are linked", () => {
  test.each([
    ["account_number", "VIR SEPA FR76 3000 6000 0112 3456 7890 189", "ZXQ", { number: "FR7630006000011234567890189" }],
    ["account_number", "ONLINE TRANSFER TO XXXXXX4471", "DEPOSIT", { number: "000912344471" }],
    ["account_name", "TRANSFER TO RAINY DAY", "DEPOSIT", {}],
    ["holder_name", "VIR SEPA MME ODILE VERNAZ", "VIR SEPA RECU", { holder: "Vernaz Odile" }],
    ["shared_reference", "TRANSFER 88112233445", "TRANSFER 88112233445", {}],
    ["own_wording", "GIROCONTO", "BONIFICO", {}],
  ])("on %s: %s", async (evidence, out, back, account) => {
    const home = await household({
      checking: [`2026-03-02 -500.00 ${out}`],
      "Rainy day": statement([`2026-03-04 500.00 ${back}`], { account }),
    });
    expect(await transfersIn(home)).toEqual({ links: [[1, 2, evidence]], doubts: [] });
    expect(await flowsIn(home)).toMatchObject({ income: 0, spending: 0, uncategorized_in: 0, transfers: 0 });
  });

  test("though the purpose says rent, when each side names the other's holder", async () => {
    const home = await household({
      checking: statement(["2026-03-02 -600.00 VIR SEPA PAUL ODILE VERNAZ LOYER"], {
        account: { holder: "Paul Vernaz" },
      }),
      joint: statement(["2026-03-02 600.00 VIR SEPA PAUL VERNAZ LOYER"], { account: { holder: "Odile Vernaz" } }),
    });
    expect((await transfersIn(home)).links).toEqual([[1, 2, "holder_name"]]);
  });

  test("up to five days apart, and no further", async () => {
    const home = await household({
      checking: ["2026-03-02 -500.00 INTERNAL TRANSFER", "2026-04-02 -500.00 INTERNAL TRANSFER"],
      second: ["2026-03-07 500.00 INTERNAL TRANSFER", "2026-04-08 500.00 INTERNAL TRANSFER"],
    });
    expect(await transfersIn(home)).toEqual({ links: [[1, 3, "own_wording"]], doubts: [] });
  });

  test("one to one when the same transfer is made twice", async () => {
    const twice = (line) => [line, line];
    const home = await household({
      checking: twice("2026-03-02 -50.00 TRANSFER TO SAVINGS"),
      savings: twice("2026-03-02 50.00 TRANSFER FROM CHECKING"),
    });
    expect((await home.view()).transactions.map(({ transferWith }) => transferWith?.id)).toEqual([3, 4, 1, 2]);
  });

  test("to the account that is named, when two could have received it", async () => {
    const home = await household({
      checking: ["2026-03-02 -500.00 INTERNAL TRANSFER TO HOLIDAY"],
      spare: ["2026-03-02 500.00 INTERNAL TRANSFER"],
      holiday: ["2026-03-03 500.00 INTERNAL TRANSFER"],
    });
    expect(await transfersIn(home)).toEqual({ links: [[1, 3, "account_name"]], doubts: [] });
  });

  test("when a withdrawal goes into the cash account", async () => {
    const home = await household({
      checking: ["2026-03-02 -60.00 ATM WITHDRAWAL"],
      wallet: statement(["2026-03-02 60.00 From the machine", "2026-03-03 -8.00 BAKERY"], {
        account: { type: "cash" },
      }),
    });
    expect((await flowsIn(home)).spending).toBe(800);
  });
});

describe("two equal amounts are left alone", () => {
  test.each([
    ["a repair and a wage", "BADGERBROOK AUTO REPAIR", "INKBERRY TUTORING PAYROLL"],

    ["a withdrawal and a transfer", "ATM WITHDRAWAL", "INTERNAL TRANSFER"],
    ["a transfer and a refund", "INTERNAL TRANSFER", "REFUND ZXQ"],
    ["a transfer and pay that names the holder", "TRANSFER ODILE VERNAZ", "QUILLMERE PAYROLL ODILE VERNAZ"],
  ])("%s", async (_, out, back) => {
    const account = { holder: "Odile Vernaz" };
    const home = await household({
      checking: statement([`2026-03-02 -180.00 ${out}`], { account }),
      second: statement([`2026-03-02 180.00 ${back}`], { account }),
    });
    expect(await transfersIn(home)).toEqual(NONE);
  });

  test("on one account, or in two currencies with nothing to tie them", async () => {
    const home = await household({
      checking: ["2026-03-02 -180.00 INTERNAL TRANSFER", "2026-03-02 180.00 INTERNAL TRANSFER"],
      euros: statement(["2026-03-03 180.00 TRANSFER"], { currency: "EUR" }),
    });
    expect(await transfersIn(home)).toEqual(NONE);
  });

  test("when the user has filed one as spending", async () => {
    const home = await household({
      checking: ["2026-03-02 -500.00 INTERNAL TRANSFER OUT"],
      second: ["2026-03-02 500.00 INTERNAL TRANSFER"],
    });
    await correct(home, "OUT", "housing.rent", { only: true });
    expect(await transfersIn(home)).toEqual(NONE);
  });
});

describe("review gets", () => {
  test("a payment to one person and a payment from another", async () => {
    const home = await household({
      checking: ["2026-03-02 -50.00 ZELLE PAYMENT TO MARY OAKES"],
      savings: ["2026-03-02 50.00 ZELLE PAYMENT FROM PETER FINCH"],
    });
    expect(await transfersIn(home)).toEqual({ links: [], doubts: [[1, 2, "weak_evidence"]] });
  });

  test("rivals, and dismissing one settles the other", async () => {
    const home = await household({
      checking: ["2026-03-02 -500.00 INTERNAL TRANSFER"],
      second: ["2026-03-02 500.00 INTERNAL TRANSFER"],
      third: ["2026-03-03 500.00 INTERNAL TRANSFER"],
    });
    expect(await transfersIn(home)).toEqual({
      links: [],
      doubts: [
        [1, 2, "rivals"],
        [1, 3, "rivals"],
      ],
    });
    await unlinkTransfer(home.services, 1, 2);
    expect(await transfersIn(home)).toEqual({ links: [[1, 3, "own_wording"]], doubts: [] });
  });
});

describe("by hand", () => {
  test("an unlinked pair is never offered again, but can be linked again", async () => {
    const home = await household({
      checking: ["2026-03-02 -500.00 INTERNAL TRANSFER"],
      second: ["2026-03-02 500.00 INTERNAL TRANSFER"],
    });
    await unlinkTransfer(home.services, 2);
    await home.add("second", ["2026-04-02 -1.00 ZXQ"]);
    expect(await transfersIn(home)).toEqual(NONE);
    await linkTransfer(home.services, 2, 1);
    expect((await transfersIn(home)).links).toEqual([[1, 2, "by_hand"]]);
  });

  test("legs in two currencies are neither income nor spending", async () => {
    const home = await household({
      checking: ["2026-03-02 -500.00 ZXQ"],
      tokyo: statement(["2026-03-09 74000 QXZ"], { currency: "JPY" }),
    });
    await linkTransfer(home.services, 1, 2);
    expect((await home.view()).entries.map(({ flow }) => flow)).toEqual(["transfer", "transfer"]);
  });

  test("a link that cannot be right is refused, with the way out", async () => {
    const home = await household({
      checking: ["2026-03-02 -500.00 ZXQ", "2026-03-02 500.00 QXZ", "2026-03-02 -500.00 XQZ"],
      second: ["2026-03-02 50.00 ZZQ", "2026-03-02 498.00 QZZ"],
    });
    const link = (one, other) => linkTransfer(home.services, one, other);
    await expect(link(1, 3)).rejects.toThrow("one must be money out");
    await expect(link(1, 2)).rejects.toThrow("both on checking");
    await expect(link(1, 4)).rejects.toThrow("too far apart");
    await expect(unlinkTransfer(home.services, 1)).rejects.toThrow("is not linked");
    await correct(home, "XQZ", "housing.rent");
    await expect(link(3, 5)).rejects.toThrow("coach categorize 3 --clear");
    await link(1, 5);
    await expect(link(3, 5)).rejects.toThrow("coach");
    expect((await transfersIn(home)).links).toEqual([[1, 5, "by_hand"]]);
  });
});

describe("saving", () => {
  const accounts = {
    checking: ["2026-03-02 -500.00 TRANSFER TO SAVINGS", "2026-03-20 120.00 TRANSFER FROM SAVINGS"],
    savings: ["2026-03-02 500.00 TRANSFER FROM CHECKING", "2026-03-20 -120.00 TRANSFER TO CHECKING"],
  };

  test("is the net transfer into a savings account, with no tag", async () => {
    expect(await flowsIn(await household(accounts))).toMatchObject({ saved: 38000, income: 0, spending: 0 });
  });

  test("counts once however many legs are tagged", async () => {
    const home = await household(accounts);
    for (const id of [1, 2, 3, 4]) await retag(home.services, id, { add: ["savings"] });
    expect((await flowsIn(home)).saved).toBe(38000);
  });

  test("counts once when both legs of a move to a broker are tagged", async () => {
    const home = await household({
      checking: ["2026-03-02 -500.00 INTERNAL TRANSFER"],
      broker: ["2026-03-02 500.00 INTERNAL TRANSFER"],
    });
    for (const id of [1, 2]) await retag(home.services, id, { add: ["investment"] });
    expect((await flowsIn(home)).saved).toBe(50000);
  });

  test("counts when the savings account is named but its statement ends earlier", async () => {
    const home = await household(accounts);
    await home.add("checking", ["2026-05-02 -70.00 TRANSFER TO SAVINGS"]);
    expect((await flowsIn(home)).saved).toBe(45000);
    const explained = await home.tool("explain_transaction", { tx_ref: await idOf(home, "TO SAVINGS") });
    expect(explained).toMatchObject({ decided_by: "names_own_account", other_account: "savings" });
  });
});
