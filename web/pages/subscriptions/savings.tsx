import { PiggyBank } from "lucide-react";
import { useTool } from "../../api/queries.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { DecisionList } from "./decision-list.tsx";

export function Savings() {
  return (
    <Loaded query={useTool("savings_tracker", {})} lines={6}>
      {({ totals, decisions, proposed, warnings }) => (
        <>
          {totals.map(({ currency, realised_saving, verified_monthly_saving, pending_monthly_saving }) => (
            <Card key={currency}>
              <Stats>
                <Stat label="Saved so far" note="In whole months that your statements show">
                  <Money value={realised_saving} currency={currency} tone={realised_saving > 0 ? "good" : undefined} />
                </Stat>
                <Stat label="Each month" note="Seen at the bank">
                  <Money value={verified_monthly_saving} currency={currency} />
                </Stat>
                {pending_monthly_saving !== 0 && (
                  <Stat label="Expected each month" note="Not seen at the bank yet">
                    <Money value={pending_monthly_saving} currency={currency} />
                  </Stat>
                )}
              </Stats>
            </Card>
          ))}
          {proposed.length > 0 && (
            <Card
              title="To confirm"
              lead="These were proposed, and count for nothing until you say that they are what you did."
            >
              <DecisionList decisions={proposed} named />
            </Card>
          )}
          {decisions.length > 0 ? (
            <Card title="Your decisions" lead="Each is held against the bank's debits.">
              <DecisionList decisions={decisions} named />
            </Card>
          ) : (
            <Card>
              <Empty
                icon={PiggyBank}
                title="No decision yet"
                action={<LinkButton to="/subscriptions">See your subscriptions</LinkButton>}
              >
                When you cancel, switch or renegotiate, record it on the subscription's page. Your statements then show
                whether it took effect, and what it saved.
              </Empty>
            </Card>
          )}
          <Notes warnings={warnings} except={["no_data"]} />
        </>
      )}
    </Loaded>
  );
}
