import { useState } from "react";
import { act } from "../../api/queries.ts";
import { Card } from "../../ui/card.tsx";
import { CheckField, type Choice, FieldRow, NumberField, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { toast } from "../../ui/toast.tsx";
import type { AlertSettings } from "./channels.tsx";

const DETAILS: Choice[] = [
  ["counts", "Only how many alerts there are"],
  ["kinds", "Also their kinds and rounded amounts"],
];

const SEVERITIES: Choice[] = [
  ["low", "All alerts"],
  ["medium", "All but gentle reminders"],
  ["high", "Only urgent ones"],
];

/** What a message says, and when one may go. */
export function MessageRulesCard({
  detail,
  min_severity,
  quiet_hours,
  weekly_limit,
  weekly_summary,
  stale_days,
}: AlertSettings) {
  const [isQuiet, setQuiet] = useState(quiet_hours !== "off");
  const [from, to] = quiet_hours === "off" ? ["22:00", "08:00"] : quiet_hours.split("-");
  const save = async (values: Values) => {
    await act("save_alert_settings", {
      detail: values.text("detail") as typeof detail,
      min_severity: values.text("min_severity") as typeof min_severity,
      quiet_hours: isQuiet ? `${values.text("from")}-${values.text("to")}` : "off",
      weekly_limit: values.number("weekly_limit"),
      weekly_summary: values.checked("weekly_summary"),
      stale_days: values.number("stale_days"),
    });
    toast("Saved.");
  };
  return (
    <Card title="What is sent, and when" lead="Each alert is sent once, and again only if it gets worse.">
      <Form submit="Save" onSubmit={save}>
        <FieldRow>
          <SelectField label="Send" name="min_severity" choices={SEVERITIES} defaultValue={min_severity} />
          <SelectField label="A message says" name="detail" choices={DETAILS} defaultValue={detail} />
        </FieldRow>
        <FieldRow>
          <NumberField
            label="Most messages in a week"
            hint="Further alerts wait, unless urgent."
            name="weekly_limit"
            defaultValue={weekly_limit}
            min={1}
            max={200}
            whole
            required
          />
          <NumberField
            label="Ask for a statement after"
            hint="Days with no news of an account."
            name="stale_days"
            defaultValue={stale_days}
            min={1}
            max={366}
            whole
            required
          />
        </FieldRow>
        <CheckField
          label="Tell me on Mondays that the weekly summary is ready"
          name="weekly_summary"
          defaultChecked={weekly_summary}
        />
        <CheckField
          label="Keep quiet hours"
          hint="Messages wait until they end."
          checked={isQuiet}
          onChange={({ target }) => setQuiet(target.checked)}
        />
        {isQuiet && (
          <FieldRow>
            <TextField label="From" name="from" type="time" defaultValue={from} required />
            <TextField label="Until" name="to" type="time" defaultValue={to} required />
          </FieldRow>
        )}
      </Form>
    </Card>
  );
}
