import { useState } from "react";
import { act } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { CheckField, type Choice, FieldRow, NumberField, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { toast } from "../../ui/toast.tsx";
import type { AlertSettings } from "./channels.tsx";

const DETAILS = (["counts", "kinds"] as const).map((each): Choice => [each, t(`alerts.rules.${each}`)]);
const SEVERITIES = (["low", "medium", "high"] as const).map((each): Choice => [each, t(`alerts.rules.${each}`)]);

/** The settings of the messages that carry alerts: how much they say, and when they may be sent. */
export function MessageRulesCard(settings: AlertSettings) {
  const { detail, min_severity, quiet_hours, weekly_summary } = settings;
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
    toast(t("alerts.saved"));
  };
  const whole = (name: "weekly_limit" | "stale_days", max: number) => {
    const words = { label: t(`alerts.rules.${name}`), hint: t(`alerts.rules.${name}_hint`) };
    return <NumberField {...words} name={name} defaultValue={settings[name]} min={1} max={max} whole required />;
  };
  return (
    <Card title={t("alerts.rules.title")} lead={t("alerts.rules.lead")}>
      <Form submit={t("common.save")} onSubmit={save}>
        <FieldRow>
          <SelectField
            label={t("alerts.rules.send")}
            name="min_severity"
            choices={SEVERITIES}
            defaultValue={min_severity}
          />
          <SelectField label={t("alerts.rules.detail")} name="detail" choices={DETAILS} defaultValue={detail} />
        </FieldRow>
        <FieldRow>
          {whole("weekly_limit", 200)}
          {whole("stale_days", 366)}
        </FieldRow>
        <CheckField label={t("alerts.rules.summary")} name="weekly_summary" defaultChecked={weekly_summary} />
        <CheckField
          label={t("alerts.rules.quiet")}
          hint={t("alerts.rules.quiet_hint")}
          checked={isQuiet}
          onChange={({ target }) => setQuiet(target.checked)}
        />
        {isQuiet && (
          <FieldRow>
            <TextField label={t("alerts.from")} name="from" type="time" defaultValue={from} required />
            <TextField label={t("alerts.until")} name="to" type="time" defaultValue={to} required />
          </FieldRow>
        )}
      </Form>
    </Card>
  );
}
