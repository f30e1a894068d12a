import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { fold } from "../../../../shared/base/text/words.ts";
import { compilePattern } from "../../../../shared/home/memory/patterns.ts";

const textOf = (pieces, maxLength) => fc.array(fc.constantFrom(...pieces), { maxLength }).map((some) => some.join(""));

test("a pattern of plain words finds just what RE2 would find", () => {
  const patterns = textOf([..."akS1_ |^$&'/,-", "\\.", "\\*"], 4);
  // The Kelvin sign and the long s are other cases of k and s.
  const texts = textOf([..."aAkKs1_ &'/,-.*é\n\r\u212a\u017f"], 5);
  const property = fc.property(patterns, fc.array(texts, { minLength: 10 }), (pattern, some) => {
    const re2 = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
    expect(some.map(compilePattern(pattern))).toEqual(some.map((text) => re2.test(text) || re2.test(fold(text))));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
