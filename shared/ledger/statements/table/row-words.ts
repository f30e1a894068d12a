import { anyOf, firstMatch, phraseOf } from "./vocabulary.ts";

export type Side = "debit" | "credit";
export type Status = "pending" | "void" | "booked";
export type Summary = "opening" | "closing" | "balance" | "total";

/** A pattern for cells that hold one of the terms and nothing else. */
const only = (terms: string) => new RegExp(`^${anyOf(terms).source}$`);

const SIDES: [Side, RegExp][] = [
  [
    "debit",
    only(`d dr db dbit deb debit debito debet s soll af dare debe out outgoing outflow expense withdrawal addebito uscita
      cargo gasto saida sortie depense ausgang ausgabe belastung ut uttag obciazenie sale purchase fee atm pos
      direct_debit lastschrift check`),
  ],
  [
    "credit",
    only(`c cr crdt cre credit credito kredit k h haben bij avere haber in incoming inflow income deposit accredito
      entrata abono ingreso entrada entree recette eingang einnahme gutschrift inn insattning uznanie refund return
      direct_deposit`),
  ],
];

/** Whether a cell says that money went out or came in. */
export function sideOf(text: string): Side | undefined {
  if (text === "-" || text === "−") return "debit";
  return text === "+" ? "credit" : firstMatch(SIDES, phraseOf(text));
}

/** An amount with the sign of its side: negative for a debit. */
export function signedAs(side: Side | undefined, amount: number): number {
  return Math.abs(amount) * (side === "debit" ? -1 : 1);
}

const STATUS_NOISE = /\b(?:umsatz|umsatze|transactions?|operations?|movimenti|card|payments?)\b/g;

const STATUSES: [Status, RegExp][] = [
  [
    "pending",
    only(`pending processing authori[sz]ed authori[sz]ation hold on_hold held scheduled upcoming in_progress unposted
      reserv* vorgemerkt* offen ausstehend nicht_gebucht en_attente en_cours a_venir autorizzat* non_contabilizzat*
      da_contabilizzare in_sospeso in_attesa in_corso pendiente retenid* pendente in_behandeling in_afwachting
      gereserveerd prel preliminar* vantande venter afventer *varaus blokada oczekuj* blokace`),
  ],
  [
    "void",
    only(`revert* declined denied failed rejected cancell?ed void voided expired removed annul* refuse* rejete*
      echoue* renvoye* rifiutat* stornat* storniert abgelehnt fehlgeschlagen ruckgangig_gemacht cancelad* rechazad* anulad*
      recusad* revertid* geweigerd geannuleerd mislukt avvis* afvist slettet makulerad peruttu hylatty odrzucon* cofniet*
      zrusen* zamitnut*`),
  ],
  [
    "booked",
    only(`posted booked complete* cleared settled executed approved gebucht* abgeschlossen contabilizzat* eseguit*
      comptabilis* termine* contabilizad* geboekt voltooid bokford bokfort bogfort utford udfort toteutunut`),
  ],
];

/** Whether a cell says that a row is pending, booked, or never took place. */
export function statusOf(text: string): Status | undefined {
  return firstMatch(STATUSES, phraseOf(text).replace(STATUS_NOISE, "").trim());
}

const SUMMARY_HINT = /bal|sald|sold|stand|tot|sum|z[uů]stat|brought|carried|yhteens|razem|celkem|i alt|gesamt/i;
// What may follow the label: "Ending balance as of 03/31/2026", "Solde au 31 mars 2026", "Saldo (EUR)".
const SUMMARY_TAIL =
  /(?: (?:as of|as at|on|at|au|al|am|vom|per|en|em|a|in|na|pr))?(?: \d+(?: [a-z]+ \d+)?)*(?: (?:euros?|eur|usd|gbp|chf))?$/;

const SUMMARIES: [Summary, RegExp][] = [
  [
    "opening",
    only(`(?:opening|beginning|starting|start|previous|initial)_balance (?:balance_)?brought_forward balance_forward
      anfangs_saldo anfangs_kontostand (?:alter|letzter)_(?:kontostand|saldo) startsaldo ancien_solde solde_(?:initial|precedent)
      saldo_(?:contabile_)?(?:iniziale|inicial|anterior|precedente|poczatkowe) begin_saldo ingaende_saldo
      inngaende_saldo alkusaldo pocatecni_zustatek`),
  ],
  [
    "closing",
    only(`(?:closing|ending|end|final|current|statement|account|ledger)_balance end_saldo end_kontostand schluss_saldo
      (?:neuer|aktueller)_(?:kontostand|saldo) nouveau_solde solde_(?:final|comptable) eind_saldo
      saldo_(?:contabile_)?(?:finale|final|actual|atual|koncowe) saldo_contab* utgaende_saldo loppusaldo
      konecny_zustatek`),
  ],
  ["balance", only("balance (?:balance_)?carried_forward saldo solde kontostand tagessaldo saldo_do_dia zustatek")],
  ["total", anyOf("^(?:sub|grand)?_tota* ^sum ^summ[ae]n? ^gesamt* ^somme ^suma ^yhteensa ^razem ^celkem ^i_alt")],
];

/** Whether a cell labels its row as a balance or a total. */
export function summaryOf(text: string): Summary | undefined {
  if (text.length > 60 || !SUMMARY_HINT.test(text)) return undefined;
  return firstMatch(SUMMARIES, phraseOf(text).replace(SUMMARY_TAIL, ""));
}

const BALANCE = `balance bal *saldo* solde* *kontostand ubertrag vortrag likutis atlikums jaak zustatek zostatok egyenleg sold
  bakiye stanje`;
const BALANCE_ELSEWHERE = /остат|баланс|залишок|υπολοιπο|残高|繰越|余额|餘額|יתרה|رصيد/;
const STARTS_WITH_BALANCE = new RegExp(`^${anyOf(BALANCE).source}`);
const HAS_BALANCE = anyOf(BALANCE);
const EARLIER =
  anyOf(`previous prior last opening brought carried forward b_f c_f vorig* vorherig* vormonat* letzte* alter
  precedent* ancien report* anterior foregaende forra forrige tidligere ingaende edellinen poprzedni* predchozi*`);
const MOVES_MONEY = anyOf("transfer* payment pay paid pago pagamento paiement reglement *zahlung *betal* fee interest");
const FOOTER = anyOf(
  "*total* *summe *limit limite plafond available verfugbar* disponib* turnover umsatze count anzahl",
);

/** Whether a `phraseOf` text starts with a word for a balance, and is no payment or transfer of one. */
export function namesBalance(phrase: string): boolean {
  return (STARTS_WITH_BALANCE.test(phrase) || BALANCE_ELSEWHERE.test(phrase)) && !MOVES_MONEY.test(phrase);
}

/** Whether a `phraseOf` text speaks of the balance of an earlier statement, in whatever words around that. */
export function isCarriedLabel(phrase: string): boolean {
  return HAS_BALANCE.test(phrase) && EARLIER.test(phrase) && !MOVES_MONEY.test(phrase);
}

/** Whether a cell has a word that balances, totals and limits have. Shops have them too, so it only adds weight. */
export function namesSummary(text: string): boolean {
  const phrase = phraseOf(text);
  return summaryOf(text) !== undefined || [HAS_BALANCE, BALANCE_ELSEWHERE, FOOTER].some((words) => words.test(phrase));
}

/** What a card's own statement calls the holder's payment. */
export const CARD_PAYMENT = anyOf(`thank_you thankyou payment_thank payment_received  paiement_merci
  paiement_recu merci$ zahlung_erhalten besten_dank pagamento_ricevuto pagamento_recebido pago_recibido
  gracias betaling_ontvangen bedankt`);

/** Words for money coming in. */
export const MONEY_IN =
  anyOf(`salary payroll wages deposit refund* cashback dividend* received transfer_from top_up salaire
  remboursement recu stipendio accredito rimborso ricevuto gehalt lohn gutschrift* *erstattung eingang nomina abono
  salario recebid* salaris ontvangen lon lonn palkka insattning wynagrodzenie mzda income pension`);

/** Interest comes in on a bank account, and goes out on a card. */
export const INTEREST = anyOf("interest interets? interessi intereses *zinsen rente ranta renter juros korko odsetki");

/** Words for money going out. */
export const MONEY_OUT =
  anyOf(`purchase sale pos atm withdrawal fee direct_debit card_payment achat retrait prlv prelevement
  acquisto prelievo addebito lastschrift kartenzahlung compra recibo incasso betaalautomaat kortkop varekjop
  grocer* supermarket restaurant* cafe coffee pharmacy fuel`);
