import { describe, expect, test } from "vitest";
import { doubtsOf } from "../../../../shared/analysis/doubts/doubts.ts";
import { unlinkTransfer } from "../../../../shared/view/decisions/transfer-links.ts";
import { household, statement } from "../../../support/household.ts";
import { flowsIn } from "../../../support/ledger.ts";

const monthly = (day, amounts, text) =>
  amounts.split(" ").map((amount, place) => `2026-0${place + 1}-${day} ${amount} ${text}`);
const linksIn = async (home) => (await home.view()).transfers.links;

describe("a payment that takes more than five days", () => {
  test("pays the card that was credited a week before", async () => {
    const home = await household({
      checking: monthly("11", "-310.45 -122.10 -98.77", "QOVEX"),
      card: ["2026-01-20 -122.10 BEZIQ", "2026-02-20 -98.77 KUFA", ...monthly("04", "310.45 122.10 98.77", "JAXU")],
    });
    expect(await flowsIn(home)).toMatchObject({ spending: 12210 + 9877, transfers: 0 });
  });

  test("is no transfer if two level sums merely come a week apart", async () => {
    const home = await household({
      checking: monthly("02", "-200 -200 -200", "QOVEX"),
      savings: monthly("10", "200 200 200", "JAXU"),
    });
    expect((await flowsIn(home)).spending).toBe(60000);
  });
});

describe("a transfer that loses a fee", () => {
  const inStep = () =>
    household({
      checking: monthly("05", "-101.50 -252.80 -152.05", "QOVEX"),
      savings: monthly("06", "100 250 150", "JAXU"),
    });

  test("is known by amounts that rise and fall together, and only the fee is spent", async () => {
    expect(await flowsIn(await inStep())).toMatchObject({ spending: 635, income: 0, saved: 50000 });
  });

  test("is known at once by the other account's digits", async () => {
    const home = await household({
      checking: ["2026-03-02 -2000.00 QOVEX 7741"],
      other: statement(["2026-03-04 1975.00 JAXU"], { account: { number: "55207741" } }),
    });
    expect(await flowsIn(home)).toMatchObject({ spending: 2500, uncategorized_in: 0, transfers: 0 });
  });

  test("is parted, with all like it, by one unlink", async () => {
    const home = await inStep();
    await unlinkTransfer(home.services, (await linksIn(home))[0].debit.id);
    expect((await flowsIn(home)).spending).toBe(10150 + 25280 + 15205);
  });

  test("is only asked about if the sums are level, as rent and pay may be", async () => {
    const home = await household({
      checking: monthly("01", "-1000 -1000 -1000", "QOVEX"),
      savings: monthly("02", "981.40 981.40 981.40", "JAXU"),
    });
    expect(await flowsIn(home)).toMatchObject({ spending: 300000, income: 3 * 98140 });
    expect(doubtsOf(await home.view())).toMatchObject([{ kind: "transfer" }]);
  });
});
