import { expect, test } from "vitest";
import { traceFigures } from "../../../../shared/tools/tracing/number-check.ts";
import { numbersIn } from "../../../../shared/tools/tracing/written.ts";

const fact = (path, value, { kind = "money", category, month, name, role } = {}) => ({
  value,
  kind,
  currency: kind === "money" ? "EUR" : undefined,
  role,
  labels: {
    categories: category ? [category] : [],
    periods: month ? [{ from: month, to: month }] : [],
    names: name ? [name] : [],
  },
  source: { call: "call_1", tool: "a_tool", path },
});
const groceries = { category: "food.groceries", month: "2026-11" };
const facts = [
  fact("groceries", 1234.56, groceries),
  fact("share", 42.4, { ...groceries, kind: "percent" }),
  fact("count", 57, { ...groceries, kind: "count" }),
  fact("delta", 254.46, { ...groceries, role: "change" }),
  fact("october", 980.1, { ...groceries, month: "2026-10" }),
  fact("fuel", 88.2, { category: "transport.fuel", month: "2026-11" }),
  fact("total", 2911.7, { month: "2026-11", role: "overall" }),
  fact("net", -310.25, { role: "level" }),
  fact("worth", 1_180_000),
  fact("office", 9.99, { name: "Microsoft 365" }),
];
const trace = (text) => traceFigures(text, { facts, given: numbersIn("Can I spend 500?") }, "2026-12-25");

test.each([
  ["You spent €1,234.56.", "groceries"],
  ["Vous avez dépensé 1 234,56 € en courses le mois dernier.", "groceries"],
  ["Am 3. November 2026 waren es 1.234,56 Euro.", "groceries"],
  ["EUR 1'234.56 went on food.", "groceries"],
  ["About €1,200, or 1.2k, which is **42**%.", "groceries groceries share"],
  ["Over €1,200 in 57 transactions.", "groceries count"],
  ["Il vous reste 1,2 M€.", "worth"],
  ["Groceries rose from €980.10 in October to €1,234.56 in November, up €254.46.", "october groceries delta"],
  ["In November, groceries were €1,234.56, up from €980.10.", "groceries october"],
  ["You spent €254.46 more on groceries than in October.", "delta"],
  ["Compared with October, groceries reached €1,234.56.", "groceries"],
  ["En novembre, les courses sont passées de 980,10 € à 1 234,56 €.", "october groceries"],
  ["October and November cost €980.10 and €1,234.56 respectively.", "october groceries"],
  ["Groceries were 42% of your €2,911.70.", "share total"],
  ["You spent €2,911.70, mostly on groceries.", "total"],
  ["You may find that €88.20 is a lot, and you are €310.25 short.", "fuel net"],
  ["| Fuel | -€88.20 |\n| Groceries | €1,234.56 |", "fuel groceries"],
  ["Groceries: €980.10 (October) vs. €1,234.56 (November).", "october groceries"],
  ["Groceries were €980.10 in October, and fuel is now €88.20.", "october fuel"],
  ["Restaurants are flat, and you spent €2,911.70.", "total"],
  ["Groceries were €1,234.56 last month, against €980.10 the month before.", "groceries october"],
  ["November's groceries (€1,234.56) were higher than October's (€980.10).", "groceries october"],
  ["You spent more in November than in October: €1,234.56 versus €980.10.", "groceries october"],
  ["Groceries (€1,234.56) and fuel (€88.20) led November's €2,911.70.", "groceries fuel total"],
  ["In November you spent €2,911.70, with groceries the largest at €1,234.56.", "total groceries"],
  ["Between October and November, groceries went up by €254.46, to €1,234.56.", "delta groceries"],
  ["Im November gaben Sie 254,46 € mehr für Lebensmittel aus als im Oktober (980,10 €).", "delta october"],
  ["Par rapport à octobre (980,10 €), les courses ont atteint 1 234,56 €.", "october groceries"],
  ["October was cheaper: groceries have since risen to €1,234.56.", "groceries"],
  ["Microsoft 365 costs €9.99.", "office"],
  [
    "32. In 2026, on 2026-11-03, 03/11/2026 and November 3rd, 3 payments left account-main-77 for [person]-00123456.",
    "",
  ],
])("%j is traced to %j", (text, paths) => {
  const figures = trace(text);
  expect(figures.map(({ source, problem }) => problem ?? source.path).join(" ")).toBe(paths);
  for (const figure of figures) expect(text.slice(figure.start, figure.end)).toBe(figure.text);
});

test("a figure that the user gave has no source and no problem", () => {
  expect(trace("Your €500 limit holds.")).toEqual([
    { text: "500", start: 6, end: 9, value: 500, source: null, given: "user" },
  ]);
});

test.each([
  ["You spent €1,234.65.", "1,234.65", "untraced"],
  ["Soit 1 243,56 €.", "1 243,56", "untraced"],
  ["A €9 fee.", "9", "untraced"],
  ["You paid 2026 EUR.", "2026", "untraced"],
  ["Roughly 1.4k.", "1.4k", "untraced"],
  ["You spent €1,200.", "1,200", "untraced"],
  ["You spent under €1,200.", "1,200", "untraced"],
  ["Fuel was €88.20, and then €1.235 went.", "1.235", "untraced"],
  ["That is €42.40.", "42.40", "wrong_unit"],
  ["That is 57%.", "57", "wrong_unit"],
  ["You spent $1,234.56.", "1,234.56", "wrong_currency"],
  ["Restaurants cost €1,234.56.", "1,234.56", "wrong_category"],
  ["Hai speso 88,20 € al supermercato.", "88,20", "wrong_category"],
  ["You spent €2,911.70 on groceries.", "2,911.70", "wrong_category"],
  ["En octubre gastaste 1.234,56 €.", "1.234,56", "wrong_month"],
  ["In November 2025, groceries were €1,234.56.", "1,234.56", "wrong_month"],
  ["Last month, groceries were €980.10.", "980.10", "wrong_month"],
  ["Groceries fell by €254.46.", "254.46", "wrong_sign"],
  ["Your net was +€310.25.", "310.25", "wrong_sign"],
])("in %j, %s is %s", (text, written, problem) => {
  expect(trace(text).find((figure) => figure.text === written).problem).toBe(problem);
});
