import { between, oneOf, price } from "../amounts.ts";
import type { Season } from "../calendar.ts";
import { around, during, monthly, often, once, since, twiceYearly, until, WEEK, yearly } from "../schedules.ts";
import type { Line, Refund } from "../script.ts";

export const SUMMER: Season = ["07-11", "07-18"];
const CHRISTMAS: Season = ["11-24", "12-22"];
const RETURNED: Refund = { chance: 0.08, share: 1 };

/** What the card for food, fuel and travel pays. */
// biome-ignore format: a table, with the bank's wording under each line
export const EVERYDAY_CARD: Line[] = [
  ["food.groceries", often(6, WEEK.errands), between(34, 175),
    { Kroger: "KROGER #942", "Trader Joe's": "TRADER JOE S #679", Aldi: "ALDI 71034",
      "Whole Foods": "WHOLEFDS UAR 10214" }],
  ["food.groceries", often(1, WEEK.errands), between(110, 280), { Costco: "COSTCO WHSE #0632" }],
  ["food.cafes_bars", often(10, WEEK.work), between(4.2, 12),
    { Starbucks: "STARBUCKS STORE 02519", "Dunkin'": "DUNKIN #351872 Q35",
      "Kettle & Finch": "SQ *KETTLE & FINCH COFFEE" }],
  ["food.restaurants", often(4, WEEK.outings), between(32, 118), {
    "Marlowe's Tavern": "TST* MARLOWES TAVERN - CLINTONVILLE", "Pho Lantern": "PHO LANTERN",
    "Olive Garden": "OLIVE GARDEN 0021477", "Casa Almendra": "TST*CASA ALMENDRA" }],
  ["food.fast_food", often(5), between(9, 29),
    { Chipotle: "CHIPOTLE 1187", "Chick-fil-A": "CHICK-FIL-A #03142", "Wendy's": "WENDYS 0412",
      "McDonald's": "MCDONALD'S F11832" }],
  ["food.food_delivery", often(1.6, WEEK.outings), between(27, 58),
    { DoorDash: "DD *DOORDASH PHOLANTERN", "Uber Eats": "UBER *EATS" }],
  ["transport.fuel", often(4), between(28, 56),
    { Shell: "SHELL OIL 574{########}", Speedway: "SPEEDWAY 09217 COLUMBUS", BP: "BP#9538214HIGH ST BPQPS" }],
  ["transport.taxi_rideshare", often(1, WEEK.outings), between(11, 34),
    { Uber: "UBER *TRIP", Lyft: "LYFT *1 RIDE {mm-dd}" }],
  ["transport.parking_tolls", often(1.5), between(2, 14), { ParkMobile: "PARKMOBILE 770-818-9036" }],
  ["transport.car_maintenance", often(0.3, WEEK.errands), between(62, 210), { Valvoline: "VIOC 040118" }],
  ["leisure.cinema_events", often(0.7, WEEK.outings), between(26, 140),
    { AMC: "AMC 0377 ONLINE", Ticketmaster: "TM *TICKETMASTER" }],

  ["travel.flights", around(4, 9), between(560, 820), { Southwest: "SOUTHWES 526{##########}" }],
  ["travel.lodging", around(7, 18), between(940, 1380), { Marriott: "COURTYARD BY MARRIOTT SAN DIEGO" }],
  ["travel.car_rental", around(7, 18), between(310, 440), { Enterprise: "ENTERPRISE RENT-A-CAR" }],
  ["food.restaurants", during(SUMMER, 9), between(34, 125),
    { "The Salted Gull": "TST* THE SALTED GULL", "Tacos El Farolero": "SQ *TACOS EL FAROLERO" }],
  ["travel.activities", during(SUMMER, 2), between(60, 150), { "Cove Kayak Tours": "FH* COVE KAYAK TOURS" }],
  ["travel.flights", around(10, 6), between(420, 640), { Delta: "DELTA AIR 006{##########}" }],
  ["fees.bank_fees", yearly(5, 1), price(95), { Chase: "ANNUAL MEMBERSHIP FEE" }],

  // A large one-off, and a charge that is still pending whatever the day.
  ["transport.car_maintenance", once(47), price(2184.6), { "Brandvold Auto": "BRANDVOLD AUTO & TRANSMISSION" }],
  ["food.groceries", once(0), between(18, 60), { Kroger: "KROGER #942" }],
];

/** What the card for shopping and subscriptions pays. */
// biome-ignore format: a table, with the bank's wording under each line
export const SHOPPING_CARD: Line[] = [
  ["shopping.marketplace", often(4.5), between(9, 96),
    { Amazon: "AMAZON MKTPL*{@@@@@@@@@} Amzn.com/bill WA" }, RETURNED],
  ["shopping.department_general", often(3, WEEK.errands), between(16, 125),
    { Target: "TARGET 00019786 COLUMBUS OH", Walmart: "WM SUPERCENTER #2426 COLUMBUS OH" }, RETURNED],
  ["shopping.clothing", often(1.2, WEEK.errands), between(24, 130),
    { "Old Navy": "OLD NAVY US 5841 COLUMBUS OH", "T.J. Maxx": "TJMAXX #0317 DUBLIN OH",
      Nike: "PAYPAL *NIKE COM 402-935-7733 OR" },
    RETURNED],
  ["housing.maintenance_diy", often(0.5, WEEK.errands), between(12, 85),
    { "Home Depot": "THE HOME DEPOT #3819 COLUMBUS OH" }],
  ["health.pharmacy", often(1.5), between(6, 44),
    { CVS: "CVS/PHARMACY #06152 COLUMBUS OH", Walgreens: "WALGREENS #9731 WORTHINGTON OH" }],
  ["health.doctors", often(0.5, WEEK.work), oneOf(30, 30, 55, 140),
    { "Alder Run Family Medicine": "ALDER RUN FAMILY MED 614-555-0142 OH",
      "Tolliver Dental": "R TOLLIVER DDS COLUMBUS OH" }],
  ["personal_care.hair_beauty", often(1, WEEK.errands), oneOf(26, 32, 78),
    { "Great Clips": "GREAT CLIPS #4471 COLUMBUS OH", "Juniper Loft": "SQ *JUNIPER LOFT Columbus OH" }],
  ["pets.pets", often(1), between(38, 84),
    { Chewy: "CHEWY.COM 800-672-4399 FL", PetSmart: "PETSMART # 0518 COLUMBUS OH" }],

  ["subscriptions.video_streaming", monthly(7), price(15.49, [16, 17.99], [2, 19.99]),
    { Netflix: "NETFLIX.COM NETFLIX.COM CA" }],
  ["subscriptions.video_streaming", until(6, monthly(19)), price(17.99), { Hulu: "HLU*HULUPLUS hulu.com/bill CA" }],
  ["subscriptions.video_streaming", since(8, monthly(24)), price(16.99), { Max: "HELP.MAX.COM HELP.MAX.COM NY" }],
  ["subscriptions.music_streaming", monthly(14), price(14.99, [21, 16.99]), { Spotify: "Spotify USA 877-778-1161 NY" }],
  ["subscriptions.software_cloud", monthly(3), price(2.99), { Apple: "APPLE.COM/BILL 866-712-7753 CA" }],
  ["subscriptions.software_cloud", monthly(20), price(9.99), { Apple: "APPLE.COM/BILL 866-712-7753 CA" }],
  ["subscriptions.news_media", monthly(11), price(4, [12, 17]),
    { "The New York Times": "NYTIMES*NYTimes 800-698-4637 NY" }],
  ["subscriptions.memberships", yearly(2, 16), price(139),
    { "Amazon Prime": "Amazon Prime*{@@@@@@@@@} Amzn.com/bill WA" }],
  ["transport.car_insurance", twiceYearly(3, 12), price(684.2, [17, 731.5], [5, 779.8]),
    { GEICO: "GEICO *AUTO 800-841-3000 DC" }],
  ["charity.donations", monthly(1), price(25), { "American Red Cross": "AMERICAN RED CROSS 800-733-2767 DC" }],

  ["shopping.gifts_flowers", during(CHRISTMAS, 3), between(24, 85), { Etsy: "ETSY.COM*WRENANDWILLOW 718-855-7955 NY" }],
  ["shopping.electronics", during(CHRISTMAS, 1.5), between(70, 420), { "Best Buy": "BEST BUY 00002931 COLUMBUS OH" }],
  ["shopping.books_media", during(CHRISTMAS, 2), between(18, 70),
    { "Barnes & Noble": "BARNES & NOBLE #2860 COLUMBUS OH" }],
  // Charged twice by mistake.
  ["shopping.sports_gear", once(19, 2), price(129.89),
    { "Dick's Sporting Goods": "DICKS SPORTING GOODS0231 DUBLIN OH" }],
];
