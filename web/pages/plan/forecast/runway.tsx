import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { count } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Loaded } from "../../../ui/states.tsx";

type Summary = ToolResult<"runway">["other_currencies"][number];

export function Runway({ account }: { account?: string }) {
  return (
    <Card
      title="If the income stopped"
      lead="How long the money would last, with the cards paid off. Investments and property are left out."
    >
      <Loaded query={useTool("runway", { account })}>
        {(runway) => [runway, ...runway.other_currencies].map((each) => <Lasting key={each.currency} {...each} />)}
      </Loaded>
    </Card>
  );
}

function Lasting({ currency, without_savings, with_savings, usual_spending, essential_spending }: Summary) {
  const amount = (name: string, value: number | null) =>
    [name, <Money key={name} value={value} currency={currency} whole />] as const;
  const stat = (name: string, { months_usual, months_essential }: Summary["with_savings"]) => (
    <Stat label={name} note={months_essential !== null && `${count(months_essential, "month")} on essentials`}>
      {months_usual === null ? <span className="quiet">Unknown</span> : count(months_usual, "month")}
    </Stat>
  );
  return (
    <>
      <Stats>
        {stat("With savings", with_savings)}
        {stat("Without savings", without_savings)}
      </Stats>
      <Facts
        lines={[
          amount("At hand, with savings", with_savings.available),
          amount("At hand, without", without_savings.available),
          amount("A usual month", usual_spending),
          amount("A month of essentials", essential_spending),
        ]}
      />
    </>
  );
}
