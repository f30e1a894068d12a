import { createRecogniser } from "../../shared/view/merchants/recognise.ts";
import { rowOf } from "../support/recognised.ts";

const SYLLABLES = "ba ker lin mo dra vel tus gor pen shi qua fen".split(" ");
const TRADES = ["GROCER", "DINER", "PHARMACIE", "TANKSTELLE", "TRADING", "& SONS", "LTD"];
const BRANDS = ["TESCO STORES", "AMZN Mktp", "STARBUCKS", "CARREFOUR", "REWE SAGT DANKE", "SHELL OIL", "UBER TRIP"];
const two = (number) => String(number).padStart(2, "0");

const LAYOUTS = [
  (name, day, reference) => `CARTE X1234 ${day} ${name} ${reference}`,
  (name, day, reference) => `PURCHASE AUTHORIZED ON ${day} ${name} AUSTIN TX S${reference} CARD 1234`,
  (name, day, reference) => `CARD PAYMENT TO ${name} ON ${day}/2026 REF ${reference}`,
  (name, day, reference) => `SEPA-Lastschrift ${name} EREF+${reference} SVWZ+Rechnung vom ${day}`,
];

function shopName(shop) {
  const name = [1, 12, 144, 1728].map((step) => SYLLABLES[Math.floor(shop / step) % 12]).join("");
  return `${name.toUpperCase()} ${TRADES[shop % TRADES.length]}`;
}

// Every text is distinct. Half of the rows are at a few brands, and the rest spread evenly over the shops.
function rowsOf(count, shops) {
  return Array.from({ length: count }, (_, at) => {
    const shop = (at >> 1) % shops;
    const name = at % 2 ? BRANDS[shop % BRANDS.length] : shopName(shop);
    return rowOf(
      LAYOUTS[shop % LAYOUTS.length](name, `${two(1 + (at % 12))}/${two(1 + (at % 28))}`, 10_000_000 + at * 7),
    );
  });
}

function measure(rows) {
  const before = process.cpuUsage();
  const recognise = createRecogniser("US");
  const merchants = new Set(rows.map((row) => recognise(row).merchant.key)).size;
  const { user, system } = process.cpuUsage(before);
  return { rows: rows.length, merchants, "CPU, ms": Math.round((user + system) / 1000) };
}

console.table({
  "first row, with loading": measure(rowsOf(1, 1)),
  "100,000 rows": measure(rowsOf(100_000, 3000)),
  "1,000,000 rows": measure(rowsOf(1_000_000, 20_000)),
});
