import { type ComponentProps, useState } from "react";
import { currencyOfCountry, isCountry } from "../../../shared/base/money/countries.ts";
import { isCurrency, NO_CURRENCY } from "../../../shared/base/money/currency.ts";
import { useHousehold } from "../../api/household.ts";
import { act } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { type Choice, FieldRow, SelectField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const COUNTRIES = named(
  "region",
  LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(isCountry),
);
const CURRENCIES = named("currency", Intl.supportedValuesOf("currency").filter(isCurrency));

function named(type: "region" | "currency", codes: string[]): Choice[] {
  const names = new Intl.DisplayNames("en", { type });
  return codes.map((code): Choice => [code, names.of(code) ?? code]).sort((a, b) => a[1].localeCompare(b[1]));
}

export function CurrencyField(select: Partial<ComponentProps<typeof SelectField>>) {
  return (
    <SelectField label={t("wealth.region.currency")} name="currency" required choices={CURRENCIES} {...select}>
      <option value="">{t("wealth.region.choose")}</option>
    </SelectField>
  );
}

/** Confirms the country, the currency and the time zone. */
export function RegionForm({ submit, onDone }: { submit: string; onDone(): void }) {
  const household = useHousehold();
  const [currency, setCurrency] = useState(household.currency === NO_CURRENCY ? "" : household.currency);
  const zones = [...new Set([household.time_zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const save = async (values: Values) => {
    await act("set_region", { country: values.text("country"), currency, timezone: values.text("zone") });
    onDone();
  };
  return (
    <Form submit={submit} onSubmit={save}>
      <FieldRow>
        <SelectField
          label={t("wealth.region.country")}
          name="country"
          required
          choices={COUNTRIES}
          defaultValue={household.country ?? ""}
          // Once there are accounts, their currency says more than the country's.
          onChange={({ target }) =>
            household.accounts.length === 0 && setCurrency(currencyOfCountry(target.value) ?? currency)
          }
        >
          <option value="">{t("wealth.region.choose")}</option>
        </SelectField>
        <CurrencyField value={currency} onChange={({ target }) => setCurrency(target.value)} />
        <SelectField
          label={t("wealth.region.zone")}
          name="zone"
          choices={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
          defaultValue={household.time_zone}
        />
      </FieldRow>
    </Form>
  );
}
