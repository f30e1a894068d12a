import { useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";

/** Gives a tool's title for its name. */
export function useToolTitle(): (name: string) => string {
  const titles = useRead("read_coach", {}).data?.tool_titles ?? {};
  return (name) => (Object.hasOwn(titles, name) ? titles[name] : undefined) ?? t("coach.look_up");
}
