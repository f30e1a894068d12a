import type { IsoDate } from "../../base/dates/dates.ts";
import type { Random } from "./random.ts";

const DIGITS = "0123456789";
const CODE_CHARACTERS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/**
 * A bank's text for one row. In braces stand the name of a field, a date pattern such as `dd/mm` or `yyyymm`,
 * or a reference: `#` for each random digit and `@` for each random letter or digit.
 */
export function fillWording(wording: string, date: IsoDate, random: Random, fields: Record<string, string> = {}) {
  const dateParts: Record<string, string> = {
    yyyy: date.slice(0, 4),
    yy: date.slice(2, 4),
    mm: date.slice(5, 7),
    dd: date.slice(8),
  };
  const fillMark = (mark: string) => dateParts[mark] ?? random.pick(mark === "#" ? DIGITS : CODE_CHARACTERS);
  return wording.replace(
    /\{([^{}]+)\}/g,
    (_, slot: string) => fields[slot] ?? slot.replace(/yyyy|yy|mm|dd|#|@/g, fillMark),
  );
}
