import { Children, type ReactNode } from "react";
import { fill } from "../../shared/base/messages/fill.ts";
import type { IfAny, TagsOf, ValuesOf } from "../../shared/base/messages/values.ts";
import { locale } from "../format/locale.ts";
import { ENGLISH } from "./en/index.ts";

export type Code = keyof typeof ENGLISH;

type Source<Each extends Code> = (typeof ENGLISH)[Each];
type Tags<Each extends Code> = Record<TagsOf<Source<Each>>, (inside: ReactNode) => ReactNode>;

/** A message of the web app, in words. A code that is not in the catalogue, or a missing value, fails the type check. */
export function t<Each extends Code>(code: Each, ...[values]: IfAny<ValuesOf<Source<Each>, string | number>>): string {
  return fill(ENGLISH[code], values ?? {}, locale) as string;
}

/** `t` for a message that holds elements: as values, or as tags such as `<link>…</link>`, each with its function. */
export function rich<Each extends Code>(code: Each, values: ValuesOf<Source<Each>, ReactNode> & Tags<Each>): ReactNode {
  // React wants a key on each element of a list, and `toArray` gives them one.
  const keyed = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "function" ? (inside: ReactNode) => value(Children.toArray(inside)) : value,
  ]);
  return Children.toArray(fill(ENGLISH[code], Object.fromEntries(keyed), locale) as ReactNode);
}
