import type { AccountKind, KindWeights } from "../../../base/money/statement.ts";
import { anyOf, firstMatch, phraseOf } from "../table/vocabulary.ts";

/** Operations that only a bank account has, on money going out. */
export const BANK_DEBIT = anyOf(`atm ach zelle check cheque chq direct_debit standing_order faster_payment bill_payment
  debit_card checkcard transfer_to online_transfer ^(?:dd|so|fpo|tfr|d_d|s_o|dpc|bp)$ prlv prelevement vir virement
  retrait *lastschrift *uberweisung *ueberweisung dauerauftrag bonifico sdd addebito_diretto recibo transferencia
  incasso overboeking overschrijving *overforing autogiro przelew`);

/** Pay and benefits. */
export const PAY = anyOf(`salary payroll wages dir_dep direct_dep* pension salaire paie gehalt lohn bezuge stipendio
  emolumenti nomina salario salaris lon lonn palkka wynagrodzenie mzda`);

// The first match wins: "Sparkasse Kreditkarte" is a card, and a "debit card" is none.
const NAMES: [AccountKind, RegExp][] = [
  ["loan", anyOf("loan mortgage heloc pret emprunt *darlehen ratenkredit mutuo prestito hipoteca prestamo hypothe*")],
  [
    "investment",
    anyOf(
      "brokerage investments? portfolio roth_ira 401_k stocks_(?:and_)?shares *depot pea compte_titres dossier_titoli",
    ),
  ],
  [
    "checking",
    anyOf(`checking chequing chk current_account debit_card giro* compte_(?:courant|cheques?|de_depot) conto_corrente
      cuenta_corriente privatkonto betaalrekening lonekonto brukskonto`),
  ],
  ["credit", anyOf(`credit_cards? *card carte carta tarjeta cartao fatura *kreditkarte* kreditkort`)],
  [
    "savings",
    anyOf(`*savings? *saver isa money_market sparkonto sparbuch tagesgeld* festgeld* extra_konto livret ldds? lep pel
      epargne risparmio conto_deposito ahorros? spaar* sparekonto`),
  ],
  ["wallet", anyOf("pay_pal venmo cash_app wallet satispay skrill alipay")],
  // These issuers have savings accounts too.
  ["credit", anyOf("visa amex american_express discover")],
];

/** What a name, of an account or of its file, says of the account's kind. */
export function weighName(name: string | undefined, weight: number): KindWeights {
  const kind = firstMatch(NAMES, phraseOf((name ?? "").replace(/\d+/g, " $& ")));
  return kind ? { [kind]: weight } : {};
}
