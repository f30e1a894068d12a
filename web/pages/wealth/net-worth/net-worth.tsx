import { Landmark, Plus } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Segmented } from "../../../ui/fields.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { recordLink } from "../../household/kinds.ts";
import { Breakdown } from "./breakdown.tsx";
import { History } from "./history.tsx";
import { Items, NotCounted } from "./items.tsx";

const SPANS = [1, 3, 10].map((years) => [String(12 * years), t("wealth.worth.span", { years })] as const);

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
  const [asked, setMonths] = useParameter("months");
  const months = SPANS.find(([span]) => span === asked)?.[0] ?? "12";
  return (
    <Loaded query={useTool("net_worth", { months: Number(months) })} lines={8}>
      {(worth) => (
        <>
          {worth.items.length === 0 ? (
            <NothingKnown />
          ) : (
            <>
              <div className="inline apart">
                <Segmented label={t("wealth.worth.how_far")} choices={SPANS} value={months} onChange={setMonths} />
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
        {t("wealth.worth.add_files")}
      </LinkButton>
      {ADD}
    </>
  );
  return (
    <Card>
      <Empty icon={Landmark} title={t("wealth.worth.empty")} action={actions}>
        {t("wealth.worth.explained")}
      </Empty>
    </Card>
  );
}

function Totals({ net_worth, assets, liabilities, partial, history }: ToolResult<"net_worth">) {
  const change = history?.at(-1)?.like_for_like_change ?? null;
  return (
    <Stats>
      <Stat label={t("wealth.worth.net_worth")} size="hero" note={partial && t("wealth.worth.partial")}>
        <Money value={net_worth} whole />
      </Stat>
      <Stat label={t("wealth.worth.assets")} size="small">
        <Money value={assets} whole />
      </Stat>
      <Stat label={t("wealth.worth.liabilities")} size="small">
        <Money value={liabilities} whole />
      </Stat>
      {change !== null && (
        <Stat label={t("wealth.worth.this_month")} size="small" note={t("wealth.worth.like_for_like")}>
          <Money value={change} whole signed tone={change < 0 ? "bad" : "good"} />
        </Stat>
      )}
    </Stats>
  );
}
