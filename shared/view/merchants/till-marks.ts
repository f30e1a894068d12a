import type { CategoryId } from "../../base/categories/tree.ts";
import { entriesOf } from "../../base/text/phrases.ts";

const MARKS: Record<CategoryId, string> = {
  "food.restaurants": "tst toast spo uep par olo cke chownow menufy",
  "food.fast_food": "ctlp nyx",
  "housing.rent": "ysi rps pl apf",
  "health.doctors": "phr med",
  "subscriptions.software_cloud": "dri fs fsprg dnh",
  "leisure.cinema_events": "eb tm",
  "travel.lodging": "htl",
};

/** The marks of payment processors that serve one trade only, with that trade. */
export const TRADE_OF_MARK: ReadonlyMap<string, CategoryId> = new Map(
  Object.entries(MARKS).flatMap(([category, marks]) => entriesOf(marks).map((mark) => [mark, category] as const)),
);
