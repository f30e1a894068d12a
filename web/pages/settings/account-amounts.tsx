import { SelectField } from "../../ui/fields.tsx";
import { CurrencyField } from "./region-form.tsx";

export const SIGNS = [
  ["negative", "Negative (−)"],
  ["positive", "Positive (+)"],
] as const;

/** What an account's figures mean: their `currency`, and their `spending_sign` if it has files. */
export function AmountFields({ currency, sign }: { currency: string; sign: string | null }) {
  return (
    <>
      <CurrencyField
        hint="Change it if the amounts show the wrong one. Nothing is converted."
        defaultValue={currency}
      />
      {sign && (
        <SelectField
          label="Spending in its files"
          hint="Change it if purchases show as money in. Every transaction is turned round."
          name="spending_sign"
          choices={SIGNS}
          defaultValue={sign}
        />
      )}
    </>
  );
}
