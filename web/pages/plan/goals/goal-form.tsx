import { useState } from "react";
import type { ActionResult } from "../../../../functions/api-types.ts";
import { useHousehold, useRecordName } from "../../../api/household.ts";
import { act } from "../../../api/queries.ts";
import { label } from "../../../format/labels.ts";
import { Button } from "../../../ui/button.tsx";
import { type Choice, FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";

type Stored = ActionResult<"read_goals">["goals"][number];

/** Changes a goal, or adds one. */
export function GoalForm({ goal, assets }: { goal?: Stored; assets: string[] }) {
  const recordName = useRecordName();
  const accounts = useHousehold().accounts.filter(
    ({ type, closed_on }) => !closed_on && !["credit", "loan"].includes(type),
  );
  const [source, setSource] = useState(goal ? sourceOf(goal) : "");
  const sources: Choice[] = [
    ["", "Choose one"],
    ...accounts.map(({ name }) => [`account:${name}`, name] as const),
    ...assets.map((id) => [`asset:${id}`, `${recordName("assets", id)} (asset)`] as const),
    ["tag:", "Payments that I tag"],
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
    toast("Goal saved.");
  };
  const remover = goal && (
    <Button kind="danger" onClick={() => remove(goal)}>
      Remove
    </Button>
  );
  return (
    <Form submit="Save" onSubmit={save} extra={remover}>
      <TextField label="What it is for" name="title" required defaultValue={goal && (goal.title ?? label(goal.id))} />
      <FieldRow>
        <NumberField label="Target" name="target" required min={0} defaultValue={goal?.target_amount} />
        <TextField label="Wanted by (optional)" name="by" type="date" defaultValue={goal?.target_date ?? ""} />
      </FieldRow>
      <SelectField
        label="Where the money is"
        required
        choices={sources}
        value={source}
        onChange={({ target }) => setSource(target.value)}
      />
      {source === "tag:" && (
        <>
          <TextField
            label="Tag"
            name="tag"
            required
            defaultValue={goal?.tag ?? ""}
            hint="One word, which you then put on each payment towards the goal."
          />
          <FieldRow>
            <TextField label="Counting from" name="start" type="date" defaultValue={goal?.start ?? ""} />
            <NumberField label="Saved before that" name="baseline" min={0} defaultValue={goal?.baseline ?? ""} />
          </FieldRow>
        </>
      )}
      <NumberField
        label="Planned each month (optional)"
        name="monthly"
        min={0}
        defaultValue={goal?.monthly_contribution ?? ""}
        hint="It stands in until your statements show a pace."
      />
      <TextField label="Note" name="note" defaultValue={goal?.note ?? ""} />
    </Form>
  );
}

function sourceOf({ account, asset }: Stored): string {
  if (account) return `account:${account}`;
  return asset ? `asset:${asset}` : "tag:";
}

async function remove(goal: Stored): Promise<void> {
  const { id, baseline, start, note } = goal;
  const source = { account: goal.account ?? undefined, asset: goal.asset ?? undefined, tag: goal.tag ?? undefined };
  const plan = { target: goal.target_amount, by: goal.target_date, monthly: goal.monthly_contribution };
  await act("remove_goal", { id });
  toast("Goal removed.", () =>
    act("set_goal", { id, title: goal.title ?? label(id), ...plan, ...source, baseline, start, note }),
  );
}
