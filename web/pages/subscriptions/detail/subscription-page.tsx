import { FileText, PenLine } from "lucide-react";
import { useLocation } from "wouter";
import { act, useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { BackLink } from "../../../ui/back-link.tsx";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Stat, Stats } from "../../../ui/figures.tsx";
import { MoneyStat } from "../../../ui/money.tsx";
import { Page } from "../../../ui/page.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { recordLink } from "../../household/kinds.ts";
import { DecisionList } from "../decision-list.tsx";
import { PriceHistory } from "../price-history.tsx";
import { rangeOf, reasonsFor } from "../review.tsx";
import type { Subscription } from "../words.ts";
import { Cancelling } from "./cancelling.tsx";
import { DecisionForm } from "./decision-form.tsx";
import { Offers } from "./offers.tsx";
import { Usage } from "./usage.tsx";

// Services that a household needs anyway, so the page does not ask how often they are used.
const NEEDED: Subscription["group"][] = ["telecom", "insurance", "energy_utilities"];

export function SubscriptionPage({ reference }: { reference: string }) {
  const query = useTool("subscriptions_inventory", { ref: reference });
  const one = query.data?.subscriptions[0];
  const facts = one && [
    t(`subscriptions.group.${one.group}`),
    one.cadence && t(`subscriptions.cadence.${one.cadence}`),
    one.status === "ended" && t("subscriptions.ended"),
  ];
  const lead = facts?.filter(Boolean).join(" · ");
  return (
    <div className="stack tight">
      <BackLink to="/subscriptions">{t("common.page.subscriptions")}</BackLink>
      <Page
        title={one?.name ?? t("subscriptions.kind.subscription")}
        lead={lead}
        actions={one && <Actions subscription={one} />}
      >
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
        {subscription.contract_status === "missing"
          ? t("subscriptions.add_its_contract")
          : t("subscriptions.edit_its_contract")}
      </Button>
      <DialogButton
        kind="primary"
        icon={PenLine}
        text={t("subscriptions.record_decision")}
        title={t("subscriptions.what_did", { name: subscription.name })}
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
      {status === "not_seen" && <Callout>{t("subscriptions.unmatched")}</Callout>}
      {contract_status === "expired" && status !== "ended" && <Callout>{t("subscriptions.expired")}</Callout>}
      <Card>
        <Stats>
          <Costs {...subscription} />
          {candidate && (
            <Stat label={t("subscriptions.could_save")} note={t("subscriptions.could_save_note")}>
              {rangeOf(candidate)}
            </Stat>
          )}
        </Stats>
        {candidate && reasonsFor(candidate) && <Callout tone="warn">{reasonsFor(candidate)}</Callout>}
      </Card>
      {decisions.length > 0 && (
        <Card title={t("subscriptions.decisions")}>
          <DecisionList decisions={decisions} />
        </Card>
      )}
      <div className="columns">
        {status !== "ended" && <Cancelling subscription={subscription} />}
        <div className="stack">
          {series.map((id) => (
            <Card key={id} title={t("subscriptions.price_history")}>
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
      <MoneyStat
        label={status === "ended" ? t("subscriptions.monthly_past") : t("subscriptions.monthly")}
        note={estimated && t("subscriptions.varies_note")}
        value={monthly_cost}
        currency={currency}
      />
      <MoneyStat label={t("subscriptions.yearly")} value={yearly_cost} currency={currency} />
      {next_charge && <Stat label={t("subscriptions.next_charge")}>{day(next_charge)}</Stat>}
    </>
  );
}
