import { useState } from "react";
import type { ToolArguments, ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { month } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { CheckField, FieldRow, NumberField } from "../../../ui/fields.tsx";
import { Facts } from "../../../ui/figures.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Loaded, Loading } from "../../../ui/states.tsx";
import { fieldNames, useNameOf } from "../names.ts";
import styles from "../option.module.css";
import { Option } from "../option.tsx";

type Result = ToolResult<"debt_payoff">;

/** When the loans and cards would be repaid, with some money more each month. */
export function Payoff() {
  const [asked, setAsked] = useState<ToolArguments<"debt_payoff">>({});
  const query = useTool("debt_payoff", asked);
  // The form's fields come from a query with no arguments, so they stay when an estimate leaves some debts out.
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
    <Card title={t("wealth.payoff.title")} lead={t("wealth.payoff.lead")}>
      <Form submit={t("wealth.estimate")} onSubmit={ask}>
        <div className="columns">
          <NumberField label={t("wealth.payoff.extra", all)} name="extra" min={0} placeholder="0" />
        </div>
        {cards.map(({ account: card = "", rate_pct, payment, missing }) => (
          <FieldRow key={card}>
            <NumberField
              label={t("wealth.payoff.card_rate", { card })}
              name={`rate ${card}`}
              min={0}
              max={100}
              placeholder={rate_pct?.toString()}
            />
            <NumberField
              label={t("wealth.payoff.card_minimum", { card })}
              name={`minimum ${card}`}
              min={0}
              placeholder={missing.includes("minimum_payment") ? undefined : payment?.toString()}
            />
          </FieldRow>
        ))}
        {hasMortgage && <CheckField label={t("wealth.payoff.mortgages")} name="mortgages" defaultChecked />}
      </Form>
      <Loaded query={query}>{(result) => <Plans {...result} />}</Loaded>
    </Card>
  );
}

function Plans({ minimums_only, avalanche, snowball, avalanche_saves: saved, currency, ...result }: Result) {
  const { left_out, monthly_budget, debts, warnings } = result;
  const nameOf = useNameOf();
  const orderOf = (plan: Result["avalanche"]) =>
    plan?.order
      .map((debt) => nameOf(debt) + debt.paid_off)
      .sort()
      .join();
  const isOnePlan = saved === 0 && orderOf(avalanche) === orderOf(snowball);
  const plans = { minimums_only, avalanche, snowball, only: avalanche };
  const shown = ["minimums_only", ...(isOnePlan ? ["only"] : ["avalanche", "snowball"])] as (keyof typeof plans)[];
  const remarks = [
    debts.length > 0 ? t("wealth.payoff.budget", { amount: money(monthly_budget, currency) }) : "",
    saved && saved > 0 ? t("wealth.payoff.saves", { amount: money(saved, currency) }) : "",
    ...left_out.map((debt) =>
      debt.missing.length > 0
        ? t("wealth.payoff.lacks", { debt: nameOf(debt), fields: fieldNames(debt.missing) })
        : t("wealth.payoff.foreign", { debt: nameOf(debt), currency: debt.currency }),
    ),
  ];
  return (
    <>
      <div className={styles.options} aria-live="polite">
        {shown.map(
          (id) => plans[id] && <Plan key={id} name={t(`wealth.plan.${id}`)} plan={plans[id]} currency={currency} />,
        )}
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
  const less = interest_saved && interest_saved > 0 ? about(interest_saved) : "none";
  const cost = interest !== null && t("wealth.payoff.interest", { interest: about(interest), less });
  const when = (end: string | null, style?: "short") => (end ? month(end, style) : t("wealth.never"));
  return (
    <Option title={name} stat={[t("wealth.payoff.free"), when(debt_free), cost]}>
      <Facts lines={order.map((debt) => [nameOf(debt), when(debt.paid_off, "short")])} />
    </Option>
  );
}
