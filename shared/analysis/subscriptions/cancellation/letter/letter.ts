import type { IsoDate } from "../../../../base/dates/dates.ts";
import { userError } from "../../../../base/errors/user-error.ts";
import type { Message } from "../../../../base/messages/message.ts";
import { message, messagesUnder } from "../../../../base/messages/message.ts";
import { fold, oneLine } from "../../../../base/text/words.ts";
import type { HouseholdView } from "../../../../view/household/view.ts";
import { COUNTRIES } from "../countries/index.ts";
import { spanInWords } from "../span.ts";
import type { CancellationTerms } from "../terms.ts";
import { METHODS, NOTES, VERDICTS } from "../wording.ts";
import { type Blank, type Language, PHRASES, type Phrases } from "./phrases.ts";

const HOW_TO_FILL: Partial<Record<Blank, Message>> = messagesUnder("letter.fill");

/** A letter to sign. It holds the household's contact details, so no tool may return it. */
export interface Letter {
  language: Language;
  text: string;
  /** The details that are left in square brackets. */
  blanks: Blank[];
}

/** Fills in a cancellation letter, in the country's language unless another is asked for. */
export function letterFor(
  view: HouseholdView,
  terms: CancellationTerms,
  options: { language?: Language; holder?: string } = {},
): Letter {
  const { contract, series, facts } = terms;
  const language = options.language ?? COUNTRIES[facts.country ?? ""]?.language ?? "en";
  const phrases = { ...PHRASES[language], ...(language === "en" && facts.country === "US" && { locale: "en-US" }) };
  const contact = view.memory.household?.contact;
  const blanks = new Set<Blank>();
  const fill = (blank: Blank, value?: string | null) => {
    if (value?.trim()) return value.trim();
    blanks.add(blank);
    return `[${phrases.blanks[blank]}]`;
  };

  const name = fill("name", signerOf(view, contract?.holder, options.holder));
  const isWithdrawal = terms.rule?.exit.type === "withdrawal" && terms.canCancelNow === true;
  const paragraphs = [
    [name, fill("address", contact?.address), contact?.email, contact?.phone],
    [fill("provider", contract?.provider ?? series?.merchant.name), fill("provider_address")],
    // Notice that is given too early does not count, so the letter bears the first day on which it does.
    [dateInWords(terms.noticeFrom ?? view.today, phrases)],
    [
      (isWithdrawal ? phrases.withdrawalSubject : phrases.subject)(
        oneLine(fill("contract_number", contract?.contract_number)),
      ),
    ],
    [phrases.greeting],
    [isWithdrawal ? phrases.withdraw(citationOf(terms)) : phrases.cancel(whenOf(terms, phrases), citationOf(terms))],
    [terms.rule?.method === "lender" ? phrases.replacement : null],
    [phrases.requests],
    [phrases.closing],
    [`[${phrases.signature}]`, name],
  ];
  const blocks = paragraphs.map((lines) => lines.filter(Boolean).join("\n"));
  return { language, text: blocks.filter(Boolean).join("\n\n"), blanks: [...blanks] };
}

/** What to know before sending a letter, and how to have its blanks filled next time. */
export function adviceOn({ verdict, noticeFrom, noticeDeadline, rule, notes }: CancellationTerms, { blanks }: Letter) {
  return [
    VERDICTS[verdict],
    noticeFrom && message("letter.not_before", { date: noticeFrom }),
    noticeDeadline && message("letter.deadline", { date: noticeDeadline }),
    rule && METHODS[rule.method],
    ...notes.map((note) => NOTES[note]),
    message("letter.blanks"),
    ...blanks.map((blank) => HOW_TO_FILL[blank]),
  ].flatMap((advice) => advice || []);
}

function signerOf({ members }: HouseholdView, holder?: string | null, chosen?: string): string | null {
  const memberCalled = (text: string) => members.find(({ id, name }) => id === text || fold(name) === fold(text));
  if (chosen !== undefined) {
    const member = memberCalled(chosen);
    if (member) return member.name;
    const ids = members.map(({ id }) => id).join(", ");
    throw userError("unknown_member.signer", { name: chosen, count: members.length, ids });
  }
  if (holder && holder !== "joint") return memberCalled(holder)?.name ?? holder;
  // With two adults, nothing says whose name the contract is in.
  const adults = members.filter(({ role }) => role === "adult");
  return adults.length === 1 ? (adults[0]?.name ?? null) : null;
}

// A letter claims a right only if the law was confirmed, and if the answer rests on it and not on the contract.
function citationOf({ rule, verdict }: CancellationTerms): string {
  if (!rule?.law || !rule.confirmed || verdict === "unknown" || verdict === "employer_plan") return "";
  return rule.exit.type === "term" && rule.exit.afterwards === "as_agreed" ? "" : ` (${rule.law})`;
}

// A date that rests on a missing or inferred fact could be later than need be, and would then bind the writer.
function whenOf(terms: CancellationTerms, phrases: Phrases): string {
  const { canCancelNow, earliestEnd, notice, noticeDeadline, verdict, facts } = terms;
  const isAtWill = noticeDeadline === null && (canCancelNow === true || verdict === "not_yet");
  if (isAtWill) return notice?.count ? phrases.afterNotice(spanInWords(notice, phrases.locale)) : phrases.soonest;
  const isInferred = facts.inferred.includes("renewal") && earliestEnd !== facts.commitment_end;
  const isSure = earliestEnd !== null && canCancelNow !== null && !isInferred;
  return isSure ? phrases.onDate(dateInWords(earliestEnd, phrases)) : phrases.soonest;
}

function dateInWords(date: IsoDate, { locale }: Phrases): string {
  const text = new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" }).format(new Date(date));
  return locale === "fr-FR" ? text.replace(/^1 /, "1er ") : text;
}
