import { useHousehold } from "../../api/household.ts";

const ACTORS: Record<string, string> = {
  browser: "you, in the app",
  cli: "you, at a terminal",
  "coach-llm": "the coach",
  "doc-extract": "the model, from a document",
  external: "an edit of the files by hand",
};

/** Gives who made or proposed a change, to follow "by". */
export function useActorName(): (source: string | null) => string {
  const { members } = useHousehold();
  return (source) => {
    const holder = /^browser \((.*)\)$/.exec(source ?? "")?.[1];
    if (holder) {
      const member = members.find(({ id }) => holder.startsWith(`${id}, `));
      return member ? `${member.name}, on ${holder.slice(member.id.length + 2)}` : `somebody on ${holder}`;
    }
    const [kind = ""] = (source ?? "").split(":");
    return Object.hasOwn(ACTORS, kind) ? (ACTORS[kind] as string) : source || "somebody";
  };
}
