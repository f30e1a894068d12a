import { lazy } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { transactionsLink } from "../../api/links.ts";
import { day, days } from "../../format/dates.ts";
import { count, money } from "../../format/figures.ts";
import { categoryLabel } from "../../format/labels.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card, MoreLink } from "../../ui/card.tsx";
import { CategoryIcon } from "../../ui/category.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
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
        <Card title="Written by an AI model" lead="Its comment in the latest weekly digest.">
          <Markdown text={digest.text} />
          {digest.unverified_numbers.length > 0 && (
            <Callout tone="warn">
              These figures could not be traced to your data: {digest.unverified_numbers.join(", ")}.
            </Callout>
          )}
        </Card>
      )}
    </>
  );
}

function WeekBehind(week: Week) {
  const { period, spent, income, saved, largest, not_covered, other_currencies } = week;
  const dates = { date_from: period.from, date_to: period.to };
  const addFiles = (
    <LinkButton small to="/settings/imports">
      Add files
    </LinkButton>
  );
  return (
    <Card title="The last 7 days" lead={days(period.from, period.to)}>
      {not_covered.length > 0 && (
        <Callout tone="warn" action={addFiles}>
          Statements are missing for {not_covered.join(", ")}, so these figures may be too low.
        </Callout>
      )}
      <Stats>
        <Stat label="Spent" note={comparisonOf(week, week)}>
          <Money value={spent} behind={{ ...dates, flow: "spending" }} />
        </Stat>
        <Stat label="Of that, everyday" note={comparisonOf(week.everyday, week)}>
          <Money value={week.everyday.spent} />
        </Stat>
      </Stats>
      <Stats>
        <Stat label="Income" size="small">
          <Money value={income} behind={{ ...dates, flow: "income" }} />
        </Stat>
        <Stat label="Put into savings" size="small">
          <Money value={saved} behind={{ ...dates, flow: "saving" }} />
        </Stat>
        {other_currencies.map(({ currency, spent }) => (
          <Stat key={currency} label={`Also spent, in ${currency}`} size="small">
            <Money value={spent} currency={currency} />
          </Stat>
        ))}
      </Stats>
      {largest.length > 0 && (
        <List>
          {largest.map(({ category, spent }) => (
            <Row
              key={category}
              icon={<CategoryIcon category={category} />}
              title={categoryLabel(category)}
              value={<Money value={spent} />}
              open={transactionsLink({ ...dates, category, flow: "spending" })}
            />
          ))}
        </List>
      )}
      <p className="quiet small">
        Everyday spending leaves out regular payments and one-offs.{" "}
        {week.usual === null
          ? "A comparison needs three earlier weeks."
          : `Usual is the mean of ${week.weeks_compared} earlier weeks.`}
      </p>
    </Card>
  );
}

function comparisonOf({ usual, change }: Week["everyday"], { currency }: Week): string | null {
  if (usual === null) return null;
  if (change === null) return `Usually ${money(usual, currency)}`;
  if (change === 0) return "The same as usual";
  return `${money(Math.abs(change), currency)} ${change > 0 ? "more" : "less"} than usual`;
}

function WeekAhead({ ahead: { to, bills, income, payments } }: Week) {
  return (
    <Card title="The week ahead" lead={`Up to ${day(to)}`} actions={<MoreLink to="/plan/calendar">Calendar</MoreLink>}>
      <Stats>
        <Stat label="Bills to pay">
          <Money value={bills} />
        </Stat>
        <Stat label="Coming in">
          <Money value={income} />
        </Stat>
      </Stats>
      {payments.length === 0 ? (
        <p className="quiet">No regular payment is expected.</p>
      ) : (
        <List>
          {payments.map(({ date, name, amount, currency, overdue }) => (
            <Row
              key={`${date} ${name} ${amount}`}
              title={name}
              detail={`${day(date, "weekday")}${overdue ? ", overdue" : ""}`}
              value={<Money value={amount} currency={currency} signed tone={amount > 0 ? "good" : undefined} />}
            />
          ))}
        </List>
      )}
    </Card>
  );
}

function Standing({ alerts, budgets, subscription_savings }: Week) {
  const budgetNote = `${budgets.over} over, ${budgets.at_risk} heading over`;
  return (
    <Card title="Where things stand">
      <Stats>
        <Stat label="Open alerts" note={alerts.urgent > 0 && `${count(alerts.urgent, "is", "are")} urgent`}>
          {alerts.open}
        </Stat>
        {budgets.total > 0 && (
          <Stat label="Budgets on track" note={budgetNote}>
            {budgets.ok} of {budgets.total}
          </Stat>
        )}
        {subscription_savings > 0 && (
          <Stat label="Saved on subscriptions" note="So far, as the bank confirms it">
            <Money value={subscription_savings} />
          </Stat>
        )}
      </Stats>
    </Card>
  );
}
