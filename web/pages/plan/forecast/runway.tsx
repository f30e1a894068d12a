import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { moneyFact } from "../../../ui/money.tsx";
import { Loaded } from "../../../ui/states.tsx";

type Summary = ToolResult<"runway">["other_currencies"][number];

export function Runway({ account }: { account?: string }) {
  return (
    <Card title={t("plan.runway.title")} lead={t("plan.runway.lead")}>
      <Loaded query={useTool("runway", { account })}>
        {(runway) => [runway, ...runway.other_currencies].map((each) => <Lasting key={each.currency} {...each} />)}
      </Loaded>
    </Card>
  );
}

function Lasting({ currency, without_savings, with_savings, usual_spending, essential_spending }: Summary) {
  const amount = (name: string, value: number | null) => moneyFact(name, value, { currency, whole: true });
  const stat = (name: string, { months_usual, months_essential }: Summary["with_savings"]) => (
    <Stat label={name} note={months_essential !== null && t("plan.runway.on_essentials", { count: months_essential })}>
      {months_usual === null ? <Money value={null} /> : t("plan.months", { count: months_usual })}
    </Stat>
  );
  return (
    <>
      <Stats>
        {stat(t("plan.runway.with"), with_savings)}
        {stat(t("plan.runway.without"), without_savings)}
      </Stats>
      <Facts
        lines={[
          amount(t("plan.runway.at_hand_with"), with_savings.available),
          amount(t("plan.runway.at_hand_without"), without_savings.available),
          amount(t("plan.runway.usual"), usual_spending),
          amount(t("plan.runway.essential"), essential_spending),
        ]}
      />
    </>
  );
}
