import type { BrandTable } from "./brand-table.ts";
import { FOOD } from "./united-states/food.ts";
import { GETTING_AROUND } from "./united-states/getting-around.ts";
import { HOME } from "./united-states/home.ts";
import { MONEY } from "./united-states/money.ts";
import { SERVICES } from "./united-states/services.ts";
import { SHOPS } from "./united-states/shops.ts";

/** Brands of the United States. */
export const UNITED_STATES: BrandTable = { ...FOOD, ...GETTING_AROUND, ...HOME, ...MONEY, ...SERVICES, ...SHOPS };
