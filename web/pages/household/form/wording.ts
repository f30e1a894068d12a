import { label } from "../../../format/labels.ts";

type Wording = string | [label: string, hint: string];

const PATTERN = "Any part of it will do. For alternatives, write LIDL|ALDI. Put \\ before a sign such as * or +.";
const HIDDEN = "One to a line. Models never see them.";

// By a field's key, or by its parent's and its own where the key alone is not enough. Any other key reads well as it is.
const FIELDS: Record<string, Wording> = {
  account: "Account",
  additional_rate_pct: "Additional rate (%)",
  aliases: ["Other spellings", "As banks write the name, one to a line."],
  allocations: "Order of the shared costs",
  among: ["Shared among", "With nobody ticked, all the adults."],
  amount_match: "Size of its payments",
  amount_max: "Largest amount",
  amount_min: "Smallest amount",
  annotations: "Order of the annotations",
  as_of: "As of",
  asset: "What it financed",
  attribution: "Order of the rules",
  balance: ["Balance", "For savings. It counts in place of the value."],
  bank_match: ["Bank's text of payments into it", PATTERN],
  "billing.amount": "Price",
  "billing.period": "Billed",
  birth_year: "Year of birth",
  cancellation: "Cancelling",
  "cancellation.kind": "Special kind",
  "cancellation.method": "How to cancel",
  card_last4: "Card's last four digits",
  category_in: "Now in these categories",
  childcare_aid: "Childcare paid by others",
  commitment: "Tax scheme's commitment",
  commitment_end: "Committed until",
  connected: ["Its statements are imported", "It then counts through its account."],
  contact: "Contact details, for letters",
  contract_number: ["Contract number", "For letters. Models never see it."],
  contribution_monthly: "Paid in each month",
  count: "How many",
  date_from: "From",
  date_to: "Until",
  day: "Day",
  debited_account: "Paid from account",
  debited_from: "Paid from, in words",
  delegated: "From another insurer",
  disability: "Recognised disability",
  early_repayment_penalty: "Penalty for repaying early",
  email: "E-mail",
  employer_pension: "Pension paid through the payslip",
  employer_plan: "Required by an employer",
  employers: ["Employers", HIDDEN],
  excess_km_fee: "Fee per extra kilometre",
  fees: "Fees paid to get it",
  first_payment: "First payment of the lease",
  group: "Category group",
  highest_income: "Income of the better-paid parent",
  holder: "Held by",
  holders: "Held together by",
  home_help_since: "Home help employed since (year)",
  income: "Taxable income",
  initial_km: "Kilometres at the start",
  "insurance.basis": "Charged on",
  "insurance.monthly": "Insurance a month",
  "insurance.provider": "Insurer",
  itemizes: "Deductions are itemised",
  keep: "Keep it",
  km: "Kilometres",
  kid_budgets: "Children's budgets",
  liquidity: "How soon it can be cashed",
  loan: "Its loan",
  main_home: "We live in it",
  marginal_rate_pct: "Marginal tax rate (%)",
  match: "Other conditions",
  "match.description": ["Bank's text contains", PATTERN],
  merchant_key: ["Merchant's name contains", PATTERN],
  merchant_match: ["Its payments contain", PATTERN],
  method: "Shared",
  mileage_limit_km: "Kilometres allowed in all",
  monthly_payment: ["Monthly payment", "Insurance included."],
  nominal: "Interest rate (%)",
  notice_period_days: "Notice (days)",
  odometer: "Odometer readings",
  other_itemized: "Other itemised deductions",
  outstanding: "Still owed",
  outstanding_as_of: "Still owed as of",
  parts: "Tax parts (France)",
  payment_day: "Day of the month it is paid",
  payment_match: ["Its payments contain", PATTERN],
  period: "How often",
  places: ["Towns where you live and work", HIDDEN],
  "pocket_money.amount": "Pocket money",
  prepayments: "Early repayments",
  "prepayments.keep": "What stayed the same",
  previous_work_income: "Pay in the year before",
  principal: "Amount borrowed",
  "rate.cap": "Cap (%)",
  "rate.margin": "Margin (%)",
  "rate.type": "Kind of rate",
  rate_pct: "Rate (%)",
  reduction_rate_pct: "Tax reduction (%)",
  reel_election: "Actual costs chosen from (France)",
  reminder_sent: "Last renewal reminder",
  renewal: "Renews on",
  rent_cap_m2: "Rent cap per m²",
  rent_cap_monthly: "Rent cap a month",
  rent_monthly: "Rent a month",
  residential: "Let as a home",
  residual_value: "Price to buy at the end",
  scheme: "Tax scheme",
  schools: ["Schools", HIDDEN],
  shares: "Shares (%)",
  sold_at_distance: "Sold online or by phone",
  subsidised_device: "Came with a subsidised device",
  surface_m2: "Surface (m²)",
  taeg: "Annual percentage rate (%)",
  tags: ["Tags", "One to a line, in lower case with no spaces."],
  tax: "Tax facts",
  "tax.years": "Years that differ",
  term_months: "Term (months)",
  through_company: "Held through a company",
  timezone: "Time zone",
  tolerance_pct: "Give or take (%)",
  tx_keys: "Only these transactions, by number",
  usage: "Use",
  "usage.frequency": "How often it is used",
  work_income: "Pay of the person who claims",
  yearly_rate_pct: "Yearly rate (%)",
};

const CHOICES: Record<string, string> = {
  true: "Yes",
  false: "No",
  bimonthly: "Every two months",
  bnpl: "Buy now, pay later",
  custom: "In set shares",
  equal: "Equally",
  income: "By income",
  in: "Money in",
  out: "Money out",
  initial: "The amount borrowed",
  outstanding: "What is still owed",
  insurance_addon: "Insurance sold with something",
  insurance_borrower: "Borrower's insurance",
  insurance_car: "Car insurance",
  insurance_health: "Health insurance",
  insurance_home: "Home insurance",
  insurance_life: "Life insurance",
  insurance_other: "Other insurance",
  lld: "Long-term rental",
  loa: "Lease with option to buy",
  not_extend: "Do not extend",
  pay_tv: "Pay TV",
  real_estate: "Property",
  real_estate_rental: "Rental property",
  review: "To review",
  telecom: "Phone or internet",
};

// These messages are written for somebody who edits the file.
const REWORDED: [RegExp, string][] = [
  [/^Set at least one of: .*merchant_key/, "Fill in at least one condition"],
  [/^Use one of: /, "Choose one from the list"],
  [/^Put the four digits/, "Use exactly four digits"],
  [/^This is not a pattern/, "This cannot be searched for. Put \\ before a sign such as (, * or +"],
  [/^Use a plain number/, "Fill in a number"],
];

function wordingOf(keys: readonly string[]): Wording {
  const own = keys.at(-1) ?? "";
  return lookUp(FIELDS, keys.slice(-2).join(".")) ?? lookUp(FIELDS, own) ?? label(own);
}

function lookUp<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** What a field is called, from the keys that lead to it. */
export function fieldLabel(keys: readonly string[]): string {
  return [wordingOf(keys)].flat()[0] ?? "";
}

export function fieldHint(keys: readonly string[]): string | undefined {
  return [wordingOf(keys)].flat()[1];
}

/** A field's name where it stands alone, after those of the groups that it is in. */
export function fullLabel(keys: readonly string[]): string {
  const isOwnWording = Object.hasOwn(FIELDS, keys.slice(-2).join(".")) || ["match", "rate"].includes(keys.at(-2) ?? "");
  if (keys.length < 2 || isOwnWording) return fieldLabel(keys);
  return `${fieldLabel(keys.slice(0, -1))}: ${lowerFirst(fieldLabel(keys))}`;
}

/** One of the values that a schema lists. */
export function choiceLabel(value: string | boolean): string {
  return lookUp(CHOICES, String(value)) ?? label(String(value));
}

/** A message of the memory's checks, with its fields called as the forms call them. */
export function inFormWords(message: string): string {
  const [, reworded] = REWORDED.find(([pattern]) => pattern.test(message)) ?? [];
  if (reworded) return reworded;
  // What stands in quotes is the household's own.
  return message.replace(/"[^"]*"|\b[a-z]+(?:_[a-z0-9]+)+\b/g, (key) =>
    key.startsWith('"') ? key : `“${fieldLabel([key])}”`,
  );
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
