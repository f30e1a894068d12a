import { day } from "../../format/dates.ts";
import { count, money } from "../../format/figures.ts";
import { ACCOUNT_TYPES } from "../../format/labels.ts";
import { classes } from "../../ui/classes.ts";
import { FieldRow, SelectField, TextField } from "../../ui/fields.tsx";
import { Badge, Money } from "../../ui/figures.tsx";
import { Problem } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { SIGNS } from "../settings/account-amounts.tsx";
import { CurrencyField } from "../settings/region-form.tsx";
import styles from "./importer.module.css";
import { Notice } from "./notice.tsx";
import type { Change, Found, Preview } from "./preview.ts";
import { FileReading } from "./reading.tsx";
import type { Uploads } from "./use-uploads.ts";

interface Props {
  account: Found;
  preview: Preview;
  uploads: Uploads;
}

/** One account of a drop: what it is taken to be, which the user may change, its sums, its first rows and its files. */
export function FoundAccount({ account, preview, uploads }: Props) {
  const { name, is_new, added, parts, problem, rows } = account;
  return (
    <section className={classes("stack tight", styles.account)} aria-label={name}>
      <div className="inline apart">
        <h3>
          {name} <Badge tone={is_new ? "accent" : undefined}>{is_new ? "New account" : "Already yours"}</Badge>
        </h3>
        <span className="quiet small">{count(added, "transaction")} to add</span>
      </div>
      <Settings account={account} uploads={uploads} />
      {problem && (
        <Notice key={problem}>
          <Problem error={problem} />
        </Notice>
      )}
      <Sums {...account} />
      {rows.length > 0 && (
        <details open={preview.accounts.length === 1}>
          <summary className="quiet small">The first rows</summary>
          <Rows name={name} rows={rows} />
        </details>
      )}
      {parts.length > 1 && (
        <p className="small">
          These {parts.length} files are exports of this one account.
          {parts.some(({ duplicates }) => duplicates > 0) && " What they share counts once."}
        </p>
      )}
      {parts.map((part) => (
        <FileReading key={part.id} {...{ part, preview, uploads }} />
      ))}
    </section>
  );
}

function Settings({ account, uploads }: Omit<Props, "preview">) {
  const change = uploads.changeOf(account);
  const bound = (key: Exclude<keyof Change, "name">) => ({
    value: change[key] ?? account[key] ?? "",
    onChange: ({ target }: { target: { value: string } }) =>
      uploads.change(account, { [key]: target.value || undefined }),
  });
  const rename = (typed: string) => {
    const name = typed.trim() || account.found_as;
    if (name !== (change.name ?? account.found_as))
      uploads.change(account, { name: name === account.found_as ? undefined : name });
  };
  return (
    <>
      <FieldRow>
        <TextField
          key={account.found_as}
          label="Name"
          maxLength={80}
          defaultValue={change.name ?? account.name}
          placeholder={account.found_as}
          onBlur={({ target }) => rename(target.value)}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && rename(currentTarget.value)}
        />
        <SelectField
          label="Type"
          choices={ACCOUNT_TYPES.filter(([type]) => type !== "cash" || type === account.type)}
          {...bound("type")}
        />
        <CurrencyField {...bound("currency")} />
        {account.spending_sign && (
          <SelectField label="Spending in the file" choices={SIGNS} {...bound("spending_sign")} />
        )}
      </FieldRow>
      {!account.is_new && Object.values(change).some(Boolean) && (
        <p className="small warn">This changes the whole account, with the transactions that it already has.</p>
      )}
    </>
  );
}

function Sums({ money_in, money_out, net, balance, currency, type }: Found) {
  const isOwed = balance && balance.amount < 0 && (type === "credit" || type === "loan");
  const stated =
    balance && (isOwed ? `Owed ${money(-balance.amount, currency)}` : `Balance ${money(balance.amount, currency)}`);
  const sums = [
    `Out ${money(money_out, currency)}`,
    `In ${money(money_in, currency)}`,
    `Net ${money(net, currency, { signed: true })}`,
    balance && `${stated} on ${day(balance.date, "short")}`,
  ];
  return <p className="small">{sums.filter(Boolean).join(" · ")}</p>;
}

function Rows({ name, rows }: Pick<Found, "name" | "rows">) {
  return (
    <Table
      label={`The first rows of ${name}`}
      lines={rows}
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
  );
}
