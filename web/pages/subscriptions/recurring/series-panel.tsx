import { Check, Pencil } from "lucide-react";
import { act, useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { money, number } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { MoreLink } from "../../../ui/card.tsx";
import { Dialog, DialogButton } from "../../../ui/dialog.tsx";
import { Facts, Stats } from "../../../ui/figures.tsx";
import { MoneyStat } from "../../../ui/money.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";
import { PriceHistory } from "../price-history.tsx";
import { type Series, subscriptionLink } from "../words.ts";
import { CorrectionForm } from "./correction-form.tsx";

/** A side panel with the figures of one series, and the buttons that confirm, correct or dismiss it. */
export function SeriesPanel({ id, onClose }: { id: string; onClose(): void }) {
  const query = useTool("recurring", { id });
  const series = query.data?.series[0];
  const isService = useTool("subscriptions_inventory", { include_ended: true, limit: 200 }).data?.subscriptions.some(
    (each) => each.series.includes(id),
  );
  return (
    <Dialog
      title={series?.other_account ?? series?.merchant ?? t("subscriptions.series.title")}
      shape="side"
      onClose={onClose}
    >
      <Loaded query={query}>
        {() =>
          series && (
            <>
              <Figures {...series} />
              <Verdicts series={series} onClose={onClose} />
              <PriceHistory id={id} />
              {isService && <MoreLink to={subscriptionLink(id)}>{t("subscriptions.series.more")}</MoreLink>}
              {series.liability && (
                <MoreLink to={`/wealth/loans/${series.liability}`}>{t("subscriptions.series.loan")}</MoreLink>
              )}
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Figures(series: Series) {
  const { expected_amount, yearly_amount, currency, range, cadence, next_date, last_date, status } = series;
  const ends = range && range.low !== range.high ? [range.low, range.high].map(Math.abs) : [];
  const [low, high] = ends.sort((a, b) => a - b).map((size) => money(size, currency));
  return (
    <>
      <Stats>
        <MoneyStat
          label={t(`subscriptions.cadence.${cadence}`)}
          note={low && high && t("subscriptions.series.varies", { low, high })}
          value={expected_amount}
          currency={currency}
          signed
        />
        <MoneyStat label={t("subscriptions.yearly")} value={yearly_amount} currency={currency} signed />
      </Stats>
      <Facts
        lines={[
          [
            status === "overdue" ? t("subscriptions.series.overdue") : t("subscriptions.series.next"),
            next_date ? day(next_date) : t("subscriptions.series.ended"),
          ],
          [t("subscriptions.series.latest"), day(last_date)],
          [t("subscriptions.series.kind"), t(`subscriptions.kind.${series.kind}`)],
          [t("common.category"), categoryLabel(series.category)],
          [t("subscriptions.series.count"), number(series.count)],
          series.decision
            ? [t("subscriptions.series.you_said"), t("subscriptions.series.said", { decision: series.decision })]
            : [t("subscriptions.series.confidence"), t("subscriptions.series.level", { level: series.confidence })],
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
    toast(t("subscriptions.series.dismissed"), decision ? () => act("confirm_series", { id }) : restore);
  };
  if (decision === "dismissed") {
    return (
      <div className="inline">
        <Button kind="primary" onClick={restore}>
          {t("subscriptions.series.restore")}
        </Button>
      </div>
    );
  }
  return (
    <div className="inline">
      {!decision && (
        <Button kind="primary" icon={Check} onClick={() => act("confirm_series", { id })}>
          {t("subscriptions.confirm")}
        </Button>
      )}
      <DialogButton
        icon={Pencil}
        text={t("subscriptions.series.correct")}
        title={t("subscriptions.series.correct_title")}
      >
        <CorrectionForm series={series} />
      </DialogButton>
      <Button onClick={dismiss}>{t("subscriptions.series.dismiss")}</Button>
      {decision && (
        <Button kind="quiet" onClick={restore}>
          {t("subscriptions.series.forget")}
        </Button>
      )}
    </div>
  );
}
