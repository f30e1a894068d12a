import { phrasesAt, phraseTable, type Word } from "../../base/text/phrases.ts";
import { listNamesOf } from "../categories/words/word-table.ts";
import { TOWNS } from "./places.ts";
import { TRADE_OF_MARK } from "./till-marks.ts";

/** How money moved, as far as the opening words or the bank's type code say. */
export type Channel = "purchase" | "direct_debit" | "refund" | "transfer" | "payment_app";

const PREFIXES: Record<Channel | "none", string> = {
  purchase: `pos purchase point_of_sale card_purchase debit_card credit_card_purchase check_card chk_card chkcard checkcrd dbt_crd
    merchant_purchase debit_purchase dda_purchase dda_pur posdebit pos_wd pur ckcd visa_check_card
    dbt_purchase pin_purchase visa vis mastercard maestro eftpos contactless card_payment card_transaction
    recurring_card apple_pay aplpay google_pay gpay cb carte achat paiement_cb paiement_carte paiement_par_carte
    paiement_psc facture_carte pagamento_pos pagamento_carta pagamento_con_carta pagamento_tramite_pos acquisto
    operazione_carta pagobancomat kartenzahlung kartenumsatz kartenverfugung girocard debitk compra pago_con_tarjeta bea
    betaalautomaat betaalpas dankort_nota visa_kob varekjop kortkop korttiosto`,
  direct_debit: `direct_debit direct_debit_payment dd ddr ach_debit preauthorized_debit pre_authorized prlv prelevement prelvt
    addebito_diretto addebito_sdd sdd rid lastschrift basislastschrift folgelastschrift erstlastschrift einzug recibo
    adeudo debito_direto incasso autogiro avtalegiro betalingsservice`,
  refund: `refund refunded return purchase_return returned_purchase reversal credit_voucher chargeback avoir remboursement remb
    rbt annulation rimborso storno erstattung ruckerstattung rueckerstattung retoure rucklastschrift devolucion reembolso
    terugbetaling`,
  transfer: `transfer xfer trf tfr trnsfr wire bank_transfer faster_payment faster_payments fpo fpi bacs bgc bank_giro_credit standing_order
    visa_direct visa_money_transfer visa_transfer money_transfer pmnt_sent pmnt_rcvd rtp fednow
    bill_payment payment_from payment_to money_sent received_from sent_to sent_from vir virement virt bonifico uberweisung
    ueberweisung berweisung echtzeituberweisung dauerauftrag gutschrift transferencia overboeking overschrijving
    overforing overforsel tilisiirto prevod_na_ucet prevod_z_uctu`,
  payment_app: `zelle venmo cash_app square_cash apple_cash facebook_pay meta_pay fbpay pay_anyone pay_friends
    quickpay popmoney interac_e_transfer e_transfer wero paylib lydia_app
    bizum tikkie swish mb_way`,
  none: `automatic_withdrawal account_transaction preauthorized ach debit credit_card early_pay withdrawal wdl deposit payment pmt recurring pending online_payment online_banking electronic external sepa
    paiement pagamento addebito accredito disposizione zahlung pago giro betaling www https http bill_pay danke_ihr`,
};

// Words that are the bank's only when they follow one of its prefixes: "PURCHASE AUTHORIZED ON", "VIR INST RECU DE".
const CONNECTIVES =
  phraseTable(`to from at on with via by for of authorized authorised card crd credit receipt received sent
  instant inst online mobile internet domestic international intl incoming outgoing signature sig pin non_pin dda pur purch
  db dbt date terminal trans tran transaction merchant entrant sortant
  deb money cashout cash_out web ending_in du de par recu emis vers permanent instantane europeen en_votre_faveur en_faveur_de sans_contact
  a_vostro_favore a_vs_favore ricevuto istantaneo del ore alle carta con core per elv basis an von mit naar van fra til till en a_favor_de
  eur usd gbp dkk nok sek chf ideal algemeen doorlopend trtp nr italia`);

// The bank's word for a transfer often comes second: "ONLINE TRANSFER", "INSTANT PAYMENT".
const LEADING_ADJECTIVE = /^(?:online|mobile|internet|instant|incoming|outgoing|domestic|international|funds|credit)$/;

// Payment processors, which put their own mark before the shop's name.
const PROCESSORS =
  phraseTable(`paypal paypal_inst_xfer sumup zettle izettle mollie adyen paddle_net vipps mobilepay satispay
  payplug stripe worldpay shopify gocardless`);
const LONG_MARKS = phraseTable("gosq sqsp toast ctlp dojo teya clover square levelup chownow menufy fsprg");
// Before a `*`, these stand for the merchant itself. Any other mark of a few letters is some processor's.
const OWN_MARK = /^(?:amz|ubr|apl|hlu|sxm|aws|att|tfl|wix|cvs|amc|nyt|wsj|tmo|vzw|zip|ea|hp)$/;

const CHANNEL_OF_PREFIX = listNamesOf(PREFIXES);
const BY_RANK: Channel[] = ["refund", "payment_app", "direct_debit", "purchase", "transfer"];

/** What is left of a text after the bank's and the processor's opening words, and what those words said. */
interface Opening {
  words: readonly Word[];
  channel: Channel | null;
  /** The processor's mark, if it serves one trade only. */
  tillMark: string | null;
}

/** Takes the operation's and the processor's prefixes off a text. */
export function stripPrefixes(words: readonly Word[]): Opening {
  const channels = new Set<string>();
  let tillMark: string | null = null;
  let at = LEADING_ADJECTIVE.test(words[0]?.folded ?? "") && phrasesAt(CHANNEL_OF_PREFIX, words, 1)[0] ? 1 : 0;
  if (/^(?:to|from)$/.test(words[0]?.folded ?? "") && words.length > 1) {
    channels.add("transfer");
    at = 1;
  }
  while (at < words.length) {
    const prefix = phrasesAt(CHANNEL_OF_PREFIX, words, at)[0];
    const processor = processorAt(words, at);
    const next = prefix?.to ?? processor?.to ?? (at > 0 ? afterConnective(words, at) : undefined);
    if (next === undefined) break;
    if (prefix) channels.add(prefix.value);
    else if (processor) channels.add("purchase");
    if (processor && TRADE_OF_MARK.has(processor.value)) tillMark = processor.value;
    at = next;
  }
  return { words: words.slice(at), channel: BY_RANK.find((channel) => channels.has(channel)) ?? null, tillMark };
}

/** Whether a name is only a payment processor's, which hides the shop behind it. */
export function isProcessorAlone(words: readonly Word[]): boolean {
  return phrasesAt(PROCESSORS, words, 0)[0]?.to === words.length;
}

function processorAt(words: readonly Word[], at: number) {
  const mark = words[at]?.folded ?? "";
  const isShort = mark.length <= 3 ? !OWN_MARK.test(mark) : LONG_MARKS.has(mark);
  const isMark = (isShort && words[at + 1]?.afterStar) || /^(?:sq|sp|tst|iz|nst|nnt)$/.test(mark);
  const found = phrasesAt(PROCESSORS, words, at)[0] ?? (isMark ? { value: mark, to: at + 1 } : undefined);
  const next = found && words[found.to];
  // With no shop after it, the processor is itself the merchant.
  return next && !/^(?:europe|transfer|payment|credit|pte|pay|inc|ltd)$/.test(next.folded) ? found : undefined;
}

function afterConnective(words: readonly Word[], at: number): number | undefined {
  // "AT&T" opens with a connective's letters.
  if (words[at]?.folded === "at" && words[at + 1]?.folded === "t") return undefined;
  const isStrayNumber = /^\d+$/.test(words[at]?.folded ?? "") && (words[at + 1]?.opensPart ?? true);
  if (isStrayNumber) return at + 1;
  // Some French banks write the town first: "PAIEMENT CB 1403 NANTES LE BISTROT".
  const town = words[0]?.folded === "paiement" && words[at]?.opensPart ? phrasesAt(TOWNS, words, at)[0] : undefined;
  return (town ?? phrasesAt(CONNECTIVES, words, at)[0])?.to;
}
