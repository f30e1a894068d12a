import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { redact } from "../../../../shared/coach/documents/redact.ts";
import { shieldOf } from "../../../../shared/tools/shield.ts";
import { household } from "../../../support/household.ts";

async function finderOf(yaml = "members: []") {
  const home = await household({}, { files: { "memory/household.yaml": yaml } });
  return (await shieldOf(home.services.db, await home.view())).redactor.findPrivate;
}

let finder;
beforeEach(async () => {
  finder ??= await finderOf();
});
const redacted = (text) => redact(text, finder).text;

describe("what is personal goes", () => {
  test.each([
    ["M. et Mme Éloïse LE GOFF-D'ARC empruntent", "M. et Mme [person] empruntent"],
    ["Monsieur Aymeric de la Tour signe", "Monsieur [person] signe"],
    ["Madame Zorane Kerviel épouse Tanguy", "Madame [person] épouse [person]"],
    ["Sig.ra Ombretta Di Falco", "Sig.ra [person]"],
    ["Herrn Dr. Ortwin von Löwenstein", "Herrn Dr. [person]"],
    ["Dear Mrs O'Callaghan,", "Dear Mrs [person],"],
    ["Mr J. R. Okonkwo-Bank agrees", "Mr [person] agrees"],
    ["Emprunteur : Zorane Kerviel Capital emprunté : 250000", "Emprunteur : [person] Capital emprunté : 250000"],
    ["Co-emprunteur\tKERVIEL Zorane", "Co-emprunteur\t[person]"],
    ["M KERVIEL TUGDUAL OU MME KERVIEL ZORANE", "[person] OU MME [person]"],
    ["Kunde: Müller, Hans-Peter", "Kunde: [person], [person]"],
    ["Date de naissance de l'emprunteur : 03/04/1981", "Date de naissance de l'emprunteur : [birth]"],
    ["Né(e) le : 03/04/1981\tà : Morlaix", "Né(e) le : [birth]"],
    ["14 AV DU GENERAL DE GAULLE", "[place]"],
    ["Nom : kerviel", "Nom : [person]"],
    ["Versicherungsnehmer: Ortwin Brandl", "Versicherungsnehmer: [person]"],
    ["entre Zorane Kerviel, demeurant à Quimper", "entre [person], demeurant à [place]"],
    ["consenti à Zorane Kerviel et Tugdual Morvan", "consenti à [person] et [person]"],
    ["remis à Tugdual MORVAN ce jour", "remis à [person] ce jour"],
    ["prepared for Jennifer Okonkwo today", "prepared for [person] today"],
    ["Cordialement,\nTugdual Morvan", "Cordialement,\n[person]"],
    ["Mme Fontenoy signe. Puis Fontenoy paie.", "Mme [person] signe. Puis [person] paie."],
    [
      "Nom | Prénom | Date de naissance | Quotité\nKerviel | zorane | 05/02/1985 | 100 %\nFin",
      "Nom | Prénom | Date de naissance | Quotité\n[person] | [person] | [birth] | 100 %\nFin",
    ],
    ["née le 5 février 1985 à Saint-Brieuc (22), le 01/03/2020", "née le [birth], le 01/03/2020"],
    ["nato a Reggio Emilia il 05/02/1985", "nato a [birth]"],
    ["geboren am 05.02.1985 in Köln", "geboren am [birth]"],
    ["Date of birth: February 5, 1985", "Date of birth: [birth]"],
    ["IBAN FR76 3000 6000 0112 3456 7890 189 BIC AGRIFRPP882", "IBAN [iban] BIC [iban]"],
    ["IT60 X054 2811 1010 0000 0123 456", "[iban]"],
    ["IT 60 X 05428 11101 000000123456", "[iban]"],
    ["DE89370400440532013000, COBADEFFXXX", "[iban], [iban]"],
    ["carte 4970 1012 3456 7890, card ending in 4242", "carte [number], card ending in [number]"],
    ["06.12.34.56.78 ou 06-12-34-56-78 ou +33 (0)6 12 34 56 78", "[contact] ou [contact] ou [contact]"],
    ["06 12 34 56 78 250,00 €", "[contact] 250,00 €"],
    ["Tel. 030/1234567, +39 347 123 4567, (415) 555-0132", "Tel. [contact], [contact], [contact]"],
    ["zorane.k@example.org", "[email]"],
    ["1 85 02 2A 123 456 78; RSSMRA85B05H501Z; QQ 12 34 56 C; 078-05-1120", "[number]; [number]; [number]; [number]"],
    ["Matricule : 4471", "Matricule : [number]"],
    ["Prêt n° 2020-A17 de 250 000 €", "Prêt n° [number] de 250 000 €"],
    ["RUM : ++KX7Q-ABCD", "RUM : [number]"],
    ["Vertragsnummer: 77 1234 55", "Vertragsnummer: [number]"],
    ["Numéro de contrat : ABCDEF", "Numéro de contrat : [number]"],
    ["Sort code 20-11-15, account 31926819", "Sort code [number], account [number]"],
    ["12 bis, rue du 8 mai 1945, 29000 Quimper pour 250 000 €", "[place] pour 250 000 €"],
    ["3 allée des tilleuls\n75011 PARIS", "[place]\n[place]"],
    ["Via Giuseppe Verdi, 14 - 20121 Milano (MI)", "[place]"],
    ["Goethestraße 12a, 10115 Berlin", "[place]"],
    ["Berliner Str. 7\nD-50667 Köln", "[place]\n[place]"],
    ["221B Baker Street, London NW1 6XE", "[place]"],
    ["742 Evergreen Terrace\nSpringfield, IL 62704", "[place]\n[place]"],
  ])("%s", (text, expected) => expect(redacted(text)).toBe(expected));

  test("the household's own terms go in any case, even inside a word", async () => {
    const own = await finderOf("{ members: [{ id: k, name: Kerbrat, role: adult }], employers: [Quillmere] }");
    expect(redact("famille kérbrat, salarié de QUILLMERESAS", own)).toEqual({
      text: "famille [person], salarié de [employer]",
      hidden: [
        { kind: "name", text: "kérbrat" },
        { kind: "employer", text: "QUILLMERESAS" },
      ],
    });
  });

  test("a cut leaves no part of what straddles it", () => {
    expect(redact("compte FR76 3000 6000 0112 3456 7890 189 suite", finder, 16).text).toBe("compte [iban]");
  });
});

describe("what the document is about stays", () => {
  test.each([
    "Prêteur : BANQUE POPULAIRE GRAND OUEST, et Crédit Agricole SA",
    "Assureur : Swiss Life. Titulaire : Robert Bosch GmbH. Wells Fargo, BNP Paribas, Intesa Sanpaolo",
    "Madame, Monsieur, votre Offre de Prêt Immobilier. Taux TAEG : 1,85 %",
    "Capital emprunté : 250000, soit 1 250 000,00 EUR ou 12500000 €",
    "Darlehensbetrag 250.000,- € Sollzins 3,125 % Laufzeit 120 Monate ab 01.03.2020",
    "Importo € 180.000,00, TAN 2,10%, durata 25 anni dal 1 marzo 2021",
    "Principal $1,250,000.00 from March 5, 2020 to 2050-03-05 via Direct Debit",
    "Number of payments 360. Valeur de rachat au 31/12/2025 : 154300",
    "Forfait 60000 km, 0,085 €/km, 45000 Euros, période 2020-2045",
    "Indice de référence : Euribor 12M, mise en place le 05/02/2020",
    "1\t05/03/2020\t1 204,17\t250 000,00",
  ])("%s", (text) => expect(redacted(text)).toBe(text));

  test("any amount survives beside personal data, however it is grouped", () => {
    const locale = fc.constantFrom("fr", "de", "it", "en", "de-CH");
    const lead = fc.constantFrom(
      "Mme Kerviel",
      "12 rue des Lilas,",
      "Dossier n° 20A17,",
      "né le 05/02/1985",
      "Tél. 0612345678",
    );
    const survives = (cents, language, before) => {
      const amount = (cents / 100).toLocaleString(language, { style: "currency", currency: "EUR" }).normalize("NFKC");
      expect(redacted(`${before} ${amount} par an`)).toContain(`]${before.endsWith(",") ? "," : ""} ${amount} par an`);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 9e9 }), locale, lead, survives), { seed: 1, numRuns: 300 });
  });
});
