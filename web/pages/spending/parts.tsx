import { CalendarX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { type TransactionFilters, transactionsLink } from "../../api/links.ts";
import { day } from "../../format/dates.ts";
import { money, percent } from "../../format/figures.ts";
import { categoryLabel } from "../../format/labels.ts";
import { rich, t } from "../../messages/text.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { EmptyCard } from "../../ui/cards.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { List } from "../../ui/list.tsx";
import { CategoryRow } from "../../ui/rows.tsx";
import type { Basis } from "./view.ts";

type Year = ToolResult<"year_review">;
type Flows = Omit<NonNullable<ToolResult<"cashflow">["money_flow"]>, "sources" | "uses">;
type Notes = { income?: ReactNode; spending?: ReactNode };

/** The four figures that lead every report. */
export function FlowStats({ flows, notes, currency, behind }: Basis & { flows: Flows; notes?: Notes }) {
  const { income, spending, net, saved, savings_rate_pct: rate, uncategorized_in: unknown } = flows;
  const sum = (value: number, flow: TransactionFilters["flow"], isBad = false) => (
    <Money value={value} currency={currency} tone={isBad ? "bad" : undefined} behind={{ ...behind, flow }} />
  );
  const share = rate !== null && t("spending.share_of_income", { share: percent(rate) });
  return (
    <>
      <Stats>
        <Stat label={t("spending.spent")} note={notes?.spending}>
          {sum(spending, "spending")}
        </Stat>
        <Stat label={t("spending.income")} note={notes?.income}>
          {sum(income, "income")}
        </Stat>
        <Stat label={t("spending.net")} note={net < 0 ? t("spending.overspent") : share}>
          {sum(net, "net", net < 0)}
        </Stat>
        <Stat label={t("spending.saved")} note={saved < 0 ? t("spending.saved_out") : t("spending.saved_in")}>
          {sum(saved, "saving")}
        </Stat>
      </Stats>
      {unknown !== 0 && (
        <p className="quiet small">{rich("spending.uncategorized_in", { amount: sum(unknown, "uncategorized_in") })}</p>
      )}
    </>
  );
}

/** The `way` and `amount` that a message needs for a difference. One that rounds to zero counts as the same. */
export function differenceOf(delta: number, currency: string) {
  const way = Math.abs(delta) < 0.5 ? "same" : delta > 0 ? "more" : "less";
  return { way, amount: money(Math.abs(delta), currency, { whole: true }) };
}

/** Such as "€40 more than usual". */
export function differenceWords(delta: number, currency: string, hasOneOffs = false): string {
  return t("spending.difference", { ...differenceOf(delta, currency), hasOneOffs });
}

/** A list that shows its first few rows, and the rest on request. */
export function ShortList({ few, children }: { few: number; children: ReactNode[] }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      <List>{isWhole ? children : children.slice(0, few)}</List>
      {children.length > few && (
        <div>
          <Button small onClick={() => setWhole(!isWhole)}>
            {isWhole ? t("spending.show_fewer") : t("spending.show_more", { count: children.length - few })}
          </Button>
        </div>
      )}
    </>
  );
}

export function OneOffs({ oneOffs: { total, largest }, currency, behind }: Basis & { oneOffs: Year["one_offs"] }) {
  if (total === 0 && largest.length === 0) return null;
  const all = <Money value={total} currency={currency} behind={{ ...behind, flow: "spending", kind: "one_off" }} />;
  return (
    <Card title={t("spending.one_offs.title")} lead={t("spending.one_offs.lead")} actions={<strong>{all}</strong>}>
      <ShortList few={5}>
        {largest.map(({ ref, date, merchant, category, amount }) => (
          <CategoryRow
            key={`${ref} ${category} ${amount}`}
            category={category}
            title={merchant}
            detail={`${day(date, "short")} · ${categoryLabel(category)}`}
            value={<Money value={amount} currency={currency} />}
            open={transactionsLink({ ids: [ref], category, flow: "spending" })}
          />
        ))}
      </ShortList>
    </Card>
  );
}

/** Stands in for the report of a period that no statement covers, whose figures are unknown and not zero. */
export function NothingKnown({ of }: { of?: string }) {
  return (
    <EmptyCard
      icon={CalendarX}
      title={of ? t("spending.unknown_period", { period: of }) : t("spending.unknown_months")}
      action={<LinkButton to="/settings/imports">{t("common.add_files")}</LinkButton>}
      hint={t("spending.unknown_hint")}
    />
  );
}
