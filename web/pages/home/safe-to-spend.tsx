import { Hourglass } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { useTool } from "../../api/queries.ts";
import { day, fromToday } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { rich, t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Facts, Money, Stat, Stats } from "../../ui/figures.tsx";
import { moneyFact } from "../../ui/money.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Callout, Empty, Loaded } from "../../ui/states.tsx";

type Result = ToolResult<"safe_to_spend">;

const OUTGOINGS = [
  "bills_and_subscriptions",
  "loans",
  "card_payments",
  "savings_and_transfers",
  "pending",
  "essentials",
  "habits",
] as const;

export function SafeToSpendCard() {
  const query = useTool("safe_to_spend", {});
  const how = query.data && query.data.status !== "not_enough_data" && (
    <DialogButton kind="quiet" small text={t("home.safe.how")} title={t("home.safe.how_title")}>
      <Workings result={query.data} />
    </DialogButton>
  );
  return (
    <Card title={t("home.safe.title")} lead={t("home.safe.lead")} actions={how}>
      <Loaded query={query} lines={6}>
        {(result) => (result.status === "not_enough_data" ? <TooEarly result={result} /> : <Figures result={result} />)}
      </Loaded>
    </Card>
  );
}

function Figures({ result }: { result: Result }) {
  const { today } = useHousehold();
  const { currency, shortfall, horizon, next_payday, until_payday, this_month } = result;
  const fact = (name: string, value?: number | null) => moneyFact(name, value, { currency });
  return (
    <>
      <Stats>
        {shortfall ? (
          <Stat
            size="hero"
            label={t("home.safe.short")}
            note={t("home.safe.from", { date: day(shortfall.earliest_date, "weekday") })}
          >
            <Money value={shortfall.amount} currency={currency} tone="bad" />
          </Stat>
        ) : (
          <Stat
            size="hero"
            label={t("home.safe.daily")}
            note={horizon && t("home.safe.through", { date: day(horizon, "weekday") })}
          >
            <Money value={result.daily_budget} currency={currency} />
          </Stat>
        )}
      </Stats>
      <Facts
        lines={[
          !shortfall && fact(t(next_payday ? "home.safe.until_payday" : "home.safe.for_30_days"), until_payday?.amount),
          !shortfall && fact(t("home.safe.this_month"), this_month?.amount),
          fact(t("home.safe.spendable"), result.spendable_balance),
          next_payday !== null && [
            t("home.safe.payday"),
            `${day(next_payday, "short")}, ${fromToday(next_payday, today)}`,
          ],
          ...result.other_currencies.map(({ currency, daily_budget }) =>
            moneyFact(t("home.safe.daily_in", { currency }), daily_budget, { currency }),
          ),
        ]}
      />
      {result.account_shortfalls.map(({ account, amount, earliest_date }) => (
        <Callout key={account} tone="warn">
          {rich("home.safe.account_short", {
            account: <strong>{account}</strong>,
            amount: money(amount, currency, { whole: true }),
            date: day(earliest_date, "short"),
          })}
        </Callout>
      ))}
      <Notes warnings={result.warnings} />
    </>
  );
}

function TooEarly({ result }: { result: Result }) {
  return (
    <>
      <Empty icon={Hourglass} title={t("home.safe.too_early")}>
        {t("home.safe.too_early_hint")}
      </Empty>
      <Notes warnings={result.warnings} except={["cannot_say_safe"]} />
    </>
  );
}

/** How the amount that is safe to spend was worked out. */
function Workings({ result }: { result: ToolResult<"safe_to_spend"> }) {
  const { currency, this_month: window, floor, accounts_included: accounts, set_aside_accounts: aside } = result;
  if (!window) return null;
  const date = day(window.to, "short");
  const line = (name: string, value: number | null) => moneyFact(name, value, { currency });
  const held = OUTGOINGS.map(
    (key) => window.money_out[key] !== 0 && line(t(`home.held.${key}`), window.money_out[key]),
  );
  return (
    <>
      <p>{t("home.workings.lead", { accounts, aside, count: aside.length })}</p>
      <Facts
        lines={[
          line(t("home.workings.now"), result.spendable_balance),
          line(t("home.workings.in", { date }), window.money_in),
        ]}
      />
      <h3>{t("home.held.title", { date })}</h3>
      <Facts lines={[...held, line(t("home.held.total"), window.money_out.total)]} />
      {floor && (
        <p className="quiet small">
          {t("home.workings.floor", { date: day(floor.date), amount: money(floor.value, currency) })}
        </p>
      )}
    </>
  );
}
