import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { oneLine } from "../../../base/text/words.ts";

/** One all-day entry of an iCalendar file. */
export interface IcsEvent {
  uid: string;
  date: IsoDate;
  summary: string;
  description: string;
}

const LINE_OCTETS = 75;

/** An iCalendar file (RFC 5545). Calendar apps match events by `uid`, so a second import updates the first. */
export function toIcs(events: IcsEvent[], now: Date): string {
  const stamp = now.toISOString().replace(/[-:]|\.\d+/g, "");
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Household Coach//Calendar//EN",
    "X-WR-CALNAME:Household Coach",
    ...events.flatMap(({ uid, date, summary, description }) => [
      "BEGIN:VEVENT",
      `UID:${escaped(uid)}`,
      `DTSTAMP:${stamp}`,
      `DTSTART;VALUE=DATE:${date.replaceAll("-", "")}`,
      `DTEND;VALUE=DATE:${addDays(date, 1).replaceAll("-", "")}`,
      `SUMMARY:${escaped(summary)}`,
      ...(description ? [`DESCRIPTION:${escaped(description)}`] : []),
      "CLASS:PRIVATE",
      "TRANSP:TRANSPARENT",
      "END:VEVENT",
    ]),
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join("");
}

function escaped(text: string): string {
  return oneLine(text).replace(/[\\;,]/g, "\\$&");
}

// The limit counts octets, and a break must not fall inside a character.
function folded(line: string): string {
  const encoder = new TextEncoder();
  let [text, octets] = ["", 0];
  for (const character of line) {
    const size = encoder.encode(character).length;
    if (octets + size > LINE_OCTETS) [text, octets] = [`${text}\r\n `, 1];
    text += character;
    octets += size;
  }
  return text;
}
