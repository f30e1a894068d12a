import { CheckField } from "../../ui/fields.tsx";
import type { Values } from "../../ui/form.tsx";

/** What each scope lets an app do. */
export const SCOPE_LABELS = { read: "Reads only", propose: "Reads and suggests", owner: "Reads real names" };

/** Whether an app may suggest changes. `most` is what it asked for. */
export function ScopeField({ most = "propose" }: { most?: "read" | "propose" }) {
  if (most === "read") return <p className="quiet">It asks only to read.</p>;
  return (
    <CheckField
      name="propose"
      label="Let it suggest changes"
      hint="Nothing changes until you accept a suggestion. Without this, it can only read."
      defaultChecked
    />
  );
}

/** The scope that a form with a `ScopeField` gives. */
export function scopeIn(values: Values): "read" | "propose" {
  return values.checked("propose") ? "propose" : "read";
}
