import { lazy } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { transactionsLink } from "../../api/links.ts";
import { day, days } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { Card, MoreLink } from "../../ui/card.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { LinkCallout } from "../../ui/link-callout.tsx";
import { List, Row } from "../../ui/list.tsx";
import { MoneyStat, Movement } from "../../ui/money.tsx";
import { CategoryRow } from "../../ui/rows.tsx";
import { Callout } from "../../ui/states.tsx";

const Markdown = lazy(() => import("../coach/markdown.tsx"));

type Week = ActionResult<"read_weekly_summary">;

/** The weekly summary. */
export function WeeklySummary(week: Week) {
  const { digest } = week;
  return (
    <>
      <div className="columns">
        <WeekBehind {...week} />
        <WeekAhead {...week} />
      </div>
      <Standing {...week} />
      {digest && (
        <Card title={t("alerts.week.digest")} lead={t("alerts.week.digest_lead")}>
          <Markdown text={digest.text} />
          {digest.unverified_numbers.length > 0 && (
            <Callout tone="warn">
              {t("alerts.week.untraced", { figures: digest.unverified_numbers.join(", ") })}
            </Callout>
          )}
        </Card>
      )}
    </>
  );
}

function WeekBehind(week: Week) {
  const { period, spent, everyday, income, saved, largest, not_covered, other_currencies } = week;
  const dates = { date_from: period.from, date_to: period.to };

  return (
    <Card title={t("alerts.week.behind")} lead={days(period.from, period.to)}>
      {not_covered.length > 0 && (
        <LinkCallout tone="warn" to="/settings/imports" text={t("alerts.week.add_files")}>
          {t("alerts.week.missing", { accounts: not_covered })}
        </LinkCallout>
      )}
      <Stats>
        <MoneyStat
          label={t("spending.spent")}
          note={comparisonOf(week, week)}
          value={spent}
          behind={{ ...dates, flow: "spending" }}
        />
        <MoneyStat label={t("alerts.week.everyday")} note={comparisonOf(everyday, week)} value={everyday.spent} />
      </Stats>
      <Stats>
        <MoneyStat label={t("spending.income")} size="small" value={income} behind={{ ...dates, flow: "income" }} />
        <MoneyStat label={t("alerts.week.saved")} size="small" value={saved} behind={{ ...dates, flow: "saving" }} />
        {other_currencies.map(({ currency, spent }) => (
          <MoneyStat
            key={currency}
            label={t("alerts.week.also", { currency })}
            size="small"
            value={spent}
            currency={currency}
          />
        ))}
      </Stats>
      {largest.length > 0 && (
        <List>
          {largest.map(({ category, spent }) => (
            <CategoryRow
              key={category}
              category={category}
              value={<Money value={spent} />}
              open={transactionsLink({ ...dates, category, flow: "spending" })}
            />
          ))}
        </List>
      )}
      <p className="quiet small">{t("alerts.week.basis", { weeks: week.usual === null ? 0 : week.weeks_compared })}</p>
    </Card>
  );
}

function comparisonOf({ usual, change }: Week["everyday"], { currency }: Week): string | null {
  if (usual === null) return null;
  if (change === null) return t("spending.usually", { amount: money(usual, currency) });
  return t("alerts.week.change", { sign: Math.sign(change), amount: money(Math.abs(change), currency) });
}

function WeekAhead({ ahead: { to, bills, income, payments } }: Week) {
  return (
    <Card
      title={t("alerts.week.ahead")}
      lead={t("alerts.week.up_to", { date: day(to) })}
      actions={<MoreLink to="/plan/calendar">{t("plan.tab.calendar")}</MoreLink>}
    >
      <Stats>
        <MoneyStat label={t("alerts.week.bills")} value={bills} />
        <MoneyStat label={t("alerts.week.coming_in")} value={income} />
      </Stats>
      {payments.length === 0 ? (
        <p className="quiet">{t("alerts.week.no_payment")}</p>
      ) : (
        <List>
          {payments.map(({ date, name, amount, currency, overdue }) => (
            <Row
              key={`${date} ${name} ${amount}`}
              title={name}
              detail={t("alerts.week.due", { date: day(date, "weekday"), overdue })}
              value={<Movement value={amount} currency={currency} />}
            />
          ))}
        </List>
      )}
    </Card>
  );
}

function Standing({ alerts, budgets, subscription_savings }: Week) {
  return (
    <Card title={t("alerts.week.standing")}>
      <Stats>
        <Stat
          label={t("alerts.week.open")}
          note={alerts.urgent > 0 && t("alerts.week.urgent", { count: alerts.urgent })}
        >
          {alerts.open}
        </Stat>
        {budgets.total > 0 && (
          <Stat label={t("alerts.week.budgets")} note={t("alerts.week.budgets_note", budgets)}>
            {t("alerts.week.budgets_ok", budgets)}
          </Stat>
        )}
        {subscription_savings > 0 && (
          <MoneyStat
            label={t("alerts.week.subscriptions")}
            note={t("alerts.week.subscriptions_note")}
            value={subscription_savings}
          />
        )}
      </Stats>
    </Card>
  );
}
