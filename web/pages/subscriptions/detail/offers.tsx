import { Plus } from "lucide-react";
import { useHousehold } from "../../../api/household.ts";
import { act, callTool, refresh } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { rich, t } from "../../../messages/text.ts";
import { BinButton } from "../../../ui/bin-button.tsx";
import { Card } from "../../../ui/card.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { FieldRow, NumberField, TextField } from "../../../ui/fields.tsx";
import { Badge, Money } from "../../../ui/figures.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { toast } from "../../../ui/toast.tsx";
import type { Subscription } from "../words.ts";

type Offer = Subscription["alternatives"][number];

export function Offers({ subscription }: { subscription: Subscription }) {
  const { alternatives, best_alternative } = subscription;
  const add = (
    <DialogButton small icon={Plus} text={t("subscriptions.offer.add")} title={t("subscriptions.offer.add_title")}>
      <OfferForm subscription={subscription} />
    </DialogButton>
  );
  return (
    <Card title={t("subscriptions.offer.title")} actions={add}>
      {alternatives.length === 0 ? (
        <p className="quiet">{t("subscriptions.offer.none")}</p>
      ) : (
        <List>
          {alternatives.map((offer) => (
            <OfferRow key={offer.id} offer={offer} isBest={offer.id === best_alternative} />
          ))}
        </List>
      )}
    </Card>
  );
}

function OfferRow({ offer, isBest }: { offer: Offer; isBest: boolean }) {
  const { id, provider, offer_name, monthly_price, currency, stale, source, retrieved_at, source_url, note } = offer;
  // A model may have written the address, so it is shown and not linked.
  const page = <code>{source_url}</code>;
  const remove = (
    <BinButton
      label={t("subscriptions.offer.remove", { provider })}
      title={t("subscriptions.offer.remove_title")}
      warning={t("subscriptions.offer.remove_warning", { provider, name: offer_name })}
      submit={t("common.remove")}
      remove={() => act("remove_offer", { id })}
    />
  );
  return (
    <Row
      title={
        <>
          {provider}{" "}
          {isBest && (offer.net_saving ?? 0) > 0 && <Badge tone="good">{t("subscriptions.offer.best")}</Badge>}{" "}
          {stale && <Badge tone="warn">{t("subscriptions.offer.stale")}</Badge>}
        </>
      }
      detail={offer_name}
      value={<Money value={monthly_price} currency={currency} />}
      valueDetail={t("spending.year.a_month")}
      actions={remove}
    >
      <div className="small" style={{ overflowWrap: "anywhere" }}>
        <p>
          {savingOf(offer)} {note}
        </p>
        <p className="quiet">{rich("subscriptions.offer.read", { source, date: day(retrieved_at), page })}</p>
      </div>
    </Row>
  );
}

function savingOf({ net_saving, switching_costs, break_even_months: months, currency }: Offer): string {
  if (net_saving === null) return "";
  const size = money(Math.abs(net_saving), currency, { whole: true });
  const costs = { hasCosts: switching_costs > 0, costs: money(switching_costs, currency) };
  return t("subscriptions.offer.saving", { size, isDearer: net_saving < 0, ...costs, months: months ?? 0 });
}

function OfferForm({ subscription: { ref, currency } }: { subscription: Subscription }) {
  const { today } = useHousehold();
  const save = async (values: Values) => {
    await callTool("alternatives_record", {
      ref,
      provider: values.text("provider"),
      offer_name: values.text("offer"),
      monthly_price: values.number("price"),
      switching_costs: values.optionalNumber("costs"),
      source_url: values.text("page"),
      retrieved_at: values.text("date"),
      note: values.optionalText("note"),
    });
    await refresh();
    toast(t("subscriptions.offer.recorded"));
  };
  return (
    <Form submit={t("common.save")} onSubmit={save}>
      <FieldRow>
        <TextField label={t("subscriptions.offer.provider")} name="provider" required maxLength={80} />
        <TextField label={t("subscriptions.offer.name")} name="offer" required maxLength={120} />
      </FieldRow>
      <FieldRow>
        <NumberField label={t("subscriptions.offer.price", { currency })} name="price" required min={0.01} />
        <NumberField label={t("subscriptions.offer.fees")} name="costs" min={0} />
      </FieldRow>
      <TextField
        label={t("subscriptions.offer.page")}
        name="page"
        type="url"
        required
        maxLength={500}
        placeholder="https://"
      />
      <TextField
        label={t("subscriptions.offer.read_on")}
        name="date"
        type="date"
        required
        max={today}
        defaultValue={today}
      />
      <TextField label={t("subscriptions.offer.conditions")} name="note" maxLength={400} />
    </Form>
  );
}
