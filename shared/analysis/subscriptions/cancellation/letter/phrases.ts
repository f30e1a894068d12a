import type { CountryRules } from "../rule.ts";

export type Language = CountryRules["language"];

/** The details that a letter may lack. */
export type Blank = "name" | "address" | "provider" | "provider_address" | "contract_number";

/** A letter's words in one language. `law` is the citation in brackets with a space before it, or nothing. */
export interface Phrases {
  locale: string;
  blanks: Record<Blank, string>;
  subject(number: string): string;
  withdrawalSubject(number: string): string;
  greeting: string;
  withdraw(law: string): string;
  cancel(when: string, law: string): string;
  afterNotice(notice: string): string;
  onDate(date: string): string;
  soonest: string;
  /** For a loan's insurance, which ends only if the lender accepts another. */
  replacement: string;
  requests: string;
  closing: string;
  signature: string;
}

const french: Phrases = {
  locale: "fr-FR",
  blanks: {
    name: "vos prénom et nom",
    address: "votre adresse",
    provider: "nom du fournisseur",
    provider_address: "adresse du service résiliation",
    contract_number: "numéro du contrat",
  },
  subject: (number) => `Objet : résiliation du contrat n° ${number}`,
  withdrawalSubject: (number) => `Objet : rétractation du contrat n° ${number}`,
  greeting: "Madame, Monsieur,",
  withdraw: (law) => `J'exerce par la présente mon droit de rétractation${law} pour le contrat cité en objet.`,
  cancel: (when, law) => `Je vous notifie la résiliation du contrat cité en objet${law}. Elle prendra effet ${when}.`,
  afterNotice: (notice) => `au plus tard ${notice} après la réception de ce courrier`,
  onDate: (date) => `le ${date} ou, à défaut, à la première date possible`,
  soonest: "à la première date possible",
  replacement: "Vous trouverez ci-joint l'accord du prêteur et la date d'effet de l'assurance qui le remplace.",
  requests:
    "Je vous remercie de me confirmer par écrit la date de fin du contrat, de cesser tout prélèvement à cette date et de me rembourser les sommes versées pour la période qui la suit.",
  closing: "Veuillez agréer, Madame, Monsieur, mes salutations distinguées.",
  signature: "signature",
};

const italian: Phrases = {
  locale: "it-IT",
  blanks: {
    name: "nome e cognome",
    address: "il tuo indirizzo",
    provider: "nome del fornitore",
    provider_address: "indirizzo o PEC del fornitore",
    contract_number: "numero del contratto",
  },
  subject: (number) => `Oggetto: disdetta del contratto n. ${number}`,
  withdrawalSubject: (number) => `Oggetto: recesso per ripensamento dal contratto n. ${number}`,
  greeting: "Spettabile Società,",
  withdraw: (law) => `con la presente esercito il diritto di recesso${law} dal contratto in oggetto.`,
  cancel: (when, law) => `con la presente comunico la disdetta del contratto in oggetto${law}, con effetto ${when}.`,
  afterNotice: (notice) => `entro ${notice} dal ricevimento di questa comunicazione`,
  onDate: (date) => `dal giorno ${date} o, in mancanza, dalla prima data utile`,
  soonest: "dalla prima data utile",
  replacement: "Allego il consenso della banca e la data di decorrenza della polizza sostitutiva.",
  requests:
    "Vi chiedo di confermarmi per iscritto la data di cessazione, di interrompere da quella data ogni addebito e di rimborsarmi quanto versato per il periodo successivo.",
  closing: "Distinti saluti.",
  signature: "firma",
};

const german: Phrases = {
  locale: "de-DE",
  blanks: {
    name: "Vor- und Nachname",
    address: "Ihre Anschrift",
    provider: "Name des Anbieters",
    provider_address: "Anschrift des Anbieters",
    contract_number: "Vertragsnummer",
  },
  subject: (number) => `Kündigung des Vertrags Nr. ${number}`,
  withdrawalSubject: (number) => `Widerruf des Vertrags Nr. ${number}`,
  greeting: "Sehr geehrte Damen und Herren,",
  withdraw: (law) => `hiermit widerrufe ich den oben genannten Vertrag${law}.`,
  cancel: (when, law) => `hiermit kündige ich den oben genannten Vertrag ${when}${law}.`,
  afterNotice: (notice) => `zum nächstmöglichen Zeitpunkt, spätestens ${notice} nach Zugang dieses Schreibens`,
  onDate: (date) => `zum ${date}, hilfsweise zum nächstmöglichen Zeitpunkt`,
  soonest: "zum nächstmöglichen Zeitpunkt",
  replacement: "Die Zustimmung der Bank und den Beginn der neuen Versicherung finden Sie in der Anlage.",
  requests:
    "Bitte bestätigen Sie mir das Vertragsende schriftlich, buchen Sie danach nichts mehr ab und erstatten Sie mir, was ich für die Zeit danach bereits gezahlt habe.",
  closing: "Mit freundlichen Grüßen",
  signature: "Unterschrift",
};

const english: Phrases = {
  locale: "en-GB",
  blanks: {
    name: "your name",
    address: "your address",
    provider: "provider's name",
    provider_address: "provider's address",
    contract_number: "contract number",
  },
  subject: (number) => `Cancellation of contract no. ${number}`,
  withdrawalSubject: (number) => `Cancellation of contract no. ${number} in its cooling-off period`,
  greeting: "Dear Sir or Madam,",
  withdraw: (law) => `I am using my right to cancel the above contract in its cooling-off period${law}.`,
  cancel: (when, law) => `I give notice to cancel the above contract${law}. It is to end ${when}.`,
  afterNotice: (notice) => `no later than ${notice} after you receive this letter`,
  onDate: (date) => `on ${date} or, failing that, on the earliest date possible`,
  soonest: "on the earliest date possible",
  replacement: "I enclose the lender's consent and the start date of the policy that replaces it.",
  requests:
    "Please confirm the end date in writing, take no payment after it, and refund anything that I have paid for the time beyond it.",
  closing: "Yours faithfully,",
  signature: "signature",
};

export const PHRASES: Record<Language, Phrases> = { fr: french, it: italian, de: german, en: english };
