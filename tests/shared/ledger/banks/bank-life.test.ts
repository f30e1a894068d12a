import fc from "fast-check";
import { expect, test } from "vitest";
import { latestBalance } from "../../../../shared/analysis/scope/balances.ts";
import { homeWithBank, linesOf, SERVICES } from "../../../support/banks/linked-home.ts";

// Few shops and few amounts, so that twins and near twins are the rule.
const SHOPS = ["BEAN CAFE", "METRO TRANSIT", "CORNER GROCER"];
const AMOUNTS = ["-4.50", "-4.50", "-2.75", "-5.00", "12.00"];
const RUNS = Number(process.env.BANK_RUNS ?? 1);

const event = fc.record({
  kind: fc.constantFrom("buy", "buy", "hold", "hold", "post", "post", "tip", "change", "redate", "remove"),
  shop: fc.constantFrom(...SHOPS),
  amount: fc.constantFrom(...AMOUNTS),
  pick: fc.nat(50),
});
const fortnight = fc.array(fc.array(event, { minLength: 1, maxLength: 6 }), { minLength: 14, maxLength: 14 });

function happen(bank, { kind, shop, amount, pick }) {
  const today = bank.today();
  if (kind === "buy" || kind === "hold")
    return bank.add("main", `${kind === "hold" ? "?" : ""}${today} ${amount} ${shop}`);
  const isPosting = kind === "post" || kind === "tip";
  const recent = bank.rows.filter((row) =>
    isPosting ? row.pending : Date.parse(today) - Date.parse(row.purchased ?? row.date) < 5 * 86_400_000,
  );
  const row = recent[pick % recent.length];
  if (!row) return;
  if (isPosting) bank.post(row, { date: today, cents: row.cents - (kind === "tip" ? 50 : 0) });
  else if (kind === "remove") bank.remove(row);
  else bank.change(row, kind === "change" ? { cents: row.cents - 25 } : { date: today });
}

test.each(Object.keys(SERVICES))(
  "through %s, the ledger is the bank's after each of many days",
  { timeout: 60_000 * RUNS },
  async (provider) => {
    for (const days of fc.sample(fortnight, { seed: 7, numRuns: RUNS })) {
      const home = await homeWithBank(provider);
      await home.link();
      const booked = (lines) => lines.filter((line) => !line.startsWith("?"));
      for (const events of days) {
        home.wait(1);
        for (const each of events) happen(home.bank, each);
        await home.sync();
        const rows = await home.rows();
        expect(booked(rows)).toEqual(booked(linesOf(home.bank)));
        // A pending row may be taken for the twin of an identical booked one, but none is made up.
        expect(linesOf(home.bank)).toEqual(expect.arrayContaining(rows));
        expect(rows.length).toBeLessThanOrEqual(home.bank.rows.length);
        const view = await home.view();
        expect(latestBalance(view, view.accounts[0]).amountMinor).toBe(home.bank.balanceOf(home.bank.accounts[0]));
      }
    }
  },
);
