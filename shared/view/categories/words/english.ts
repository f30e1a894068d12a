import { FOOD } from "./english/food.ts";
import { GETTING_AROUND } from "./english/getting-around.ts";
import { HOME } from "./english/home.ts";
import { MONEY } from "./english/money.ts";
import { SERVICES } from "./english/services.ts";
import { SHOPS } from "./english/shops.ts";
import type { WordTable } from "./word-table.ts";

/** Trade words of Britain and North America. */
export const ENGLISH: WordTable = { ...FOOD, ...GETTING_AROUND, ...HOME, ...MONEY, ...SERVICES, ...SHOPS };
