import { type Command, InvalidArgumentError } from "commander";
import { userError } from "../../shared/base/errors/user-error.ts";
import type { Flags } from "../flags.ts";

interface ChangeFlag {
  flag: string;
  help: string;
  example: string;
  /** Splits the flag's value, written `NAME=NUMBER@DATE` or a part of that, into the groups that `change` takes. */
  pattern: RegExp;
  change(parts: Record<string, string | undefined>): object;
}

const NAME = "(?<name>[^=@]+)";
const SUM = String.raw`(?<number>\d+(\.\d+)?)`;
const SIGNED = String.raw`(?<number>[+-]?\d+(\.\d+)?)`;
const DATE = "(@(?<date>.+))";
const whole = (pattern: string) => new RegExp(`^${pattern}$`);

const CHANGE_FLAGS: ChangeFlag[] = [
  {
    flag: "--cancel <series[@date]>",
    help: "stop a series of `coach recurring`",
    example: "rec_5d41402abc",
    pattern: whole(`${NAME}${DATE}?`),
    change: ({ name, date }) => ({ type: "cancel_recurring", series: name, from_date: date }),
  },
  {
    flag: "--spend <category=level>",
    help: "change a category or a group by a share, or to a sum a month",
    example: "food=-20% or food.restaurants=150",
    pattern: whole(`${NAME}=${SIGNED}(?<share>%)?`),
    change: ({ name: category, number, share }) =>
      share
        ? { type: "adjust_category", category, percent: Number(number) }
        : { type: "set_category_level", category, monthly_target: Number(number) },
  },
  ...(["add", "remove"] as const).map(
    (verb): ChangeFlag => ({
      flag: `--${verb}-monthly <amount[@date]>`,
      help: `${verb} a monthly expense`,
      example: "45.50",
      pattern: whole(`${SUM}${DATE}?`),
      change: ({ number, date }) => ({ type: `${verb}_monthly`, amount: Number(number), start_date: date }),
    }),
  ),
  ...Object.entries({ buy: "out", receive: "in" }).map(
    ([verb, direction]): ChangeFlag => ({
      flag: `--${verb} <amount@date>`,
      help: `money ${direction}, once`,
      example: "1200@2027-03-01",
      pattern: whole(`${SUM}${DATE}`),
      change: ({ number, date }) => ({ type: "one_off", amount: Number(number), date, direction }),
    }),
  ),
  {
    flag: "--prepay <loan=amount@date>",
    help: "repay part of a loan early",
    example: "mortgage=10000@2027-03-01",
    pattern: whole(`${NAME}=${SUM}${DATE}`),
    change: ({ name, number, date }) => ({ type: "prepay_loan", liability: name, amount: Number(number), date }),
  },
  {
    flag: "--income <change[@date]>",
    help: "change pay by a share, or by a sum a month",
    example: "-50% or +300",
    pattern: whole(`${SIGNED}(?<share>%)?${DATE}?`),
    change: ({ number, share, date }) => ({
      type: "change_income",
      [share ? "percent" : "monthly_delta"]: Number(number),
      from_date: date,
    }),
  },
];

/** Adds a flag for each common change, and returns a function that turns those flags into the tool's `scenario`. */
export function addChangeFlags(command: Command): (flags: Flags) => object {
  const changes: object[] = [];
  for (const { flag, help, example, pattern, change } of CHANGE_FLAGS) {
    command.option(flag, `${help}, as ${example}`, (text: string) => {
      const parts = pattern.exec(text)?.groups;
      if (!parts) throw new InvalidArgumentError(`Write it as ${example}.`);
      return changes.push(change(parts));
    });
  }
  command.option("--keep-term", "after --prepay, pay less each month instead of ending sooner");
  command.option("--days <number>", "how far to look, from 30 to 365 (default: 90)", Number);

  return ({ scenario, days, keepTerm }) => {
    if (scenario === undefined) {
      const kept = changes.map((change) => (keepTerm && "liability" in change ? { ...change, keep: "term" } : change));
      return { scenario: { days, changes: kept } };
    }
    if (changes.length === 0 && days === undefined && !keepTerm) return {};
    throw userError("bad_arguments.what_if_flags");
  };
}
