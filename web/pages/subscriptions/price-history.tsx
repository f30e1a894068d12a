import type { ReactNode } from "react";
import { Link } from "wouter";
import { transactionsLink } from "../../api/links.ts";
import { useTool } from "../../api/queries.ts";
import { LineChart } from "../../charts/line-chart.tsx";
import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { rich, t } from "../../messages/text.ts";
import { Facts } from "../../ui/figures.tsx";
import { Loaded } from "../../ui/states.tsx";
import type { Series } from "./words.ts";

/** A series' latest payments as a line, and each change of its price. */
export function PriceHistory({ id }: { id: string }) {
  return (
    <Loaded query={useTool("recurring", { id })}>{({ series: [series] }) => series && <History {...series} />}</Loaded>
  );
}

function History({ details, currency, range, account, merchant }: Series) {
  const { payments = [], price_steps = [] } = details ?? {};
  const size = (major: number) => money(Math.abs(major), currency);
  const link = (text: ReactNode) => (
    <Link href={transactionsLink({ ids: payments.map(({ ref }) => ref) })}>{text}</Link>
  );
  const points = payments.map(({ date, amount }) => ({ date, value: Math.abs(amount) }));
  return (
    <>
      {points.length > 1 && (
        <LineChart
          label={t("subscriptions.history.chart", { merchant })}
          lines={[{ name: t("common.amount"), color: "var(--violet)", points }]}
          currency={currency}
          height={160}
          stepped={!range}
          fromZero
        />
      )}
      {price_steps.length > 0 && (
        <Facts
          lines={price_steps
            .toReversed()
            .map(({ date, before, after }) => [
              t("subscriptions.history.from", { date: day(date) }),
              `${size(before)} → ${size(after)}`,
            ])}
        />
      )}
      <p className="quiet small">
        {price_steps.length === 0 && `${t("subscriptions.history.steady", { varies: Boolean(range) })} `}
        {rich("subscriptions.history.see", { count: payments.length, account, link })}
      </p>
    </>
  );
}
