import { day, days } from "../../format/dates.ts";
import { count, money, number } from "../../format/figures.ts";
import { withoutCommands } from "../../format/sentences.ts";
import { Badge, Money } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import type { Report } from "./use-uploads.ts";

/** What a file brings to each of its accounts. */
export function Summary({ report, isDone }: { report: Report; isDone?: boolean }) {
  return (
    <List>
      {report.accounts.map(({ account, created, added, duplicates, pending, first, last, net, balance, currency }) => {
        const facts = [
          `${count(added, "transaction")} ${isDone ? "added" : "to add"}`,
          duplicates > 0 && `${number(duplicates)} already here`,
          pending > 0 && `${number(pending)} pending`,
          first && last && days(first, last),
        ];
        return (
          <Row
            key={account}
            title={
              <>
                {account} {created && <Badge tone="accent">New account</Badge>}
              </>
            }
            detail={facts.filter(Boolean).join(" · ")}
            value={`Net ${money(net, currency, { signed: true })}`}
            valueDetail={balance && `Balance ${money(balance.amount, currency)} on ${day(balance.date, "short")}`}
          />
        );
      })}
    </List>
  );
}

/** The first rows as they were understood, the doubts, and the reasons. */
export function Reading({ report }: { report: Report }) {
  const { preview, reading, skipped, skipped_count, format } = report;
  const [warnings = [], notes = []] = [report.warnings, report.notes].map((all) =>
    all.map(withoutCommands).filter(Boolean),
  );
  return (
    <>
      {warnings.map((warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      {notes.map((note) => (
        <Callout key={note}>{note}</Callout>
      ))}
      {preview.length > 0 && (
        <Table
          label="The first rows, as they were read"
          lines={preview.slice(0, 5)}
          keyOf={(_, index) => index}
          columns={[
            { heading: "Date", cell: ({ date }) => <span className="figure">{day(date)}</span> },
            { heading: "The bank's text", cell: ({ description }) => description },
            {
              heading: "Amount",
              figure: true,
              cell: ({ amount, currency }) => (
                <Money value={amount} currency={currency} signed tone={amount > 0 ? "good" : undefined} />
              ),
            },
          ]}
        />
      )}
      <details className="quiet small">
        <summary>How it was read{skipped_count > 0 && `, and ${count(skipped_count, "line")} left out`}</summary>
        <p>It is in the {format.toUpperCase()} format.</p>
        {[...reading, ...skipped.map(({ line, reason }) => `Line ${line} was left out: ${reason}`)].map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </details>
    </>
  );
}
