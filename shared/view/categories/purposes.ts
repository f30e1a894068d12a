import type { CategoryId } from "../../base/categories/tree.ts";
import { firstPhrase, phraseTable, type Word } from "../../base/text/phrases.ts";
import type { WordTable } from "./words/word-table.ts";

// Each of these words says little alone, and much after a payee of the right kind: "MACIF AUTO".
const OF_INSURER: WordTable = {
  "insurance.borrower": "emprunteur assurance_pret restschuld restschuldversicherung",
  "housing.property_insurance": "pno proprietaire_non_occupant landlord",
  "housing.home_insurance": `habitation mrh logement home_ins home_insurance homeowners renters buildings contents hausrat
    hausratversicherung wohngebaude wohngebaeude casa abitazione`,
  "transport.car_insurance": "auto automobile moto car motor vehicle vehicule kfz rca",
  "health.health_insurance": "sante health dental kranken krankenversicherung salute",
  "insurance.pet": "pet chien animaux",
  "insurance.life": "life vie deces prevoyance leben lebensversicherung vita",
};
const OF_AUTHORITY: WordTable = {
  "housing.property_tax": `tf taxe_fonciere taxes_foncieres taxe_habitation taxe_d_habitation property_tax prop_tax
    real_estate_tax council_tax ctax grundsteuer imu tari`,
  "housing.water": "water wtr sewer sewr eau assainissement wasser abwasser acqua",
  "housing.energy": "electric utility utilities util",
  "housing.property_charges": "trash refuse garbage waste abfall",
  "housing.rent": "rent rents",
  "housing.maintenance_diy": "cesu cncesu",
  "transport.parking_tolls": "parking meter meters stationnement",
  "kids.childcare": "pajemploi creche periscolaire kita",
  "kids.school": "cantine school",
};
const OF_SUPPLIER: WordTable = { "housing.water": "wasser abwasser acqua idrico" };

const PURPOSES_OF_PAYEE = new Map(
  Object.entries({
    "insurance.other": OF_INSURER,
    "insurance.life": OF_INSURER,
    "taxes.taxes": OF_AUTHORITY,
    "housing.energy": OF_SUPPLIER,
  }).map(([payee, table]) => [
    payee,
    Object.entries(table).map(([category, list]) => ({ category, phrases: phraseTable(list) })),
  ]),
);

// "Auto" is no car in these.
const AFTER_AUTOMATIC = /^(?:pay|payment|pmt|pymt|debit|draft|renew|owners)$/;

/** What a text says was paid for, when its payee is of a kind that bills for many things, such as an insurer. */
export function findPurpose(
  payee: CategoryId,
  words: readonly Word[],
): { category: CategoryId; word: string } | undefined {
  for (const { category, phrases } of PURPOSES_OF_PAYEE.get(payee) ?? []) {
    const found = firstPhrase(phrases, words);
    if (!found || (found.value === "auto" && AFTER_AUTOMATIC.test(words[found.to]?.folded ?? ""))) continue;
    return { category, word: found.value.replaceAll("_", " ") };
  }
  return undefined;
}
