import { type ComponentProps, type ReactNode, useState } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { type Choice, FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { CategoryField } from "../../../ui/household-fields.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { KEEP_CHOICES, useNameOf } from "../../wealth/names.ts";
import type { Change } from "./changes.ts";

type Series = ToolResult<"recurring">["series"][number];

/** The fields of the change that is being edited, by the tool's names for them. */
type Props = { before: Partial<Record<string, string | number>> };

/** The fields that each type of change asks for. */
export const FIELDS: Record<Change["type"], (props: Props) => ReactNode> = {
  one_off: OneOff,
  cancel_recurring: Cancellation,
  adjust_category: CategoryShare,
  set_category_level: CategoryLevel,
  add_monthly: Monthly,
  remove_monthly: Monthly,
  change_income: Income,
  prepay_loan: Prepayment,
};

function Amount({ label = t("common.amount"), ...input }: Partial<ComponentProps<typeof NumberField>>) {
  return <NumberField label={label} name="amount" required min={0.01} {...input} />;
}

/** A date field that takes no past date. If it is required, it starts as today. */
function Day({ name, before, ...input }: Props & { name: string } & ComponentProps<typeof TextField>) {
  const { today } = useHousehold();
  const first = before[name] ?? (input.required ? today : "");
  return <TextField type="date" name={name} min={today} defaultValue={first} {...input} />;
}

function Name({ before }: Props) {
  return <TextField label={t("plan.change.name")} name="label" maxLength={80} defaultValue={before.label} />;
}

function Spending({ before }: Props) {
  return (
    <CategoryField
      label={t("common.category")}
      name="category"
      none={t("plan.choose")}
      groups
      spending
      required
      defaultValue={before.category ?? before.group}
    />
  );
}

function Way({ size, verb }: { size: number; verb: "spend" | "earn" }) {
  const choices = (["less", "more"] as const).map((way) => [way, t(`plan.change.${verb}`, { way })] as const);
  return (
    <SelectField label={t("plan.change.way")} name="way" defaultValue={size > 0 ? "more" : "less"} choices={choices} />
  );
}

function choiceOf({ id, other_account, merchant, expected_amount, currency }: Series): Choice {
  return [id, `${other_account ?? merchant}, ${money(Math.abs(expected_amount), currency)}`];
}

function SeriesField({ direction, before }: Props & { direction: "in" | "out" }) {
  return (
    <Loaded query={useTool("recurring", { direction })} lines={1}>
      {({ series }) => {
        const choices = series
          .filter(({ kind }) => kind !== "card_payment" && (direction === "out" || kind !== "transfer"))
          .map(choiceOf)
          .sort(([, a], [, b]) => a.localeCompare(b));
        return (
          <SelectField
            label={direction === "out" ? t("plan.change.payment") : t("spending.income")}
            name="series"
            required={direction === "out"}
            defaultValue={before.series}
            choices={choices}
          >
            <option value="">{direction === "out" ? t("plan.choose") : t("plan.change.all_pay")}</option>
          </SelectField>
        );
      }}
    </Loaded>
  );
}

function OneOff({ before }: Props) {
  return (
    <>
      <SelectField
        label={t("plan.change.direction")}
        name="direction"
        defaultValue={before.direction}
        choices={[
          ["out", t("plan.change.out")],
          ["in", t("plan.change.in")],
        ]}
      />
      <FieldRow>
        <Amount defaultValue={before.amount} />
        <Day label={t("plan.on")} name="date" required before={before} />
      </FieldRow>
      <Name before={before} />
    </>
  );
}

function Cancellation({ before }: Props) {
  return (
    <>
      <SeriesField direction="out" before={before} />
      <Day label={t("plan.change.from")} name="from_date" before={before} />
    </>
  );
}

function CategoryShare({ before }: Props) {
  const share = Number(before.percent ?? -20);
  return (
    <>
      <Spending before={before} />
      <FieldRow>
        <Way verb="spend" size={share} />
        <Amount label={t("plan.change.by_percent")} max={500} defaultValue={Math.abs(share)} />
      </FieldRow>
    </>
  );
}

function CategoryLevel({ before }: Props) {
  return (
    <>
      <Spending before={before} />
      <Amount label={t("plan.change.monthly")} min={0} defaultValue={before.monthly_target} />
    </>
  );
}

function Monthly({ before }: Props) {
  const [start, setStart] = useState(before.start_date);
  return (
    <>
      <Amount label={t("plan.change.monthly")} defaultValue={before.amount} />
      <FieldRow>
        <Day
          label={t("plan.change.from")}
          name="start_date"
          before={before}
          onChange={({ target }) => setStart(target.value)}
        />
        <Day label={t("plan.change.until")} name="end_date" before={before} {...(start && { min: start })} />
      </FieldRow>
      <Name before={before} />
    </>
  );
}

function Income({ before }: Props) {
  const size = Number(before.percent ?? before.monthly_delta ?? 0);
  const unit = before.percent === undefined ? "monthly_delta" : "percent";
  return (
    <>
      <SeriesField direction="in" before={before} />
      <Way verb="earn" size={size || 1} />
      <FieldRow>
        <Amount label={t("plan.change.by")} defaultValue={Math.abs(size) || ""} />
        <SelectField
          label={t("plan.change.unit")}
          name="unit"
          defaultValue={unit}
          choices={[
            ["monthly_delta", t("plan.change.in_money")],
            ["percent", t("plan.change.in_percent")],
          ]}
        />
      </FieldRow>
      <Day label={t("plan.change.from")} name="from_date" before={before} />
    </>
  );
}

function Prepayment({ before }: Props) {
  const nameOf = useNameOf();
  return (
    <>
      <Loaded query={useTool("loans_overview", {})} lines={1}>
        {({ loans }) => {
          const choices = loans
            .filter(({ instalments_left }) => instalments_left)
            .map((loan) => [loan.liability, nameOf(loan)] as const);
          return (
            <>
              <SelectField
                label={t("wealth.loan")}
                name="liability"
                required
                defaultValue={before.liability}
                choices={choices}
              />
              {choices.length === 0 && <Callout>{t("plan.change.no_loan")}</Callout>}
            </>
          );
        }}
      </Loaded>
      <FieldRow>
        <Amount defaultValue={before.amount} />
        <Day label={t("plan.on")} name="date" required before={before} />
      </FieldRow>
      <SelectField label={t("wealth.record.keep")} name="keep" defaultValue={before.keep} choices={KEEP_CHOICES} />
    </>
  );
}
