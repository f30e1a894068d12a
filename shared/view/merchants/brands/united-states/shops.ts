import type { BrandTable } from "../brand-table.ts";

/** Shops, personal care and pets in the United States. */
export const SHOPS: BrandTable = {
  "shopping.department_general": `Target~, Dollar General=dollar ge=dolgencorp=dollar gen,
    Dollar Tree=dollartre=dollar tr, Family Dollar=family dol, Five Below=five belo, Big Lots, Kohl's, Macy's,
    JCPenney, Nordstrom, Dillard's, Sears~, Kmart, Goodwill~, USPS, QVC, OfficeMax, AAFES, Navy Exchange, Ollie's~,
    Belk, Boscov's, HSN, Fingerhut, Roses Discount, Daiso, Savers~, Bealls, Pirate Ship, Stamps.com`,
  "shopping.marketplace": "Mercari, Poshmark, OfferUp, Overstock^, Zulily",
  "shopping.clothing": `T.J. Maxx, Marshalls, Ross?=ross stores=ross dress, Burlington?, Old Navy, Zappos, Stitch Fix,
    Fashion Nova, ThredUp, Victoria's Secret, American Eagle, Abercrombie, Fabletics, Forever 21, Savage X Fenty,
    JustFab, Nordstrom Rack, Rue21, Romwe, Lulus~, Revolve~, GOAT?, Crocs, Vans?, Carhartt, Under Armour, J.Crew,
    Madewell, Aeropostale, PacSun, Zumiez, Lane Bryant, Carter's~, The Children's Place, Rent the Runway, Nuuly,
    Shoe Carnival, Journeys~`,
  "shopping.electronics": "Best Buy, Newegg, Micro Center, B&H Photo, GameStop",
  "shopping.sports_gear": `REI, Dick's Sporting Goods, Academy Sports, Bass Pro Shops=bass pro, Cabela's, Fanatics^,
    Sportsman's Warehouse, Dunham's, Backcountry~, L.L.Bean, Camping World, West Marine, Palmetto State Armory,
    Golf Galaxy`,
  "shopping.books_media": "Barnes & Noble, ThriftBooks",
  "shopping.gifts_flowers": "Hallmark~, Shutterfly, Edible Arrangements, FTD",
  "personal_care.hair_beauty": `Ulta, Great Clips, Supercuts, Sport Clips, Bath & Body Works, Massage Envy, Ipsy,
    CSC ServiceWorks, European Wax Center, Drybar, StyleSeat, Vagaro, GlossGenius, Squire?, Dollar Shave Club,
    Harry's?, Sally Beauty, WASH Laundry, Hercules Laundry, PayRange, Tide Cleaners, Speed Queen, Coinmach, KioSoft,
    ShinePay, Hand & Stone, CleanPay, LaundryCard, FasCard, Caldwell & Gregory, Poplin?, Fantastic Sams, SmartStyle,
    Hair Cuttery, Floyd's 99, Sola Salons, Palm Beach Tan, Sun Tan City, theCut, Scentbird, Manscaped, Curology`,
  "pets.pets": `Chewy^, Petco, PetSmart, Banfield, BarkBox, Rover?, VCA, The Farmer's Dog, Pet Supplies Plus,
    1-800-PetMeds, Wag?, Petland, BluePearl, Camp Bow Wow`,
};
