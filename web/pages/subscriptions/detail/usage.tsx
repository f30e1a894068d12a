import { useHousehold } from "../../../api/household.ts";
import { act } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { FieldRow, SelectField, TextField } from "../../../ui/fields.tsx";
import { Facts } from "../../../ui/figures.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import type { Subscription } from "../words.ts";

const FREQUENCIES = {
  daily: "Every day",
  weekly: "Every week",
  monthly: "Every month",
  rarely: "Rarely",
  never: "Never",
  unknown: "Not sure",
};

export function Usage({ subscription: { ref, name, usage } }: { subscription: Subscription }) {
  const { today } = useHousehold();
  const save = async (values: Values) => {
    const emptied = (before: unknown) => (before ? null : undefined);
    await act("record_usage", {
      ref,
      frequency: values.text("frequency") as keyof typeof FREQUENCIES,
      last_used: values.optionalText("last_used") ?? emptied(usage?.last_used),
      note: values.optionalText("note") ?? emptied(usage?.note),
    });
    toast("Use recorded.");
  };
  const edit = (
    <DialogButton small text={usage ? "Update" : "Say how much"} title={`How much do you use ${name}?`}>
      <Form submit="Save" onSubmit={save}>
        <FieldRow>
          <SelectField
            label="How often"
            name="frequency"
            choices={Object.entries(FREQUENCIES)}
            defaultValue={usage?.frequency ?? "weekly"}
          />
          <TextField
            label="Last used (optional)"
            name="last_used"
            type="date"
            max={today}
            defaultValue={usage?.last_used ?? ""}
          />
        </FieldRow>
        <TextField label="Note" name="note" maxLength={400} defaultValue={usage?.note} />
      </Form>
    </DialogButton>
  );
  return (
    <Card title="Use" actions={edit}>
      {usage ? (
        <Facts
          lines={[
            ["How often", FREQUENCIES[usage.frequency]],
            usage.last_used !== null && ["Last used", day(usage.last_used)],
            usage.note !== undefined && ["Note", usage.note],
          ]}
        />
      ) : (
        <p className="quiet">Payments do not tell whether you use it. Only you can.</p>
      )}
    </Card>
  );
}
