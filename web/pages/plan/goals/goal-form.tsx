import { useState } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold, useRecordName } from "../../../api/household.ts";
import { act } from "../../../api/queries.ts";
import { label } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { type Choice, FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import { useCashAccounts } from "../use-cash-accounts.ts";

export type Goal = ToolResult<"goals">["goals"][number];

export const titleOf = ({ id, title }: Goal) => title ?? label(id);

/** Changes a goal, or adds one. */
export function GoalForm({ goal }: { goal?: Goal }) {
  const recordName = useRecordName();
  const { assets } = useHousehold().names;
  const accounts = useCashAccounts();
  const [source, setSource] = useState(goal ? sourceOf(goal) : "");
  const sources: Choice[] = [
    ["", t("plan.choose")],
    ...accounts.map(({ name }) => [`account:${name}`, name] as const),
    ...assets.map(({ id }) => [`asset:${id}`, t("plan.goal.asset", { name: recordName("assets", id) })] as const),
    ["tag:", t("plan.goal.by_tag")],
  ];
  const save = async (values: Values) => {
    const [kind = "", ...name] = source.split(":");
    await act("set_goal", {
      id: goal?.id,
      title: values.text("title"),
      target: values.number("target"),
      by: values.optionalText("by") ?? null,
      [kind]: name.join(":") || values.text("tag"),
      monthly: values.optionalNumber("monthly") ?? null,
      baseline: values.optionalNumber("baseline") ?? null,
      start: kind === "tag" ? (values.optionalText("start") ?? null) : undefined,
      note: values.optionalText("note") ?? null,
    });
    toast(t("plan.goal.saved"));
  };
  const remover = goal && (
    <Button kind="danger" onClick={() => remove(goal)}>
      {t("common.remove")}
    </Button>
  );
  return (
    <Form submit={t("common.save")} onSubmit={save} extra={remover}>
      <TextField label={t("plan.goal.purpose")} name="title" required defaultValue={goal && titleOf(goal)} />
      <FieldRow>
        <NumberField label={t("plan.goal.target")} name="target" required min={0} defaultValue={goal?.target} />
        <TextField label={t("plan.goal.date")} name="by" type="date" defaultValue={goal?.target_date ?? ""} />
      </FieldRow>
      <SelectField
        label={t("plan.goal.source")}
        required
        choices={sources}
        value={source}
        onChange={({ target }) => setSource(target.value)}
      />
      {source === "tag:" && (
        <>
          <TextField
            label={t("plan.goal.tag")}
            name="tag"
            required
            defaultValue={goal?.tag ?? ""}
            hint={t("plan.goal.tag_hint")}
          />
          <FieldRow>
            <TextField label={t("plan.goal.start")} name="start" type="date" defaultValue={goal?.stated.start ?? ""} />
            <NumberField label={t("plan.goal.baseline")} name="baseline" min={0} defaultValue={goal?.stated.baseline} />
          </FieldRow>
        </>
      )}
      <NumberField
        label={t("plan.goal.monthly")}
        name="monthly"
        min={0}
        defaultValue={goal?.planned_monthly}
        hint={t("plan.goal.monthly_hint")}
      />
      <TextField label={t("common.note")} name="note" defaultValue={goal?.stated.note ?? ""} />
    </Form>
  );
}

function sourceOf({ account, asset }: Goal): string {
  if (account) return `account:${account}`;
  return asset ? `asset:${asset}` : "tag:";
}

async function remove(goal: Goal): Promise<void> {
  const { id, target, target_date: by, planned_monthly: monthly, account, asset, tag, stated } = goal;
  const before = { id, title: titleOf(goal), target, by, monthly, account, asset, tag, ...stated };
  await act("remove_goal", { id });
  toast(t("plan.goal.removed"), () => act("set_goal", before));
}
