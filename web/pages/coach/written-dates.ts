import { isIsoDate } from "../../../shared/base/dates/dates.ts";
import { day, month } from "../../format/dates.ts";

/** A model's text, or a stored digest, with its ISO dates and months as the household writes them. */
export function writeOutDates(text: string): string {
  return text.replace(/\b(?:19|20)\d\d-\d\d(?:-\d\d)?\b/g, (date) => {
    if (isIsoDate(date)) return day(date);
    return isIsoDate(`${date}-01`) ? month(date) : date;
  });
}
