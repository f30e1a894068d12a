import type { CategoryId } from "../../base/categories/tree.ts";
import { entriesOf } from "../../base/text/phrases.ts";

/** ISO 18245 merchant category codes and ranges. Codes for "miscellaneous" and for money transfers are left out. */
export const MERCHANT_CODES: Readonly<Record<CategoryId, string>> = {
  "food.groceries": "5300 5411 5422 5441 5451 5462 5499 5921",
  "food.restaurants": "5811 5812",
  "food.cafes_bars": "5813",
  "food.fast_food": "5814",
  "housing.rent": "6513",
  "housing.energy": "4900 5983",
  "housing.property_charges": "4225",
  "housing.maintenance_diy": "0780 1711 1731 5072 5074 5198 5200 5211 5231 5251 5261 7217 7342 7349 7623 7629 7641",
  "housing.renovation": "1520 1740 1750 1761 1771 1799 5039 5713",
  "housing.furniture": "5021 5712 5714 5718 5719",
  "transport.fuel": "5172 5541 5542 5552",
  "transport.parking_tolls": "4784 7523",
  "transport.public_transport": "4111 4131 4789",
  "transport.taxi_rideshare": "4121",
  "transport.car_maintenance": "5013 5511 5521 5531-5533 5571 7531 7534 7535 7538 7542 7549 8675",
  "shopping.marketplace": "5262 5964 5969",
  "shopping.clothing": "5137 5139 5611 5621 5631 5641 5651 5661 5681 5691 5697-5699 5944 5948 7251",
  "shopping.electronics": "4812 5045 5065 5722 5732 5946 7622",
  "shopping.sports_gear": "5655 5940 5941",
  "shopping.books_media": "2741 5111 5192 5735 5942 5943",
  "shopping.gifts_flowers": "5193 5947 5992",
  "shopping.tobacco_press": "5993 5994",
  "shopping.department_general": "4215 5309-5311 5331 5399 5931 9402",
  "health.pharmacy": "5122 5912 5975 5976",
  "health.doctors": "4119 8011 8021 8031 8041 8049 8050 8062 8071 8099",
  "health.optician": "8042-8044",
  "leisure.cinema_events": "7832 7922 7929 7991 7996 7998 7999",
  "leisure.sports_activities": "7911 7932 7933 7941 7992 7997",
  "leisure.hobbies": "5733 5816 5949 5970-5972 7800-7802 7993-7995",
  "subscriptions.video_streaming": "4899 5815 7841",
  "subscriptions.software_cloud": "4816 5734 5817 5818 7372 7375",
  "subscriptions.telecom": "4813-4815",
  "subscriptions.memberships": "5968 7273 8641 8699",
  "travel.flights": "3000-3350 4511 4582",
  "travel.car_rental": "3351-3500 7512 7513 7519",
  "travel.lodging": "3501-3999 7011 7012 7033",
  "travel.trains": "4011 4112",
  "travel.activities": "4411 4722 4723",
  "kids.childcare": "8351",
  "kids.school": "8211",
  "kids.activities_toys": "5945 7032",
  "insurance.other": "5960 6300 6381 6399",
  "personal_care.hair_beauty": "5977 7210 7211 7216 7230 7297 7298",
  "education.courses": "8220 8241 8244 8249 8299",
  "pets.pets": "0742 5995",
  "cash.atm_withdrawal": "6010 6011",
  "taxes.taxes": "9211 9222 9311 9399",
  "charity.donations": "8398 8661",
  "transfer.investment": "6211",
};

const RANGES = Object.entries(MERCHANT_CODES).flatMap(([category, list]) =>
  entriesOf(list).map((range) => ({ category, first: Number(range.slice(0, 4)), last: Number(range.slice(-4)) })),
);

/** The category of a merchant category code, such as `5411`. */
export function categoryOfMerchantCode(mcc: string): CategoryId | null {
  const code = Number(mcc);
  return RANGES.find(({ first, last }) => code >= first && code <= last)?.category ?? null;
}
