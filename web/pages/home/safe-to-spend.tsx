import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { useTool } from "../../api/queries.ts";
import { day, fromToday } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { rich, t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Facts, Money, Stat, Stats } from "../../ui/figures.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Callout, Empty, Loaded } from "../../ui/states.tsx";
import { Workings } from "./workings.tsx";

type Result = ToolResult<"safe_to_spend">;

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
  const inCurrency = (value: number | null | undefined) => <Money value={value} currency={currency} />;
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
            {inCurrency(result.daily_budget)}
          </Stat>
        )}
      </Stats>
      <Facts
        lines={[
          !shortfall && [
            next_payday ? t("home.safe.until_payday") : t("home.safe.for_30_days"),
            inCurrency(until_payday?.amount),
          ],
          !shortfall && [t("home.safe.this_month"), inCurrency(this_month?.amount)],
          [t("home.safe.spendable"), inCurrency(result.spendable_balance)],
          next_payday !== null && [
            t("home.safe.payday"),
            `${day(next_payday, "short")}, ${fromToday(next_payday, today)}`,
          ],
          ...result.other_currencies.map(({ currency, daily_budget }): [string, ReactNode] => [
            t("home.safe.daily_in", { currency }),
            <Money key="" value={daily_budget} currency={currency} />,
          ]),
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
