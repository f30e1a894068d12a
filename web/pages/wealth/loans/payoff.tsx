import { useState } from "react";
import type { ToolArguments, ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { month } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { CheckField, FieldRow, NumberField } from "../../../ui/fields.tsx";
import { Facts, Stat, Stats } from "../../../ui/figures.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Loaded, Loading } from "../../../ui/states.tsx";
import { fieldsInWords, useNameOf } from "../names.ts";
import styles from "../option.module.css";

type Result = ToolResult<"debt_payoff">;

/** When the loans and cards would be repaid, with some money more each month. */
export function Payoff() {
  const [asked, setAsked] = useState<ToolArguments<"debt_payoff">>({});
  const query = useTool("debt_payoff", asked);
  // The form rests on all the debts, whichever of them the estimate is for.
  const { data: all, isPending } = useTool("debt_payoff", {});
  if (isPending) return <Loading />;
  const debts = [...(all?.debts ?? []), ...(all?.left_out ?? [])];
  if (!all || debts.length === 0) return null;
  const cards = debts.filter(({ kind, account }) => kind === "credit" && account);
  const hasMortgage = debts.some(({ kind }) => kind === "mortgage");
  const ask = ({ optionalNumber, checked }: Values) =>
    setAsked({
      extra_monthly: optionalNumber("extra"),
      cards: cards.map(({ account = "" }) => ({
        account,
        rate_pct: optionalNumber(`rate ${account}`),
        minimum_payment: optionalNumber(`minimum ${account}`),
      })),
      include_mortgages: !hasMortgage || checked("mortgages"),
    });
  return (
    <Card title="Getting out of debt" lead="Once a debt is cleared, its payment goes to the next.">
      <Form submit="Estimate" onSubmit={ask}>
        <div className="columns">
          <NumberField label={`Extra each month (${all.currency})`} name="extra" min={0} placeholder="0" />
        </div>
        {cards.map(({ account: card, rate_pct, payment, missing }) => (
          <FieldRow key={card}>
            <NumberField
              label={`${card}: rate (% a year)`}
              name={`rate ${card}`}
              min={0}
              max={100}
              placeholder={rate_pct?.toString()}
            />
            <NumberField
              label={`${card}: minimum payment`}
              name={`minimum ${card}`}
              min={0}
              placeholder={missing.includes("minimum_payment") ? undefined : payment?.toString()}
            />
          </FieldRow>
        ))}
        {hasMortgage && <CheckField label="Include mortgages" name="mortgages" defaultChecked />}
      </Form>
      <Loaded query={query}>{(result) => <Plans {...result} />}</Loaded>
    </Card>
  );
}

function Plans({
  minimums_only,
  avalanche,
  snowball,
  avalanche_saves,
  left_out,
  currency,
  monthly_budget,
  debts,
  warnings,
}: Result) {
  const nameOf = useNameOf();
  const orderOf = (plan: Result["avalanche"]) =>
    plan?.order
      .map((debt) => nameOf(debt) + debt.paid_off)
      .sort()
      .join();
  const isOnePlan = avalanche_saves === 0 && orderOf(avalanche) === orderOf(snowball);
  const plans = isOnePlan
    ? { "As now": minimums_only, "With this plan": avalanche }
    : { "As now": minimums_only, "Highest rate first": avalanche, "Smallest debt first": snowball };
  const remarks = [
    debts.length > 0 ? `You would pay ${money(monthly_budget, currency)} a month to the end.` : "",
    avalanche_saves && avalanche_saves > 0
      ? `The highest rate first saves ${money(avalanche_saves, currency)} over the smallest debt first.`
      : "",
    ...left_out.map(
      (debt) =>
        `${nameOf(debt)} is left out: it ${debt.missing.length > 0 ? `lacks ${fieldsInWords(debt.missing)}` : `is in ${debt.currency}`}.`,
    ),
  ];
  return (
    <>
      <div className={styles.options} aria-live="polite">
        {Object.entries(plans).map(([name, plan]) => plan && <Plan key={name} {...{ name, plan, currency }} />)}
      </div>
      <Remarks sentences={remarks} />
      <Notes warnings={warnings.filter(({ code }) => code === "payoff_estimate" || code === "payoff_no_minimum")} />
    </>
  );
}

function Plan({ name, plan, currency }: { name: string; plan: NonNullable<Result["avalanche"]>; currency: string }) {
  const nameOf = useNameOf();
  const { debt_free, interest, interest_saved, order } = plan;
  const about = (major: number) => money(major, currency, { whole: true });
  const cost =
    interest !== null &&
    `${about(interest)} of interest${interest_saved && interest_saved > 0 ? `, ${about(interest_saved)} less` : ""}`;
  return (
    <section className={`stack tight ${styles.option}`}>
      <h3>{name}</h3>
      <Stats>
        <Stat label="Free of debt" note={cost}>
          {debt_free ? month(debt_free) : "Never"}
        </Stat>
      </Stats>
      <Facts lines={order.map((debt) => [nameOf(debt), debt.paid_off ? month(debt.paid_off, "short") : "Never"])} />
    </section>
  );
}
