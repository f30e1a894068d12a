import { statusOf } from "../../../home/memory/questions-view.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { contractFindings, loanFindings } from "./agreements.ts";
import { birthYearCommand, type Findings, type Gap, gapIf, quoted, type StepName } from "./gaps.ts";

export const STEP_STATUSES = ["done", "partial", "todo"] as const;

export interface Step {
  name: StepName;
  status: (typeof STEP_STATUSES)[number];
  gaps: Gap[];
}

const FEWEST_LINES = { profile: 3, preferences: 4 };

// Each step, its check, and the memory files that it reads. If one of those is broken, the step reports only that.
const CHECKS: [StepName, (view: HouseholdView) => Findings, files?: RegExp][] = [
  ["household", householdFindings, /^household\./],
  ["accounts", accountFindings],
  ["loans", loanFindings, /^liabilities\//],
  ["contracts", contractFindings, /^contracts\//],
  ["profile", proseFindings, /^(profile|preferences)\./],
  ["budget", ({ memory }) => ({ gaps: gapIf(memory.budgets.length === 0, "no_budget"), begun: false }), /^budgets\./],
  ["questions", questionFindings, /^open-questions\./],
];

/** What the coach still does not know, in seven steps. */
export function checklistOf(view: HouseholdView): Step[] {
  const broken = [...new Set(view.memory.problems.map(({ file }) => file))];
  return CHECKS.map(([name, check, files]) => {
    const unreadable = broken.filter((file) => files?.test(file));
    if (unreadable.length > 0) {
      return { name, status: "partial", gaps: unreadable.map((file) => ({ code: "unreadable", about: { file } })) };
    }
    const { gaps, begun } = check(view);
    if (gaps.length === 0) return { name, status: "done", gaps };
    return { name, status: begun ? "partial" : "todo", gaps };
  });
}

function householdFindings({ memory, members, entries }: HouseholdView): Findings {
  const { country, places, employers, schools } = memory.household ?? {};
  const has = (role: string) => members.some((member) => member.role === role);
  const undated = members.filter(({ birth_year }) => birth_year == null);
  // An empty list is an answer: a toddler has no school.
  const gaps: Gap[] = [
    ...gapIf(!has("adult"), "no_adult"),
    ...undated.map(({ id }): Gap => ({ code: "birth_year", about: { member: id }, command: birthYearCommand(id) })),
    ...gapIf(!country, "country"),
    ...gapIf(!places?.length, "places"),
    ...gapIf(!employers?.length && entries.some(({ category }) => category === "income.salary"), "employers"),
    ...gapIf(!schools && has("child"), "schools"),
  ];
  return { gaps, begun: members.length > 0 || Boolean(country) };
}

function accountFindings({ accounts }: HouseholdView): Findings {
  const open = accounts.filter(({ closedOn }) => closedOn === null);
  const gaps = open.flatMap((account): Gap | [] => {
    const fields = (["owner", "purpose"] as const).filter((field) => account[field] === null);
    if (fields.length === 0) return [];
    const flags = fields.map((field) => (field === "owner" ? "--owner MEMBER" : "--purpose PURPOSE"));
    const command = `coach account set ${quoted(account.name)} ${flags.join(" ")}`;
    return { code: "account_settings", about: { account: account.name }, fields, command };
  });
  return {
    gaps: [...gapIf(accounts.length === 0, "no_statements"), ...gaps],
    begun: open.some(({ owner, purpose }) => owner !== null || purpose !== null),
  };
}

function proseFindings({ memory }: HouseholdView): Findings {
  const texts = (["profile", "preferences"] as const).map((code) => ({ code, lines: linesIn(memory[code]) }));
  return {
    gaps: texts
      .map(({ code, lines }) => ({ code, count: FEWEST_LINES[code] - lines }))
      .filter(({ count }) => count > 0),
    begun: texts.some(({ lines }) => lines > 0),
  };
}

// A heading tells the coach nothing.
function linesIn(markdown: string): number {
  return markdown.split("\n").filter((line) => /[\p{L}\p{N}]/u.test(line) && !/^\s*(#|<!--)/.test(line)).length;
}

function questionFindings({ memory: { questions } }: HouseholdView): Findings {
  const count = questions.filter((question) => statusOf(question) === "open").length;
  return { gaps: count > 0 ? [{ code: "open_questions", count }] : [], begun: count < questions.length };
}
