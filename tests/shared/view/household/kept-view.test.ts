import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { UserError } from "../../../../shared/base/errors/user-error.ts";
import { addCash } from "../../../../shared/ledger/store/cash.ts";
import { loadLedger } from "../../../../shared/ledger/store/ledger.ts";
import { mergeAccounts } from "../../../../shared/ledger/store/merge-accounts.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { categorize } from "../../../../shared/view/decisions/categorize.ts";
import { removeTransactions } from "../../../../shared/view/decisions/remove.ts";
import { split } from "../../../../shared/view/decisions/split.ts";
import { retag } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { unlinkTransfer } from "../../../../shared/view/decisions/transfer-links.ts";
import { withView } from "../../../../shared/view/household/load.ts";
import { household } from "../../../support/household.ts";

const TEXTS = ["FERNHOLLOW GROCER", "KETTLE CAFE 0412", "ONLINE TRANSFER", "ATM WITHDRAWAL", "CASINO", "BOOTS"];
const day = (n) => `2026-03-${String(1 + (n % 9)).padStart(2, "0")}`;
const idOf = ({ transactions }, n) => transactions[n % transactions.length]?.id ?? 0;

// Each takes a number from which it makes its choices, and may be refused.
const CHANGES = [
  (home, n) => home.add(["checking", "card"][n % 2], [`${day(n)} -${1 + (n % 4)}0.00 ${TEXTS[n % 6]}`]),
  (home, n) => home.add("checking", [`?${day(n)} -7.00 ${TEXTS[1]}`]),
  (home, n) => home.add("checking", [`${day(n)} -7.00 POS ${TEXTS[1]}`, `${day(n)} 10.00 ${TEXTS[n % 6]}`]),
  (home, n) => home.add("savings", [`${day(n)} ${1 + (n % 4)}0.00 ${TEXTS[2]}`]),
  ({ services }, n, view) => categorize(services, idOf(view, n), [null, "pets.pets", "transfer.internal"][n % 3]),
  ({ services }, n, view) => retag(services, idOf(view, n), { add: ["savings"] }),
  ({ services }, n, view) => unlinkTransfer(services, idOf(view, n)),
  ({ services }, n, view) =>
    split(services, idOf(view, n), [{ category: "pets.pets", amount: "1" }, { category: "food.groceries" }]),
  ({ services }, n) => addCash(services.db, { amount: "4", currency: "USD", description: TEXTS[0], date: day(n) }),
  ({ services }, _, view) => removeTransactions(services, [view.transactions.findLast(isCash)?.id ?? 0]),
  ({ services }) => undoImport(services.db, { force: true }),
  ({ services }) => mergeAccounts(services.db, "card", "checking"),
  (home, n) => home.write("home/memory/household.yaml", `country: ${["US", "FR", "GB"][n % 3]}\n`),
  (home, n) =>
    home.write(
      "home/memory/categorization.yaml",
      JSON.stringify({ annotations: [{ id: "a", match: { description: TEXTS[n % 6] }, category: "pets.pets" }] }),
    ),
];
const isCash = ({ account }) => account.type === "cash";

function factsOf({ explain, annotationMatchers, wordings, transactions, ...view }) {
  const opinions = transactions.map((row) => explain(row).map(({ outcome, verdict }) => [outcome, verdict?.category]));
  return { ...view, transactions, opinions };
}

test.each([1, 2, 3])(
  "after any changes, a view that was kept up equals one made from nothing (seed %i)",
  async (seed) => {
    const home = await household();
    const reader = withView(home.services);
    for (const [change, n] of fc.sample(fc.tuple(fc.nat(CHANGES.length - 1), fc.nat(999)), { seed, numRuns: 60 })) {
      try {
        await CHANGES[change](home, n, await home.view());
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
      // Now and then the reader misses a change, and must catch up on several.
      if (n % 3 > 0) expect(factsOf(await reader.view())).toEqual(factsOf(await withView(home.services).view()));
    }
  },
);

test("a reader is sent again only the rows that it lacks, unless one was changed, by whatever hand", async () => {
  const home = await household({ checking: ["2026-03-04 -80.00 GROCER"] });
  const { db } = home.services;
  const kept = {};
  const [first] = (await loadLedger(db, kept)).rows;

  await categorize(home.services, first.id, "pets.pets");
  await home.add("checking", ["2026-04-09 -5.00 CAFE"]);
  const { rows } = await loadLedger(db, kept);
  expect([rows.length, rows[0] === first]).toEqual([2, true]);

  await db.run(sql`update transactions set amount_minor = -1 where id = ${first.id}`);
  expect((await loadLedger(db, kept)).rows.map(({ amountMinor }) => amountMinor)).toEqual([-1, -500]);
  await db.run(sql`delete from transactions where id = ${first.id}`);
  expect((await loadLedger(db, kept)).rows.map(({ amountMinor }) => amountMinor)).toEqual([-500]);
});

test("requests that arrive together share one view", async () => {
  const { view } = await household({ checking: ["2026-03-04 -80.00 GROCER"] });
  expect(new Set(await Promise.all([view(), view(), view()])).size).toBe(1);
});

test("a load that never ends holds nobody up for good", async () => {
  const { services } = await household({ checking: ["2026-03-04 -80.00 GROCER"] });
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const waiting = withView(services, { isLoading: true }).view();
  await vi.advanceTimersByTimeAsync(10_000).finally(vi.useRealTimers);
  expect((await waiting).transactions).toHaveLength(1);
});
