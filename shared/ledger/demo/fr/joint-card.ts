import { between, oneOf, price } from "../amounts.ts";
import type { Season } from "../calendar.ts";
import { around, during, monthly, often, once, since, WEEK, weekly, yearly } from "../schedules.ts";
import type { Line, Refund } from "../script.ts";
import { credit } from "./wordings.ts";

export const SUMMER: Season = ["08-03", "08-16"];
export const SPRING: Season = ["04-18", "04-22"];
const CHRISTMAS: Season = ["11-28", "12-23"];

const RETURNED: Refund = { chance: 0.08, share: 1 };
const REIMBURSED: Refund = {
  chance: 1,
  share: 0.7,
  from: ["CPAM", credit("CPAM LOIRE ATLANTIQUE", "{############} {yymmdd}")],
};

/** What the joint account's card pays. */
// biome-ignore format: a table, with the bank's wording under each line
export const JOINT_CARD: Line[] = [
  ["food.groceries", often(4.3, WEEK.errands), between(85, 215),
    { "E.Leclerc": "E.LECLERC ORVAULT DIS", "Super U": "SUPER U SAUTRON", Carrefour: "CARREFOUR NANTES BEAUJOIRE" }],
  ["food.groceries", often(7, WEEK.errands), between(9, 58),
    { Lidl: "LIDL 3418", Picard: "PICARD SA 0672", Biocoop: "BIOCOOP HORIZON VERT", Intermarché: "INTERMARCHE" }],
  ["food.groceries", often(9), between(2.4, 14),
    { "Boulangerie Kervadec": "BOULANG KERVADEC", "Le Fournil du Cens": "SumUp *LE FOURNIL DU CENS" }],
  ["food.groceries", often(2, WEEK.errands), between(14, 42),
    { "Boucherie Lorandeau": "BOUCHERIE LORANDEAU", "Ferme des Trois Saules": "GAEC DES TROIS SAULES" }],
  ["food.restaurants", often(1.8, WEEK.outings), between(42, 112),
    { "Crêperie Ty Gwenn": "CREPERIE TY GWENN", "Le Héron Bleu": "LE HERON BLEU", "Del Arte": "DEL ARTE ST HERBLAIN" }],
  ["food.fast_food", often(1.2, WEEK.outings), between(18, 39),
    { "McDonald's": "MC DONALD'S ORVAULT", "Burger King": "BURGER KING 21447" }],
  ["food.food_delivery", often(0.6, WEEK.outings), between(26, 52),
    { "Uber Eats": "UBER *EATS HELP.UBER.COM", Deliveroo: "DELIVEROO PARIS 9" }],
  ["transport.fuel", often(2.4), between(48, 82),
    { TotalEnergies: "TOTAL RELAIS DU CARDO", "E.Leclerc": "DAC LECLERC CARBURANT", Esso: "ESSO ROUTE DE VANNES" }],
  ["transport.parking_tolls", often(1.5), between(1.6, 9),
    { Indigo: "INDIGO 440012", PayByPhone: "PAYBYPHONE NANTES" }],
  ["transport.car_maintenance", around(3, 12), between(190, 560), { Norauto: "NORAUTO 0147" }],
  ["shopping.marketplace", often(2.6), between(9, 85),
    { Amazon: "AMAZON PAYMENTS PARIS2441535/", Vinted: "MGP*Vinted {###########}", Cdiscount: "CDISCOUNT BORDEAUX" },
    RETURNED],
  ["shopping.clothing", often(1.5, WEEK.errands), between(18, 105),
    { Kiabi: "KIABI ST HERBLAIN", "H&M": "H&M 0291", Zalando: "PAYPAL *ZALANDOSE 35314369001" }, RETURNED],
  ["shopping.sports_gear", often(0.6, WEEK.errands), between(12, 95), { Decathlon: "DECATHLON 0118" }, RETURNED],
  ["shopping.department_general", often(1, WEEK.errands), between(6, 38), { Action: "ACTION 4263", GiFi: "GIFI 0512" }],
  ["housing.maintenance_diy", often(0.9, WEEK.errands), between(11, 130),
    { "Leroy Merlin": "LEROY MERLIN NANTES", Castorama: "CASTORAMA 1447" }],
  ["housing.furniture", often(0.2, WEEK.errands), between(35, 290), { IKEA: "IKEA NANTES ATLANTIS" }],
  ["health.pharmacy", often(1.5, WEEK.errands), between(4, 32), { "Pharmacie du Cens": "PHIE DU CENS" }],
  ["health.doctors", often(1.1, WEEK.work), oneOf(30, 30, 35, 60),
    { "Dr Lemarrec": "DR LEMARREC ANNE", "Cabinet dentaire Aubrière": "SELARL CAB DENT AUBRIERE" }, REIMBURSED],
  ["personal_care.hair_beauty", often(0.8, WEEK.errands), oneOf(17, 24, 46, 68),
    { "L'Atelier d'Élo": "L ATELIER D ELO" }],
  ["leisure.cinema_events", often(0.6, WEEK.outings), oneOf(23.8, 36.4, 41.6),
    { Pathé: "PATHE ATLANTIS", UGC: "UGC CINE CITE" }],
  ["leisure.sports_activities", weekly(3), price(6.4), { "Piscine de la Cholière": "REGIE PISCINE CHOLIERE" }],

  ["subscriptions.video_streaming", monthly(9), price(13.49, [19, 14.99], [3, 15.99]), { Netflix: "NETFLIX.COM" }],
  ["subscriptions.video_streaming", since(5, monthly(17)), price(10.99), { "Disney+": "DISNEY PLUS HOOFDDORP" }],
  ["subscriptions.music_streaming", monthly(22), price(17.99, [11, 21.24]), { Spotify: "Spotify P{@@@@@@@@@}" }],
  ["subscriptions.memberships", yearly(3, 19), price(69.9), { "Amazon Prime": "AMAZON PRIME FR" }],

  ["travel.lodging", around(2, 11), between(320, 420), { "Camping Les Pins d'Arvert": "CAMPING PINS D ARVERT" }],
  ["travel.lodging", around(7, 3), between(880, 1180), { "Camping Les Pins d'Arvert": "CAMPING PINS D ARVERT" }],
  ["transport.parking_tolls", during(SUMMER, 3), between(9, 31), { "Vinci Autoroutes": "AUTOROUTES ASF" }],
  ["food.groceries", during(SUMMER, 7), between(22, 105), { "Super U": "SUPER U ARVERT", Spar: "SPAR LA PALMYRE" }],
  ["food.restaurants", during(SUMMER, 5), between(48, 118), { "La Cabane à Lulu": "LA CABANE A LULU" }],
  ["travel.activities", during(SUMMER, 2), between(36, 84), { "Zoo de La Palmyre": "ZOO DE LA PALMYRE" }],
  ["travel.trains", around(3, 2), between(180, 310), { SNCF: "SNCF-VOYAGEURS PARIS 10" }],
  ["travel.lodging", around(3, 5), between(380, 540), { Airbnb: "AIRBNB * HM{@@@@@@@@}" }],
  ["food.restaurants", during(SPRING, 4), between(45, 96), { "Brasserie des Tanneurs": "BRASS DES TANNEURS PARIS 5" }],
  ["kids.school", during(["08-20", "09-05"], 2), between(28, 85), { "Bureau Vallée": "BUREAU VALLEE" }],
  ["kids.activities_toys", during(CHRISTMAS, 3), between(28, 115),
    { JouéClub: "JOUECLUB", "King Jouet": "KING JOUET 0388" }],
  ["shopping.books_media", during(CHRISTMAS, 3), between(22, 95), { Fnac: "FNAC NANTES", Cultura: "CULTURA" }],
  ["shopping.gifts_flowers", during(CHRISTMAS, 2), between(24, 60), { Interflora: "INTERFLORA LYON" }],
  ["charity.donations", around(12, 12), oneOf(80, 100), { "Restos du Cœur": "LES RESTOS DU COEUR" }],
  ["shopping.electronics", once(41), price(649.99), { Boulanger: "BOULANGER ST HERBLAIN" }],
];
