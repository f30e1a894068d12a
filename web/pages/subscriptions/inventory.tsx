import { Plus, Repeat } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useTool } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { List } from "../../ui/list.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Callout, Empty, Loaded } from "../../ui/states.tsx";
import { recordLink } from "../household/kinds.ts";
import { TotalsCard } from "./parts.tsx";
import { ByKind, Review } from "./review.tsx";
import { SubscriptionRow } from "./subscription-row.tsx";

type Result = ToolResult<"subscriptions_inventory">;

const ADD = (
  <LinkButton small icon={Plus} to={recordLink("contracts", "new")}>
    {t("subscriptions.add_contract")}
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
                title={t("subscriptions.none")}
                action={
                  <>
                    <LinkButton small kind="primary" to="/welcome">
                      {t("subscriptions.add_files")}
                    </LinkButton>
                    {ADD}
                  </>
                }
              >
                {t("subscriptions.none_hint")}
              </Empty>
            </Card>
          ) : (
            <>
              <Totals totals={inventory.totals} />
              <div className="columns wide-first">
                <All {...inventory} />
                <div className="stack">
                  <Loaded query={audit}>{(result) => <Review {...result} />}</Loaded>
                  <ByKind groups={audit.data?.groups ?? []} />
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

/** The decisions that need the user: those that the bank's debits contradict, and those that were only proposed. */
function Pressing() {
  const { decisions = [], proposed = [] } = useTool("savings_tracker", {}).data ?? {};
  const contradicted = decisions.filter(({ status, superseded }) => status === "contradicted" && !superseded);
  const look = (
    <LinkButton small to="/subscriptions/savings">
      {t("subscriptions.review")}
    </LinkButton>
  );
  return (
    <>
      {contradicted.length > 0 && (
        <Callout tone="bad" action={look}>
          {t("subscriptions.contradicted", { names: contradicted.map(({ name }) => name ?? "") })}
        </Callout>
      )}
      {proposed.length > 0 && (
        <Callout action={look}>{t("subscriptions.proposed", { count: proposed.length })}</Callout>
      )}
    </>
  );
}

function Totals({ totals }: Pick<Result, "totals">) {
  const saved = useTool("savings_tracker", {}).data?.totals;
  return totals.map(({ currency, count, monthly, yearly }) => {
    const realised = saved?.find((each) => each.currency === currency)?.realised_saving ?? 0;
    return (
      <TotalsCard
        key={currency}
        currency={currency}
        lines={[
          [t("subscriptions.monthly"), monthly, t("subscriptions.count", { count })],
          [t("subscriptions.yearly"), yearly],
          realised > 0 && [t("subscriptions.saved"), realised, t("subscriptions.saved_note"), "good"],
        ]}
      />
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
    <Card title={t("subscriptions.paid_for")} lead={t("subscriptions.paid_for_lead")} actions={ADD}>
      <List>{rows(false)}</List>
      {ended.length > 0 && (
        <details>
          <summary className="quiet">{t("subscriptions.ended_count", { count: ended.length })}</summary>
          <div className="stack">
            <span />
            <List>{ended}</List>
          </div>
        </details>
      )}
    </Card>
  );
}
