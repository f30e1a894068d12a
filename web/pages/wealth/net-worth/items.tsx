import { Car, ChartLine, House, Package, PiggyBank, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold, useMemberName } from "../../../api/household.ts";
import { transactionsLink } from "../../../api/links.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { ListCard } from "../../../ui/cards.tsx";
import { Emblem } from "../../../ui/category.tsx";
import { Badge, Meter, Money } from "../../../ui/figures.tsx";
import { Row } from "../../../ui/list.tsx";
import { withBadge } from "../../../ui/rows.tsx";
import { recordLink } from "../../household/kinds.ts";
import { fieldNames, kindLabel, type Named, useNameOf } from "../names.ts";

type Worth = ToolResult<"net_worth">;
type Item = Worth["items"][number];

const keyOf = ({ account, asset, liability }: Named) => [account, asset, liability].join("/");

type Part = Pick<Worth, "net_worth" | "assets" | "liabilities">;

const CATEGORIES = {
  cash: { name: t("wealth.worth.cash"), icon: Wallet, color: "var(--green)" },
  savings: { name: t("wealth.worth.savings"), icon: PiggyBank, color: "var(--teal)" },
  investments: { name: t("wealth.worth.investments"), icon: ChartLine, color: "var(--violet)" },
  real_estate: { name: t("wealth.kind.real_estate"), icon: House, color: "var(--blue)" },
  vehicles: { name: t("wealth.worth.vehicles"), icon: Car, color: "var(--orange)" },
  other: { name: t("wealth.kind.other"), icon: Package, color: "var(--grey)" },
};

function linkOf({ account, asset, liability }: Named): string {
  if (liability) return `/wealth/loans/${liability}`;
  return asset ? recordLink("assets", asset) : transactionsLink({ account });
}

export function Items({ items }: Pick<Worth, "items">) {
  const bySize = items.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  const side = (title: string, own: Item[]) =>
    own.length > 0 && (
      <ListCard title={title}>
        {own.map((item) => (
          <ItemRow key={keyOf(item)} item={item} />
        ))}
      </ListCard>
    );
  const [owned, owed] = [bySize.filter(({ value }) => value >= 0), bySize.filter(({ value }) => value < 0)];
  return (
    <div className="stack">
      {side(t("wealth.items.owned"), owned)}
      {side(t("wealth.items.owed"), owed)}
    </div>
  );
}

function ItemRow({ item }: { item: Item }) {
  const nameOf = useNameOf();
  const { icon, color } = CATEGORIES[item.category];
  const { today } = useHousehold();
  const when = (date: string) => (date === today ? t("wealth.items.today") : day(date));
  const dated = item.as_of ? when(item.as_of) : t("wealth.items.undated");
  const basis = t("wealth.items.basis", { basis: item.basis, dated });
  return (
    <Row
      icon={<Emblem icon={icon} color={color} />}
      title={withBadge(nameOf(item), item.stale && <Badge tone="warn">{t("wealth.items.stale")}</Badge>)}
      open={linkOf(item)}
      detail={`${kindLabel(item.kind)} · ${basis}`}
      value={<Money value={Math.abs(item.value)} />}
      valueDetail={item.original && money(Math.abs(item.original.value), item.original.currency)}
    />
  );
}

/** The accounts, assets and loans that the net worth leaves out, each with the reason. */
export function NotCounted({ unknown, other_currencies, lease_commitments }: Worth) {
  const nameOf = useNameOf();
  const row = (item: Named, why: string, value: ReactNode, more?: { open?: string; valueDetail?: string }) => (
    <Row key={keyOf(item)} title={nameOf(item)} open={linkOf(item)} detail={why} value={value} {...more} />
  );
  const rows = [
    ...unknown.map((item) =>
      row(item, t("wealth.items.lacks", { fields: fieldNames(item.missing) }), <Money value={null} />, {
        open: item.asset || item.liability ? linkOf(item) : "/settings",
      }),
    ),
    ...other_currencies.flatMap(({ currency, items }) =>
      items.map((item) => row(item, t("wealth.items.no_rate"), <Money value={item.value} currency={currency} />)),
    ),
    ...lease_commitments.map((item) =>
      row(item, t("wealth.items.lease"), <Money value={item.rents_left} currency={item.currency} />, {
        valueDetail: t("wealth.items.rents_left"),
      }),
    ),
  ];
  if (rows.length === 0) return null;
  return <ListCard title={t("wealth.items.not_counted")}>{rows}</ListCard>;
}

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
      <ListCard title={t("wealth.worth.by_kind")} lead={t("wealth.worth.by_kind_lead")}>
        {rows(by_category.map((part) => ({ ...part, ...CATEGORIES[part.category] })))}
      </ListCard>
      {owners.length > 1 && <ListCard title={t("wealth.worth.by_owner")}>{rows(owners)}</ListCard>}
    </div>
  );
}
