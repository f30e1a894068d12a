import { wordsOf } from "../../base/text/words.ts";
import type { Member } from "../../home/memory/schemas/household.ts";

/** The one member that a card bears the name of. Banks add titles and middle names, and cut given names to initials. */
export function memberNamed(members: readonly Member[], spender: string): Member | undefined {
  const written = wordsOf(spender);
  const isWhole = (name: string[]) => name.every((word) => written.includes(word));
  const hasEnds = (name: string[]) => isWhole([name[0] ?? "", name.at(-1) ?? ""]);
  const hasInitial = (name: string[]) => name.length > 1 && isWhole([name[0]?.[0] ?? "", name.at(-1) ?? ""]);
  const isGivenName = (name: string[]) => written.length === 1 && written[0] === name[0];
  for (const fits of [isWhole, hasEnds, hasInitial, isGivenName]) {
    const [member, other] = members.filter(({ name, aliases }) =>
      [name, ...(aliases ?? [])].map(wordsOf).some((words) => words.length > 0 && fits(words)),
    );
    if (member) return other ? undefined : member;
  }
  return undefined;
}
