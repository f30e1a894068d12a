import type { WordTable } from "./word-table.ts";

/** The commonest trade words of Spanish, Portuguese, Dutch and the Nordic languages. */
export const OTHER_EUROPEAN: WordTable = {
  "housing.mortgage": "hipoteca hypotheek boliglån bolån realkredit asuntolaina",
  "housing.rent": "alquiler aluguel arrendamento renda~ huur husleie husleje hyra vuokra",
  "housing.property_charges": "comunidad_de_propietarios vve felleskostnader borettslag",
  "housing.energy": "electricidad eletricidade elektriciteit nettleie fjernvarme sähkö energi",
  "housing.water": "agua~ aguas waterschap waterbedrijf",
  "housing.maintenance_diy": `ferreteria bouwmarkt tuincentrum bygg byggvaror byggemarked pinturas fontaneria
    ferragens`,
  "housing.furniture": "muebles meubelen møbler",
  "food.groceries": `supermercado mercado~ panaderia carniceria fruteria pescaderia alimentacion padaria talho mercearia
    bakkerij slagerij slijterij bakeri bageri dagligvare livs supermarked`,
  "food.restaurants": "restaurante taberna meson asador marisqueria churrascaria eetcafe restaurang ravintola",
  "food.fast_food": "snackbar cafetaria gatukök heladeria",
  "food.cafes_bars": "cerveceria pastelaria koffie kaffe kafe kahvila konditori",
  "transport.fuel": "gasolinera estacion_de_servicio combustiveis tankstation bensin",
  "transport.parking_tolls": "aparcamiento peaje estacionamento portagem parkeren parkering bompenger",
  "transport.car_maintenance": "taller~ neumaticos autobedrijf bilverksted bilverkstad",
  "shopping.clothing": "zapateria kleding schoenen kläder",
  "shopping.books_media": "livraria papeleria boekhandel bokhandel boghandel",
  "shopping.gifts_flowers": "floristeria bloemen blomster blommor",
  "shopping.tobacco_press": "estanco tabacaria",
  "health.pharmacy": "apotheek apotek apoteket apteekki drogist",
  "health.doctors": "tandarts huisarts ziekenhuis tannlege legesenter tandläkare tandlæge vårdcentral",
  "health.health_insurance": "zorgverzekering zorgverzekeraar",
  "leisure.cinema_events": "bioscoop biograf museu",
  "leisure.sports_activities": "gimnasio ginasio sportschool zwembad treningssenter",
  "travel.lodging": "hostal pousada hotell hotelli",
  "kids.childcare": "guarderia kinderopvang barnehage förskola",
  "kids.school": "colegio escola escuela",
  "insurance.other": "seguro verzekering verzekeringen forsikring försäkring vakuutus",
  "debt.loan_repayment": "prestamo emprestimo lening aflossing",
  "personal_care.hair_beauty": "peluqueria cabeleireiro kapper kapsalon",
  "pets.pets": "dierenarts veterinær",
  "taxes.taxes": "impuesto hacienda~ imposto belasting skatt",
};
