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
import { CategoryIcon } from "../../ui/category.tsx";
import { Badge, Facts, Meter, Money, Stat, Stats } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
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
  const hasMoney = accounts.length > 0 || received !== 0;
  return (
    <Card title={name} lead={accounts.join(", ") || t("household.no_own_account")}>
      {!hasMoney && categories.length === 0 ? (
        <p className="quiet">
          {rich("household.nothing_theirs", { link: (text) => <Link href="/household">{text}</Link> })}
        </p>
      ) : (
        <Stats>
          <Stat label={t("household.spent")}>
            <Money value={spent} behind={whole} />
          </Stat>
          {hasMoney && (
            <>
              <Stat label={t("household.pocket_money")} note={rate}>
                <Money value={pocket.total} />
              </Stat>
              <Stat
                label={t("household.extras")}
                note={
                  Boolean(extras.share_pct) && t("household.of_received", { share: percent(extras.share_pct ?? 0) })
                }
              >
                <Money value={extras.total} />
              </Stat>
              <Stat label={t("household.balance")} note={t("household.estimated")}>
                <Money value={months.at(-1)?.end_balance} />
              </Stat>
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
            series={[{ name: t("household.spent"), color: "var(--gold)" }]}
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
      return [t("household.source", { what, from }), <Money key={from} value={total} />] as const;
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
      <h3>{t("household.budgets")}</h3>
      <List>
        {budgets.map(({ id, category, period, limit, spent, status }) => {
          const [tone, color] = STATUSES[status];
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
              title={category ? categoryLabel(category) : t("household.all_spending")}
              detail={days(period.from, period.to)}
              value={rich("household.spent_of", {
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
