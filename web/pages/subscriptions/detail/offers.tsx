import { Plus, Trash2 } from "lucide-react";
import { useHousehold } from "../../../api/household.ts";
import { act, callTool, refresh } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { count, money } from "../../../format/figures.ts";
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
    <DialogButton small icon={Plus} text="Add an offer" title="An offer that you found">
      <OfferForm subscription={subscription} />
    </DialogButton>
  );
  return (
    <Card title="Alternatives" actions={add}>
      {alternatives.length === 0 ? (
        <p className="quiet">Note a price that you found elsewhere, to see what switching would save.</p>
      ) : (
        <List>
          {alternatives.map((offer) => (
            <OfferRow
              key={offer.id}
              offer={offer}
              isBest={offer.id === best_alternative && (offer.net_saving ?? 0) > 0}
            />
          ))}
        </List>
      )}
    </Card>
  );
}

function OfferRow({ offer, isBest }: { offer: Offer; isBest: boolean }) {
  const { id, provider, offer_name, monthly_price, currency, stale, source, retrieved_at, source_url, note } = offer;
  const remove = (
    <DialogButton
      small
      kind="quiet"
      icon={Trash2}
      aria-label={`Remove the offer of ${provider}`}
      title="Remove this offer?"
    >
      <Form danger submit="Remove" onSubmit={() => act("remove_offer", { id })}>
        <p>
          {provider}, {offer_name} will be removed for good.
        </p>
      </Form>
    </DialogButton>
  );
  return (
    <Row
      title={
        <>
          {provider} {isBest && <Badge tone="good">Best</Badge>} {stale && <Badge tone="warn">Over 30 days old</Badge>}
        </>
      }
      detail={offer_name}
      value={<Money value={monthly_price} currency={currency} />}
      valueDetail="a month"
      actions={remove}
    >
      <div className="small" style={{ overflowWrap: "anywhere" }}>
        <p>
          {savingOf(offer)} {note}
        </p>
        {/* A model may have written the address, so it is shown and not linked. */}
        <p className="quiet">
          Read {source !== "user" && "by the coach "}on {day(retrieved_at)} at <code>{source_url}</code>
        </p>
      </div>
    </Row>
  );
}

function savingOf({ net_saving, switching_costs, break_even_months: months, currency }: Offer): string {
  if (net_saving === null) return "";
  const size = money(Math.abs(net_saving), currency, { whole: true });
  const costs = switching_costs > 0 ? `, after ${money(switching_costs, currency)} to switch` : "";
  const payback = months ? ` It pays for itself in ${count(months, "month")}.` : "";
  return `About ${size} ${net_saving < 0 ? "dearer" : "saved"} over a year${costs}.${payback}`;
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
    }).catch((error) => Promise.reject(new Error(error.message.replace("source_url", "The page"))));
    await refresh();
    toast("Offer recorded.");
  };
  return (
    <Form submit="Save" onSubmit={save}>
      <FieldRow>
        <TextField label="Provider" name="provider" required maxLength={80} />
        <TextField label="Name of the offer" name="offer" required maxLength={120} />
      </FieldRow>
      <FieldRow>
        <NumberField label={`Price a month (${currency})`} name="price" required min={0.01} />
        <NumberField label="Fees to switch" name="costs" min={0} />
      </FieldRow>
      <TextField
        label="Page that states the price"
        name="page"
        type="url"
        required
        maxLength={500}
        placeholder="https://"
      />
      <TextField label="Read on" name="date" type="date" required max={today} defaultValue={today} />
      <TextField label="Conditions" name="note" maxLength={400} />
    </Form>
  );
}
