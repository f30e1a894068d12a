import { number, percent } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Money } from "../../../ui/figures.tsx";
import { Table } from "../../../ui/table.tsx";
import type { Total } from "./course.tsx";

export function BackTest({ total: { back_test, currency } }: { total: Total }) {
  if (back_test.length === 0) return null;
  const error = (value: number) => <Money value={value} currency={currency} whole />;
  return (
    <Card title={t("plan.record.title")} lead={t("plan.record.lead")}>
      <Table
        label={t("plan.record.table")}
        lines={back_test}
        keyOf={({ days }) => days}
        columns={[
          { heading: t("plan.record.ahead"), cell: ({ days }) => t("plan.days", { count: days }) },
          { heading: t("plan.record.trials"), figure: true, minor: true, cell: ({ trials }) => number(trials) },
          { heading: t("plan.record.error"), figure: true, cell: (line) => error(line.mean_error) },
          { heading: t("plan.record.unchanged"), figure: true, cell: (line) => error(line.mean_error_if_unchanged) },
          {
            heading: t("plan.record.held"),
            figure: true,
            cell: ({ band_held_pct: held }) =>
              held === null ? t("plan.record.untested") : percent(held, { decimals: 0 }),
          },
        ]}
      />
    </Card>
  );
}
