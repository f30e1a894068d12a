import type { CategoryId } from "../../base/categories/tree.ts";
import { listNamesOf } from "../categories/words/word-table.ts";

/** The marks of payment processors that serve one trade only, with that trade. */
export const TRADE_OF_MARK = listNamesOf<CategoryId>({
  "food.restaurants": "tst toast spo uep par olo cke chownow menufy",
  "food.fast_food": "ctlp nyx",
  "housing.rent": "ysi rps pl apf",
  "health.doctors": "phr med",
  "subscriptions.software_cloud": "dri fs fsprg dnh",
  "leisure.cinema_events": "eb tm",
  "travel.lodging": "htl",
});
