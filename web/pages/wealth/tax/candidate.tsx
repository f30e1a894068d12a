import type { ToolResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { count } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Source } from "../../../ui/source.tsx";
import { Table } from "../../../ui/table.tsx";
import { rate } from "../names.ts";
import { Documents } from "./parts.tsx";

type Line = ToolResult<"tax_candidates">["candidates"][number];

const KINDS = {
  credit: "A credit against the tax",
  reduction: "A reduction of the tax",
  deduction: "A deduction from income",
  top_up: "A top-up that is paid out",
};

const FOUND_BY = { tag: "Your tag", wording: "The bank's text", category: "Its category" };

/** One rule that may lower the tax, with the payments that it rests on. */
export function Candidate({ candidate, currency }: { candidate: Line; currency: string }) {
  const { title, kind, refundable, terms, paid, eligible, ceiling, rate_pct, estimated_saving, evidence, tag } =
    candidate;
  const amount = (value: number | null, ids?: number[]) => (
    <Money value={value} currency={currency} behind={ids && { ids }} />
  );
  const saving = (
    <strong>
      <Money value={estimated_saving} currency={currency} tone="good" />
    </strong>
  );
  return (
    <Card
      title={title}
      lead={KINDS[kind] + (refundable && kind === "credit" ? ", refunded if it exceeds it" : "")}
      actions={saving}
    >
      <p className="small">{terms}</p>
      {(evidence.length > 0 || eligible !== null) && (
        <Facts
          lines={[
            evidence.length > 0 && [
              "Paid",
              amount(
                paid,
                evidence.map(({ ref }) => ref),
              ),
            ],
            eligible !== null && ["What counts", amount(eligible)],
            ceiling !== null && ["Ceiling", amount(ceiling)],
            rate_pct !== null && ["Rate", rate(rate_pct)],
          ]}
        />
      )}
      {evidence.length > 0 && (
        <details>
          <summary className="quiet small">{count(evidence.length, "payment")}</summary>
          <Table
            label={`The payments for: ${title}`}
            lines={evidence.toSorted((a, b) => a.date.localeCompare(b.date))}
            keyOf={(_, index) => index}
            columns={[
              { heading: "Date", cell: ({ date }) => day(date, "short") },
              { heading: "Paid to", cell: ({ payee }) => payee },
              { heading: "Found by", minor: true, cell: ({ found_by }) => FOUND_BY[found_by] },
              { heading: "Amount", figure: true, cell: (line) => amount(line.amount, [line.ref]) },
            ]}
          />
          <p className="quiet small">
            Tag a payment <code>{tag}</code> to add it, or <code>tax-none</code> to leave it out.
          </p>
        </details>
      )}
      <Documents documents={candidate.documents} />
      <Remarks sentences={candidate.notes} />
      <Source {...candidate} />
    </Card>
  );
}
