import fc from "fast-check";
import { parse, stringify } from "yaml";
import { fold } from "../../shared/base/text/words.ts";
import { generateDemo } from "../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../shared/ledger/demo/store.ts";
import { categorize } from "../../shared/view/decisions/categorize.ts";
import { addCategory } from "../../shared/view/decisions/own-categories.ts";
import { retag, setNote } from "../../shared/view/decisions/tags-and-notes.ts";
import { household, statement } from "./household.ts";

const TODAY = "2026-12-10";
const TYPED = /^(?:notes?|title|description|provider|lender|bank|question|topic|property_manager|liquidity|method)$/;

const syllable = fc.constantFrom("bräz", "dov", "fex", "gül", "jom", "kév", "nux", "quo", "vyr", "zab");
const nameOpening = (opening) => fc.tuple(syllable, syllable).map((rest) => opening + rest.join(""));

/** Invented names for everyone and everything that a model must not learn of. */
export const secretNames = fc.record({
  given: nameOpening("Ys"),
  surname: nameOpening("Krö"),
  holder: nameOpening("Ob"),
  payee: nameOpening("Wu"),
  employer: nameOpening("Zy"),
  school: nameOpening("Xa"),
  town: nameOpening("Plo"),
  label: nameOpening("Ux"),
});

const german = (name) => name.replace(/[äöü]/g, (letter) => `${fold(letter)}e`);

/** Finds any of the names in folded text, however it was spelt or cut, and the demo's own surnames. */
export function leakPattern(names) {
  const openings = Object.values(names).flatMap((name) => [name, german(name)].map((each) => fold(each).slice(0, 6)));
  return new RegExp([...openings, "verdanel", "whitlock", "oyelaran"].join("|"));
}

function spellingsOf({ given, surname }) {
  return [
    `${given} ${surname}`,
    `${german(surname)} ${german(given)}`.toUpperCase(),
    fold(`${given}${surname}0412`),
    `${given[0]}${surname}`.toUpperCase(),
    `77${fold(surname).slice(0, 7)}`,
  ];
}

function bankLines(names) {
  const { payee, employer, school, town, holder, label } = names;
  const debits = [
    ...spellingsOf(names).map((spelling) => `CB ${spelling} RESTAURANT`),
    ...["BOULANGERIE SOLEIL", "GARAGE CENTRAL", "PHARMACIE"].map((shop) => `CB ${shop} ${town}`),
    `ZELLE TO ${payee} PLUMBING`,
    `VIR SEPA M ${payee} LOYER`,
    `PRLV ${school} CANTINE`,
    `CB ${employer} CAFE`,
    `CB ${holder} PIZZA`,
    `VIR ${label}`,
  ];
  return ["08", "09", "10", "11", "12"].flatMap((month) => [
    `2026-${month}-01 2450.00 VIR SALAIRE ${employer} SAS`,
    ...debits.map((text, index) => `2026-${month}-0${(index % 7) + 2} -${index * 31 + 40}.00 ${text}`),
  ]);
}

function planted(value, text, key = "") {
  if (typeof value === "string") return TYPED.test(key) && / |^[A-Z]/.test(value) ? `${text} ${value}` : value;
  if (Array.isArray(value)) return value.map((item) => planted(item, text));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, planted(child, text, name)]));
}

function memoryFiles(demo, names, text, id) {
  const yaml = Object.entries(demo.memory).filter(([path]) => path.endsWith(".yaml"));
  const data = Object.fromEntries(yaml.map(([path, content]) => [path, planted(parse(content), text)]));
  data["household.yaml"].members.push({ id, name: `${names.given} ${names.surname}`, role: "child" });
  data["household.yaml"].schools = [names.school];
  data["assets.yaml"].assets.push({ id: `for-${id}`, kind: "cash", balance: 10, holder: id, notes: text });
  data["goals.yaml"].goals.push({ id: `${id}-bike`, title: text, target_amount: 900, tag: id });
  data["budgets.yaml"].budgets.push({ id: `${id}-food`, category: `food.${id}`, monthly: 5, note: text });
  data["events.yaml"] = { events: [...(data["events.yaml"]?.events ?? []), { id: `${id}-party`, title: text }] };
  data[`liabilities/${id}.yaml`] = { id: `loan-${id}`, kind: "consumer_loan", lender: text };
  data[`contracts/${id}.yaml`] = { id: `gym-${id}`, kind: "membership", provider: text, notes: text };
  return {
    ...Object.fromEntries(Object.entries(data).map(([path, content]) => [`memory/${path}`, stringify(content)])),
    [`memory/contracts/${id}-broken.yaml`]: `id: [${text}`,
    ...Object.fromEntries(
      ["profile", "preferences", "events"].map((name) => [`memory/${name}.md`, `## ${id}\n${text}\n`]),
    ),
  };
}

/** A demo household with the names in every place that holds text. The payee, employer and town are not declared. */
export async function plantedHousehold(names, country, detail) {
  const demo = generateDemo({ country, today: TODAY, rows: 700 });
  const { given: _, surname: __, ...others } = names;
  const text = [...Object.values(others), ...spellingsOf(names)].join(", ");
  const id = fold(names.given);
  const files = { ...memoryFiles(demo, names, text, id), "config.toml": `privacy.model_detail = "${detail}"` };
  const home = await household({}, { files, env: { COACH_TODAY: TODAY } });
  const { services } = home;
  await storeDemo(services.db, demo, new Date(0));
  await home.add(
    names.label,
    statement(bankLines(names), { currency: demo.currency, account: { holder: names.holder } }),
  );

  const row = (await home.view()).transactions.findLast(({ description }) => description.includes("PIZZA"));
  await categorize(services, row.id, await addCategory(services, `food.${id}`), {});
  await retag(services, row.id, { add: [id] });
  await setNote(services, row.id, text);
  return home;
}
