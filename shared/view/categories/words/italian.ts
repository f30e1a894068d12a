import type { WordTable } from "./word-table.ts";

/** Trade words of Italy. */
export const ITALIAN: WordTable = {
  "housing.mortgage": "mutuo",
  "housing.rent": "affitto locazione pigione",
  "housing.property_charges": "condominio condominiali",
  "housing.property_tax": "imu tari",
  "housing.energy": "energia~ luce~ elettrica luce_e_gas metano~",
  "housing.water": "acqua~ acque acquedotto idrico",
  "housing.maintenance_diy": "ferramenta idraulico elettricista vivaio colorificio fai_da_te",
  "housing.renovation": "edilizia ristrutturazione serramenti falegnameria",
  "housing.furniture": "arredamenti arredamento mobili casalinghi",
  "food.groceries": `supermercato supermercati ipermercato alimentari macelleria panificio panetteria forno~ pescheria
    salumeria ortofrutta frutta caseificio enoteca pastificio mercato~ superm panif az_agricola azienda_agricola alim~
    macell latteria`,
  "food.restaurants": `ristorante rist trattoria osteria pizzeria locanda taverna agriturismo~ ristorazione braceria
    hostaria ristor tratt pizz spaghetteria`,
  "food.fast_food": "gelateria piadineria paninoteca rosticceria focacceria",
  "food.cafes_bars": "caffe caffetteria pasticceria birreria pasticc",
  "food.work_meals": "mensa",
  "transport.fuel": `carburanti benzina distributore stazione_di_servizio stazione_servizio petroli staz_serv
    staz_servizio distr_carb carb~ area_servizio area_di_servizio`,
  "transport.parking_tolls": "parcheggio parcheggi pedaggio pedaggi autostrada autorimessa sosta autost parch",
  "transport.public_transport": "trasporti autolinee metropolitana",
  "transport.car_maintenance": "autofficina officina~ carrozzeria gommista gomme autolavaggio autoricambi elettrauto",
  "transport.car_insurance": "rc_auto assicurazione_auto",
  "shopping.clothing": "abbigliamento calzature gioielleria pelletteria intimo sartoria",
  "shopping.electronics": "elettronica elettrodomestici",
  "shopping.books_media": "libreria cartoleria cartolibreria libri editore",
  "shopping.gifts_flowers": "fioraio fiorista fiori",
  "shopping.tobacco_press": "tabacchi tabaccheria edicola",
  "health.pharmacy": "farmacia parafarmacia erboristeria farm_comunale farm_dott farm_dr farmacie",
  "health.doctors": `medico dentista dentistico odontoiatrico ospedale poliambulatorio clinica fisioterapia dott asl
    analisi~ studio_dent ausl asst ulss azienda_ospedaliera ticket_sanitario`,
  "health.optician": "ottica ottico",
  "leisure.cinema_events": "museo musei teatro multisala biglietteria~",
  "leisure.sports_activities": "palestra piscina polisportiva asd",
  "travel.lodging": "albergo ostello campeggio",
  "travel.trains": "ferrovie",
  "travel.car_rental": "autonoleggio",
  "travel.activities": "viaggi",
  "kids.childcare": "asilo",
  "kids.school": "scuola scolastica mensa_scolastica liceo",
  "kids.activities_toys": "giocattoli",
  "insurance.other": "assicurazione assicurazioni polizza",
  "debt.loan_repayment": "finanziamento prestito",
  "personal_care.hair_beauty": "parrucchiere parrucchieri barbiere estetica estetista profumeria lavanderia",
  "education.courses": "universita autoscuola",
  "pets.pets": "veterinario veterinaria clinica_veterinaria toelettatura",
  "taxes.taxes": "f24 imposte tasse tributi bollo_auto irpef",
  "charity.donations": "donazione onlus parrocchia",
  "subscriptions.telecom": "ricarica_telefonica ricarica_cellulare",
};
