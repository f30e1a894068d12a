import { Inbox } from "lucide-react";
import { useProposals } from "../../api/proposals.ts";
import { moment } from "../../format/dates.ts";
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
            <Card key={review.id} title={`Proposed by ${actorOf(review.source)}`} lead={moment(review.created)}>
              <Proposal review={review} />
            </Card>
          ))}
          {skipped.map(({ id }) => (
            <Callout
              key={id}
              tone="warn"
              action={
                <Button small onClick={() => decide(id, "reject")}>
                  Reject
                </Button>
              }
            >
              A proposal was damaged or altered after it was made, so it cannot be shown or accepted.
            </Callout>
          ))}
          {proposals.length + skipped.length === 0 && (
            <Card>
              <Empty icon={Inbox} title="Nothing waits for you">
                A model never changes your records. What it suggests comes here, field by field, for you to accept or
                reject.
              </Empty>
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
