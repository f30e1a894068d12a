import { ChevronDown, ChevronUp } from "lucide-react";
import { useState } from "react";
import { transactionsLink } from "../../../api/links.ts";
import { money } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { colorOf } from "../../../ui/category.tsx";
import { Meter, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { CategoryRow } from "../../../ui/rows.tsx";
import { differenceWords, ShortList } from "../parts.tsx";
import type { MonthProps } from "../view.ts";
import styles from "./month.module.css";
import { WhyButton } from "./spike.tsx";

type Group = NonNullable<MonthProps["summary"]["groups"]>[number];

/** The month's groups, each of which unfolds to its categories. */
export function Categories(props: MonthProps) {
  const { groups = [], usual } = props.summary;
  const max = Math.max(...groups.flatMap(({ spent, usual }) => [spent, usual ?? 0]));
  return (
    <Card title={t("spending.groups.title")} lead={usual && t("spending.groups.lead")}>
      {groups.length === 0 && <p className="quiet">{t("spending.groups.none")}</p>}
      <ShortList few={10}>
        {groups.map((group) => (
          <GroupRow key={group.category} {...props} group={group} max={max} />
        ))}
      </ShortList>
    </Card>
  );
}

function GroupRow({ group, max, ...props }: MonthProps & { group: Group; max: number }) {
  const [isOpen, setOpen] = useState(false);
  const { currency, behind } = props;
  // "Income", "Transfers" and "Other" would be odd names for refunds, money sent to people and uncategorised spending.
  const [only, ...others] = ["income", "transfer", "other"].includes(group.category) ? group.categories : [];
  const category = only && others.length === 0 ? only.category : group.category;
  const name = categoryLabel(category);
  const figures = (line: Omit<Group, "categories">) => ({
    detail: comparison(line, currency),
    value: <Money value={line.spent} currency={currency} />,
    open: transactionsLink({ ...behind, flow: "spending", category: line.category }),
  });
  const unfold = (
    <Button
      kind="quiet"
      small
      icon={isOpen ? ChevronUp : ChevronDown}
      aria-label={t("spending.groups.unfold", { name })}
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    />
  );
  return (
    <>
      <CategoryRow category={category} {...figures({ ...group, category })} actions={unfold}>
        <div className={styles.meter}>
          <Meter value={group.spent} max={max} mark={group.usual} color={colorOf(category)} />
        </div>
      </CategoryRow>
      {isOpen && (
        <li className={styles.unfolded}>
          <List>
            {group.categories.map((line) => (
              <Row
                key={line.category}
                title={categoryLabel(line.category)}
                {...figures(line)}
                actions={line.usual !== null && <WhyButton {...props} category={line.category} />}
              />
            ))}
          </List>
        </li>
      )}
    </>
  );
}

function comparison({ spent, usual, delta, one_offs }: Omit<Group, "categories">, currency: string): string | null {
  if (spent < 0) return t("spending.groups.refunded");
  if (usual === null || usual < 0) return null;
  return delta === null ? usually(usual, currency) : differenceWords(delta, currency, one_offs !== 0);
}

function usually(usual: number, currency: string): string {
  return t("spending.usually", { amount: money(usual, currency, { whole: true }) });
}

export function Merchants({ summary: { merchants = [] }, currency, behind }: MonthProps) {
  if (merchants.length === 0) return null;
  return (
    <Card title={t("spending.merchants.title")}>
      <ShortList few={6}>
        {merchants.map(({ merchant, category, spent, usual, count }) => (
          <CategoryRow
            key={merchant}
            category={category}
            title={merchant}
            detail={t("spending.transactions", { count })}
            value={<Money value={spent} currency={currency} />}
            valueDetail={usual !== null && (usual === 0 ? t("spending.merchants.unusual") : usually(usual, currency))}
            open={transactionsLink({ ...behind, flow: "spending", merchant })}
          />
        ))}
      </ShortList>
    </Card>
  );
}

/** The categories that are furthest from their usual, either way. */
export function Movers(props: MonthProps) {
  const { summary, currency, behind } = props;
  const movers = [...summary.increases, ...summary.decreases.filter(({ occasional }) => !occasional)];
  if (movers.length === 0) return null;
  return (
    <Card title={t("spending.movers.title")} lead={t("spending.movers.lead")}>
      <ShortList few={4}>
        {movers
          .sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta))
          .map(({ category, spent, delta }) => (
            <CategoryRow
              key={category}
              category={category}
              detail={<span className={delta > 0 ? "warn" : "good"}>{differenceWords(delta, currency)}</span>}
              value={<Money value={spent} currency={currency} />}
              open={transactionsLink({ ...behind, flow: "spending", category, kind: "routine" })}
              actions={<WhyButton {...props} category={category} />}
            />
          ))}
      </ShortList>
    </Card>
  );
}
