import { CalendarX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { transactionsLink } from "../../api/links.ts";
import { day } from "../../format/dates.ts";
import { money, percent } from "../../format/figures.ts";
import { categoryLabel } from "../../format/labels.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { CategoryIcon } from "../../ui/category.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty } from "../../ui/states.tsx";
import type { Basis } from "./view.ts";

type Year = ToolResult<"year_review">;
type Flows = Pick<
  NonNullable<Year["totals"]>,
  "income" | "spending" | "net" | "saved" | "savings_rate_pct" | "uncategorized_in"
>;

/** The four figures that lead every report. */
export function FlowStats({
  flows,
  notes,
  currency,
  behind,
}: Basis & { flows: Flows; notes?: { income?: ReactNode; spending?: ReactNode } }) {
  const { income, spending, net, saved, savings_rate_pct: rate, uncategorized_in: unknown } = flows;
  return (
    <>
      <Stats>
        <Stat label="Spent" note={notes?.spending}>
          <Money value={spending} currency={currency} behind={{ ...behind, flow: "spending" }} />
        </Stat>
        <Stat label="Income" note={notes?.income}>
          <Money value={income} currency={currency} behind={{ ...behind, flow: "income" }} />
        </Stat>
        <Stat
          label="Left over"
          note={net < 0 ? "More was spent than came in" : rate !== null && `${percent(rate)} of income`}
        >
          <Money
            value={net}
            currency={currency}
            tone={net < 0 ? "bad" : undefined}
            behind={{ ...behind, flow: "net" }}
          />
        </Stat>
        <Stat label="Put aside" note={saved < 0 ? "Taken from savings" : "Moved into savings"}>
          <Money value={saved} currency={currency} behind={{ ...behind, flow: "saving" }} />
        </Stat>
      </Stats>
      {unknown !== 0 && (
        <p className="quiet small">
          Another <Money value={unknown} currency={currency} behind={{ ...behind, flow: "uncategorized_in" }} /> came in
          with no category, so it does not count as income yet.
        </p>
      )}
    </>
  );
}

/** Such as "€40 more than usual". A difference too small to show in whole units is none. */
export function differenceWords(delta: number, currency: string, than = "usual"): string {
  if (Math.abs(delta) < 0.5) return `As ${than}`;
  return `${money(Math.abs(delta), currency, { whole: true })} ${delta > 0 ? "more" : "less"} than ${than}`;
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
            {isWhole ? "Show fewer" : `Show ${children.length - few} more`}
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
    <Card
      title="One-offs"
      lead="They count as spending, but not towards what is usual."
      actions={<strong>{all}</strong>}
    >
      <ShortList few={5}>
        {largest.map(({ ref, date, merchant, category, amount }) => (
          <Row
            key={`${ref} ${category} ${amount}`}
            icon={<CategoryIcon category={category} />}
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

/** A period that no statement covers is unknown, not zero. */
export function NothingKnown({ of }: { of: string }) {
  return (
    <Card>
      <Empty
        icon={CalendarX}
        title={`Nothing is known of ${of}`}
        action={<LinkButton to="/settings/imports">Add bank files</LinkButton>}
      >
        No statement has a transaction for it.
      </Empty>
    </Card>
  );
}
