import { Plus, Repeat } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useTool } from "../../api/queries.ts";
import { count } from "../../format/figures.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { List } from "../../ui/list.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Callout, Empty, Loaded } from "../../ui/states.tsx";
import { recordLink } from "../household/kinds.ts";
import { ByKind, Review } from "./review.tsx";
import { SubscriptionRow } from "./subscription-row.tsx";

type Result = ToolResult<"subscriptions_inventory">;

const ADD = (
  <LinkButton small icon={Plus} to={recordLink("contracts", "new")}>
    Add a contract
  </LinkButton>
);

export function Inventory() {
  const query = useTool("subscriptions_inventory", { include_ended: true, limit: 200 });
  const audit = useTool("subscription_audit", { limit: 100 });
  return (
    <Loaded query={query} lines={8}>
      {(inventory) => (
        <>
          <Pressing />
          {inventory.count === 0 ? (
            <Card>
              <Empty
                icon={Repeat}
                title="No subscription found yet"
                action={
                  <>
                    <LinkButton small kind="primary" to="/welcome">
                      Add bank files
                    </LinkButton>
                    {ADD}
                  </>
                }
              >
                Three months of statements show your subscriptions, insurance and utilities, with what each costs a
                year.
              </Empty>
            </Card>
          ) : (
            <>
              <Totals totals={inventory.totals} />
              <div className="columns wide-first">
                <All {...inventory} />
                <div className="stack">
                  <Loaded query={audit}>
                    {(result) => (
                      <>
                        <Review {...result} />
                        <ByKind groups={result.groups} />
                      </>
                    )}
                  </Loaded>
                </div>
              </div>
              <Notes warnings={inventory.warnings} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}

/** The decisions that need the user: those that the bank belies, and those that were only proposed. */
function Pressing() {
  const { decisions = [], proposed = [] } = useTool("savings_tracker", {}).data ?? {};
  const belied = decisions.filter(({ status, superseded }) => status === "contradicted" && !superseded);
  const look = (
    <LinkButton small to="/subscriptions/savings">
      Review
    </LinkButton>
  );
  return (
    <>
      {belied.length > 0 && (
        <Callout tone="bad" action={look}>
          The bank's debits do not match what you decided about {belied.map(({ name }) => name).join(", ")}.
        </Callout>
      )}
      {proposed.length > 0 && (
        <Callout action={look}>The coach proposed {count(proposed.length, "decision")} for you to confirm.</Callout>
      )}
    </>
  );
}

function Totals({ totals }: Pick<Result, "totals">) {
  const saved = useTool("savings_tracker", {}).data?.totals;
  return totals.map(({ currency, count: active, monthly, yearly }) => {
    const realised = saved?.find((each) => each.currency === currency)?.realised_saving;
    return (
      <Card key={currency}>
        <Stats>
          <Stat label="A month" note={count(active, "subscription")}>
            <Money value={monthly} currency={currency} />
          </Stat>
          <Stat label="A year">
            <Money value={yearly} currency={currency} />
          </Stat>
          {realised !== undefined && realised > 0 && (
            <Stat label="Saved so far" note="By your decisions">
              <Money value={realised} currency={currency} tone="good" />
            </Stat>
          )}
        </Stats>
      </Card>
    );
  });
}

function All({ subscriptions }: Result) {
  const rows = (isEnded: boolean) =>
    subscriptions
      .filter(({ status }) => (status === "ended") === isEnded)
      .map((each) => <SubscriptionRow key={each.ref + each.currency} subscription={each} />);
  const ended = rows(true);
  return (
    <Card title="What you pay for" lead="Dearest first, by the month." actions={ADD}>
      <List>{rows(false)}</List>
      {ended.length > 0 && (
        <details>
          <summary className="quiet">{ended.length} no longer paid</summary>
          <div className="stack">
            <span />
            <List>{ended}</List>
          </div>
        </details>
      )}
    </Card>
  );
}
