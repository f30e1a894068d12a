import { Hourglass } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { useTool } from "../../api/queries.ts";
import { day, fromToday } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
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
    <DialogButton kind="quiet" small text="How?" title="How safe to spend is worked out">
      <Workings result={query.data} />
    </DialogButton>
  );
  return (
    <Card title="Safe to spend" lead="On top of bills and usual spending" actions={how}>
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
          <Stat size="hero" label="Expected to fall short by" note={`From ${day(shortfall.earliest_date, "weekday")}`}>
            <Money value={shortfall.amount} currency={currency} tone="bad" />
          </Stat>
        ) : (
          <Stat size="hero" label="Each day" note={horizon && `Through ${day(horizon, "weekday")}`}>
            {inCurrency(result.daily_budget)}
          </Stat>
        )}
      </Stats>
      <Facts
        lines={[
          !shortfall && [next_payday ? "Until payday" : "For 30 days", inCurrency(until_payday?.amount)],
          !shortfall && ["For the rest of the month", inCurrency(this_month?.amount)],
          ["In spendable accounts", inCurrency(result.spendable_balance)],
          next_payday !== null && ["Next payday", `${day(next_payday, "short")}, ${fromToday(next_payday, today)}`],
          ...result.other_currencies.map(
            (other) =>
              [
                `Each day in ${other.currency}`,
                <Money key="" value={other.daily_budget} currency={other.currency} />,
              ] as const,
          ),
        ]}
      />
      {result.account_shortfalls.map(({ account, amount, earliest_date }) => (
        <Callout key={account} tone="warn">
          <strong>{account}</strong> may be {money(amount, currency, { whole: true })} short from{" "}
          {day(earliest_date, "short")}.
        </Callout>
      ))}
      <Notes warnings={result.warnings} />
    </>
  );
}

function TooEarly({ result }: { result: Result }) {
  return (
    <>
      <Empty icon={Hourglass} title="Too early to say">
        It takes a known balance and three months of recent statements to find your pay and your bills.
      </Empty>
      <Notes warnings={result.warnings} except={["cannot_say_safe"]} />
    </>
  );
}
