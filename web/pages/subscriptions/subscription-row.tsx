import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { label } from "../../format/labels.ts";
import { Emblem } from "../../ui/category.tsx";
import { Badge, Money } from "../../ui/figures.tsx";
import { Row } from "../../ui/list.tsx";
import { CADENCES, GROUPS, type Subscription, subscriptionLink, USAGE_SIGNALS } from "./words.ts";

export function SubscriptionRow({ subscription }: { subscription: Subscription }) {
  const { ref, name, group, cadence, currency, monthly_cost, yearly_cost, estimated, next_charge } = subscription;
  const { icon, color } = GROUPS[group];
  return (
    <Row
      icon={<Emblem icon={icon} color={color} />}
      title={
        <>
          {name} <Standing subscription={subscription} />
        </>
      }
      open={subscriptionLink(ref)}
      detail={[cadence && CADENCES[cadence], next_charge && `next on ${day(next_charge, "short")}`]
        .filter(Boolean)
        .join(", ")}
      value={
        <>
          {estimated && "≈ "}
          <Money value={monthly_cost} currency={currency} />
        </>
      }
      valueDetail={yearly_cost !== null && `${money(yearly_cost, currency, { whole: true })} a year`}
    />
  );
}

/** The one thing that most needs saying of a subscription, if any. */
function Standing({ subscription: { status, usage, last_decision: last } }: { subscription: Subscription }) {
  if (last?.status === "contradicted")
    return (
      <Badge tone="bad">
        {["cancelled", "switched"].includes(last.decision) ? "Still charged" : "Not the agreed price"}
      </Badge>
    );
  if (last) return <Badge tone={last.decision === "kept" ? undefined : "good"}>{label(last.decision)}</Badge>;
  if (status === "not_seen") return <Badge>No payment seen</Badge>;
  return usage?.signal && <Badge tone="warn">{USAGE_SIGNALS[usage.signal]}</Badge>;
}
