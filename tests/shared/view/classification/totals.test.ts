import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../../../shared/base/errors/user-error.ts";
import { categorize } from "../../../../shared/view/decisions/categorize.ts";
import { split } from "../../../../shared/view/decisions/split.ts";
import { retag } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { linkTransfer, unlinkTransfer } from "../../../../shared/view/decisions/transfer-links.ts";
import { household } from "../../../support/household.ts";
import { flowsIn } from "../../../support/ledger.ts";
import { runsOf } from "../../../support/thorough.ts";

const ACCOUNTS = ["checking", "second", "savings", "card", "loan"];
const TEXTS =
  `FERNHOLLOW GROCER,QUILLMERE PAYROLL,QUORVELL BRAMBLETON,QUORVEL BRAMBLETON,REFUND QUORVELL BRAMBLETON,TRANSFER,\
INTERNAL TRANSFER,TRANSFER TO SAVINGS,CREDIT CARD PAYMENT,PAYMENT THANK YOU,LOAN PAYMENT,ATM,ZELLE MARY OAKES`.split(
    ",",
  );

// Few amounts and few days, so that pairs, rivals and refunds all come up.
const row = fc.record({
  account: fc.constantFrom(...ACCOUNTS),
  day: fc.integer({ min: 10, max: 16 }),
  cents: fc.constantFrom(-24862, -5000, -1, 0, 1, 5000, 24862),
  text: fc.constantFrom(...TEXTS),
});
const category = fc.constantFrom("pets", "salary", "refund", "internal", "to_people", "uncategorized", "mortgage");
const edit = fc.record({
  kind: fc.constantFrom("teach", "only", "clear", "split", "tag", "link", "unlink"),
  picks: fc.tuple(fc.nat(), fc.nat()),
  categories: fc.tuple(category, category),
});

function apply({ services }, { transactions, transfers }, { kind, picks, categories }) {
  const pick = (rows, which) => rows[picks[which] % rows.length];
  const one = pick(transactions, 0);
  const opposite =
    pick(
      transactions.filter(({ amountMinor }) => amountMinor === -one.amountMinor),
      1,
    ) ?? one;
  return {
    teach: () => categorize(services, one.id, categories[0]),
    only: () => categorize(services, one.id, categories[0], { only: true }),
    clear: () => categorize(services, one.id, null),
    split: () => split(services, one.id, [{ category: categories[0], amount: "13.37" }, { category: categories[1] }]),
    tag: () => retag(services, one.id, { add: ["savings"] }),
    link: () => linkTransfer(services, one.id, opposite.id),
    unlink: () => unlinkTransfer(services, (pick(transfers.links, 0)?.debit ?? one).id),
  }[kind]();
}

test("whatever the user decides, the flows add up to the ledger and the explanation is the decision", async () => {
  const sources = new Set();
  const ledgers = fc.array(row, { minLength: 30, maxLength: 50 });
  const property = fc.asyncProperty(ledgers, fc.array(edit, { minLength: 12, maxLength: 20 }), async (rows, edits) => {
    const lineOf = ({ day, cents, text }) => `2026-03-${day} ${(cents / 100).toFixed(2)} ${text}`;
    const linesOf = (name) => rows.filter(({ account }) => account === name).map(lineOf);
    const home = await household(Object.fromEntries(ACCOUNTS.map((name) => [name, linesOf(name)])));
    const ledgerTotal = rows.reduce((sum, { cents }) => sum + cents, 0);

    for (const each of edits) {
      await apply(home, await home.view(), each).catch((error) => expect(error).toBeInstanceOf(UserError));
      const { income, uncategorized_in, transfers, spending, saved } = await flowsIn(home);
      expect(income + uncategorized_in + transfers - spending - saved).toBe(ledgerTotal);

      const view = await home.view();
      const decidersOf = (transaction) => view.explain(transaction).filter(({ outcome }) => outcome === "decides");
      const explained = view.transactions.map((transaction) =>
        decidersOf(transaction).map(({ verdict }) => `${verdict.source} ${verdict.category}`),
      );
      expect(explained).toEqual(
        view.transactions.map(({ verdict, category }) =>
          verdict ? [`${verdict.source} ${category ?? "other.uncategorized"}`] : [],
        ),
      );
      expect(view.transactions.every((leg) => (leg.transferWith?.transferWith ?? leg) === leg)).toBe(true);
      for (const { verdict } of view.transactions) sources.add(verdict?.source);
    }
  });
  await fc.assert(property, { seed: 20260325, numRuns: runsOf(12) });
  const expected = ["split", "own_decision", "by_hand", "card_payment", "same_merchant", "near_spelling", "refund"];
  expect([...sources]).toEqual(expect.arrayContaining(expected));
});
