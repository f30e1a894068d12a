import { t } from "../../messages/text.ts";
import { isFields } from "./form/values.ts";
import { fieldLabel } from "./form/wording.ts";
import { useValueWords } from "./value-words.ts";

/** What a rule matches, in a line. */
export function Conditions({ match }: { match: unknown }) {
  const words = useValueWords();
  const conditions = Object.entries(isFields(match) ? match : {}).filter(([, value]) => value != null);
  return conditions
    .map(([key, value]) => {
      const [name, text] = [fieldLabel(["match", key]), words(["match", key], value)];
      if (["direction", "group", "category"].includes(key)) return text;
      return t("household.condition", { name, text, isPattern: key === "description" || key === "merchant_key" });
    })
    .join(" · ");
}
