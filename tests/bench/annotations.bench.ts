import { parseMemory } from "../../shared/home/memory/memory.ts";
import { generateDemo } from "../../shared/ledger/demo/generate.ts";
import { classify } from "../../shared/view/classification/classify.ts";
import { createRecogniser } from "../../shared/view/merchants/recognise.ts";

const demo = generateDemo({ country: "FR", today: "2026-12-25", rows: 100_000 });
const accounts = demo.accounts.map(({ details }, id) => ({ ...details, id, currency: "EUR" }));
const rows = demo.rows.map(({ account, date, amountMinor, description, pending }, id) => {
  const accountId = accounts.findIndex(({ name }) => name === account);
  return { id, accountId, date, amountMinor, description, pending, currency: "EUR" };
});
const ledger = {
  accounts,
  rows,
  decisions: [],
  transferDecisions: [],
  ownCategories: [],
  merchantLabels: [],
  importedPeriods: [],
};

// The worst case: no pattern matches, and no date or amount spares it a row.
function measure(count, field) {
  const annotations = Array.from({ length: count }, (_, n) => ({
    id: `a${n}`,
    match: { [field]: `nowhere${n}|shop.*x${n}` },
    tags: ["one_off"],
  }));
  const memory = parseMemory({ "categorization.yaml": { text: JSON.stringify({ annotations }) } });
  const before = process.cpuUsage();
  classify(ledger, memory, createRecogniser("FR"));
  const { user, system } = process.cpuUsage(before);
  return { "CPU to classify 100,000 rows, ms": Math.round((user + system) / 1000) };
}

measure(0, "description");
console.table({
  "no annotation": measure(0, "description"),
  "30 on the merchant": measure(30, "merchant_key"),
  "30 on the description": measure(30, "description"),
});
