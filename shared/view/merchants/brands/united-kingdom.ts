import type { BrandTable } from "./brand-table.ts";
import { FOOD } from "./united-kingdom/food.ts";
import { GETTING_AROUND } from "./united-kingdom/getting-around.ts";
import { HOME } from "./united-kingdom/home.ts";
import { MONEY } from "./united-kingdom/money.ts";
import { SERVICES } from "./united-kingdom/services.ts";
import { SHOPS } from "./united-kingdom/shops.ts";

/** Brands of the United Kingdom. */
export const UNITED_KINGDOM: BrandTable = { ...FOOD, ...GETTING_AROUND, ...HOME, ...MONEY, ...SERVICES, ...SHOPS };
