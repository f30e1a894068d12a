import { BUILT_IN_CATEGORIES, GROUPS } from "../../base/categories/tree.ts";
import { labelOf } from "../../base/messages/labels.ts";
import { entriesOf, phraseKey } from "../../base/text/phrases.ts";

// What people call each category in English, French, German, Italian and Spanish. A word may stand under several.
const WORDS: Record<string, string> = {
  "income.salary": `employer paychecks salaries wages paycheck salaire salaires gehalt lohn stipendio sueldo nomina
    paie fiche_de_paie gehalter stipendi busta_paga payroll`,
  "income.gift": "gifts cadeaux geschenke regali regalos",
  "income.refund": "refunds remboursements erstattung erstattungen ruckerstattung rimborsi",
  "income.bonus": "pramie tredicesima",
  "income.interest": "interest_income interest_earned zinsertrage interessi_attivi",
  "income.rental": "rental_income revenus_locatifs loyers_percus mieteinnahmen affitti_incassati",
  "transfer.internal": "internal_transfers virements_internes umbuchungen giroconti",
  "transfer.investment": "investments investing placements geldanlage investimenti",
  housing: "casa logement wohnen wohnkosten abitazione vivienda roof_over_your_head home_costs habitation",
  "housing.mortgage": `credit_immobilier pret_immobilier hypothek baufinanzierung mutuo hipoteca home_loan
    emprunt_immobilier immobilienkredit hauskredit`,
  "housing.rent": "landlord loyer loyers miete affitto alquiler kaltmiete warmmiete vermieter canone_di_locazione",
  "housing.energy": `electric bollette power power_bill heating chauffage heizung luce utenze electricity utilities
    gas energie electricite strom energia electricidad utility keeping_the_lights_on gaz elettricita riscaldamento
    nebenkosten`,
  "housing.water": "utilities eau wasser acqua agua sewer utility abwasser nebenkosten utenze",
  "housing.home_insurance": `assurance_habitation hausratversicherung assicurazione_casa seguro_de_hogar
    renters_insurance homeowners_insurance hausrat wohngebaudeversicherung`,
  "housing.maintenance_diy": `diy bricolage baumarkt fai_da_te bricolaje home_improvement home_repairs
    home_maintenance hardware_store heimwerken ferramenta manutenzione_casa`,
  "housing.renovation": "travaux renovierung ristrutturazione reformas remodel remodeling umbau sanierung",
  "housing.furniture": `meubles ameublement mobel arredamento muebles furnishings home_decor mobilier einrichtung
    mobili`,
  "housing.property_tax": "taxe_fonciere grundsteuer taxes tax impots steuern imu",
  "housing.property_charges": `hoa condo_fees service_charges copropriete hausgeld nebenkosten condominio
    spese_condominiali`,
  "housing.rental_property_loan": "rental_mortgage rental_loan pret_locatif credit_locatif",
  "housing.property_management": "property_manager gestion_locative hausverwaltung gestione_immobiliare",
  "housing.property_insurance": "landlord_insurance assurance_pno gebaudeversicherung",
  food: `alimentation nourriture essen ernahrung lebensmittel cibo alimentazione comida alimentacion verpflegung
    essen_und_trinken`,
  "food.groceries": `food_shopping grocery_shopping einkaufe spesa spesa_alimentare grocery supermarket supermarkets
    courses supermarche epicerie lebensmittel supermarkt alimentari supermercato supermercado comestibles food_shop
    weekly_shop grocery_store stocking_the_fridge courses_alimentaires wocheneinkauf lebensmitteleinkaufe supermarkte
    supermercati generi_alimentari`,
  "food.restaurants": `meals_out essen_gehen auswarts_essen mangiare_fuori restaurant dining eating_out restos
    restauration restaurantbesuche ristoranti ristorante restaurantes restaurante dining_out dinners_out dinner_out
    ate_out eat_out resto repas_au_restaurant gastronomie essengehen cene_fuori pasti_fuori ristorazione`,
  "food.fast_food": `restauration_rapide imbiss comida_rapida eating_out dining burgers drive_thru drive_through
    quick_bites takeout schnellrestaurants`,
  "food.cafes_bars": `bar lattes cafes cafe coffee bars kaffee caffe cafeterias bares eating_out dining coffee_shop
    coffee_shops coffees caffeine latte pub pubs bistrot kneipe kneipen caffetteria aperitivi`,
  "food.food_delivery": `takeout takeaway livraison_de_repas lieferdienste cibo_a_domicilio comida_a_domicilio
    delivery deliveries ordering_in meal_delivery repas_livres livraisons lieferdienst lieferessen asporto
    consegne_a_domicilio`,
  "food.work_meals": "cantine kantine mensa work_lunches canteen cafeteria pranzi_di_lavoro",
  transport: `car voiture auto transportation transports verkehr mobilitat trasporti transporte getting_around
    getting_about commuting deplacements spostamenti`,
  "transport.fuel": `filling_up sprit tank gas petrol gasoline carburant essence kraftstoff tanken benzin carburante
    benzina gasolina combustible fill_ups fill_up at_the_pump gas_station gas_stations diesel gazole plein pleins
    station_service tankstelle tankstellen tankfullung treibstoff gasolio rifornimento rifornimenti`,
  "transport.parking_tolls": `parking tolls peages stationnement parken maut parcheggi pedaggi aparcamiento peajes
    toll peage parkgebuhren parkhaus parcheggio pedaggio autostrada`,
  "transport.public_transport": `transit transports_en_commun nahverkehr opnv trasporto_pubblico transporte_publico
    public_transit bus subway metro tram train trains offentliche_verkehrsmittel bahn mezzi_pubblici
    trasporti_pubblici`,
  "transport.taxi_rideshare": `taxi taxis rideshare vtc cab cabs rides ride_share ride_sharing ride_hailing taxifahrt
    taxifahrten`,
  "transport.car_maintenance": `car_repair garage car_repairs entretien_auto werkstatt officina auto_repair
    auto_repairs mechanic oil_change tires tyres car_service garagiste entretien_de_la_voiture reparation_auto
    autoreparatur autowerkstatt meccanico manutenzione_auto tagliando`,
  "transport.car_loan_lease": `car_payment auto_loan pret_auto car_loan car_lease credit_auto autokredit auto_lease
    leasing leasingrate autofinanzierung finanziamento_auto rata_auto rata_dell_auto`,
  "transport.car_insurance": `autoversicherung auto_insurance assurance_auto kfz_versicherung assicurazione_auto
    seguro_de_coche car_coverage auto_coverage car_policy vehicle_insurance assurance_voiture assurance_automobile
    assurance_de_la_voiture rc_auto polizza_auto assicurazione_dell_auto`,
  shopping: "einkaufe acquisti",
  "shopping.marketplace": `online_einkaufe online_kaufe acquisti_online shopping_online online_shopping
    achats_en_ligne onlinehandel online_orders online_purchases commandes_en_ligne online_bestellungen onlineshopping
    ordini_online`,
  "shopping.clothing": `clothes vetements habillement kleidung abbigliamento ropa apparel shoes wardrobe chaussures
    klamotten bekleidung schuhe vestiti scarpe`,
  "shopping.electronics": `electronique elektronik elettronica electronica gadgets gadget tech high_tech informatique
    technik tecnologia`,
  "shopping.books_media": "books bucher libri libros bookstore bookshop librairie buchhandlung libreria",
  "shopping.gifts_flowers": `gifts flowers cadeaux fleurs geschenke blumen regali regalos presents florist cadeau
    fleuriste geschenk regalo fiori`,
  "shopping.sports_gear": `sporting_goods sports_equipment articles_de_sport sportartikel sportausrustung
    articoli_sportivi`,
  "shopping.tobacco_press": "tobacco cigarettes tabac tabak zigaretten tabacchi sigarette edicola",
  "shopping.department_general": `department_store department_stores general_merchandise big_box grands_magasins
    kaufhaus warenhaus grandi_magazzini`,
  health: "healthcare medical sante gesundheit salute salud health_care sanita spese_mediche spese_sanitarie",
  "health.pharmacy": `drugstore pharmacie apotheke farmacia pharmacies prescriptions medicine medication chemist
    medicaments medikamente farmaci medicinali`,
  "health.doctors": `doctor medecin medecins arzt arzte medici medicos dentist dental physician dentiste zahnarzt
    arztbesuch arztbesuche medico dentista visite_mediche`,
  "health.health_insurance": `mutuelle krankenversicherung assicurazione_sanitaria seguro_medico medical_insurance
    health_plan assurance_sante complementaire_sante krankenkasse`,
  "health.optician": "glasses eyewear eye_care opticien lunettes optiker brille ottico occhiali",
  leisure: `entertainment loisirs freizeit tempo_libero ocio recreation divertissement unterhaltung svago divertimento
    intrattenimento`,
  "leisure.cinema_events": `cinema movies kino cine movie concerts concert theater theatre spectacles konzerte konzert
    veranstaltungen concerti teatro spettacoli`,
  "leisure.sports_activities": `gym fitness palestra gimnasio sport sports workouts gym_membership salle_de_sport
    fitnessstudio`,
  "leisure.hobbies": "hobby crafts passe_temps hobbys passatempi",
  subscriptions: "abonnements abos abbonamenti",
  "subscriptions.video_streaming": "streaming entertainment tv_streaming",
  "subscriptions.music_streaming": "streaming music musique musik musica entertainment",
  "subscriptions.software_cloud": "software logiciels cloud cloud_storage apps logiciel",
  "subscriptions.telecom": `phone internet telephone telefon telefonia cell_phone mobile_phone mobile_plan phone_plan
    broadband wifi telephonie forfait_mobile handy mobilfunk handyvertrag telefono cellulare`,
  "subscriptions.memberships": `gym fitness palestra gimnasio membership gym_membership salle_de_sport fitnessstudio
    adhesions mitgliedschaft mitgliedschaften`,
  "subscriptions.news_media": `newspaper newspapers magazines journaux presse zeitung zeitungen zeitschriften giornali
    riviste`,
  travel: `trip vacation vacances urlaub vacanze voyages reisen viaggi viajes getaway traveling travelling voyage
    reise viaggio vacanza`,
  "travel.lodging": `albergo hotel hotels hebergement unterkunft alloggio alojamiento accommodation accommodations
    motel hostel place_to_stay somewhere_to_stay place_to_sleep somewhere_to_sleep nuitees nuits_d_hotel ubernachtung
    ubernachtungen unterkunfte alberghi pernottamento pernottamenti`,
  "travel.flights": `airfare vols fluge voli vuelos flight fly flying airline airlines plane_tickets plane_ticket
    air_travel vol avion billets_d_avion flug flugtickets volo aereo biglietti_aerei`,
  "travel.trains": "train rail train_tickets billets_de_train bahn zug zugtickets bahntickets treno treni",
  "travel.car_rental": `rental_car rental_cars car_hire hire_car rented_car renting_a_car location_de_voiture
    location_de_la_voiture location_de_voitures location_auto voiture_de_location mietwagen leihwagen mietauto
    autovermietung noleggio_auto noleggio_dell_auto auto_a_noleggio autonoleggio car voiture auto`,
  "travel.activities": "sightseeing excursions ausfluge escursioni gite",
  kids: "enfants kinder children bambini figli",
  "kids.childcare": `daycare creche garde_d_enfants kinderbetreuung kita asilo guarderia day_care babysitter
    babysitting nanny nursery nounou kindergarten tagesmutter asilo_nido`,
  "kids.school": "ecole schule scuola colegio cantine tuition scolarite frais_de_scolarite schulgeld",
  "kids.activities_toys": "toys jouets spielzeug spielwaren giocattoli",
  "insurance.life": "life_insurance assurance_vie lebensversicherung assicurazione_vita polizza_vita",
  "insurance.borrower": "borrower_insurance mortgage_insurance assurance_emprunteur restschuldversicherung",
  "insurance.pet": "pet_insurance assurance_animaux tierversicherung assicurazione_animali",
  "debt.bnpl": "buy_now_pay_later paiement_fractionne ratenkauf",
  "debt.personal_loan": `pret_personnel credit_conso credit_a_la_consommation ratenkredit privatkredit
    prestito_personale`,
  "debt.loan_repayment": "student_loan student_loans pret_etudiant studienkredit",
  personal_care: "grooming soins_personnels korperpflege cura_personale cura_della_persona",
  "personal_care.hair_beauty": `hairdresser coiffeur friseur parrucchiere peluqueria haircut haircuts barber salon
    beauty cosmetics coiffure beaute kosmetik barbiere estetista`,
  education: "formation bildung weiterbildung istruzione formazione",
  "education.courses": "classes lessons tuition kurse corsi",
  "pets.pets": `dog cat chien hund cane pet pet_food vet tierfutter animaux haustiere animali mascotas pet_supplies
    pet_care four_legged_friend furry_friend veterinarian veterinaire animalerie croquettes haustier katze tierarzt
    tierbedarf gatto veterinario animali_domestici`,
  "cash.atm_withdrawal": `bargeld especes contanti atm retraits bargeldabhebungen prelievi cajero cash_withdrawals
    withdrawals retrait distributeur geldautomat abhebungen prelievo bancomat`,
  "fees.bank_fees": `frais_bancaires bankgebuhren commissioni_bancarie comisiones_bancarias bank_charges
    overdraft_fees agios kontofuhrung kontogebuhren spese_bancarie`,
  "taxes.taxes": "tax impots steuern tasse impuestos impot steuer imposte",
  "charity.donations": "dons spenden donazioni donaciones donation charitable_giving beneficenza",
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
  ${INSURANCE} casa trip voyage reise viaggio
  children bambini figli delivery tech apps sport sports presents`),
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
