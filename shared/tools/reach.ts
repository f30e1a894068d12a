import { type Offer, recordAlternative } from "../analysis/subscriptions/alternatives.ts";
import { recordDecision, type StatedDecision } from "../analysis/subscriptions/decide.ts";
import { decisionsOf, type TrackedDecision } from "../analysis/subscriptions/tracker.ts";
import { converterFor } from "../analysis/wealth/net-worth.ts";
import { loadSnapshots } from "../analysis/wealth/snapshots.ts";
import type { Draft } from "../home/memory/proposals/proposal.ts";
import type { Services } from "../view/household/load.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { checkRoomForInsight, type NewInsight, storeInsight } from "./insights/insights.ts";

/** What any tool may read besides the view: the exchange rates and net worth snapshots of the last months. */
export function archiveOf({ db }: Services, view: HouseholdView) {
  return {
    converter: (months: number) => converterFor(db, view, months),
    snapshots: (months: number) => loadSnapshots(db, view.today, months),
  };
}

/** Every write that a tool can make. Each leaves something for the owner to look at, and none changes a fact. */
export function inboxOf(services: Services) {
  return {
    createProposal: (draft: Draft) => services.sidecar.createProposal(draft),
    listProposals: () => services.sidecar.listProposals(),
    recordOffer: (offer: Offer) => recordAlternative(services, offer),
    async storeInsight(insight: NewInsight) {
      await checkRoomForInsight(services);
      return storeInsight(services, insight);
    },
    async proposeDecision(stated: Omit<StatedDecision, "state">) {
      const id = await recordDecision(services, { ...stated, state: "proposed" });
      return decisionsOf(await services.view()).find((each) => each.id === id) as TrackedDecision;
    },
  };
}
