import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { ACCOUNT_TYPES } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { classes } from "../../ui/classes.ts";
import { FieldRow, SelectField, TextField } from "../../ui/fields.tsx";
import { Badge, Money } from "../../ui/figures.tsx";
import { Problem } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { SIGNS } from "../settings/account-form.tsx";
import { CurrencyField } from "../settings/region-form.tsx";
import styles from "./importer.module.css";
import { Notice } from "./notice.tsx";
import type { Change, Found } from "./preview.ts";
import { FileReading } from "./reading.tsx";
import type { Drop } from "./use-uploads.ts";

type Props = Drop & { account: Found };

/** One account of a drop: what it is taken to be, which the user may change, its sums, its first rows and its files. */
export function FoundAccount({ account, preview, uploads }: Props) {
  const { name, is_new, added, parts, problem, rows } = account;
  const overlap = parts.some(({ duplicates }) => duplicates > 0);
  return (
    <section className={classes("stack tight", styles.account)} aria-label={name}>
      <div className="inline apart">
        <h3>
          {name} <Badge tone={is_new ? "accent" : undefined}>{t("importing.is_new", { isNew: is_new })}</Badge>
        </h3>
        <span className="quiet small">{t("importing.to_add", { added })}</span>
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
          <summary className="quiet small">{t("importing.first_rows")}</summary>
          <Rows name={name} rows={rows} />
        </details>
      )}
      {parts.length > 1 && <p className="small">{t("importing.one_account", { files: parts.length, overlap })}</p>}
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
          label={t("common.name")}
          maxLength={80}
          defaultValue={change.name ?? account.name}
          placeholder={account.found_as}
          onBlur={({ target }) => rename(target.value)}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && rename(currentTarget.value)}
        />
        <SelectField
          label={t("accounts.type")}
          choices={ACCOUNT_TYPES.filter(([type]) => type !== "cash" || type === account.type)}
          {...bound("type")}
        />
        <CurrencyField {...bound("currency")} />
        {account.spending_sign && (
          <SelectField label={t("importing.sign")} choices={SIGNS} {...bound("spending_sign")} />
        )}
      </FieldRow>
      {!account.is_new && Object.values(change).some(Boolean) && (
        <p className="small warn">{t("importing.whole_account")}</p>
      )}
    </>
  );
}

function Sums({ money_in, money_out, net, balance, currency, type }: Found) {
  const [spent, received] = [money(money_out, currency), money(money_in, currency)];
  const sums = [t("importing.sums", { spent, received, net: money(net, currency, { signed: true }) })];
  if (balance) {
    const isOwed = balance.amount < 0 && (type === "credit" || type === "loan");
    const amount = money(isOwed ? -balance.amount : balance.amount, currency);
    sums.push(t("importing.balance", { isOwed, amount, date: day(balance.date, "short") }));
  }
  return <p className="small">{sums.join(" · ")}</p>;
}

function Rows({ name, rows }: Pick<Found, "name" | "rows">) {
  return (
    <Table
      label={t("importing.first_rows_of", { name })}
      lines={rows}
      keyOf={(_, index) => index}
      columns={[
        { heading: t("common.date"), cell: ({ date }) => <span className="figure">{day(date)}</span> },
        { heading: t("importing.bank_text"), cell: ({ description }) => description },
        {
          heading: t("common.amount"),
          figure: true,
          cell: ({ amount, currency }) => (
            <Money value={amount} currency={currency} signed tone={amount > 0 ? "good" : undefined} />
          ),
        },
      ]}
    />
  );
}
