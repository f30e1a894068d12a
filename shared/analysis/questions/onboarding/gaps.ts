/** Each thing that the coach may still not know: what it is, and the command that records it. */
export const GAPS = {
  no_adult: ["No adult is declared.", 'coach memory member add ID --name "FULL NAME" --birth-year YEAR'],
  birth_year: ["A year of birth is missing.", 'coach memory set household.yaml "members[ID].birth_year" YEAR'],
  country: ["The country is not declared.", "coach memory set household.yaml country CODE"],
  places: ["No town is listed to hide from models.", 'coach memory append household.yaml places "TOWN"'],
  employers: [
    "A salary comes in, but no employer is listed to hide from models.",
    'coach memory append household.yaml employers "EMPLOYER"',
  ],
  schools: [
    "There are children, but no school is listed to hide from models.",
    'coach memory append household.yaml schools "SCHOOL"',
  ],
  unreadable: ["A memory file cannot be read.", "coach memory check"],
  no_statements: ["No statement has been imported.", "coach import FILE"],
  account_settings: ["An account lacks settings.", "coach account set NAME --owner MEMBER --purpose PURPOSE"],
  no_liability: [
    "A loan is being repaid, but has no file.",
    "coach memory new liability ID --kind KIND payment_match=PATTERN",
  ],
  liability_fields: [
    "A loan's file lacks facts. If its instalment holds no insurance, give 0.",
    "coach memory set liabilities/ID.yaml FIELD VALUE",
  ],
  no_contract: ["A regular payment has no contract file.", "coach subs draft"],
  contract_fields: [
    "A contract's file lacks facts. If it has no term, give its start date as commitment_end in place of a renewal.",
    "coach memory set contracts/ID.yaml FIELD VALUE",
  ],
  profile: ["The profile needs three lines on who you are.", 'coach memory append profile.md "TEXT"'],
  preferences: ["The preferences need four lines on how to answer you.", 'coach memory append preferences.md "TEXT"'],
  no_budget: ["No budget is set.", "coach budget set CATEGORY AMOUNT"],
  open_questions: ["Questions wait for an answer.", "coach questions list"],
} as const;

/** The checklist's steps, in order, with their titles. */
export const STEPS = {
  household: "Who you are",
  accounts: "Whose each account is, and what it is for",
  loans: "Loans and leases",
  contracts: "Contracts",
  profile: "Profile and preferences",
  budget: "A first budget",
  questions: "Open questions",
};

export type StepName = keyof typeof STEPS;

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
