import { definitionOf } from "../../../shared/tools/definitions.ts";
import { TOOLS } from "../../../shared/tools/registry.ts";

const MONTHS = ["2026-10", "2026-06", "2025-12"];

// Values to try, by the name of the argument. An argument that lists its own values gets those.
const VALUES = {
  month: MONTHS,
  end_month: MONTHS,
  date_from: ["2026-09-14", "2025-02-03"],
  since: ["2026-01-01"],
  year: [2025, 2026],
  months: [3, 9],
  days: [45, 200],
  days_ahead: [10, 75],
  limit: [5, 17],
  max_tokens: [1500, 3000],
  account: ["account-main-1", "account-cards-3"],
  owner: ["adult-1"],
  member: ["adult-2", "kid-1"],
  category: ["food.groceries", "transport"],
  merchant_contains: ["mart", "st"],
  amount_min: [75],
  extra_monthly: [100, 350],
  market_rate_pct: [3.1, 4.4],
  current_monthly: [55, 70],
  monthly_amount: [20, 35],
  scenario: [20, 300].map((amount) => ({ changes: [{ type: "add_monthly", amount }] })),
};

/** Each read tool with its `usual` arguments, and `others` that each differ from them in one. */
export async function readCalls({ answer }) {
  const [first, ...rest] = (await answer("transactions_search", { limit: 4 })).transactions;
  const required = {
    calculate: { operation: "product", values: [first.amount, 12] },
    cancellability: { kind: "telecom", start_date: "2024-01-15", country: "FR" },
    explain_spike: { category: "food" },
    explain_transaction: { tx_ref: first.ref },
    savings_estimate: { current_monthly: 40, alternative_monthly: 25 },
    what_if: { scenario: { changes: [{ type: "add_monthly", amount: 50 }] } },
  };
  const values = { ...VALUES, tx_ref: rest.map(({ ref }) => ref) };

  return TOOLS.filter(({ writes }) => !writes).map((tool) => {
    const usual = required[tool.name] ?? {};
    const others = Object.entries(definitionOf(tool, "model").inputSchema.properties ?? {}).flatMap(([key, schema]) =>
      (values[key] ?? (schema.type === "boolean" ? [true, false] : (schema.enum ?? []).slice(0, 9)))
        .filter((value) => value !== (usual[key] ?? schema.default))
        .map((value) => ({ ...usual, [key]: value })),
    );
    return { name: tool.name, usual, others };
  });
}
