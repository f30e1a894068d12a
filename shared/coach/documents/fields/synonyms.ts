import { anyOf } from "../../../base/reading/wording.ts";

// How French, Italian, German and English documents say each choice that a field offers.
const SYNONYMS: Record<string, string> = {
  mortgage: `prêt_immobilier crédit_immobilier prêt_habitat hypothécaire mutuo ipotecario baufinanzierung hypothek
    immobiliendarlehen baudarlehen immobiliar-verbraucherdarlehen home_loan`,
  car_loan: "prêt_auto crédit_auto prêt_automobile prestito_auto finanziamento_auto autokredit kfz-kredit auto_loan",
  loa: "option_d'achat crédit-bail opzione_di_acquisto riscatto kaufoption option_to_purchase purchase_option pcp",
  lld: "location_longue_durée noleggio_a_lungo_termine langzeitmiete kilometerleasing contract_hire long-term_lease",
  consumer_loan: `prêt_personnel crédit_à_la_consommation prestito_personale credito_al_consumo ratenkredit
    verbraucherkredit privatkredit personal_loan consumer_credit`,
  bnpl: "paiement_fractionné plusieurs_fois fois_sans_frais pagamento_rateale ratenkauf pay_later pay_in_3 pay_in_4",
  fixed: "fixe fisso fest fester festen festzins gebunden gebundener",
  variable: "révisable variabile indicizzato variabel variabler veränderlich veränderlicher adjustable tracker",
  mixed: "mixte misto gemischt hybrid",
  initial: "capital_emprunté iniziale anfänglich anfängliche ursprüngliche original",
  outstanding: "restant_dû residuo restschuld remaining",
  partial: "partiel partielle parziale preammortamento tilgungsfrei tilgungsfreie interest-only",
  total: "totale vollständig vollständige full",
  true: "délégation déléguée externe esterna extern delegated external",
  false: "assurance_groupe contrat_groupe collettiva gruppenversicherung group_insurance group_policy",
  monthly:
    "mensuel mensuelle mensualité par_mois /mois mensile al_mese monatlich monatlicher pro_monat per_month a_month",
  bimonthly: "bimestriel bimestrielle tous_les_deux_mois bimestrale zweimonatlich every_two_months",
  quarterly: "trimestriel trimestrielle par_trimestre trimestrale vierteljährlich pro_quartal per_quarter",
  yearly:
    "annuel annuelle par_an /an annuale annuo all'anno jährlich jahresbeitrag pro_jahr annual annually per_year a_year",
  energy: "énergie électricité gaz energia luce gas strom erdgas electricity",
  water: "eau acqua idrico wasser",
  telecom: "mobile internet fibre téléphonie telefonia fibra mobilfunk dsl broadband phone",
  insurance_home: `habitation assicurazione_casa polizza_casa abitazione hausratversicherung wohngebäudeversicherung
    home_insurance homeowners contents_insurance renters_insurance`,
  insurance_car: `assurance_auto assurance_automobile rc_auto assicurazione_auto kfz-versicherung car_insurance
    auto_insurance motor_insurance`,
  insurance_health: "mutuelle complémentaire_santé sanitaria krankenversicherung health_insurance medical_insurance",
  insurance_other: "assurance assicurazione polizza versicherung haftpflichtversicherung insurance",
  health: "santé salute gesundheit",
  streaming: "vidéo_à_la_demande svod video_on_demand",
  software: "logiciel licence license licenza lizenz",
  membership: "adhésion club iscrizione palestra mitgliedschaft gym",
  regulated_savings: "livret_a ldds lep pel cel épargne_réglementée libretto_postale bausparvertrag isa",
  savings_account: "livret compte_épargne conto_deposito sparkonto sparbuch tagesgeld tagesgeldkonto savings",
  employee_savings_plan: "épargne_salariale pee perco azionariato vermögenswirksame share_plan stock_purchase_plan",
  life_insurance_savings: "assurance_vie assurance-vie polizza_vita lebensversicherung life_insurance",
  securities: "compte-titres pea titoli depot wertpapiere brokerage",
  pension: "retraite pensione previdenza rente altersvorsorge rentenversicherung retirement 401(k) ira",
  crypto: "cryptomonnaie crypto-actifs criptovalute kryptowährung cryptocurrency bitcoin",
  cash: "espèces contanti bargeld",
  vehicle: "véhicule voiture veicolo autovettura fahrzeug car",
  real_estate: "immobilier maison appartement immobile immobilie wohnung haus property house",
  real_estate_rental: "locatif locative locazione vermietet vermietung buy-to-let rental",
};

const NOT_DENIED = `(?<!${anyOf("non pas sans senza nicht kein keine ohne not no without")}[ -])`;

/** Whether a passage names a choice, by its own name or a synonym, and does not deny it. */
export function namesChoice(passage: string, choice: string): boolean {
  return new RegExp(NOT_DENIED + anyOf(`${choice} ${SYNONYMS[choice] ?? ""}`), "u").test(passage);
}
