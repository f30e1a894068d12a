import { Plus, Repeat } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useTool } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { EmptyCard } from "../../ui/cards.tsx";
import { Emblem } from "../../ui/category.tsx";
import { Badge, Money } from "../../ui/figures.tsx";
import { LinkCallout } from "../../ui/link-callout.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Notes } from "../../ui/notes.tsx";
import { withBadge } from "../../ui/rows.tsx";
import { Loaded } from "../../ui/states.tsx";
import { recordLink } from "../household/kinds.ts";
import { ByKind, Review } from "./review.tsx";
import { TotalsCard } from "./totals-card.tsx";
import { aYear, GROUPS, type Subscription, subscriptionLink } from "./words.ts";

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
            <EmptyCard
              icon={Repeat}
              title={t("subscriptions.none")}
              action={
                <>
                  <LinkButton small kind="primary" to="/welcome">
                    {t("common.add_files")}
                  </LinkButton>
                  {ADD}
                </>
              }
              hint={t("subscriptions.none_hint")}
            />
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
  const review = { to: "/subscriptions/savings", text: t("home.review") };
  return (
    <>
      {contradicted.length > 0 && (
        <LinkCallout tone="bad" {...review}>
          {t("subscriptions.contradicted", { names: contradicted.map(({ name }) => name ?? "") })}
        </LinkCallout>
      )}
      {proposed.length > 0 && (
        <LinkCallout {...review}>{t("subscriptions.proposed", { count: proposed.length })}</LinkCallout>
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

function SubscriptionRow({ subscription }: { subscription: Subscription }) {
  const { ref, name, group, cadence, currency, monthly_cost, yearly_cost, estimated, next_charge } = subscription;
  const { icon, color } = GROUPS[group];
  const pace = cadence ? t(`subscriptions.cadence.${cadence}`) : "";
  return (
    <Row
      icon={<Emblem icon={icon} color={color} />}
      title={withBadge(name, <Standing subscription={subscription} />)}
      open={subscriptionLink(ref)}
      detail={cadence && (next_charge ? t("subscriptions.next_on", { pace, date: day(next_charge, "short") }) : pace)}
      value={
        <>
          {estimated && "≈ "}
          <Money value={monthly_cost} currency={currency} />
        </>
      }
      valueDetail={yearly_cost !== null && aYear(yearly_cost, currency)}
    />
  );
}

/** A badge for what matters most about a subscription: its last decision, or that it is unseen or unused. */
function Standing({ subscription: { status, usage, last_decision: last } }: { subscription: Subscription }) {
  if (last?.status === "contradicted")
    return <Badge tone="bad">{t("subscriptions.disagrees", { decision: last.decision })}</Badge>;
  if (last)
    return (
      <Badge tone={last.decision === "kept" ? undefined : "good"}>{t(`subscriptions.decided.${last.decision}`)}</Badge>
    );
  if (status === "not_seen") return <Badge>{t("subscriptions.not_seen")}</Badge>;
  return usage?.signal && <Badge tone="warn">{t("subscriptions.idle", { signal: usage.signal })}</Badge>;
}
