import fc from "fast-check";
import { expect, test } from "vitest";
import { inWholeWords } from "../../../../shared/coach/agent/whole-words.ts";

test("however a stream is cut, no piece ends inside a pseudonym and nothing is lost", () => {
  const text = "adult-12 paid [merchant:food.groceries]-0a1b2c3d。見てh_0123456789, from account-main-1";
  const property = fc.property(fc.array(fc.nat(text.length)), (cuts) => {
    const pieces = [];
    const words = inWholeWords((piece) => pieces.push(piece));
    const stops = [0, ...cuts.toSorted((a, b) => a - b), text.length];
    for (const [index, stop] of stops.entries()) words.write(text.slice(stops[index - 1] ?? 0, stop));
    words.end();
    expect(pieces.join("")).toBe(text);
    for (const name of ["adult-12", "[merchant:food.groceries]-0a1b2c3d", "h_0123456789", "account-main-1"]) {
      expect(pieces.some((piece) => piece.includes(name))).toBe(true);
    }
  });
  fc.assert(property, { seed: 1 });
});
