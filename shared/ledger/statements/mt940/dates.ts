import { clampedDay, daysBetween, type IsoDate } from "../../../base/dates/dates.ts";

/** A `YYMMDD` date. */
export function swiftDate(digits: string): IsoDate | undefined {
  const year = Number(digits.slice(0, 2));
  return dayIn(year + (year < 70 ? 2000 : 1900), digits.slice(2));
}

/** An `MMDD` entry date, in the year that puts it nearest to its value date: the two can straddle New Year. */
export function entryDate(monthAndDay: string, valueDate: IsoDate): IsoDate | undefined {
  const year = Number(valueDate.slice(0, 4));
  const date = dayIn(year, monthAndDay);
  const distance = date ? daysBetween(valueDate, date) : 0;
  return Math.abs(distance) > 183 ? dayIn(year - Math.sign(distance), monthAndDay) : date;
}

// Banks that count 30 days in every month date interest on 30 February, which is that month's last day.
function dayIn(year: number, monthAndDay: string): IsoDate | undefined {
  const month = monthAndDay.slice(0, 2);
  const day = Number(monthAndDay.slice(2));
  return month >= "01" && month <= "12" && day >= 1 && day <= 31 ? clampedDay(`${year}-${month}`, day) : undefined;
}
