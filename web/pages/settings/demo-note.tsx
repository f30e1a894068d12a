import { useHousehold } from "../../api/household.ts";
import { t } from "../../messages/text.ts";
import { Callout } from "../../ui/states.tsx";

/** Says, in the demo, that settings which look like the user's own are a copy. */
export function DemoNote() {
  return useHousehold().is_demo && <Callout>{t("importing.demo_only")}</Callout>;
}
