import { Landmark, Plus } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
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

const SPANS = [
  ["12", "1 year"],
  ["36", "3 years"],
  ["120", "10 years"],
] as const;

const ADD = (
  <>
    <LinkButton icon={Plus} to={recordLink("assets", "new")}>
      Add an asset
    </LinkButton>
    <LinkButton icon={Plus} to={recordLink("liabilities", "new")}>
      Add a loan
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
            <Card>
              <Empty
                icon={Landmark}
                title="Nothing with a known value yet"
                action={
                  <>
                    <LinkButton kind="primary" to="/welcome">
                      Add bank files
                    </LinkButton>
                    {ADD}
                  </>
                }
              >
                Net worth is your bank balances and what else you own, such as a home or a pension, less what you owe.
              </Empty>
            </Card>
          ) : (
            <>
              <div className="inline apart">
                <Segmented label="How far back" choices={SPANS} value={months} onChange={setMonths} />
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

function Totals({ net_worth, assets, liabilities, partial, history }: ToolResult<"net_worth">) {
  const change = history?.at(-1)?.like_for_like_change ?? null;
  return (
    <Stats>
      <Stat label="Net worth" size="hero" note={partial && "Some things are not counted: see below."}>
        <Money value={net_worth} whole />
      </Stat>
      <Stat label="Owned" size="small">
        <Money value={assets} whole />
      </Stat>
      <Stat label="Owed" size="small">
        <Money value={liabilities} whole />
      </Stat>
      {change !== null && (
        <Stat label="This month" size="small" note="Like for like">
          <Money value={change} whole signed tone={change < 0 ? "bad" : "good"} />
        </Stat>
      )}
    </Stats>
  );
}
