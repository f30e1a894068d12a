import type { PropertyFigure } from "../../../../functions/api-types.ts";
import { days } from "../../../format/dates.ts";
import { percent } from "../../../format/figures.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { Facts } from "../../../ui/figures.tsx";
import type { Section } from "./section.ts";

export function YearResult({ property, pnl, currency }: Section<"pnl"> & { property: string }) {
  const { period, complete, gross_yield_pct: gross } = pnl;
  const behind = (figure: PropertyFigure) => ({ property, figure, date_from: period.from, date_to: period.to });
  if (!complete && pnl.rent === 0 && pnl.net === 0) {
    return (
      <Card title="The year's result">
        <p className="quiet">Your statements show none of its payments in this year.</p>
      </Card>
    );
  }
  return (
    <Card title="The year's result" lead={days(period.from, period.to) + (complete ? "" : ", known in part")}>
      <Amounts
        currency={currency}
        lines={[
          ["Rent", pnl.rent, behind("rent")],
          ["Less charges", pnl.charges, behind("charges")],
          ["Less fees", pnl.fees, behind("fees")],
          ["Less property tax", pnl.tax, behind("tax")],
          ["Less insurance", pnl.insurance, behind("insurance")],
          ["Less works", pnl.works, behind("works")],
          ["Less other costs", pnl.other, behind("other")],
          ["Less interest", pnl.interest],
          ["Less borrower's insurance", pnl.borrower_insurance],
        ]}
        total={["Result", pnl.economic_result]}
      />
      <Amounts
        currency={currency}
        lines={[["Capital repaid", pnl.principal_repaid]]}
        total={["Cash left, after the instalments", pnl.net, behind("net")]}
      />
      {gross !== null && (
        <Facts
          lines={[[`Gross yield${pnl.yield_from_expected_rent ? ", at the expected rent" : ""}`, percent(gross)]]}
        />
      )}
    </Card>
  );
}
