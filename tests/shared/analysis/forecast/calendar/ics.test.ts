import fc from "fast-check";
import ICAL from "ical.js";
import { expect, test } from "vitest";
import { toIcs } from "../../../../../shared/analysis/forecast/calendar/ics.ts";
import { oneLine } from "../../../../../shared/base/text/words.ts";

const NOW = new Date("2026-03-04T05:06:07.890Z");
const fileOf = (summary) => toIcs([{ uid: "a@b", date: "2026-12-31", summary, description: summary }], NOW);
const eventsIn = (text) => new ICAL.Component(ICAL.parse(text)).getAllSubcomponents().map((one) => new ICAL.Event(one));

test("an event lasts its whole day, in any time zone", () => {
  const [event] = eventsIn(fileOf("Rent"));
  expect([event.uid, String(event.startDate), String(event.endDate)]).toEqual(["a@b", "2026-12-31", "2027-01-01"]);
  expect(fileOf("Rent")).toContain("\r\nDTSTAMP:20260304T050607Z\r\n");
});

test("a name that looks like the file's own syntax stays a name", () => {
  const events = eventsIn(fileOf("Gym\r\nEND:VEVENT\r\nBEGIN:VEVENT\r\nSUMMARY:a;b,c\\n"));
  expect(events.map(({ summary }) => summary)).toEqual(["Gym END:VEVENT BEGIN:VEVENT SUMMARY:a;b,c\\n"]);
});

test("any text reads back, from lines of at most 75 octets that cut no character", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a ,;:\\\n"né日🏠'), size: "large", maxLength: 200 });
  const readsBack = (inner) => {
    const bytes = Buffer.from(fileOf(`<${inner}>`));
    const [event] = eventsIn(bytes.toString());
    expect([event.summary, event.description]).toEqual(Array(2).fill(oneLine(`<${inner}>`)));
    for (const line of bytes.toString().split("\r\n")) expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
  };
  fc.assert(fc.property(text, readsBack), { seed: 1 });
});
