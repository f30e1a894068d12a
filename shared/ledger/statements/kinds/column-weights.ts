import type { Minor } from "../../../base/money/amount.ts";
import type { KindWeights } from "../../../base/money/statement.ts";
import { type Column, most } from "../table/columns.ts";
import { dateRole } from "../table/header-words.ts";
import type { Layout } from "../table/layout.ts";
import { anyOf } from "../table/vocabulary.ts";
import { isCardNumber } from "../values/card-number.ts";
import { weigh } from "./weights.ts";

const CARD_HOLDER = anyOf(`card_member card_holder* member_name card_no card_number card_used ^card$ purchased_by
  getatigt_von karteninhaber kartennummer numero_(?:de_)?cart[ae] titolare_carta kaartlid kaartnummer kortmedlem`);
const CARD_DETAIL = anyOf(`clearing_date appears_on extended_details belegdatum billing_(?:amount|currency) rewards?
  merchant_(?:city|state|category*) statement_(?:date|period)$ daily_cash`);
const BANK_DETAIL = anyOf(`check cheque chq iban bic blz sort_code mandat* glaubiger* glaeubiger* tegenrekening*
  counter_party auftraggeber* *pflichtige* verwendungszweck ordinante`);
const PRINCIPAL = anyOf(
  "principal escrow tilgung* restschuld capital_(?:restant|amorti) quota_capitale debito_residuo",
);
const FUNDING = anyOf("balance_impact (?:from|absender)_e_mail* sender_receiver transfer_wise_id source_amount");
const GROSS = anyOf("gross brutto brut lordo bruto");
const NET = anyOf("net netto neto");

/** What a table's columns say of its account's kind. */
export function weighColumns({ columns, trades, wallet }: Layout): KindWeights {
  const has = (words: RegExp) => columns.some(({ label }) => words.test(label));
  const hasFilled = (words: RegExp) => columns.some(({ label, kind }) => kind !== "empty" && words.test(label));
  // A bank account's export may name the debit card too, but not on its transfers.
  const isOnEveryRow = columns.some(
    ({ label, fill, values }) => fill > 0.8 && (CARD_HOLDER.test(label) || most(values, isCardNumber)),
  );
  const hasMinusCredits = columns.some(
    ({ label, values }) => label === "credit" && values.length > 0 && values.every((value) => value.startsWith("-")),
  );
  return {
    credit: weigh(
      [isOnEveryRow, 4],
      [has(CARD_DETAIL), 2],
      [has(/^trans\w* date$/) && has(/^post\w* date$/), 2],
      [has(/^address$/) && has(/^reference/), 1.5],
      [hasMinusCredits, 3],
      [isDebitedInLumps(columns), 5],
      [has(BANK_DETAIL), -3],
    ),
    loan: weigh([hasFilled(PRINCIPAL), 10]),
    wallet: weigh([wallet || has(FUNDING) || (has(GROSS) && has(NET)), 10], [has(/^from$/) && has(/^to$/), 3]),
    investment: weigh([trades, wallet ? 4 : 16]),
  };
}

/** Whether the rows have a second date that changes once a month: the day on which a deferred-debit card collects. */
function isDebitedInLumps(columns: readonly Column[]): boolean {
  const counts = columns
    .filter(({ kind, fill }) => kind === "date" && fill > 0.8)
    .map(({ values }) => new Set(values).size);
  return counts.length > 1 && Math.min(...counts) * 5 <= Math.max(...counts) && !columns.some(isOfTheExport);
}

// The day of the export, or the ends of its period, may stand on every row.
const isOfTheExport = ({ kind, label }: Column) => kind === "date" && dateRole(label) === "unrelated";

/** What a running balance says of the kind. `balances` has debts negative; `usual` is the size of a usual row. */
export function weighBalances(balances: readonly Minor[], usual: Minor): KindWeights {
  if (balances.length < 2) return {};
  const held = balances.filter((balance) => balance > 0).length / balances.length;
  const isLarge = balances.every((balance) => Math.abs(balance) > usual * 10);
  const isHuge = balances.every((balance) => Math.abs(balance) > 3_000_000);
  if (held > 0.5) return { credit: -8, loan: -4, savings: weigh([isLarge, 1]) };
  if (held > 0.1 || balances.every((balance) => balance === 0)) return {};
  // A month of a mortgage has too few rows to show a level repayment, but no card's debt is so great.
  return { credit: 3, savings: -4, loan: weigh([isLarge, 6], [isLarge && balances.length <= 3 && isHuge, 4]) };
}
