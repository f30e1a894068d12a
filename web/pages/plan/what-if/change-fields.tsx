import { type ComponentProps, type ReactNode, useState } from "react";
import { useHousehold } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { money } from "../../../format/figures.ts";
import { FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { CategoryField } from "../../../ui/household-fields.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { KEEP_CHOICES, useNameOf } from "../../wealth/names.ts";
import type { Change } from "./changes.ts";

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

function Amount({ label = "Amount", ...input }: Partial<ComponentProps<typeof NumberField>>) {
  return <NumberField label={label} name="amount" required min={0.01} {...input} />;
}

/** A day from today on. One that is required starts as today. */
function Day({ name, before, ...input }: Props & { name: string } & ComponentProps<typeof TextField>) {
  const { today } = useHousehold();
  return (
    <TextField
      type="date"
      name={name}
      min={today}
      defaultValue={before[name] ?? (input.required ? today : "")}
      {...input}
    />
  );
}

function Name({ before }: Props) {
  return <TextField label="Name (optional)" name="label" maxLength={80} defaultValue={before.label} />;
}

function Spending({ before }: Props) {
  return (
    <CategoryField
      label="Category"
      name="category"
      none="Choose one"
      groups
      spending
      required
      defaultValue={before.category ?? before.group}
    />
  );
}

function Way({ size, verb }: { size: number; verb: string }) {
  return (
    <SelectField
      label="More or less"
      name="way"
      defaultValue={size > 0 ? "more" : "less"}
      choices={[
        ["less", `${verb} less`],
        ["more", `${verb} more`],
      ]}
    />
  );
}

function SeriesField({ direction, before }: Props & { direction: "in" | "out" }) {
  return (
    <Loaded query={useTool("recurring", { direction })} lines={1}>
      {({ series }) => {
        const choices = series
          .filter(({ kind }) => kind !== "card_payment" && (direction === "out" || kind !== "transfer"))
          .map(
            (each) =>
              [
                each.id,
                `${each.other_account ?? each.merchant}, ${money(Math.abs(each.expected_amount), each.currency)}`,
              ] as const,
          )
          .sort(([, a], [, b]) => a.localeCompare(b));
        return (
          <SelectField
            label={direction === "out" ? "Payment" : "Income"}
            name="series"
            required={direction === "out"}
            defaultValue={before.series}
            choices={choices}
          >
            <option value="">{direction === "out" ? "Choose one" : "All pay"}</option>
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
        label="In or out"
        name="direction"
        defaultValue={before.direction}
        choices={[
          ["out", "Money out"],
          ["in", "Money in"],
        ]}
      />
      <FieldRow>
        <Amount defaultValue={before.amount} />
        <Day label="On" name="date" required before={before} />
      </FieldRow>
      <Name before={before} />
    </>
  );
}

function Cancellation({ before }: Props) {
  return (
    <>
      <SeriesField direction="out" before={before} />
      <Day label="From (today, if empty)" name="from_date" before={before} />
    </>
  );
}

function CategoryShare({ before }: Props) {
  const share = Number(before.percent ?? -20);
  return (
    <>
      <Spending before={before} />
      <FieldRow>
        <Way verb="Spend" size={share} />
        <Amount label="By (%)" max={500} defaultValue={Math.abs(share)} />
      </FieldRow>
    </>
  );
}

function CategoryLevel({ before }: Props) {
  return (
    <>
      <Spending before={before} />
      <Amount label="Amount a month" min={0} defaultValue={before.monthly_target} />
    </>
  );
}

function Monthly({ before }: Props) {
  const [start, setStart] = useState(before.start_date);
  return (
    <>
      <Amount label="Amount a month" defaultValue={before.amount} />
      <FieldRow>
        <Day
          label="From (today, if empty)"
          name="start_date"
          before={before}
          onChange={({ target }) => setStart(target.value)}
        />
        <Day label="Until (optional)" name="end_date" before={before} {...(start && { min: start })} />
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
      <Way verb="Earn" size={size || 1} />
      <FieldRow>
        <Amount label="By" defaultValue={Math.abs(size) || ""} />
        <SelectField
          label="Counted in"
          name="unit"
          defaultValue={unit}
          choices={[
            ["monthly_delta", "Money a month"],
            ["percent", "Percent"],
          ]}
        />
      </FieldRow>
      <Day label="From (today, if empty)" name="from_date" before={before} />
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
              <SelectField label="Loan" name="liability" required defaultValue={before.liability} choices={choices} />
              {choices.length === 0 && (
                <Callout>No loan with a known schedule is recorded. Add one under Wealth.</Callout>
              )}
            </>
          );
        }}
      </Loaded>
      <FieldRow>
        <Amount defaultValue={before.amount} />
        <Day label="On" name="date" required before={before} />
      </FieldRow>
      <SelectField label="Afterwards" name="keep" defaultValue={before.keep} choices={KEEP_CHOICES} />
    </>
  );
}
