import { periodOfMonth } from "../../../base/dates/periods.ts";
import { money } from "../../../base/money/amount.ts";
import { knownUntilOf } from "../../recurring/standing.ts";
import { commitmentOf } from "../../tax/rental/commitment.ts";
import { cashflowOf } from "../../tax/rental/months.ts";
import { propertiesOf } from "../../tax/rental/property.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { quotedName, says } from "../signal.ts";

const PAGE = "/wealth/rental";

/** Rent of this month or the last that the statements should show, and do not. */
export const missingRents: SignalSource = (view) =>
  propertiesOf(view).flatMap((property) => {
    const { asset, account, currency } = property;
    const { months, expected_rent: expected } = cashflowOf(view, property, 2);
    return months.flatMap(({ month, rent_status: status, rent }): Signal | [] => {
      if (expected === null || !["missing", "late", "partial"].includes(status)) return [];
      // A month counts as covered a few days short of its end, and rent may be paid on the last.
      if (status === "missing" && account && knownUntilOf(view, account) < periodOfMonth(month).to) return [];
      const sums = { rent: money(rent, currency), expected: money(expected, currency) };
      return {
        kind: "rent_missing",
        key: `${asset.id} ${month}`,
        severity: status === "missing" ? "high" : "medium",
        ...says("rent", { home: quotedName(asset), month, status, ...sums }),
        amount: [expected - rent, currency],
        link: PAGE,
      };
    });
  });

/** Letting commitments that end with no decision, and limits that the owner's own figures pass. */
export const schemeSignals: SignalSource = (view) =>
  propertiesOf(view).flatMap((property) => {
    const commitment = commitmentOf(property, view.today);
    if (!commitment) return [];
    const { end, reminder, rent_check: rent, tenant_income_check: income } = commitment;
    const [{ id }, { currency }] = [property.asset, property];
    const home = quotedName(property.asset);
    const signals: Signal[] = [];
    if (end && reminder) {
      const words = says("letting_end", { home, end, isPast: end < view.today });
      signals.push({ kind: "scheme_end", key: `${id} ${end}`, severity: reminder, ...words, link: PAGE });
    }
    // The limits bind only while the commitment does.
    if (end && end < view.today) return signals;
    const check = { kind: "scheme_check", severity: "medium", link: PAGE } as const;
    if (rent.status === "over") {
      const words = says("rent_cap", { home, rent: money(rent.value, currency), cap: money(rent.limit, currency) });
      signals.push({ ...check, key: `${id} rent`, ...words, amount: [rent.value - rent.limit, currency] });
    }
    if (income === "over") signals.push({ ...check, key: `${id} income`, ...says("tenant_income", { home }) });
    return signals;
  });
