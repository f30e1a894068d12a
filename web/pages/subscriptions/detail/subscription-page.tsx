import { FileText, PenLine } from "lucide-react";
import { useLocation } from "wouter";
import { act, useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { BackLink } from "../../../ui/back-link.tsx";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Page } from "../../../ui/page.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { recordLink } from "../../household/kinds.ts";
import { DecisionList } from "../decision-list.tsx";
import { PriceHistory } from "../price-history.tsx";
import { rangeOf, reasonsFor } from "../review.tsx";
import { CADENCES, GROUPS, type Subscription } from "../words.ts";
import { Cancelling } from "./cancelling.tsx";
import { DecisionForm } from "./decision-form.tsx";
import { Offers } from "./offers.tsx";
import { Usage } from "./usage.tsx";

// Nobody asks how often these are used.
const NEEDED: Subscription["group"][] = ["telecom", "insurance", "energy_utilities"];

export function SubscriptionPage({ reference }: { reference: string }) {
  const query = useTool("subscriptions_inventory", { ref: reference });
  const one = query.data?.subscriptions[0];
  const lead =
    one &&
    [GROUPS[one.group].name, one.cadence && CADENCES[one.cadence], one.status === "ended" && "No longer paid"]
      .filter(Boolean)
      .join(" · ");
  return (
    <div className="stack tight">
      <BackLink to="/subscriptions">Subscriptions</BackLink>
      <Page title={one?.name ?? "Subscription"} lead={lead} actions={one && <Actions subscription={one} />}>
        <Loaded query={query} lines={8}>
          {() => one && <Details subscription={one} />}
        </Loaded>
      </Page>
    </div>
  );
}

function Actions({ subscription }: { subscription: Subscription }) {
  const [, navigate] = useLocation();
  const openContract = async () =>
    navigate(recordLink("contracts", (await act("draft_contract", { ref: subscription.ref })).id));
  return (
    <>
      <Button icon={FileText} onClick={openContract}>
        {subscription.contract_status === "missing" ? "Add its contract" : "Edit its contract"}
      </Button>
      <DialogButton
        kind="primary"
        icon={PenLine}
        text="Record a decision"
        title={`What did you do about ${subscription.name}?`}
      >
        <DecisionForm subscription={subscription} />
      </DialogButton>
    </>
  );
}

function Details({ subscription }: { subscription: Subscription }) {
  const { ref, series, status, contract_status } = subscription;
  const tracker = useTool("savings_tracker", {}).data;
  const decisions = [...(tracker?.proposed ?? []), ...(tracker?.decisions ?? [])].filter((each) => each.ref === ref);
  const candidate = useTool("subscription_audit", { limit: 100 }).data?.candidates.find((each) => each.ref === ref);
  return (
    <>
      {status === "not_seen" && (
        <Callout>
          No recurring payment matches this contract, so it is in no total. Check the name that its contract looks for
          in the bank's text.
        </Callout>
      )}
      {contract_status === "expired" && status !== "ended" && (
        <Callout>The dates in its contract are past. Record the next renewal to see when it can end.</Callout>
      )}
      <Card>
        <Stats>
          <Costs {...subscription} />
          {candidate && (
            <Stat label="You could save, a year" note="An estimate, not a quote">
              {rangeOf(candidate)}
            </Stat>
          )}
        </Stats>
        {candidate && reasonsFor(candidate) && <Callout tone="warn">{reasonsFor(candidate)}</Callout>}
      </Card>
      {decisions.length > 0 && (
        <Card title="Decisions">
          <DecisionList decisions={decisions} />
        </Card>
      )}
      <div className="columns">
        {status !== "ended" && <Cancelling subscription={subscription} />}
        <div className="stack">
          {series.map((id) => (
            <Card key={id} title="Price history">
              <PriceHistory id={id} />
            </Card>
          ))}
          {status !== "ended" && (subscription.usage || !NEEDED.includes(subscription.group)) && (
            <Usage subscription={subscription} />
          )}
          {status !== "ended" && <Offers subscription={subscription} />}
        </div>
      </div>
    </>
  );
}

function Costs({ monthly_cost, yearly_cost, currency, estimated, next_charge, status }: Subscription) {
  return (
    <>
      <Stat
        label={status === "ended" ? "It cost, a month" : "A month"}
        note={estimated && "An estimate: the amount varies"}
      >
        <Money value={monthly_cost} currency={currency} />
      </Stat>
      <Stat label="A year">
        <Money value={yearly_cost} currency={currency} />
      </Stat>
      {next_charge && <Stat label="Next charge">{day(next_charge)}</Stat>}
    </>
  );
}
