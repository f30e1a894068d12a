import type { ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold } from "../../../api/household.ts";
import { transactionsLink } from "../../../api/links.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Emblem } from "../../../ui/category.tsx";
import { Badge, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { recordLink } from "../../household/kinds.ts";
import { fieldsInWords, kindLabel, type Named, useNameOf } from "../names.ts";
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
  const sides = {
    "What you own": bySize.filter(({ value }) => value >= 0),
    "What you owe": bySize.filter(({ value }) => value < 0),
  };
  return (
    <div className="stack">
      {Object.entries(sides).map(
        ([title, own]) =>
          own.length > 0 && (
            <Card key={title} title={title}>
              <List>
                {own.map((item) => (
                  <ItemRow key={keyOf(item)} item={item} />
                ))}
              </List>
            </Card>
          ),
      )}
    </div>
  );
}

function ItemRow({ item }: { item: Item }) {
  const nameOf = useNameOf();
  const { icon, color } = CATEGORIES[item.category];
  const { today } = useHousehold();
  const dated = item.as_of ? (item.as_of === today ? "today" : day(item.as_of)) : "no date";
  const basis = { account: dated, stated: dated, schedule: "by its schedule", purchase_price: "at its purchase price" }[
    item.basis
  ];
  return (
    <Row
      icon={<Emblem icon={icon} color={color} />}
      title={
        <>
          {nameOf(item)} {item.stale && <Badge tone="warn">Old value</Badge>}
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
  const rows = [
    ...unknown.map((item) => (
      <Row
        key={keyOf(item)}
        title={nameOf(item)}
        open={item.asset || item.liability ? linkOf(item) : "/settings"}
        detail={`It lacks ${fieldsInWords(item.missing)}.`}
        value={<Money value={null} />}
      />
    )),
    ...other_currencies.flatMap(({ currency, items }) =>
      items.map((item) => (
        <Row
          key={keyOf(item)}
          title={nameOf(item)}
          open={linkOf(item)}
          detail="There is no exchange rate."
          value={<Money value={item.value} currency={currency} />}
        />
      )),
    ),
    ...lease_commitments.map((item) => (
      <Row
        key={keyOf(item)}
        title={nameOf(item)}
        open={linkOf(item)}
        detail="A lease is no debt."
        value={<Money value={item.rents_left} currency={item.currency} />}
        valueDetail="of rents left"
      />
    )),
  ];
  if (rows.length === 0) return null;
  return (
    <Card title="Not counted">
      <List>{rows}</List>
    </Card>
  );
}
