import { Car, ChartLine, House, type LucideIcon, Package, PiggyBank, Wallet } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useMemberName } from "../../../api/household.ts";
import { money } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Meter, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";

type Worth = ToolResult<"net_worth">;
type Part = Pick<Worth, "net_worth" | "assets" | "liabilities">;

export const CATEGORIES: Record<
  Worth["by_category"][number]["category"],
  { name: string; icon: LucideIcon; color: string }
> = {
  cash: { name: "Cash and cards", icon: Wallet, color: "var(--green)" },
  savings: { name: "Savings", icon: PiggyBank, color: "var(--teal)" },
  investments: { name: "Investments", icon: ChartLine, color: "var(--violet)" },
  real_estate: { name: "Property", icon: House, color: "var(--blue)" },
  vehicles: { name: "Vehicles", icon: Car, color: "var(--orange)" },
  other: { name: "Other", icon: Package, color: "var(--grey)" },
};

export function Breakdown({ by_category, by_owner, currency }: Worth) {
  const memberName = useMemberName();
  const about = (major: number) => money(major, currency, { whole: true });
  const rows = (parts: (Part & { name: string; color?: string })[]) =>
    parts
      .toSorted((a, b) => b.net_worth - a.net_worth)
      .map(({ name, color, net_worth, assets, liabilities }, _, [largest]) => (
        <Row
          key={name}
          title={name}
          detail={liabilities !== 0 && assets !== 0 && `${about(assets)} less ${about(liabilities)} owed`}
          value={<Money value={net_worth} whole />}
        >
          <Meter value={net_worth} max={largest?.net_worth ?? 0} color={color} />
        </Row>
      ));
  return (
    <div className="stack">
      <Card title="By kind" lead="A loan stands with what it paid for.">
        <List>{rows(by_category.map((part) => ({ ...part, ...CATEGORIES[part.category] })))}</List>
      </Card>
      {by_owner.length > 1 && (
        <Card title="By owner">
          <List>
            {rows(
              by_owner.map((part) => ({ ...part, name: part.owner ? memberName(part.owner) : "No owner recorded" })),
            )}
          </List>
        </Card>
      )}
    </div>
  );
}
