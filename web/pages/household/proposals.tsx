import { Inbox } from "lucide-react";
import { useProposals } from "../../api/proposals.ts";
import { moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Callout, Empty, Loaded } from "../../ui/states.tsx";
import { useActorName } from "./actors.ts";
import { decide, Proposal } from "./proposal.tsx";

export function Proposals() {
  const actorOf = useActorName();
  return (
    <Loaded query={useProposals()}>
      {({ proposals, skipped }) => (
        <>
          {proposals.map((review) => (
            <Card
              key={review.id}
              title={t("household.proposed_by", { actor: actorOf(review.source) })}
              lead={moment(review.created)}
            >
              <Proposal review={review} />
            </Card>
          ))}
          {skipped.map(({ id }) => (
            <Callout
              key={id}
              tone="warn"
              action={
                <Button small onClick={() => decide(id, "reject")}>
                  {t("household.reject")}
                </Button>
              }
            >
              {t("household.damaged_proposal")}
            </Callout>
          ))}
          {proposals.length + skipped.length === 0 && (
            <Card>
              <Empty icon={Inbox} title={t("household.no_proposals")}>
                {t("household.no_proposals_help")}
              </Empty>
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
