import { BUILT_IN_CATEGORIES, GROUPS } from "../categories/tree.ts";
import { labelOf } from "../text/labels.ts";
import { entriesOf, phraseKey } from "../text/phrases.ts";

// What people call each category in English, French, German, Italian and Spanish. A word may stand under several.
const WORDS: Record<string, string> = {
  "income.salary": "employer paychecks salaries wages paycheck salaire salaires gehalt lohn stipendio sueldo nomina",
  housing: "casa logement wohnen wohnkosten abitazione vivienda",
  "housing.mortgage": "credit_immobilier pret_immobilier hypothek baufinanzierung mutuo hipoteca",
  "housing.rent": "landlord loyer loyers miete affitto alquiler",
  "housing.energy":
    "electric bollette power power_bill heating chauffage heizung luce utenze electricity utilities gas energie electricite strom energia electricidad",
  "housing.water": "utilities eau wasser acqua agua",
  "housing.home_insurance": "assurance_habitation hausratversicherung assicurazione_casa seguro_de_hogar",
  "housing.maintenance_diy": "diy bricolage baumarkt fai_da_te bricolaje",
  "housing.renovation": "travaux renovierung ristrutturazione reformas",
  "housing.furniture": "meubles ameublement mobel arredamento muebles",
  "housing.property_tax": "taxe_fonciere grundsteuer taxes tax impots steuern",
  food: "alimentation nourriture essen ernahrung lebensmittel cibo alimentazione comida alimentacion",
  "food.groceries":
    "food_shopping grocery_shopping einkaufe spesa spesa_alimentare grocery supermarket supermarkets courses supermarche epicerie lebensmittel supermarkt alimentari supermercato supermercado comestibles",
  "food.restaurants":
    "meals_out essen_gehen auswarts_essen mangiare_fuori restaurant dining eating_out restos restauration restaurantbesuche ristoranti ristorante restaurantes restaurante",
  "food.fast_food": "restauration_rapide imbiss comida_rapida eating_out dining",
  "food.cafes_bars": "bar lattes cafes cafe coffee bars kaffee caffe cafeterias bares eating_out dining",
  "food.food_delivery": "takeout takeaway livraison_de_repas lieferdienste cibo_a_domicilio comida_a_domicilio",
  "food.work_meals": "cantine kantine mensa",
  transport: "car voiture auto transportation transports verkehr mobilitat trasporti transporte",
  "transport.fuel":
    "filling_up sprit tank gas petrol gasoline carburant essence kraftstoff tanken benzin carburante benzina gasolina combustible",
  "transport.parking_tolls": "parking tolls peages stationnement parken maut parcheggi pedaggi aparcamiento peajes",
  "transport.public_transport": "transit transports_en_commun nahverkehr opnv trasporto_pubblico transporte_publico",
  "transport.taxi_rideshare": "taxi taxis rideshare vtc",
  "transport.car_maintenance": "car_repair garage car_repairs entretien_auto werkstatt officina",
  "transport.car_loan_lease": "car_payment auto_loan pret_auto car_loan car_lease credit_auto autokredit",
  "transport.car_insurance":
    "autoversicherung auto_insurance assurance_auto kfz_versicherung assicurazione_auto seguro_de_coche",
  "shopping.marketplace":
    "online_einkaufe online_kaufe acquisti_online shopping_online online_shopping achats_en_ligne onlinehandel",
  "shopping.clothing": "clothes vetements habillement kleidung abbigliamento ropa",
  "shopping.electronics": "electronique elektronik elettronica electronica",
  "shopping.books_media": "books bucher libri libros",
  "shopping.gifts_flowers": "gifts flowers cadeaux fleurs geschenke blumen regali regalos",
  "income.gift": "gifts cadeaux geschenke regali regalos",
  health: "healthcare medical sante gesundheit salute salud",
  "health.pharmacy": "drugstore pharmacie apotheke farmacia",
  "health.doctors": "doctor medecin medecins arzt arzte medici medicos",
  "health.health_insurance": "mutuelle krankenversicherung assicurazione_sanitaria seguro_medico",
  leisure: "entertainment loisirs freizeit tempo_libero ocio",
  "leisure.cinema_events": "cinema movies kino cine",
  "leisure.sports_activities": "gym fitness palestra gimnasio",
  "subscriptions.video_streaming": "streaming entertainment",
  "subscriptions.music_streaming": "streaming music musique musik musica entertainment",
  "subscriptions.software_cloud": "software logiciels",
  "subscriptions.telecom": "phone internet telephone telefon telefonia",
  "subscriptions.memberships": "gym fitness palestra gimnasio",
  travel: "trip vacation vacances urlaub vacanze voyages reisen viaggi viajes",
  "travel.lodging": "albergo hotel hotels hebergement unterkunft alloggio alojamiento",
  "travel.flights": "airfare vols fluge voli vuelos",
  "kids.childcare": "daycare creche garde_d_enfants kinderbetreuung kita asilo guarderia",
  "kids.school": "ecole schule scuola colegio cantine",
  "personal_care.hair_beauty": "hairdresser coiffeur friseur parrucchiere peluqueria",
  "pets.pets": "dog cat chien hund cane pet pet_food vet tierfutter animaux haustiere animali mascotas",
  "cash.atm_withdrawal": "bargeld especes contanti atm retraits bargeldabhebungen prelievi cajero",
  "fees.bank_fees": "frais_bancaires bankgebuhren commissioni_bancarie comisiones_bancarias",
  "taxes.taxes": "tax impots steuern tasse impuestos",
  shopping: "einkaufe acquisti",
  subscriptions: "abonnements abos abbonamenti",
  kids: "enfants kinder",
  "charity.donations": "dons spenden donazioni donaciones",
};

const INSURANCE = "insurance assurance assurances versicherung versicherungen assicurazione assicurazioni";

// Labels that a sentence about money uses in a wider sense, so that they name no category.
const TOO_COMMON = new Set(
  entriesOf(
    "income refund gift interest rental other transfer internal topeople frompeople activities life borrower debt creditcard",
  ),
);

/** Words that name a category in a list of categories, and may mean more elsewhere. */
export const LOOSE_WORDS: ReadonlySet<string> = new Set(
  entriesOf(`bonus kids enfants kinder cash fees shopping subscriptions abonnements abos abbonamenti car voiture auto
  insurance assurance assurances versicherung versicherungen assicurazione assicurazioni casa trip`),
);

function tableOfWords(): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const id of [...GROUPS, ...BUILT_IN_CATEGORIES]) {
    const phrases = [labelOf(id), ...(WORDS[id] ? entriesOf(WORDS[id]) : [])];
    if (id.includes("insurance")) phrases.push(...entriesOf(INSURANCE));
    const keys = phrases.map(phraseKey).filter((key) => !TOO_COMMON.has(key));
    const withId = id.includes(".") ? [...keys, phraseKey(id)] : keys;
    for (const key of withId) table.set(key, [...(table.get(key) ?? []), id]);
  }
  return table;
}

/** The categories and groups that a phrase can mean, by the phrase's key. */
export const CATEGORY_WORDS: ReadonlyMap<string, string[]> = tableOfWords();
