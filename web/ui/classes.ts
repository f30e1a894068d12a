/** Joins the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** What a figure or a mark says: all is well, look at this, or act. */
export type Tone = "good" | "warn" | "bad";
