import { Download, Trash2 } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { act, useRead } from "../../api/queries.ts";
import { day, days } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";

export function RatesCard() {
  const fetchRates = async () => toast(t("wealth.rates.fetched", (await act("fetch_rates", {})).report));
  return (
    <Card title={t("wealth.rates.title")} lead={t("wealth.rates.lead")}>
      <Loaded query={useRead("read_rates", {})} lines={1}>
        {({ typed, missing }) => (
          <>
            {missing.length === 0 && <Callout tone="good">{t("wealth.rates.complete")}</Callout>}
            {missing.map(({ currency, transactions, from, to }) => (
              <Callout key={currency} tone="warn" action={<TypeRate base={currency} from={from} />}>
                {t("wealth.rates.missing", { transactions, currency, days: days(from, to) })}
              </Callout>
            ))}
            {typed.length > 0 && (
              <List>
                {typed.map(({ rate, ...pair }) => (
                  <Row
                    key={Object.values(pair).join()}
                    title={`1 ${pair.base} = ${rate} ${pair.quote}`}
                    detail={t("wealth.rates.typed", { date: day(pair.date) })}
                    actions={
                      <Button
                        kind="quiet"
                        small
                        icon={Trash2}
                        aria-label={t("wealth.rates.remove")}
                        onClick={() => act("remove_rate", pair)}
                      />
                    }
                  />
                ))}
              </List>
            )}
            <div className="inline">
              <Button small icon={Download} onClick={fetchRates}>
                {t("wealth.rates.fetch")}
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}

function TypeRate({ base, from }: { base: string; from: string }) {
  const quote = useHousehold().currency;
  return (
    <DialogButton small text={t("wealth.rates.type")} title={t("wealth.rates.of", { base })}>
      <Form
        submit={t("common.save")}
        onSubmit={(values) => act("set_rate", { base, quote, rate: values.text("rate"), date: values.text("date") })}
      >
        <FieldRow>
          <NumberField label={t("wealth.rates.pair", { base, quote })} name="rate" fine min={0} required />
          <TextField label={t("wealth.from")} name="date" type="date" defaultValue={from} required />
        </FieldRow>
      </Form>
    </DialogButton>
  );
}
