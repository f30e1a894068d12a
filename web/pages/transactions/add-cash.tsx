import { Plus } from "lucide-react";
import { NO_CURRENCY } from "../../../shared/base/money/currency.ts";
import { useHousehold } from "../../api/household.ts";
import { act } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { DialogButton } from "../../ui/dialog.tsx";
import { CheckField, FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { CategoryField } from "../../ui/household-fields.tsx";
import { toast } from "../../ui/toast.tsx";

/** A button and form for entering a cash payment. */
export function AddCash() {
  const { today, currency } = useHousehold();
  const known = currency === NO_CURRENCY ? "" : currency;
  return (
    <DialogButton icon={Plus} text={t("transactions.cash.add")} title={t("transactions.cash.title")}>
      <Form submit={t("common.add")} onSubmit={add}>
        <TextField
          name="description"
          label={t("transactions.cash.for")}
          placeholder={t("transactions.bakery")}
          maxLength={200}
          required
        />
        <FieldRow>
          <NumberField name="amount" label={t("common.amount")} min={0} required />
          <TextField name="currency" label={t("transactions.currency")} defaultValue={known} maxLength={3} required />
        </FieldRow>
        <FieldRow>
          <TextField name="date" type="date" label={t("transactions.day")} defaultValue={today} max={today} required />
          <CategoryField name="category" label={t("common.category")} none={t("transactions.cash.guess")} />
        </FieldRow>
        <CheckField name="received" label={t("transactions.cash.received")} />
        <p className="quiet small">{t("transactions.cash.hint")}</p>
      </Form>
    </DialogButton>
  );
}

async function add({ text, optionalText, checked }: Values): Promise<void> {
  const { id, account } = await act("add_cash", {
    description: text("description"),
    amount: text("amount"),
    currency: text("currency"),
    date: text("date"),
    category: optionalText("category"),
    received: checked("received"),
  });
  toast(t("transactions.cash.added", { account }), () => act("remove_transactions", { ids: [id] }));
}
