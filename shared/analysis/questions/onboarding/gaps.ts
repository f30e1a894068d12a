/** Each thing that the coach may still not know, with the command that records it. */
export const GAPS = {
  no_adult: 'coach memory member add ID --name "FULL NAME" --birth-year YEAR',
  birth_year: birthYearCommand("ID"),
  country: "coach memory set household.yaml country CODE",
  places: 'coach memory append household.yaml places "TOWN"',
  employers: 'coach memory append household.yaml employers "EMPLOYER"',
  schools: 'coach memory append household.yaml schools "SCHOOL"',
  unreadable: "coach memory check",
  no_statements: "coach import FILE",
  account_settings: "coach account set NAME --owner MEMBER --purpose PURPOSE",
  no_liability: "coach memory new liability ID --kind KIND payment_match=PATTERN",
  liability_fields: "coach memory set liabilities/ID.yaml FIELD VALUE",
  no_contract: "coach subs draft",
  contract_fields: "coach memory set contracts/ID.yaml FIELD VALUE",
  profile: 'coach memory append profile.md "TEXT"',
  preferences: 'coach memory append preferences.md "TEXT"',
  no_budget: "coach budget set CATEGORY AMOUNT",
  open_questions: "coach questions list",
} as const;

/** The command that records a member's year of birth. */
export function birthYearCommand(member: string): string {
  return `coach memory set household.yaml "members[${member}].birth_year" YEAR`;
}

/** The checklist's steps, in order. */
export const STEPS = ["household", "accounts", "loans", "contracts", "profile", "budget", "questions"] as const;

export type StepName = (typeof STEPS)[number];

/** One thing that is missing. */
export interface Gap {
  code: keyof typeof GAPS;
  about?: Partial<Record<"member" | "account" | "liability" | "contract" | "series" | "merchant" | "file", string>>;
  fields?: string[];
  /** How many lines or answers are missing. */
  count?: number;
  /** The command with the household's own names filled in, where there are any. */
  command?: string;
}

/** A step's gaps, and whether any of its work is done. */
export interface Findings {
  gaps: Gap[];
  begun: boolean;
}

/** A gap with no details, if a condition holds. */
export function gapIf(condition: boolean, code: Gap["code"]): Gap[] {
  return condition ? [{ code }] : [];
}

/** A word that a shell passes on unchanged. */
export function quoted(word: string): string {
  if (/^[\w./=-]+$/.test(word)) return word;
  return /[$`"\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
