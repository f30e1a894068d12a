import { count, number, percent } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Money } from "../../../ui/figures.tsx";
import { Table } from "../../../ui/table.tsx";
import type { Total } from "./course.tsx";

export function BackTest({ total: { back_test, currency } }: { total: Total }) {
  if (back_test.length === 0) return null;
  const error = (value: number) => <Money value={value} currency={currency} whole />;
  return (
    <Card
      title="How well it has done"
      lead="The same method, run from past days with only what was known then, beside the error of expecting no change."
    >
      <Table
        label="The forecast's errors on your past"
        lines={back_test}
        keyOf={({ days }) => days}
        columns={[
          { heading: "Ahead", cell: ({ days }) => count(days, "day") },
          { heading: "Trials", figure: true, minor: true, cell: ({ trials }) => number(trials) },
          { heading: "Mean error", figure: true, cell: (line) => error(line.mean_error) },
          { heading: "If no change", figure: true, cell: (line) => error(line.mean_error_if_unchanged) },
          {
            heading: "Band held",
            figure: true,
            cell: ({ band_held_pct: held }) => (held === null ? "Untested" : percent(held, { decimals: 0 })),
          },
        ]}
      />
    </Card>
  );
}
