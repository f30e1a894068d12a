import { useState } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { act, useTool } from "../../../api/queries.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { CheckField, FieldRow, NumberField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { AccountField, CategoryField, MemberField } from "../../../ui/household-fields.tsx";
import { toast } from "../../../ui/toast.tsx";

export type BudgetLine = ToolResult<"budget_status">["budgets"][number];

/** Changes a budget, or adds one. */
export function BudgetForm({ existing, category: given = "" }: { existing?: BudgetLine; category?: string }) {
  const { currency, members, today } = useHousehold();
  const stated = existing?.stated;
  const [category, setCategory] = useState(existing?.category ?? given);
  const [rollover, setRollover] = useState(stated?.rollover ?? false);
  const usual = useTool("budget_suggestions", {}).data?.suggestions.find((each) => each.category === category);
  const save = async (values: Values) => {
    await act("set_budget", {
      category: existing?.id ?? category,
      amount: values.number("amount"),
      from: values.optionalText("from"),
      // A budget that never rolled over need not say so in its file.
      rollover: rollover || (stated?.rollover ? false : undefined),
      start: values.optionalText("start"),
      owner: values.optionalText("owner"),
      account: values.optionalText("account"),
      note: values.optionalText("note") ?? (existing && null),
      only_new: !existing,
    });
    toast(t("plan.budget.saved"));
  };
  const remover = existing && (
    <Button kind="danger" onClick={() => remove(existing)}>
      {t("common.remove")}
    </Button>
  );
  return (
    <Form submit={t("common.save")} onSubmit={save} extra={remover}>
      {!existing && !given && (
        <CategoryField
          label={t("common.category")}
          none={t("plan.choose")}
          groups
          spending
          required
          value={category}
          onChange={({ target }) => setCategory(target.value)}
        />
      )}
      <NumberField
        label={t("plan.budget.limit", { currency })}
        name="amount"
        required
        min={0}
        defaultValue={stated?.monthly}
        hint={
          usual &&
          t("plan.budget.usual", { amount: money(usual.median, currency, { whole: true }), months: usual.months })
        }
      />
      {existing && (
        <TextField
          label={t("plan.budget.from")}
          name="from"
          type="month"
          placeholder={t("plan.budget.month_format")}
          max={monthOf(today)}
          defaultValue={monthOf(today)}
          hint={t("plan.budget.from_hint")}
        />
      )}
      <CheckField
        label={t("plan.budget.rollover")}
        hint={t("plan.budget.rollover_hint")}
        checked={rollover}
        onChange={({ target }) => setRollover(target.checked)}
      />
      {rollover && (
        <TextField
          label={t("plan.budget.rollover_since")}
          name="start"
          type="date"
          required
          defaultValue={stated?.start ?? `${today.slice(0, 8)}01`}
        />
      )}
      {!existing && (
        <FieldRow>
          {members.length > 0 && (
            <MemberField label={t("plan.budget.owner")} name="owner" none={t("plan.budget.everybody")} joint />
          )}
          <AccountField label={t("common.account")} name="account" none={t("plan.all_accounts")} />
        </FieldRow>
      )}
      <TextField label={t("common.note")} name="note" defaultValue={stated?.note ?? ""} />
    </Form>
  );
}

async function remove({ id, category, owner, account, stated }: BudgetLine): Promise<void> {
  await act("remove_budget", { id });
  const { monthly: amount, earlier, note } = stated;
  const kept = { earlier, note, rollover: stated.rollover ?? undefined, start: stated.start ?? undefined };
  toast(t("plan.budget.removed"), () => act("set_budget", { category, amount, owner, account, ...kept }));
}
