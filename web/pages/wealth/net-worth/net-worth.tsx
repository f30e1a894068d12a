import { Landmark, Plus } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { EmptyCard } from "../../../ui/cards.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { MoneyStat } from "../../../ui/money.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { useChoice } from "../../../ui/use-choice.tsx";
import { recordLink } from "../../household/kinds.ts";
import { History } from "./history.tsx";
import { Breakdown, Items, NotCounted } from "./items.tsx";

const SPANS = [1, 3, 10].map((years) => [12 * years, t("wealth.worth.span", { years })] as const);

const ADD = (
  <>
    <LinkButton icon={Plus} to={recordLink("assets", "new")}>
      {t("wealth.worth.add_asset")}
    </LinkButton>
    <LinkButton icon={Plus} to={recordLink("liabilities", "new")}>
      {t("wealth.loans.add")}
    </LinkButton>
  </>
);

export function NetWorth() {
  const [months, picker] = useChoice("months", t("spending.cash.how_far"), SPANS, 12);
  return (
    <Loaded query={useTool("net_worth", { months })} lines={8}>
      {(worth) => (
        <>
          {worth.items.length === 0 ? (
            <NothingKnown />
          ) : (
            <>
              <div className="inline apart">
                {picker}
                <div className="inline">{ADD}</div>
              </div>
              <Card>
                <Totals {...worth} />
                <History history={worth.history ?? []} currency={worth.currency} />
              </Card>
              <div className="columns wide-first">
                <Items items={worth.items} />
                <Breakdown {...worth} />
              </div>
            </>
          )}
          <NotCounted {...worth} />
          <Notes warnings={worth.warnings} except={["no_wealth", "net_worth_partial", "history_rebuilt"]} />
        </>
      )}
    </Loaded>
  );
}

function NothingKnown() {
  const actions = (
    <>
      <LinkButton kind="primary" to="/welcome">
        {t("common.add_files")}
      </LinkButton>
      {ADD}
    </>
  );
  return (
    <EmptyCard icon={Landmark} title={t("wealth.worth.empty")} action={actions} hint={t("wealth.worth.explained")} />
  );
}

function Totals({ net_worth, assets, liabilities, partial, history }: ToolResult<"net_worth">) {
  const change = history?.at(-1)?.like_for_like_change ?? null;
  return (
    <Stats>
      <Stat label={t("wealth.worth.net_worth")} size="hero" note={partial && t("wealth.worth.partial")}>
        <Money value={net_worth} whole />
      </Stat>
      <MoneyStat label={t("wealth.worth.assets")} size="small" value={assets} whole />
      <MoneyStat label={t("wealth.worth.liabilities")} size="small" value={liabilities} whole />
      {change !== null && (
        <Stat label={t("wealth.worth.this_month")} size="small" note={t("wealth.worth.like_for_like")}>
          <Money value={change} whole signed tone={change < 0 ? "bad" : "good"} />
        </Stat>
      )}
    </Stats>
  );
}
