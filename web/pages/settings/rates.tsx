import { Download, Trash2 } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { act, useRead } from "../../api/queries.ts";
import { day, days } from "../../format/dates.ts";
import { count } from "../../format/figures.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";

export function RatesCard() {
  const fetchRates = async () => toast(`${count((await act("fetch_rates", {})).added, "new rate")} fetched.`);
  const fetchButton = (
    <Button small icon={Download} onClick={fetchRates}>
      Fetch from the European Central Bank
    </Button>
  );
  return (
    <Card
      title="Exchange rates"
      lead="Other currencies join your totals at the rate of their day. With no rate, they are shown apart."
    >
      <Loaded query={useRead("read_rates", {})} lines={1}>
        {({ typed, missing }) => (
          <>
            {missing.length === 0 && <Callout tone="good">No transaction lacks a rate.</Callout>}
            {missing.map(({ currency, transactions, from, to }) => (
              <Callout key={currency} tone="warn" action={<TypeRate base={currency} from={from} />}>
                No rate for {count(transactions, "transaction")} in {currency}, {days(from, to)}.
              </Callout>
            ))}
            {typed.length > 0 && (
              <List>
                {typed.map(({ rate, ...pair }) => (
                  <Row
                    key={Object.values(pair).join()}
                    title={`1 ${pair.base} = ${rate} ${pair.quote}`}
                    detail={`Typed in, from ${day(pair.date)}`}
                    actions={
                      <Button
                        kind="quiet"
                        small
                        icon={Trash2}
                        aria-label="Remove this rate"
                        onClick={() => act("remove_rate", pair)}
                      />
                    }
                  />
                ))}
              </List>
            )}
            <div className="inline">{fetchButton}</div>
          </>
        )}
      </Loaded>
    </Card>
  );
}

function TypeRate({ base, from }: { base: string; from: string }) {
  const quote = useHousehold().currency;
  return (
    <DialogButton small text="Type a rate" title={`The rate of ${base}`}>
      <Form
        submit="Save"
        onSubmit={(values) => act("set_rate", { base, quote, rate: values.text("rate"), date: values.text("date") })}
      >
        <FieldRow>
          <NumberField label={`1 ${base} in ${quote}`} name="rate" fine min={0} required />
          <TextField label="From" name="date" type="date" defaultValue={from} required />
        </FieldRow>
      </Form>
    </DialogButton>
  );
}
