import { type Command, Option } from "commander";
import type { Blank, Language } from "../../../shared/analysis/subscriptions/cancellation/letter/phrases.ts";
import { UserError } from "../../../shared/base/errors/user-error.ts";
import { print, printJson, remark } from "../../output.ts";
import { cancellability } from "../../reports/cancellability.ts";
import { withServices } from "../../services.ts";
import { apply, type ChangeOptions, changing } from "../memory/apply.ts";

interface LetterOptions {
  language?: Language;
  holder?: string;
  json?: boolean;
}

const CONTACT_FIELDS = ["address", "email", "phone"] as const;

type ContactOptions = ChangeOptions & { address?: string[]; email?: string; phone?: string };

const HOW_TO_FILL: Partial<Record<Blank, string>> = {
  name: "Add --holder MEMBER, or set holder in the contract's file, for the name.",
  address: "Record your address with `coach subs contact set --address`.",
  contract_number: "Set contract_number in the contract's file for the number.",
};

export function addCancellingCommands(subs: Command): void {
  cancellability(subs);
  subs
    .command("letter")
    .description("Write a cancellation letter on this machine; no model sees it, and nothing is sent")
    .argument("<id>", "a contract's id, or a recurring series'")
    .addOption(new Option("--language <code>", "if not the country's").choices(["fr", "it", "de", "en"]))
    .option("--holder <member>", "who signs, if not the contract's holder")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach subs letter gym > letter.txt")
    .action(writeLetter);

  const contact = subs
    .command("contact")
    .description("Your details for letters, which no model sees")
    .addHelpText("after", "\nExample:\n  coach subs contact set --email robin@example.org");
  changing(contact.command("set"), 'contact set --address "4 Mill Lane" "York YO1 7HH" --phone "01904 496000"')
    .description("Record your address, email or phone; an empty value clears one")
    .option("--address <lines...>", "each line in its own quotes")
    .option("--email <address>", "your email address")
    .option("--phone <number>", "your phone number")
    .action(setContact);
}

async function writeLetter(id: string, options: LetterOptions): Promise<void> {
  const { letterFor } = await import("../../../shared/analysis/subscriptions/cancellation/letter/letter.ts");
  const { subjectCalled } = await import("../../../shared/analysis/subscriptions/cancellation/subjects.ts");
  const { cancellationTermsOf } = await import("../../../shared/analysis/subscriptions/cancellation/terms.ts");
  const { METHODS, NOTES, VERDICTS } = await import("../../../shared/analysis/subscriptions/cancellation/wording.ts");
  const view = await withServices((services) => services.view());
  const terms = cancellationTermsOf(view, subjectCalled(view, id));
  if (terms.verdict === "unknown_country" && !options.language) {
    throw new UserError("unknown_country", VERDICTS.unknown_country);
  }
  const letter = letterFor(view, terms, options);
  const advice = [
    VERDICTS[terms.verdict],
    terms.noticeFrom && `Do not send it before ${terms.noticeFrom}.`,
    terms.noticeDeadline && `It must arrive by ${terms.noticeDeadline}.`,
    terms.rule && METHODS[terms.rule.method],
    ...terms.notes.map((note) => NOTES[note]),
    "Fill in what is in square brackets.",
    ...letter.blanks.map((blank) => HOW_TO_FILL[blank]),
  ].filter(Boolean);
  if (options.json) return printJson({ ...letter, advice });
  print(letter.text);
  remark(`\n${advice.join("\n")}`);
}

function setContact(options: ContactOptions): Promise<void> {
  const values = { ...options, address: options.address?.join("\n") };
  const given = CONTACT_FIELDS.filter((field) => values[field] !== undefined);
  const refuse = (message: string) => new UserError("bad_arguments", `${message} Nothing was changed.`);
  if (given.length === 0) throw refuse("Give --address, --email or --phone.");
  if (values.email && !/^[^\s@]+@[^\s@]+$/.test(values.email)) throw refuse("--email is not an email address.");
  if (values.phone && !/\d/.test(values.phone)) throw refuse("--phone has no digit.");
  return apply("household.yaml", options, () =>
    given.map((field) => ({ op: "set", path: `contact.${field}`, value: values[field]?.trim() || null })),
  );
}
