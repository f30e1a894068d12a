import { anyOf, firstMatch } from "./vocabulary.ts";

// Headers over anything but dates and amounts. The first match wins, so exceptions come first.

const PARTY = `counter_party* partner* tegen* gegen* contrepartie controparte contraparte *beteiligter motpart* modpart*
  kontrahent* protiuc* protistran*`;
const PAYEE = `payee merchant* beneficia* recipient *empfanger* begunstig* beguenstig* *empfaenger* destinata* mottag*
  mottaker* modtager* saaja* odbiorc* prijemce commercant esercente comercio handler* target_name ^to$ vendor`;
const PAYER = `payer sender auftraggeber* *pflichtige* ordinante ordenante emetteur avsand* avsender afsender maksaja
  nadawc* source_name ^from$`;
const ACCOUNT =
  "iban account acct *konto *kontonummer kontonr compte conto cuenta conta *rekening* tili* rachun* *uctu *ucet";

const both = (first: string, second: string) =>
  new RegExp(`^(?=.*${anyOf(first).source})(?=.*${anyOf(second).source})`);

const TEXT_ROLES = [
  ["mcc", anyOf("mcc sic* merchant_category_code gebuhrenschlussel")],
  [
    "cardholder",
    anyOf(
      `card_member card_holder* member_name purchased_by authori[sz]ed_user name_on_card getatigt_von kaartlid kaarthouder
      kortmedlem kortinnehavare kortholder karteninhaber titolare_carta titulaire_de_la_carte porteur titular_de_la_tarjeta
      portador nome_no_cartao`,
    ),
  ],
  [
    "other",
    anyOf(`address adres* indirizzo city town country zip post_code postal *phone email bic swift blz sort_code emoji
      receipt ^tags? labels attachment* url logo zone mandat* machtiging* glaubiger* glaeubiger* creditor incassant
      account_type card_type merchant_state merchant_id split account_holder kontoinhaber bankname* extended_details
      appears_on ultimate initierende`),
  ],
  ["status", anyOf("status state statut etat stato estado situacao stav tila pending")],
  [
    "currency",
    anyOf("currency ccy devise monn* divisa moneda moeda *wahrung *waehrung munt* valuta* valuutta waluta mena"),
  ],
  ["category", anyOf("*categor* *kategor* luokka")],
  ["ownAccount", anyOf("^iban_bban$ ^iban_auftragskonto ^auftragskonto ^(?:iban_)?auftraggeberkonto ^own_account")],
  [
    "accountName",
    anyOf("^account_name$ ^product$ ^produit$ ^account_label$ kontoname kontonamn bezeichnung_auftragskonto"),
  ],
  ["counterparty", both(PARTY, "name naam nazwa nazev nom nimi *houder")],
  ["description", anyOf("^message ^zprava ^meddelande ^tekst ^besked")],
  ["otherAccount", both(`${PARTY} ${PAYEE} ${PAYER} til fra to from`, `${ACCOUNT} tegenrekening(?:nummer)?`)],
  [
    "reference",
    anyOf(`^id$ *transaction_id transaction_number transaction_no de_transaction transfer_wise_id unique_id fitid
      reference_number reference_no ref_no transaktions_id transactie_id volgnr verifikations* arkistointi* id_pohybu`),
  ],
  ["counterparty", anyOf(`${PARTY} other_party`)],
  ["counterparty", both(PAYEE, PAYER)],
  ["payee", anyOf(PAYEE)],
  ["payer", anyOf(PAYER)],
  [
    "direction",
    anyOf("direction sens segno signe af_bij soll_haben ^s_h$ ^d_c$ ^c_d$ cr_dr dr_cr debit_credit credit_deb* impact"),
  ],
  [
    "type",
    anyOf(`type *type typ *typ tipo tipologia *art$ vorgang$ mutatiesoort betaalwijze *laji *tyyppi rodzaj ^code$
      transaction_code method`),
  ],
  [
    "description",
    anyOf(`desc* *description narrat* detail* dettagli* detalle* memo note notes notiz* particulars remark* comment*
      subject purpose reference ^transactions?$ ^transactie$ libell* label intitule motif communication nature informations?
      ^operations?$ causale ^operazione$ *zweck vwz *text *tekst *texte *details beschreibung concepto movimiento
      observa* historico movimento omschrijving* *mededeling* beskriv* forklaring meddelande melding rubrik
      specifikation selit* viesti opis tytul* popis zprava poznamka title titel tittel avisierung*`),
  ],
  ["account", anyOf(ACCOUNT)],
  ["name", anyOf("^name$ ^nom$ ^nome$ ^nombre$ ^naam$ ^namn$ ^navn$ ^nimi$ ^tiers$")],
] as const;

export type TextRole = (typeof TEXT_ROLES)[number][0];

/** A header that, over numbers, says which card was used. */
export const CARD_NUMBER = anyOf("card *karte karten* carte carta tarjeta cartao kaart* pasnummer kort* karty last_4");

/** What a header means over any other column. */
export function textRole(label: string): TextRole | undefined {
  return firstMatch(TEXT_ROLES, label);
}
