import { useState } from "react";
import type { ActionResult, ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { act, useTool } from "../../../api/queries.ts";
import { count, money } from "../../../format/figures.ts";
import { Button } from "../../../ui/button.tsx";
import { CheckField, FieldRow, NumberField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { AccountField, CategoryField, MemberField } from "../../../ui/household-fields.tsx";
import { toast } from "../../../ui/toast.tsx";

export type BudgetLine = ToolResult<"budget_status">["budgets"][number];
export type StoredBudget = ActionResult<"read_budgets">["budgets"][number];

interface Existing {
  line: BudgetLine;
  stored: StoredBudget;
}

/** Changes a budget, or adds one. */
export function BudgetForm({ existing, category: given = "" }: { existing?: Existing; category?: string }) {
  const { currency, members, today } = useHousehold();
  const [category, setCategory] = useState(existing?.line.category ?? given);
  const [rollover, setRollover] = useState(existing?.stored.rollover ?? false);
  const usual = useTool("budget_suggestions", {}).data?.suggestions.find((each) => each.category === category);
  const save = async (values: Values) => {
    const budget = {
      budget: existing?.line.id ?? category,
      amount: values.number("amount"),
      from: values.optionalText("from"),
      // A budget that never rolled over need not say so in its file.
      rollover: rollover || (existing?.stored.rollover ? false : undefined),
      start: values.optionalText("start"),
      owner: values.optionalText("owner"),
      account: values.optionalText("account"),
      note: values.optionalText("note") ?? (existing && null),
    };
    await act("set_budgets", { budgets: [budget], only_new: !existing });
    toast("Budget saved.");
  };
  const remover = existing && (
    <Button kind="danger" onClick={() => remove(existing)}>
      Remove
    </Button>
  );
  return (
    <Form submit="Save" onSubmit={save} extra={remover}>
      {!existing && !given && (
        <CategoryField
          label="Category"
          none="Choose one"
          groups
          spending
          required
          value={category}
          onChange={({ target }) => setCategory(target.value)}
        />
      )}
      <NumberField
        label={`Limit a month (${currency})`}
        name="amount"
        required
        min={0}
        defaultValue={existing?.stored.monthly}
        hint={
          usual &&
          `A usual month takes ${money(usual.median, currency, { whole: true })}, going by ${count(usual.months, "month")}.`
        }
      />
      {existing && (
        <TextField
          label="This limit holds from"
          name="from"
          type="month"
          placeholder="YYYY-MM"
          max={monthOf(today)}
          defaultValue={monthOf(today)}
          hint="The months before keep the limit that they had."
        />
      )}
      <CheckField
        label="Roll over"
        hint="What is left carries into the next month."
        checked={rollover}
        onChange={({ target }) => setRollover(target.checked)}
      />
      {rollover && (
        <TextField
          label="Rolling over since"
          name="start"
          type="date"
          required
          defaultValue={existing?.stored.start ?? `${today.slice(0, 8)}01`}
        />
      )}
      {!existing && (
        <FieldRow>
          {members.length > 0 && <MemberField label="Whose accounts" name="owner" none="Everybody's" joint />}
          <AccountField label="Account" name="account" none="All accounts" />
        </FieldRow>
      )}
      <TextField label="Note" name="note" defaultValue={existing?.stored.note ?? ""} />
    </Form>
  );
}

async function remove({ line: { id, category, owner, account }, stored }: Existing): Promise<void> {
  await act("remove_budget", { id });
  const kept = { rollover: stored.rollover ?? undefined, start: stored.start ?? undefined, note: stored.note };
  const budget = { budget: category, amount: stored.monthly, earlier: stored.earlier, owner, account, ...kept };
  toast("Budget removed.", () => act("set_budgets", { budgets: [budget] }));
}
