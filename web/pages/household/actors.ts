import { useHousehold } from "../../api/household.ts";
import { t } from "../../messages/text.ts";

/** Gives a function that names who made or proposed a change, in words that can follow "by". */
export function useActorName(): (source: string | null) => string {
  const { members } = useHousehold();
  return (source) => {
    const holder = /^browser \((.*)\)$/.exec(source ?? "")?.[1];
    if (holder) {
      const member = members.find(({ id }) => holder.startsWith(`${id}, `));
      if (!member) return t("household.actor_device", { device: holder });
      return t("household.actor_member", { name: member.name, device: holder.slice(member.id.length + 2) });
    }
    const [kind = ""] = (source ?? "").split(":");
    const values = { kind: kind.replace("-", "_") || "none", source: source ?? "" };
    return t("household.actor", values);
  };
}
