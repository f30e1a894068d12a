import { Link } from "wouter";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useHousehold, useMemberName } from "../../api/household.ts";
import { transactionsLink } from "../../api/links.ts";
import { BarChart } from "../../charts/bar-chart.tsx";
import { day, days, month } from "../../format/dates.ts";
import { money, percent } from "../../format/figures.ts";
import { categoryLabel } from "../../format/labels.ts";
import { Card } from "../../ui/card.tsx";
import { CategoryIcon } from "../../ui/category.tsx";
import { Badge, Facts, Meter, Money, Stat, Stats } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout } from "../../ui/states.tsx";
import styles from "./household.module.css";
import { useOpenRecord } from "./record-dialog.tsx";

type Report = ToolResult<"kids_money">;
type Child = Report["children"][number];

const RHYTHMS = { weekly: "a week", biweekly: "a fortnight", monthly: "a month" };
const STATUSES = {
  ok: ["good", "Within", "green"],
  at_risk: ["warn", "Nearly used", "gold"],
  over: ["bad", "Over", "red"],
} as const;
const MOST_CATEGORIES = 4;

/** What one child received and spent. */
export function ChildCard({ child, period }: { child: Child; period: Report["period"] }) {
  const { member, accounts, received, pocket_money: pocket, extras, spent, categories, months } = child;
  const { currency } = useHousehold();
  const name = useMemberName()(member);
  const own = { member, flow: "spending" } as const;
  const whole = { ...own, date_from: period.from, date_to: period.to };
  const rate =
    pocket.latest_amount !== null &&
    pocket.rhythm &&
    `${money(pocket.latest_amount, currency)} ${RHYTHMS[pocket.rhythm]}`;
  const hasMoney = accounts.length > 0 || received !== 0;
  return (
    <Card title={name} lead={accounts.join(", ") || "No account of their own"}>
      {!hasMoney && categories.length === 0 ? (
        <p className="quiet">
          No transaction is theirs in this period. <Link href="/household">Give them an account, or add a rule.</Link>
        </p>
      ) : (
        <Stats>
          <Stat label="Spent">
            <Money value={spent} behind={whole} />
          </Stat>
          {hasMoney && (
            <>
              <Stat label="Pocket money" note={rate}>
                <Money value={pocket.total} />
              </Stat>
              <Stat
                label="Extras"
                note={Boolean(extras.share_pct) && `${percent(extras.share_pct ?? 0)} of all received`}
              >
                <Money value={extras.total} />
              </Stat>
              <Stat label="Balance" note="Estimated">
                <Money value={months.at(-1)?.end_balance} />
              </Stat>
            </>
          )}
        </Stats>
      )}
      {child.unusual_payments.map(({ ref, date, amount, merchant }) => (
        <Callout key={ref} tone="warn">
          A much larger payment than usual: <Money value={amount} behind={{ ids: [ref] }} /> at {merchant} on{" "}
          {day(date, "short")}.
        </Callout>
      ))}
      {categories.length > 0 && (
        <div className="columns">
          <BarChart
            label={`What ${name} spent each month`}
            currency={currency}
            height={190}
            series={[{ name: "Spent", color: "var(--gold)" }]}
            groups={months.map((each) => ({
              title: month(each.month),
              tick: month(each.month, "tick"),
              values: [each.spent],
              links: [transactionsLink({ ...own, month: each.month })],
              faint: each === months.at(-1),
            }))}
          />
          <List>
            {categories.slice(0, MOST_CATEGORIES).map(({ category, total }) => (
              <Row
                key={category}
                icon={<CategoryIcon category={category} />}
                title={categoryLabel(category)}
                value={<Money value={total} behind={{ ...whole, category }} />}
              />
            ))}
          </List>
        </div>
      )}
      {received !== 0 && <Sources child={child} />}
      {child.budgets.length > 0 && <Budgets child={child} />}
    </Card>
  );
}

function Sources({ child: { pocket_money, extras } }: { child: Child }) {
  const nameOfMember = useMemberName();
  const linesOf = (what: string, sources: Child["extras"]["sources"]) =>
    sources.map(({ account, member, payer, total }) => {
      const from = account ?? payer ?? nameOfMember(member);
      return [`${what} from ${from}`, <Money key={from} value={total} />] as const;
    });
  return (
    <details className={styles.fold}>
      <summary>Where the money came from</summary>
      <Facts lines={[...linesOf("Pocket money", pocket_money.sources), ...linesOf("Extras", extras.sources)]} />
    </details>
  );
}

function Budgets({ child: { member, budgets } }: { child: Child }) {
  const open = useOpenRecord("kid_budgets");
  return (
    <>
      <h3>Budgets</h3>
      <List>
        {budgets.map(({ id, category, period, limit, spent, status }) => {
          const [tone, text, color] = STATUSES[status];
          const behind = {
            member,
            flow: "spending",
            category: category ?? undefined,
            date_from: period.from,
            date_to: period.to,
          } as const;
          return (
            <Row
              key={id}
              title={category ? categoryLabel(category) : "All spending"}
              detail={days(period.from, period.to)}
              value={
                <>
                  <Money value={spent} behind={behind} /> of <Money value={limit} />
                </>
              }
              actions={<Badge tone={tone}>{text}</Badge>}
              open={() => open(id)}
            >
              <Meter value={spent} max={limit} color={`var(--${color})`} />
            </Row>
          );
        })}
      </List>
    </>
  );
}
