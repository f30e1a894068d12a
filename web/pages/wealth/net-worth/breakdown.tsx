import { Car, ChartLine, House, Package, PiggyBank, Wallet } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useMemberName } from "../../../api/household.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Meter, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";

type Worth = ToolResult<"net_worth">;
type Part = Pick<Worth, "net_worth" | "assets" | "liabilities">;

export const CATEGORIES = {
  cash: { name: t("wealth.worth.cash"), icon: Wallet, color: "var(--green)" },
  savings: { name: t("wealth.worth.savings"), icon: PiggyBank, color: "var(--teal)" },
  investments: { name: t("wealth.worth.investments"), icon: ChartLine, color: "var(--violet)" },
  real_estate: { name: t("wealth.kind.real_estate"), icon: House, color: "var(--blue)" },
  vehicles: { name: t("wealth.worth.vehicles"), icon: Car, color: "var(--orange)" },
  other: { name: t("wealth.kind.other"), icon: Package, color: "var(--grey)" },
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
          detail={
            liabilities !== 0 &&
            assets !== 0 &&
            t("wealth.worth.less_owed", { owned: about(assets), owed: about(liabilities) })
          }
          value={<Money value={net_worth} whole />}
        >
          <Meter value={net_worth} max={largest?.net_worth ?? 0} color={color} />
        </Row>
      ));
  const owners = by_owner.map((part) => ({
    ...part,
    name: part.owner ? memberName(part.owner) : t("wealth.worth.no_owner"),
  }));
  return (
    <div className="stack">
      <Card title={t("wealth.worth.by_kind")} lead={t("wealth.worth.by_kind_lead")}>
        <List>{rows(by_category.map((part) => ({ ...part, ...CATEGORIES[part.category] })))}</List>
      </Card>
      {owners.length > 1 && (
        <Card title={t("wealth.worth.by_owner")}>
          <List>{rows(owners)}</List>
        </Card>
      )}
    </div>
  );
}
