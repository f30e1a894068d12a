import type { PropertyFigure } from "../../../../functions/api-types.ts";
import { days } from "../../../format/dates.ts";
import { percent } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { Facts } from "../../../ui/figures.tsx";
import type { Section } from "./section.ts";

const PAYMENTS = ["rent", "charges", "fees", "tax", "insurance", "works", "other"] as const;

export function YearResult({ property, pnl, currency }: Section<"pnl"> & { property: string }) {
  const { period, complete, gross_yield_pct: gross } = pnl;
  const behind = (figure: PropertyFigure) => ({ property, figure, date_from: period.from, date_to: period.to });
  if (!complete && pnl.rent === 0 && pnl.net === 0) {
    return (
      <Card title={t("wealth.year.title")}>
        <p className="quiet">{t("wealth.year.unseen")}</p>
      </Card>
    );
  }
  return (
    <Card title={t("wealth.year.title")} lead={t("wealth.year.days", { days: days(period.from, period.to), complete })}>
      <Amounts
        currency={currency}
        lines={[
          ...PAYMENTS.map((figure) => [t(`wealth.year.${figure}`), pnl[figure], behind(figure)] as const),
          [t("wealth.year.interest"), pnl.interest],
          [t("wealth.year.borrower_insurance"), pnl.borrower_insurance],
        ]}
        total={[t("wealth.year.result"), pnl.economic_result]}
      />
      <Amounts
        currency={currency}
        lines={[[t("wealth.year.repaid"), pnl.principal_repaid]]}
        total={[t("wealth.year.cash"), pnl.net, behind("net")]}
      />
      {gross !== null && <Facts lines={[[t("wealth.year.yield", pnl), percent(gross)]]} />}
    </Card>
  );
}
