import { PiggyBank } from "lucide-react";
import { useTool } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Stats } from "../../ui/figures.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { DecisionList } from "./decision-list.tsx";
import { MoneyStat } from "./parts.tsx";

export function Savings() {
  return (
    <Loaded query={useTool("savings_tracker", {})} lines={6}>
      {({ totals, decisions, proposed, warnings }) => (
        <>
          {totals.map(({ currency, realised_saving, verified_monthly_saving, pending_monthly_saving }) => (
            <Card key={currency}>
              <Stats>
                <MoneyStat
                  label={t("subscriptions.saved")}
                  note={t("subscriptions.saved_months")}
                  value={realised_saving}
                  currency={currency}
                  tone={realised_saving > 0 ? "good" : undefined}
                />
                <MoneyStat
                  label={t("subscriptions.each_month")}
                  note={t("subscriptions.verdict.verified")}
                  value={verified_monthly_saving}
                  currency={currency}
                />
                {pending_monthly_saving !== 0 && (
                  <MoneyStat
                    label={t("subscriptions.expected")}
                    note={t("subscriptions.expected_note")}
                    value={pending_monthly_saving}
                    currency={currency}
                  />
                )}
              </Stats>
            </Card>
          ))}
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
            <Card>
              <Empty
                icon={PiggyBank}
                title={t("subscriptions.no_decision")}
                action={<LinkButton to="/subscriptions">{t("subscriptions.see_all")}</LinkButton>}
              >
                {t("subscriptions.no_decision_hint")}
              </Empty>
            </Card>
          )}
          <Notes warnings={warnings} except={["no_data"]} />
        </>
      )}
    </Loaded>
  );
}
