import { fold, oneLine } from "../base/text/words.ts";
import type { HouseholdView } from "../view/household/view.ts";
import type { PrivateKind } from "../view/names/term.ts";
import { isCalled, stemsOf } from "./called.ts";
import type { Names } from "./names.ts";
import { type PrivateSpan, type Referent, STAND_INS } from "./private-span.ts";
import { codeOf, SORTS } from "./pseudonym-forms.ts";

const CALLED_AFTER_MERCHANTS = new Set(["contract", "annotation", "rule", "allocation"]);

/**
 * Puts a pseudonym in the place of each private span. Words that name one thing get that thing's own pseudonym, as
 * results show it. Any others get one made from the words, which is the same whenever they are written.
 * `hidden` lists the words that each pseudonym replaced.
 */
export function scrub(text: string, spans: PrivateSpan[], view: HouseholdView, names: Names) {
  // A digit that follows a name would otherwise turn adult-1 into adult-12.
  const gapAt = (index: number) => (/\w/.test(text.charAt(index)) ? " " : "");
  const hidden: { code: string; words: string; isOwn: boolean }[] = [];
  const pieces = spans.map((span, index) => {
    const words = text.slice(span.start, span.end);
    const things = span.standsFor.filter((thing) => isCalled(thing, words, view));
    // A town never takes the pseudonym of a shop that is called after it.
    const thing = span.kind === "place" ? undefined : onlyThingAmong(things, words, view);
    const own = thing && names.shown(thing);
    const isOwn = own !== undefined && codeOf(own) !== "";
    const pseudonym = isOwn ? own : `[${sortOf(span.kind, things)}]-${names.hash.of(`words:${fold(oneLine(words))}`)}`;
    hidden.push({ code: codeOf(pseudonym), words, isOwn });
    const before = text.slice(spans[index - 1]?.end ?? 0, span.start);
    return `${before}${before && gapAt(span.start - 1)}${pseudonym}${gapAt(span.end)}`;
  });
  return { text: pieces.join("") + text.slice(spans.at(-1)?.end ?? 0), hidden };
}

function onlyThingAmong(things: Referent[], words: string, view: HouseholdView): Referent | undefined {
  const [member, ...namesakes] = things.filter(({ type }) => type === "member");
  // A member's name is also on their account and on the transfers to them.
  if (member && things[0]?.type === "member") {
    return namesakes.length === 0 && !isOnlyFamilyName(words, member.key, view) ? member : undefined;
  }
  // A shop's contract or rule is called after the shop, which is what results show.
  const hasMerchant = things.some(({ type }) => type === "merchant");
  const rivals = hasMerchant ? things.filter(({ type }) => !CALLED_AFTER_MERCHANTS.has(type)) : things;
  return rivals.length === 1 ? rivals[0] : undefined;
}

// "Zoé Kerbrat" is not Maëlle Kerbrat, though no other Kerbrat is declared yet.
function isOnlyFamilyName(words: string, id: string, { members }: HouseholdView): boolean {
  const member = members.find((one) => one.id === id);
  const [given = "", ...family] = stemsOf(member?.name ?? "");
  const written = stemsOf(words);
  const isAlias = member?.aliases?.some((alias) => stemsOf(alias).join() === written.join());
  const hasGivenName = written.includes(given) || written.includes(given.charAt(0));
  return !isAlias && !hasGivenName && written.some((word) => family.includes(word));
}

function sortOf(kind: PrivateKind, things: Referent[]): string {
  const [type = "", ...others] = new Set(things.map((thing) => thing.type));
  const isVague = kind === "name" || kind === "label";
  return isVague && others.length === 0 && SORTS.includes(type) ? type : STAND_INS[kind].slice(1, -1);
}
