import { t } from "../../messages/text.ts";
import { CheckField } from "../../ui/fields.tsx";
import type { Values } from "../../ui/form.tsx";

/** Whether an app may suggest changes. `most` is what it asked for. */
export function ScopeField({ most = "propose" }: { most?: "read" | "propose" }) {
  if (most === "read") return <p className="quiet">{t("settings.only_reads")}</p>;
  return (
    <CheckField name="propose" label={t("settings.may_suggest")} hint={t("settings.may_suggest_hint")} defaultChecked />
  );
}

/** The scope that a form with a `ScopeField` gives. */
export function scopeIn(values: Values): "read" | "propose" {
  return values.checked("propose") ? "propose" : "read";
}
