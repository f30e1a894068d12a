import { compareText } from "../../../base/collections/group.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import { checkAnnotations } from "./checks/annotations.ts";
import { checkDocuments } from "./checks/documents.ts";
import { checkFolder, checkSchemas } from "./checks/files.ts";
import { checkHousehold } from "./checks/household.ts";
import { checkPayments } from "./checks/payments.ts";
import { checkQuestions } from "./checks/questions.ts";
import { checkAccounts, checkReferences } from "./checks/references.ts";
import { checkValues } from "./checks/values.ts";
import { type Check, type Finding, LEVELS, type Subject } from "./finding.ts";

const CHECKS: Check[] = [
  checkSchemas,
  checkFolder,
  checkReferences,
  checkDocuments,
  checkHousehold,
  checkAccounts,
  checkAnnotations,
  checkPayments,
  checkValues,
  checkQuestions,
];

/** The findings, gravest first and then in the order of the files, and how many there are of each level. */
export type CheckReport = ReturnType<typeof checkMemory>;

/** Runs every check. */
export function checkMemory(subject: Subject) {
  const rank = ({ level }: Finding) => LEVELS.indexOf(level);
  const findings = CHECKS.flatMap((check) => check(subject)).sort(
    (a, b) => rank(a) - rank(b) || compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0),
  );
  const count = (wanted: Finding["level"]) => findings.filter(({ level }) => level === wanted).length;
  return { errors: count("error"), warnings: count("warning"), notes: count("note"), findings };
}

/** A report in one line. */
export function summaryOf({ errors, warnings, notes }: CheckReport): Message {
  return message("finding.summary", { errors, warnings, notes });
}
