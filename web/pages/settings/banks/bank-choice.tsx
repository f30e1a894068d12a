import { useId, useState } from "react";
import { useRead } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { CheckField, type Choice, SelectField, TextField } from "../../../ui/fields.tsx";
import { Problem } from "../../../ui/states.tsx";

const names = new Intl.DisplayNames("en", { type: "region" });
// The European Economic Area, where banks must offer this access.
const COUNTRIES = "AT BE BG HR CY CZ DK EE FI FR DE GR HU IS IE IT LV LI LT LU MT NL NO PL PT RO SK SI ES SE"
  .split(" ")
  .map((code): Choice => [code, names.of(code) ?? code])
  .sort(([, a], [, b]) => a.localeCompare(b));

/** A country and one of its banks. Germany alone has over a thousand, so the name is typed. */
export function BankChoice({ provider, homeCountry }: { provider: string; homeCountry: string | null }) {
  const [country, setCountry] = useState(COUNTRIES.find(([code]) => code === homeCountry)?.[0] ?? "");
  const { data = [], error } = useRead("search_banks", { provider, country }, { enabled: country !== "" });
  const listId = useId();
  return (
    <>
      <SelectField
        label={t("banks.country")}
        name="country"
        required
        choices={COUNTRIES}
        value={country}
        onChange={({ target }) => setCountry(target.value)}
      >
        <option value="">{t("transactions.choose")}</option>
      </SelectField>
      <TextField label={t("banks.bank")} name="bank" required list={listId} hint={t("banks.bank_hint")} />
      <datalist id={listId}>
        {data.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <CheckField label={t("banks.business")} name="business" />
      {error && <Problem error={error} />}
    </>
  );
}
