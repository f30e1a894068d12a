// Invented accounts from March to August 2026. Each is a list of rows, with money out negative.

const SHOPS = ["GREEN GROCER", "HERON BOOKS", "LANTERN DINER", "OAK FUEL", "PIER CHEMIST", "MILL BAKERY", "TOY BARN"];
const MONTHS = [3, 4, 5, 6, 7, 8];

/** A source of whole numbers in a range, the same for the same seed. */
function dice(seed) {
  let state = seed * 7919 + 13;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}

const day = (month, date) => new Date(Date.UTC(2026, month - 1, date)).toISOString().slice(0, 10);
const row = (month, date, amount, text, type) => ({ date: day(month, date), amount, text, type });
const monthly = (make) => MONTHS.flatMap(make);
const sum = (rows) => rows.reduce((total, { amount }) => total + amount, 0);

function purchases(roll, perMonth, months = MONTHS) {
  const one = (month) => row(month, roll(1, 28), -roll(300, roll(0, 9) ? 9000 : 30000), SHOPS[roll(0, 6)], "purchase");
  return months.flatMap((month) => Array.from({ length: perMonth }, () => one(month)));
}

function bills(roll) {
  const [home, phone, cover] = [
    roll(0, 1) ? roll(16, 30) * 5000 : roll(70000, 150000),
    roll(2000, 6000),
    roll(3000, 9000),
  ];
  return monthly((month) => [
    row(month, 2, -home, "ELM HOMES", "debit"),
    row(month, 9, -phone, "VOLTA MOBILE", "debit"),
    row(month, 12, -cover, "SHIELD MUTUAL", "debit"),
    row(month, 18, -roll(6000, 14000), "RIVER POWER", "debit"),
  ]);
}

function checking(roll, pay) {
  const outgoings = monthly((month) => [
    row(month, 6, -30000, "TRANSFER TO SAVINGS", "transfer"),
    row(month, roll(8, 24), -roll(2, 6) * 2000, "ATM HIGH STREET", "cash"),
    row(month, 16, -roll(30000, 90000), "CARD COMPANY", "debit"),
  ]);
  return [...pay, ...bills(roll), ...purchases(roll, roll(4, 20)), ...outgoings];
}

function card(roll, paymentFor) {
  const spent = [
    ...purchases(roll, roll(8, 25), [1, 2, ...MONTHS]),
    ...monthly((m) => row(m, 7, -1599, "FILM CLUB", "purchase")),
  ];
  const cycle = (month) => spent.filter(({ date }) => date > day(month - 2, 20) && date <= day(month - 1, 20));
  const payments = monthly((month) => row(month, 15, paymentFor(-sum(cycle(month))), "PAYMENT THANK YOU", "payment"));
  return [...spent.filter(({ date }) => date >= day(3, 1)), ...payments];
}

const LIVES = {
  salaried: [
    "checking",
    (roll, pay = roll(280000, 380000)) =>
      checking(
        roll,
        monthly((m) => row(m, 25, pay, "ACME SALARY", "pay")),
      ),
  ],
  hourly: [
    "checking",
    (roll) =>
      checking(
        roll,
        Array.from({ length: 13 }, (_, at) => row(3, 6 + at * 14, roll(120000, 190000), "ACME PAYROLL", "pay")),
      ),
  ],
  freelance: [
    "checking",
    (roll) =>
      checking(
        roll,
        monthly((m) => row(m, roll(3, 27), roll(200000, 450000), "STUDIO NORTH", "pay")),
      ),
  ],
  billsOnly: [
    "checking",
    (roll) => [...bills(roll), ...monthly((m) => row(m, 1, 170000, "TRANSFER FROM A ROWAN", "transfer"))],
  ],
  paidInFull: ["credit", (roll) => card(roll, (owed) => owed)],
  billedLate: ["credit", (roll) => card(roll, (owed) => owed + roll(-6000, 6000))],
  partnersOwn: [
    "checking",
    (roll) => [
      ...purchases(roll, roll(8, 15)),
      ...monthly((m) => [
        row(m, 27, roll(170000, 210000), "CLINIC SALARY", "pay"),
        row(m, 1, -100000, "TRANSFER TO JOINT", "transfer"),
      ]),
    ],
  ],
  toppedUp: [
    "checking",
    (roll) => [...purchases(roll, 10), ...monthly((m) => row(m, 3, 60000, "TRANSFER FROM A ROWAN", "transfer"))],
  ],
  weeklySaver: [
    "savings",
    (roll) => [
      ...Array.from({ length: 26 }, (_, at) => row(3, 2 + at * 7, 5000, "TRANSFER FROM A ROWAN", "transfer")),
      ...monthly((m) => row(m + 1, 0, 900 + m * 17, "INTEREST", "interest")),
      row(5, 12, -roll(30000, 60000), "TRANSFER TO A ROWAN", "transfer"),
    ],
  ],
  noInterest: [
    "savings",
    (roll) => [
      ...monthly((m) => row(m, 6, 25000, "TRANSFER FROM A ROWAN", "transfer")),
      row(5, 14, -roll(3, 9) * 10000, "TRANSFER TO A ROWAN", "transfer"),
      row(7, 21, -roll(20000, 60000), "TRANSFER TO A ROWAN", "transfer"),
    ],
  ],
  paidInPart: ["credit", (roll) => card(roll, (owed) => Math.round(owed / 5000) * 5000)],
  deferred: ["credit", (roll) => purchases(roll, roll(10, 25))],
  saver: [
    "savings",
    (roll) => [
      ...monthly((m) => [
        row(m, 6, 30000, "TRANSFER FROM A ROWAN", "transfer"),
        row(m + 1, 0, 2800 + m * 61, "INTEREST", "interest"),
      ]),
      row(5, roll(8, 20), -roll(4, 9) * 10000, "TRANSFER TO A ROWAN", "transfer"),
    ],
  ],
  mortgage: [
    "loan",
    (roll, payment = roll(900, 1500) * 100 + 37) =>
      monthly((m) => [row(m, 2, payment, "REPAYMENT", "payment"), row(m, 28, m * 130 - 61000, "INTEREST", "interest")]),
  ],
};

const OPENING = { checking: 400000, credit: -250000, savings: 900000, loan: -18000000 };

/** An account's kind, and its rows with their running balance, oldest first. */
export function lifeOf(name, seed) {
  const [kind, make] = LIVES[name];
  const roll = dice(seed);
  let balance = OPENING[kind] + Math.sign(OPENING[kind]) * roll(0, 900000);
  const rows = make(roll).sort((a, b) => a.date.localeCompare(b.date));
  for (const each of rows) {
    balance += each.amount;
    each.balance = balance;
  }
  return { kind, rows };
}

/** The rows of some months, counted from 1. */
export function monthsOf(rows, first, last = first) {
  return rows.filter(({ date }) => date >= day(first, 1) && date <= day(last + 1, 0));
}

/** The rows with every word replaced by a made-up one, the same each time. */
export function withMadeUpWords(rows) {
  const shifted = (letter) => String.fromCharCode(65 + ((letter.charCodeAt(0) + 3) % 26));
  return rows.map((each) => ({ ...each, text: each.text.replace(/[A-Z]/g, shifted) }));
}
