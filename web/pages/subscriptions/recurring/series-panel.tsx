import { Check, Pencil } from "lucide-react";
import { act, useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { money, number } from "../../../format/figures.ts";
import { categoryLabel, label } from "../../../format/labels.ts";
import { Button } from "../../../ui/button.tsx";
import { MoreLink } from "../../../ui/card.tsx";
import { Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";
import { PriceHistory } from "../price-history.tsx";
import { CADENCES, type Series, subscriptionLink } from "../words.ts";
import { CorrectionForm } from "./correction-form.tsx";

/** One series: what is known of it, and the ways to put that right. */
export function SeriesPanel({ id, onClose }: { id: string; onClose(): void }) {
  const query = useTool("recurring", { id });
  const series = query.data?.series[0];
  const isService = useTool("subscriptions_inventory", { include_ended: true, limit: 200 }).data?.subscriptions.some(
    (each) => each.series.includes(id),
  );
  return (
    <Dialog title={series?.other_account ?? series?.merchant ?? "Recurring payment"} shape="side" onClose={onClose}>
      <Loaded query={query}>
        {() =>
          series && (
            <>
              <Figures {...series} />
              <Verdicts series={series} onClose={onClose} />
              <PriceHistory id={id} />
              {isService && <MoreLink to={subscriptionLink(id)}>Cancelling, use and alternatives</MoreLink>}
              {series.liability && <MoreLink to={`/wealth/loans/${series.liability}`}>The loan</MoreLink>}
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Figures({
  expected_amount,
  yearly_amount,
  currency,
  range,
  cadence,
  next_date,
  last_date,
  status,
  ...series
}: Series) {
  const sizes = range && range.low !== range.high && [range.low, range.high].map(Math.abs).sort((a, b) => a - b);
  return (
    <>
      <Stats>
        <Stat
          label={CADENCES[cadence]}
          note={sizes && `It varies, from ${sizes.map((size) => money(size, currency)).join(" to ")}`}
        >
          <Money value={expected_amount} currency={currency} signed />
        </Stat>
        <Stat label="A year">
          <Money value={yearly_amount} currency={currency} signed />
        </Stat>
      </Stats>
      <Facts
        lines={[
          [status === "overdue" ? "Overdue since" : "Next", next_date ? day(next_date) : "It has ended"],
          ["Latest", day(last_date)],
          ["Kind", label(series.kind)],
          ["Category", categoryLabel(series.category)],
          ["Payments seen", number(series.count)],
          series.decision
            ? ["You said", series.decision === "confirmed" ? "It is right" : "It does not recur"]
            : ["Confidence", label(series.confidence)],
        ]}
      />
    </>
  );
}

function Verdicts({ series, onClose }: { series: Series; onClose(): void }) {
  const { id, decision } = series;
  const restore = () => act("restore_series", { id });
  const dismiss = async () => {
    await act("dismiss_series", { id });
    onClose();
    toast(
      "Dismissed. Its payments now count as everyday ones.",
      decision ? () => act("confirm_series", { id }) : restore,
    );
  };
  if (decision === "dismissed") {
    return (
      <div className="inline">
        <Button kind="primary" onClick={restore}>
          It does recur
        </Button>
      </div>
    );
  }
  return (
    <div className="inline">
      {!decision && (
        <Button kind="primary" icon={Check} onClick={() => act("confirm_series", { id })}>
          Confirm
        </Button>
      )}
      <DialogButton icon={Pencil} text="Correct" title="What the payments do not show yet">
        <CorrectionForm series={series} />
      </DialogButton>
      <Button onClick={dismiss}>Not recurring</Button>
      {decision && (
        <Button kind="quiet" onClick={restore}>
          Forget what I said
        </Button>
      )}
    </div>
  );
}
