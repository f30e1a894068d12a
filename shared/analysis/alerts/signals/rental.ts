import { periodOfMonth } from "../../../base/dates/periods.ts";
import { knownUntilOf } from "../../recurring/standing.ts";
import { commitmentOf } from "../../tax/rental/commitment.ts";
import { cashflowOf } from "../../tax/rental/months.ts";
import { propertiesOf } from "../../tax/rental/property.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { quotedName, wordingOf } from "../wording.ts";

const PAGE = "/wealth/rental";

/** Rent of this month or the last that the statements should show, and do not. */
export const missingRents: SignalSource = (view) =>
  propertiesOf(view).flatMap((property) => {
    const { asset, account, currency } = property;
    const { money, month: monthName } = wordingOf(view);
    const { months, expected_rent: expected } = cashflowOf(view, property, 2);
    return months.flatMap(({ month, rent_status: status, rent }): Signal | [] => {
      if (expected === null || !["missing", "late", "partial"].includes(status)) return [];
      // A month counts as covered a few days short of its end, and rent may be paid on the last.
      if (status === "missing" && account && knownUntilOf(view, account) < periodOfMonth(month).to) return [];
      const state = { missing: "is missing", late: "is late", partial: "is short" }[status as string];
      return {
        kind: "rent_missing",
        key: `${asset.id} ${month}`,
        severity: status === "missing" ? "high" : "medium",
        title: `The rent of ${quotedName(asset)} for ${monthName(month)} ${state}`,
        detail:
          status === "partial"
            ? `${money(rent, currency)} of ${money(expected, currency)} has come in.`
            : `${money(expected, currency)} was expected. If the property is empty, record the vacancy.`,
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
    const { money, day } = wordingOf(view);
    const { end, reminder, rent_check: rent, tenant_income_check: income } = commitment;
    const [{ id }, { currency }] = [property.asset, property];
    const name = quotedName(property.asset);
    const signals: Signal[] = [];
    if (end && reminder) {
      signals.push({
        kind: "scheme_end",
        key: `${id} ${end}`,
        severity: reminder,
        title: `The letting commitment of ${name} ${end < view.today ? "ended" : "ends"} on ${day(end)}`,
        detail: "Decide whether to extend it, and record the decision.",
        link: PAGE,
      });
    }
    // The limits bind only while the commitment does.
    if (end && end < view.today) return signals;
    const check = { kind: "scheme_check", severity: "medium", link: PAGE } as const;
    if (rent.status === "over") {
      signals.push({
        ...check,
        key: `${id} rent`,
        title: `The rent of ${name} is above its scheme's cap`,
        detail: `It is ${money(rent.value, currency)}, and the cap that you recorded is ${money(rent.limit, currency)}.`,
        amount: [rent.value - rent.limit, currency],
      });
    }
    if (income === "over") {
      const title = `The tenant's income at ${name} is above its scheme's limit`;
      signals.push({ ...check, key: `${id} income`, title, detail: "That is by the figures that you recorded." });
    }
    return signals;
  });
