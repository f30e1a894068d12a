import { useHousehold } from "../../../api/household.ts";
import { act } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { FieldRow, SelectField, TextField } from "../../../ui/fields.tsx";
import { Facts } from "../../../ui/figures.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import type { Subscription } from "../words.ts";

const FREQUENCIES = ["daily", "weekly", "monthly", "rarely", "never", "unknown"] as const;

export function Usage({ subscription: { ref, name, usage } }: { subscription: Subscription }) {
  const { today } = useHousehold();
  const save = async (values: Values) => {
    const emptied = (before: unknown) => (before ? null : undefined);
    await act("record_usage", {
      ref,
      frequency: values.text("frequency"),
      last_used: values.optionalText("last_used") ?? emptied(usage?.last_used),
      note: values.optionalText("note") ?? emptied(usage?.note),
    });
    toast(t("subscriptions.use.recorded"));
  };
  const edit = (
    <DialogButton
      small
      text={usage ? t("subscriptions.use.update") : t("subscriptions.use.say")}
      title={t("subscriptions.use.ask", { name })}
    >
      <Form submit={t("common.save")} onSubmit={save}>
        <FieldRow>
          <SelectField
            label={t("subscriptions.how_often")}
            name="frequency"
            choices={FREQUENCIES.map((each) => [each, t(`subscriptions.used.${each}`)])}
            defaultValue={usage?.frequency ?? "weekly"}
          />
          <TextField
            label={t("subscriptions.use.last_field")}
            name="last_used"
            type="date"
            max={today}
            defaultValue={usage?.last_used ?? ""}
          />
        </FieldRow>
        <TextField label={t("common.note")} name="note" maxLength={400} defaultValue={usage?.note} />
      </Form>
    </DialogButton>
  );
  return (
    <Card title={t("subscriptions.use.title")} actions={edit}>
      {usage ? (
        <Facts
          lines={[
            [t("subscriptions.how_often"), t(`subscriptions.used.${usage.frequency}`)],
            usage.last_used !== null && [t("subscriptions.use.last"), day(usage.last_used)],
            usage.note !== undefined && [t("common.note"), usage.note],
          ]}
        />
      ) : (
        <p className="quiet">{t("subscriptions.use.none")}</p>
      )}
    </Card>
  );
}
