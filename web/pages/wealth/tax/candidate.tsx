import type { ToolResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { rich, t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Source } from "../../../ui/source.tsx";
import { Table } from "../../../ui/table.tsx";
import { rate } from "../names.ts";
import { Documents } from "./parts.tsx";

type Line = ToolResult<"tax_candidates">["candidates"][number];

/** One rule that may lower the tax, with the payments that it rests on. */
export function Candidate({ candidate, currency }: { candidate: Line; currency: string }) {
  const { title, terms, paid, eligible, ceiling, rate_pct, estimated_saving, evidence, tag } = candidate;
  const amount = (value: number | null, ids?: number[]) => (
    <Money value={value} currency={currency} behind={ids && { ids }} />
  );
  const refs = evidence.map(({ ref }) => ref);
  const saving = (
    <strong>
      <Money value={estimated_saving} currency={currency} tone="good" />
    </strong>
  );
  return (
    <Card title={title} lead={t(`wealth.rule.${candidate.kind}`, candidate)} actions={saving}>
      <p className="small">{terms}</p>
      {(evidence.length > 0 || eligible !== null) && (
        <Facts
          lines={[
            evidence.length > 0 && [t("wealth.tax.paid"), amount(paid, refs)],
            eligible !== null && [t("wealth.tax.counts"), amount(eligible)],
            ceiling !== null && [t("wealth.tax.ceiling"), amount(ceiling)],
            rate_pct !== null && [t("wealth.rate"), rate(rate_pct)],
          ]}
        />
      )}
      {evidence.length > 0 && (
        <details>
          <summary className="quiet small">{t("spending.year.payments", { count: evidence.length })}</summary>
          <Table
            label={t("wealth.tax.payments_for", { title })}
            lines={evidence.toSorted((a, b) => a.date.localeCompare(b.date))}
            keyOf={(_, index) => index}
            columns={[
              { heading: t("common.date"), cell: ({ date }) => day(date, "short") },
              { heading: t("wealth.tax.payee"), cell: ({ payee }) => payee },
              {
                heading: t("wealth.tax.found_by"),
                minor: true,
                cell: ({ found_by }) => t(`wealth.found_by.${found_by}`),
              },
              { heading: t("common.amount"), figure: true, cell: (line) => amount(line.amount, [line.ref]) },
            ]}
          />
          <p className="quiet small">{rich("wealth.tax.tag", { tag, code: (text) => <code>{text}</code> })}</p>
        </details>
      )}
      <Documents documents={candidate.documents} />
      <Remarks sentences={candidate.notes} />
      <Source {...candidate} />
    </Card>
  );
}
