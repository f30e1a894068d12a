import type { ReactNode } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold } from "../../../api/household.ts";
import { transactionsLink } from "../../../api/links.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Emblem } from "../../../ui/category.tsx";
import { Badge, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { recordLink } from "../../household/kinds.ts";
import { fieldNames, kindLabel, type Named, useNameOf } from "../names.ts";
import { CATEGORIES } from "./breakdown.tsx";

type Worth = ToolResult<"net_worth">;
type Item = Worth["items"][number];

const keyOf = ({ account, asset, liability }: Named) => [account, asset, liability].join("/");

function linkOf({ account, asset, liability }: Named): string {
  if (liability) return `/wealth/loans/${liability}`;
  return asset ? recordLink("assets", asset) : transactionsLink({ account });
}

export function Items({ items }: Pick<Worth, "items">) {
  const bySize = items.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  const side = (title: string, own: Item[]) =>
    own.length > 0 && (
      <Card title={title}>
        <List>
          {own.map((item) => (
            <ItemRow key={keyOf(item)} item={item} />
          ))}
        </List>
      </Card>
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
  const dated = item.as_of
    ? item.as_of === today
      ? t("wealth.items.today")
      : day(item.as_of)
    : t("wealth.items.undated");
  const basis = t("wealth.items.basis", { basis: item.basis, dated });
  return (
    <Row
      icon={<Emblem icon={icon} color={color} />}
      title={
        <>
          {nameOf(item)} {item.stale && <Badge tone="warn">{t("wealth.items.stale")}</Badge>}
        </>
      }
      open={linkOf(item)}
      detail={`${kindLabel(item.kind)} · ${basis}`}
      value={<Money value={Math.abs(item.value)} />}
      valueDetail={item.original && money(Math.abs(item.original.value), item.original.currency)}
    />
  );
}

/** What is in no total, and why. */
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
  return (
    <Card title={t("wealth.items.not_counted")}>
      <List>{rows}</List>
    </Card>
  );
}
