import { BellOff, Check, Clock } from "lucide-react";
import { act } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { CheckField, type Choice, SelectField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { toast } from "../../ui/toast.tsx";
import type { Alert } from "./alert-row.tsx";

const SNOOZES = [1, 3, 7, 30].map((days): Choice => [String(days), t("alerts.snooze_for", { days })]);

export function reopen(ids: string[]) {
  return act("decide_alerts", { ids, decision: "reopen" });
}

export function muteKind(kind: Alert["kind"], muted: boolean) {
  return act("mute_alert_kind", { kind, muted });
}

export async function acknowledge(ids: string[]) {
  await act("decide_alerts", { ids, decision: "ack" });
  toast(t("alerts.acked", { count: ids.length }), () => reopen(ids));
}

/** The buttons of an open alert: acknowledge, snooze and mute. */
export function Decisions({ alert: { id, kind, kind_label, title } }: { alert: Alert }) {
  const ids = [id];
  const named = (button: string) => t("alerts.button_for", { button, title });
  const snooze = async (values: Values) => {
    const { snoozedUntil } = await act("decide_alerts", { ids, decision: "snooze", days: values.number("days") });
    toast(t("alerts.snoozed", { date: day(snoozedUntil ?? "", "short") }), () => reopen(ids));
  };
  const mute = async (values: Values) => {
    const isKind = values.text("what") === "kind";
    await (isKind ? muteKind(kind, true) : act("decide_alerts", { ids, decision: "mute" }));
    toast(t("alerts.muted"), () => (isKind ? muteKind(kind, false) : reopen(ids)));
  };
  return (
    <>
      <Button small icon={Check} aria-label={named(t("alerts.ack"))} onClick={() => acknowledge(ids)}>
        {t("alerts.ack")}
      </Button>
      <DialogButton
        small
        kind="quiet"
        icon={Clock}
        aria-label={named(t("alerts.snooze"))}
        title={t("alerts.snooze_title")}
      >
        <Form submit={t("alerts.snooze")} onSubmit={snooze}>
          <p className="quiet">{title}</p>
          <SelectField label={t("alerts.snooze_field")} name="days" choices={SNOOZES} defaultValue="7" />
        </Form>
      </DialogButton>
      <DialogButton small kind="quiet" icon={BellOff} aria-label={named(t("alerts.mute"))} title={t("alerts.mute")}>
        <Form submit={t("alerts.mute")} onSubmit={mute}>
          <CheckField type="radio" name="what" value="alert" label={t("alerts.mute_one")} hint={title} defaultChecked />
          <CheckField type="radio" name="what" value="kind" label={t("alerts.mute_kind")} hint={kind_label} />
        </Form>
      </DialogButton>
    </>
  );
}
