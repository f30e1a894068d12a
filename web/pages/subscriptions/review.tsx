import { useState } from "react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { money } from "../../format/figures.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Meter, Money } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { GROUPS, subscriptionLink, USAGE_SIGNALS } from "./words.ts";

type Audit = ToolResult<"subscription_audit">;
export type Candidate = Audit["candidates"][number];

const FEW = 5;

export function Review({ candidates, caveat }: Audit) {
  const [showsAll, setShowsAll] = useState(false);
  if (candidates.length === 0) {
    return (
      <Card title="Worth a look">
        <p className="quiet">Nothing stands out. Say how much you use each one, and those that lie idle show here.</p>
      </Card>
    );
  }
  const more = candidates.length > FEW && (
    <Button small kind="quiet" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? "Show fewer" : `Show all ${candidates.length}`}
    </Button>
  );
  return (
    <Card title="Worth a look" lead="With what you could save in a year." actions={more}>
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
  const [from, to] = [low, high].map((major) => money(major, currency, { whole: true }));
  if (from === to) return to as string;
  return low === 0 ? `Up to ${to}` : `${from} to ${to}`;
}

/** Why a subscription is worth a look, in sentences. */
export function reasonsFor(candidate: Candidate): string {
  const { signals, best_alternative: best, currency } = candidate;
  const names = (others: { name: string }[]) => new Intl.ListFormat("en-GB").format(others.map(({ name }) => name));
  const words: Partial<Record<Candidate["signals"][number], string>> = {
    ...USAGE_SIGNALS,
    still_charged: "Ended, and still charged",
    marked_to_cancel: "You marked it to cancel",
    duplicate_amount: `May duplicate ${names(candidate.duplicate_of)}`,
    overlap: `Overlaps with ${names(candidate.overlaps_with)}`,
    price_increase: `Up ${money(candidate.yearly_price_increase ?? 0, currency)} a year`,
    compare_offers: best ? undefined : "Other offers may be cheaper",
    usage_unknown: signals.some((each) => each !== "usage_unknown" && each !== "no_contract")
      ? undefined
      : "Its use is not known",
  };
  const reasons = [
    ...signals.map((signal) => words[signal]),
    best &&
      (best.net_saving ?? 0) > 0 &&
      `${best.provider} would save ${money(best.net_saving ?? 0, currency, { whole: true })}`,
    candidate.wants_to_keep && "You marked it to keep",
  ];
  return reasons.flatMap((reason) => (reason ? `${reason}.` : [])).join(" ");
}

export function ByKind({ groups }: Pick<Audit, "groups">) {
  if (groups.length < 2) return null;
  const largestIn = (currency: string) =>
    Math.max(...groups.map((each) => (each.currency === currency ? each.yearly : 0)));
  return (
    <Card title="By kind" lead="A month.">
      <List>
        {groups
          .toSorted((a, b) => a.currency.localeCompare(b.currency) || b.yearly - a.yearly)
          .map(({ group, currency, monthly, yearly }) => (
            <Row
              key={group + currency}
              title={GROUPS[group].name}
              value={<Money value={monthly} currency={currency} />}
            >
              <Meter value={yearly} max={largestIn(currency)} color={GROUPS[group].color} />
            </Row>
          ))}
      </List>
    </Card>
  );
}
