import { BellOff, Check, Clock } from "lucide-react";
import { act } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { Button } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { CheckField, type Choice, SelectField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { toast } from "../../ui/toast.tsx";
import type { Alert } from "./alert-row.tsx";

const SNOOZES: Choice[] = [
  ["1", "Tomorrow"],
  ["3", "In 3 days"],
  ["7", "In a week"],
  ["30", "In a month"],
];

export function reopen(ids: string[]) {
  return act("decide_alerts", { ids, decision: "reopen" });
}

export async function acknowledge(ids: string[]) {
  await act("decide_alerts", { ids, decision: "ack" });
  toast(`Acknowledged. ${ids.length > 1 ? "They come back if they get" : "It comes back if it gets"} worse.`, () =>
    reopen(ids),
  );
}

/** What can be done with an open alert. */
export function Decisions({ alert: { id, kind, kind_label, title } }: { alert: Alert }) {
  const ids = [id];
  const snooze = async (values: Values) => {
    const { snoozedUntil } = await act("decide_alerts", { ids, decision: "snooze", days: values.number("days") });
    toast(`Snoozed until ${day(snoozedUntil ?? "", "short")}.`, () => reopen(ids));
  };
  const mute = async (values: Values) => {
    const isKind = values.text("what") === "kind";
    await (isKind ? act("mute_alert_kind", { kind, muted: true }) : act("decide_alerts", { ids, decision: "mute" }));
    toast("Muted.", () => (isKind ? act("mute_alert_kind", { kind, muted: false }) : reopen(ids)));
  };
  return (
    <>
      <Button small icon={Check} aria-label={`Acknowledge: ${title}`} onClick={() => acknowledge(ids)}>
        Acknowledge
      </Button>
      <DialogButton small kind="quiet" icon={Clock} aria-label={`Snooze: ${title}`} title="Snooze this alert">
        <Form submit="Snooze" onSubmit={snooze}>
          <p className="quiet">{title}</p>
          <SelectField label="Show it again" name="days" choices={SNOOZES} defaultValue="7" />
        </Form>
      </DialogButton>
      <DialogButton small kind="quiet" icon={BellOff} aria-label={`Mute: ${title}`} title="Mute">
        <Form submit="Mute" onSubmit={mute}>
          <CheckField
            type="radio"
            name="what"
            value="alert"
            label="This alert, even if it gets worse"
            hint={title}
            defaultChecked
          />
          <CheckField type="radio" name="what" value="kind" label="Every alert of this kind" hint={kind_label} />
        </Form>
      </DialogButton>
    </>
  );
}
