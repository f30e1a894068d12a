import { expect, test } from "vitest";
import { manualTotals } from "../../../../shared/analysis/scope/manual-totals.ts";
import { household } from "../../../support/household.ts";

const files = {
  "memory/assets.yaml": `assets:
  - { id: jar, kind: cash, balance: 0.1, value: 99, as_of: 2026-12-01 }
  - { id: tin, kind: cash, value: 0.2, as_of: 2026-01-01 }
  - { id: boat, kind: vehicle }
  - { id: linked, kind: savings_account, balance: 5000, connected: true }
  - { id: tokyo, kind: securities, value: 30000, currency: JPY }
`,
  "memory/liabilities/a.yaml": "{ id: home, kind: mortgage, monthly_payment: 800.10 }",
  "memory/liabilities/b.yaml": "{ id: lease, kind: loa, monthly_payment: 200.20, outstanding: 7000 }",
  "memory/liabilities/c.yaml": "{ id: old, kind: car_loan, monthly_payment: 50, outstanding: 0 }",
  "memory/liabilities/d.yaml": "{ id: sofa, kind: bnpl, outstanding: 120.5, outstanding_as_of: 2026-12-01 }",
};

test("totals keep currencies apart, skip connected assets, and list what is unknown", async () => {
  const { totals, unknown, assets } = manualTotals(await (await household({}, { files })).view());
  expect(totals).toMatchObject([
    {
      currency: "USD",
      assets: 30,
      outstanding: 12050,
      monthly_payments: 100030,
      assets_by_kind: [
        { kind: "cash", total: 30 },
        { kind: "vehicle", total: null },
      ],
    },
    { currency: "JPY", assets: 30000, outstanding: 0 },
  ]);
  expect(unknown).toEqual({ asset_values: ["boat"], outstanding: ["home"], monthly_payments: ["sofa"] });
  expect(assets.filter(({ stale }) => stale).map(({ id }) => id)).toEqual(["tin", "tokyo"]);
});
