import { Fragment } from "react";
import { number } from "../../../format/figures.ts";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import type { Found } from "./use-lines.ts";

type Sums = Found["totals"][number];

/** The count and the totals of all matches. Under a flow, the total has the name and the sign that reports give it. */
export function Totals({ found, flow }: { found: Found; flow?: string }) {
  return (
    <div aria-live="polite">
      <Stats>
        <Stat size="small" label="Transactions">
          <span className="figure">{number(found.count)}</span>
        </Stat>
        {found.totals.map((sums) => (
          <Fragment key={sums.currency}>
            <Total sums={sums} flow={flow} />
            {sums.money_in !== 0 && sums.money_out !== 0 && (
              <>
                <Stat size="small" label="Money out">
                  <Money value={sums.money_out} currency={sums.currency} />
                </Stat>
                <Stat size="small" label={flow === "spending" ? "Refunds" : "Money in"}>
                  <Money value={sums.money_in} currency={sums.currency} />
                </Stat>
              </>
            )}
          </Fragment>
        ))}
      </Stats>
    </div>
  );
}

const NAMES: Record<string, string> = { spending: "Spent", saving: "Put aside", income: "Income", net: "Left over" };

function Total({ sums: { currency, total, net_out, pending }, flow = "" }: { sums: Sums; flow?: string }) {
  const note = pending !== 0 && (
    <>
      Without <Money value={pending} currency={currency} signed /> pending
    </>
  );
  return (
    <Stat size="small" label={NAMES[flow] ?? "Total"} note={note}>
      <Money value={flow === "spending" || flow === "saving" ? net_out : total} currency={currency} />
    </Stat>
  );
}
