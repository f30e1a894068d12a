import { Link } from "wouter";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useHousehold, useMemberName } from "../../api/household.ts";
import { transactionsLink } from "../../api/links.ts";
import { BarChart } from "../../charts/bar-chart.tsx";
import { day, days, month } from "../../format/dates.ts";
import { money, percent } from "../../format/figures.ts";
import { categoryLabel } from "../../format/labels.ts";
import { rich, t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { Badge, Facts, Meter, Money, Stats } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { MoneyStat, moneyFact } from "../../ui/money.tsx";
import { CategoryRow } from "../../ui/rows.tsx";
import { Callout } from "../../ui/states.tsx";
import styles from "./household.module.css";
import { useOpenRecord } from "./record-dialog.tsx";

type Report = ToolResult<"kids_money">;
type Child = Report["children"][number];

const STATUSES = { ok: ["good", "green"], at_risk: ["warn", "gold"], over: ["bad", "red"] } as const;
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
    t("household.pocket_rate", { amount: money(pocket.latest_amount, currency), rhythm: pocket.rhythm });
  const share = Boolean(extras.share_pct) && t("household.of_received", { share: percent(extras.share_pct ?? 0) });
  const balance = months.at(-1)?.end_balance;
  const hasMoney = accounts.length > 0 || received !== 0;
  return (
    <Card title={name} lead={accounts.join(", ") || t("household.no_own_account")}>
      {!hasMoney && categories.length === 0 ? (
        <p className="quiet">
          {rich("household.nothing_theirs", { link: (text) => <Link href="/household">{text}</Link> })}
        </p>
      ) : (
        <Stats>
          <MoneyStat label={t("spending.spent")} value={spent} behind={whole} />
          {hasMoney && (
            <>
              <MoneyStat label={t("household.pocket_money")} note={rate} value={pocket.total} />
              <MoneyStat label={t("household.extras")} note={share} value={extras.total} />
              <MoneyStat label={t("household.balance")} note={t("home.bills.estimated")} value={balance} />
            </>
          )}
        </Stats>
      )}
      {child.unusual_payments.map(({ ref, date, amount, merchant }) => (
        <Callout key={ref} tone="warn">
          {rich("household.unusual", {
            amount: <Money value={amount} behind={{ ids: [ref] }} />,
            merchant,
            date: day(date, "short"),
          })}
        </Callout>
      ))}
      {categories.length > 0 && (
        <div className="columns">
          <BarChart
            label={t("household.spent_chart", { name })}
            currency={currency}
            height={190}
            series={[{ name: t("spending.spent"), color: "var(--gold)" }]}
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
              <CategoryRow
                key={category}
                category={category}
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
      return moneyFact(t("household.source", { what, from }), total);
    });
  return (
    <details className={styles.fold}>
      <summary>{t("household.sources")}</summary>
      <Facts lines={[...linesOf("pocket", pocket_money.sources), ...linesOf("extras", extras.sources)]} />
    </details>
  );
}

function Budgets({ child: { member, budgets } }: { child: Child }) {
  const open = useOpenRecord("kid_budgets");
  return (
    <>
      <h3>{t("plan.tab.budgets")}</h3>
      <List>
        {budgets.map(({ id, category, period, limit, spent, status }) => {
          const [tone, color] = STATUSES[status];
          const dates = { date_from: period.from, date_to: period.to };
          const behind = { member, flow: "spending", category: category ?? undefined, ...dates } as const;
          return (
            <Row
              key={id}
              title={category ? categoryLabel(category) : t("spending.year.spending")}
              detail={days(period.from, period.to)}
              value={rich("plan.budget.spent_of", {
                spent: <Money value={spent} behind={behind} />,
                limit: <Money value={limit} />,
              })}
              actions={<Badge tone={tone}>{t("household.budget_status", { status })}</Badge>}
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
