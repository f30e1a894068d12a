import { Card } from "../../ui/card.tsx";
import { Stats } from "../../ui/figures.tsx";
import { MoneyStat } from "../../ui/money.tsx";

type Total = readonly [label: string, value: number, note?: string, tone?: "good"];

/** A card of amounts in one currency. A line that is false is left out. */
export function TotalsCard({ currency, lines }: { currency: string; lines: (Total | false)[] }) {
  const stats = lines
    .filter((line) => line !== false)
    .map(([label, value, note, tone]) => <MoneyStat key={label} {...{ label, value, note, tone, currency }} />);
  return (
    <Card>
      <Stats>{stats}</Stats>
    </Card>
  );
}
