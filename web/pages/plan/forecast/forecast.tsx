import { ChartLine } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { EmptyCard } from "../../../ui/cards.tsx";
import { SelectField } from "../../../ui/fields.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { useCashAccounts } from "../use-cash-accounts.ts";
import { useDays } from "../use-days.ts";
import { Accounts, Cards, Shortfalls } from "./accounts.tsx";
import { BackTest, Course } from "./course.tsx";
import { LargestPayments, Steps } from "./movements.tsx";
import { Runway } from "./runway.tsx";

export function Forecast() {
  const [days, picker] = useDays();
  const cash = useCashAccounts();
  const [asked, setAccount] = useParameter("account");
  const account = cash.find(({ name }) => name === asked)?.name;
  const query = useTool("forecast", { days, account, daily: true });
  return (
    <>
      <div className="inline apart">
        {picker}
        <SelectField
          bare
          label={t("common.account")}
          choices={[["", t("plan.all_accounts")], ...cash.map(({ name }) => [name, name] as const)]}
          value={account ?? ""}
          onChange={({ target }) => setAccount(target.value)}
        />
      </div>
      <Loaded query={query} lines={8}>
        {(forecast) => (
          <>
            <Shortfalls accounts={forecast.accounts} />
            {forecast.status === "ok" ? <Course total={forecast} /> : <NoForecast />}
            {forecast.other_currencies.map((total) => (
              <Course
                key={total.currency}
                total={total}
                title={t("plan.forecast.in_currency", { currency: total.currency })}
              />
            ))}
            {forecast.status === "ok" && <Details forecast={forecast} account={account} />}
            <Notes warnings={forecast.warnings} except={["cannot_forecast"]} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Details({ forecast, account }: { forecast: ToolResult<"forecast">; account?: string }) {
  return (
    <>
      {forecast.accounts.length > 1 && <Accounts accounts={forecast.accounts} />}
      <div className="columns">
        <div className="stack">
          <LargestPayments total={forecast} />
        </div>
        <div className="stack">
          <Steps total={forecast} />
          <Cards cards={forecast.cards} />
          <Runway account={account} />
          <BackTest total={forecast} />
        </div>
      </div>
    </>
  );
}

export function NoForecast() {
  return (
    <EmptyCard
      icon={ChartLine}
      title={t("plan.forecast.none")}
      action={<LinkButton to="/settings/imports">{t("common.add_files")}</LinkButton>}
      hint={t("plan.forecast.none_hint")}
    />
  );
}
