import { Banknote, CreditCard, Landmark, Merge, Pencil, PiggyBank, Smartphone, TrendingUp, Wallet } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useHousehold, useMemberName } from "../../api/household.ts";
import { transactionsLink } from "../../api/links.ts";
import { act, useTool } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { accountTypeLabel } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { FieldRow } from "../../ui/fields.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { AccountField } from "../../ui/household-fields.tsx";
import { List, Row } from "../../ui/list.tsx";
import { NeedsData } from "../../ui/needs-data.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { AccountForm } from "./account-form.tsx";
import { BalanceButton } from "./balance.tsx";
import { bankFigures } from "./banks/figures.ts";

type Account = ToolResult<"accounts">["accounts"][number];

const ICONS = {
  checking: Wallet,
  savings: PiggyBank,
  credit: CreditCard,
  loan: Landmark,
  wallet: Smartphone,
  investment: TrendingUp,
  cash: Banknote,
};

export default function AccountSettings() {
  const query = useTool("accounts", {});
  const merge = useHousehold().accounts.length > 1 && (
    <DialogButton small icon={Merge} text={t("accounts.merge.two")} title={t("accounts.merge.title")}>
      <MergeForm />
    </DialogButton>
  );
  return (
    <NeedsData promise={t("accounts.promise")}>
      <Card title={t("accounts.title")} actions={merge}>
        <Loaded query={query} lines={5}>
          {({ accounts, totals }) => (
            <>
              {totals.map(({ currency, cash, owed }) => (
                <Stats key={currency}>
                  <Stat label={t("accounts.held")}>
                    <Money value={cash} currency={currency} />
                  </Stat>
                  {owed !== 0 && (
                    <Stat label={t("accounts.owed")}>
                      <Money value={owed} currency={currency} />
                    </Stat>
                  )}
                </Stats>
              ))}
              <List>
                {accounts.map((line) => (
                  <AccountRow key={line.account} line={line} />
                ))}
              </List>
            </>
          )}
        </Loaded>
      </Card>
    </NeedsData>
  );
}

function AccountRow({ line }: { line: Account }) {
  const { account, type, owner, bank, currency, balance, owed, as_of, closed_on, last_sync } = line;
  const figures = { ...line, aprPct: line.apr_pct, minimumPayment: line.minimum_payment, dueDate: line.due_date };
  const settings = useHousehold().accounts.find(({ name }) => name === account);
  const nameOf = useMemberName();
  const closed = closed_on && t("accounts.closed_on", { day: day(closed_on) });
  const facts = [accountTypeLabel(type), bank, owner && nameOf(owner), closed];
  return (
    <Row
      icon={<Emblem icon={ICONS[type]} color="var(--green)" />}
      title={account}
      detail={facts.filter(Boolean).join(" · ")}
      value={<Money value={balance ?? owed} currency={currency} />}
      valueDetail={as_of && t("accounts.as_of", { isOwed: owed !== null, day: day(as_of) })}
      open={transactionsLink({ account })}
      actions={
        <>
          <BalanceButton account={account} type={type} />
          <DialogButton small icon={Pencil} aria-label={t("accounts.edit", { account })} title={account}>
            {settings && <AccountForm settings={settings} />}
          </DialogButton>
        </>
      }
    >
      {last_sync && <div className="quiet small">{bankFigures(figures, day(last_sync))}</div>}
    </Row>
  );
}

function MergeForm() {
  const merge = async (values: Values) => {
    const { moved, duplicates } = await act("merge_accounts", { from: values.text("from"), into: values.text("into") });
    toast(t("accounts.merge.done", { moved, duplicates }));
  };
  return (
    <Form submit={t("accounts.merge")} danger onSubmit={merge}>
      <p>{t("accounts.merge.lead")}</p>
      <FieldRow>
        <AccountField label={t("accounts.merge.from")} name="from" none={t("transactions.choose")} required />
        <AccountField label={t("accounts.merge.into")} name="into" none={t("transactions.choose")} required />
      </FieldRow>
      <Callout tone="warn">{t("transactions.final")}</Callout>
    </Form>
  );
}
