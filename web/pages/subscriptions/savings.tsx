import { PiggyBank } from "lucide-react";
import { useTool } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { EmptyCard } from "../../ui/cards.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Loaded } from "../../ui/states.tsx";
import { DecisionList } from "./decision-list.tsx";
import { TotalsCard } from "./totals-card.tsx";

export function Savings() {
  return (
    <Loaded query={useTool("savings_tracker", {})} lines={6}>
      {({ totals, decisions, proposed, warnings }) => (
        <>
          {totals.map(
            ({ currency, realised_saving: saved, verified_monthly_saving: seen, pending_monthly_saving: due }) => (
              <TotalsCard
                key={currency}
                currency={currency}
                lines={[
                  [t("subscriptions.saved"), saved, t("subscriptions.saved_months"), saved > 0 ? "good" : undefined],
                  [t("subscriptions.each_month"), seen, t("subscriptions.verdict.verified")],
                  due !== 0 && [t("subscriptions.expected"), due, t("subscriptions.expected_note")],
                ]}
              />
            ),
          )}
          {proposed.length > 0 && (
            <Card title={t("subscriptions.to_confirm")} lead={t("subscriptions.to_confirm_lead")}>
              <DecisionList decisions={proposed} named />
            </Card>
          )}
          {decisions.length > 0 ? (
            <Card title={t("subscriptions.your_decisions")} lead={t("subscriptions.your_decisions_lead")}>
              <DecisionList decisions={decisions} named />
            </Card>
          ) : (
            <EmptyCard
              icon={PiggyBank}
              title={t("subscriptions.no_decision")}
              action={<LinkButton to="/subscriptions">{t("subscriptions.see_all")}</LinkButton>}
              hint={t("subscriptions.no_decision_hint")}
            />
          )}
          <Notes warnings={warnings} except={["no_data"]} />
        </>
      )}
    </Loaded>
  );
}
