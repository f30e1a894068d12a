import { useState } from "react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { money } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { ListCard } from "../../ui/cards.tsx";
import { Meter, Money } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { GROUPS, subscriptionLink } from "./words.ts";

type Audit = ToolResult<"subscription_audit">;
type Candidate = Audit["candidates"][number];

const FEW = 5;

export function Review({ candidates, caveat }: Audit) {
  const [showsAll, setShowsAll] = useState(false);
  if (candidates.length === 0) {
    return (
      <Card title={t("subscriptions.worth")}>
        <p className="quiet">{t("subscriptions.worth_none")}</p>
      </Card>
    );
  }
  const more = candidates.length > FEW && (
    <Button small kind="quiet" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? t("spending.show_fewer") : t("subscriptions.show_all", { count: candidates.length })}
    </Button>
  );
  return (
    <Card title={t("subscriptions.worth")} lead={t("subscriptions.worth_lead")} actions={more}>
      <List>
        {candidates.slice(0, showsAll ? undefined : FEW).map((each) => (
          <Row
            key={each.ref + each.currency}
            title={each.name}
            open={subscriptionLink(each.ref)}
            detail={reasonsFor(each)}
            value={<span className="figure">{rangeOf(each)}</span>}
          />
        ))}
      </List>
      <p className="quiet small">{caveat}</p>
    </Card>
  );
}

export function rangeOf({ yearly_saving: { low, high }, currency }: Candidate): string {
  const [from, to] = [money(low, currency, { whole: true }), money(high, currency, { whole: true })];
  return from === to ? to : t("subscriptions.range", { fromZero: low === 0, from, to });
}

/** Why a subscription is worth a look, in sentences. */
export function reasonsFor(candidate: Candidate): string {
  const { signals, best_alternative: best, currency } = candidate;
  const facts = {
    twins: candidate.duplicate_of.map(({ name }) => name),
    overlaps: candidate.overlaps_with.map(({ name }) => name),
    rise: money(candidate.yearly_price_increase ?? 0, currency),
  };
  const hasWeightier = signals.some((each) => each !== "usage_unknown" && each !== "no_contract");
  const saving = best?.net_saving ?? 0;
  const reasons = [
    ...signals
      .filter((signal) => !(signal === "compare_offers" && best) && !(signal === "usage_unknown" && hasWeightier))
      .map((signal) => signal !== "no_contract" && t(`subscriptions.reason.${signal}`, facts)),
    best &&
      saving > 0 &&
      t("subscriptions.would_save", { who: best.provider, saving: money(saving, currency, { whole: true }) }),
    candidate.wants_to_keep && t("subscriptions.to_keep"),
  ];
  return reasons.filter(Boolean).join(" ");
}

export function ByKind({ groups }: Pick<Audit, "groups">) {
  if (groups.length < 2) return null;
  const largestIn = (currency: string) =>
    Math.max(...groups.map((each) => (each.currency === currency ? each.yearly : 0)));
  return (
    <ListCard title={t("subscriptions.by_kind")} lead={t("subscriptions.by_kind_lead")}>
      {groups
        .toSorted((a, b) => a.currency.localeCompare(b.currency) || b.yearly - a.yearly)
        .map(({ group, currency, monthly, yearly }) => (
          <Row
            key={group + currency}
            title={t(`subscriptions.group.${group}`)}
            value={<Money value={monthly} currency={currency} />}
          >
            <Meter value={yearly} max={largestIn(currency)} color={GROUPS[group].color} />
          </Row>
        ))}
    </ListCard>
  );
}
