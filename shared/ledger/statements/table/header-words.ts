import { anyOf, firstMatch } from "./vocabulary.ts";

// Headers in EN FR IT DE ES NL PT SV NO DA FI PL CS. In each list the first match wins, so exceptions come first.
// What a word means depends on the values under it: "Valuta" over dates is the value date, over codes the currency.

export type DateRole = "booking" | "plain" | "purchase" | "value" | "unrelated";

const DATE_WORDS =
  anyOf(`*date datetime dated data dato *dato *datum *datoen fecha f day dag *dag *tag *paiva pvm time timestamp
  when created completed finished started posted settled booked buchung wertstellung* valuta bokfort bogfort datums`);

const DATE_ROLES: [DateRole, RegExp][] = [
  [
    "unrelated",
    anyOf("due birth* expir* statement period* export* modified updated echeance scadenza fallig* invoice"),
  ],
  ["value", anyOf("value valeur valuta* valor wert* rente* interest arvo* waluty effective")],
  [
    "booking",
    anyOf(`post posted posting book* buchung* compta* contab* registrazione boek* verwerk* bokf* bogf* kirjaus*
      ksieg* zauct* completed finished clear* settle* processed process lanc*
      reskontra* fin fine abschluss* completamento finalizacion conclusao voltooid slut* zrealizowania`),
  ],
  [
    "purchase",
    anyOf(`trans* operation operazione operacion operacao operacji started created purchase achat beleg* umsatz*
      kauf* kop* kjop* maksu* proveden* authori* debut beginn* inizio inicio start* time timestamp`),
  ],
  ["plain", DATE_WORDS],
];

export type NumberRole = "other" | "foreign" | "balance" | "fee" | "debit" | "credit" | "net" | "amount" | "mcc";

const DEBIT = anyOf(`debit debits debito debitos debet debe dare addebit* uscit* withdraw* out outflow* outgoing spent
  expense* charges$ soll *ausgang* ausgabe* belastung* lastschrift$ cargo* gasto* af uit saida* sortie* depense*
  retrait* ut uttag* uttak haevet udbetal* otto* obciazeni* wydatki vydaj* dr`);

const CREDIT = anyOf(`credit credits credito creditos kredit kredyt haber avere accredit* entrat* deposit* in$ inflow*
  incoming received income ^payments?$ paid_in money_in haben *eingang* einnahme* gutschrift* abono* ingreso* bij
  entrada* entree* recette* depot* inn innskudd insatt* indsat indbetal* pano* uznani* wplywy prijem cr lodg*`);

const AMOUNT = anyOf(`amount* amt sum value gross montant* somme brut importo importe* ammontare lordo *betrag umsatz
  brutto cantidad monto valor montante quantia *bedrag *belopp *belop *belob summa maara* kwota castka objem`);

/** Words that mark an amount or a currency as the merchant's, not the account's. */
export const FOREIGN = anyOf(`orig* foreign local ursprung* fremd* etranger* estera oorspr* vreemde utl* target
  exchange_to exchange_from instructed francs oprindel* opprinnel* puvodni`);

const NUMBER_ROLES: [NumberRole, RegExp][] = [
  ["mcc", anyOf("mcc sic* merchant_category* gebuhrenschlussel")],
  ["foreign", FOREIGN],
  [
    "other",
    anyOf(`rate kurs* *kurs koers taux cambio tasso id no nr num* *nummer *number ref* check cheque code zip phone tax
      vat tva iva mwst btw quantity qty units shares price points rewards* cashback round_up limit available_credit
      total_debits? total_credits? tip shipping insurance auslagen* percent symbol pointage year month`),
  ],
  ["balance", anyOf("*balance bal *saldo* solde *kontostand kontostatus guthaben zustatek disponible behallning")],
  ["amount", anyOf("after_fees")],
  [
    "fee",
    anyOf(
      "fee fees frais commission* comision* comissao *gebuhr *gebuhren entgelt kosten *avgift gebyr* oplata poplat*",
    ),
  ],
  ["net", anyOf("net netto neto liquido billing billed total_amount amount_total")],
];

/** Header words of the countries that all write the day before the month. */
export const DAY_FIRST_LANGUAGE =
  anyOf(`*datum buchung* *betrag libelle* montant importo importe fecha bedrag descrizione
  descricao dato belopp *paiva kwota castka addebit* uscite`);

/** Header words that only a card's export has. */
export const CARD_LAYOUT = anyOf("card_member card_holder* card_no card_number card_used purchased_by clearing_date");

/** Whether a header could stand over dates. */
export function namesDate(label: string): boolean {
  return DATE_WORDS.test(label);
}

/** What a header means over a column of dates. */
export function dateRole(label: string): DateRole {
  return firstMatch(DATE_ROLES, label) ?? "plain";
}

/** What a header means over a column of numbers. */
export function numberRole(label: string): NumberRole | undefined {
  const role = firstMatch(NUMBER_ROLES, label);
  if (role) return role;
  // In "Betrag in €" the word is a preposition.
  const words = label.replace(/(?<=betrag|umsatz|bedrag|importo) in$/, "");
  const [debit, credit] = [DEBIT.test(words), CREDIT.test(words)];
  if (debit !== credit) return debit ? "debit" : "credit";
  return debit || AMOUNT.test(words) ? "amount" : undefined;
}
