/** One way to read a number's digits. */
export interface Reading {
  value: number;
  /** The size of the last digit written: a figure rounded to it is the same figure. */
  step: number;
}

// The characters that can be the decimal mark of some digits. The reading of "1,234" or "1.234" as a whole number comes
// first, as money seldom has three decimals.
function marksFor(digits: string): string[] {
  const marks = digits.includes(",") ? [".", ","] : [",", "."];
  return marks.filter((mark) => {
    const [whole = "", fraction = "", ...extra] = digits.split(mark);
    return extra.length === 0 && /^\d*$/.test(fraction) && /^(\d+|[1-9]\d{0,2}(\D\d{2,3})*\D\d{3})$/.test(whole);
  });
}

/** The decimal mark of a text, by the vote of those of its numbers that can be read only one way. */
export function decimalMarkOf(numbers: readonly string[]): string | undefined {
  const votes = numbers.map(marksFor).filter((marks) => marks.length === 1);
  const points = votes.filter(([mark]) => mark === ".").length;
  if (points * 2 === votes.length) return undefined;
  return points * 2 > votes.length ? "." : ",";
}

/** What some digits can mean: "1,234" is a thousand or so in English, and just over one in French. */
export function readingsOf(digits: string, scale: number, decimalMark: string | undefined): Reading[] {
  const possible = marksFor(digits);
  const marks = decimalMark && possible.length > 1 ? [decimalMark] : possible;
  return marks.map((mark) => {
    const [whole = "", fraction = ""] = digits.split(mark);
    const value = Number(`${whole.replace(/\D/g, "")}.${fraction}`) * scale;
    return { value: Number(value.toPrecision(15)), step: 10 ** -fraction.length * scale };
  });
}
