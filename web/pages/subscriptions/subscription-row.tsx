import { day } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Emblem } from "../../ui/category.tsx";
import { Badge, Money } from "../../ui/figures.tsx";
import { Row } from "../../ui/list.tsx";
import { aYear, GROUPS, type Subscription, subscriptionLink } from "./words.ts";

export function SubscriptionRow({ subscription }: { subscription: Subscription }) {
  const { ref, name, group, cadence, currency, monthly_cost, yearly_cost, estimated, next_charge } = subscription;
  const { icon, color } = GROUPS[group];
  const pace = cadence ? t(`subscriptions.cadence.${cadence}`) : "";
  return (
    <Row
      icon={<Emblem icon={icon} color={color} />}
      title={
        <>
          {name} <Standing subscription={subscription} />
        </>
      }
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

/** The one thing that most needs saying of a subscription, if any. */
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
