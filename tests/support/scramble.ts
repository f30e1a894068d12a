import fc from "fast-check";

/** Gives each word a made-up one of the same length and case, the same each time that it is met. */
export function scrambler(seed) {
  const letters = fc.sample(fc.integer({ min: 0, max: 99 }), { seed, numRuns: 5000, unbiased: true });
  const madeUp = new Map();
  let next = 0;
  const invent = (word) =>
    [...word]
      .map((_, place) => (place % 2 ? "aeiou" : "bcdfgjkqvwxz"))
      .map((from) => from[letters[next++ % letters.length] % from.length]);
  return (text) =>
    text.replace(/\p{L}+/gu, (word) => {
      const key = word.toLowerCase();
      if (!madeUp.has(key)) madeUp.set(key, invent(key));
      const isUpper = (place) => [...word][place] !== [...key][place];
      return madeUp
        .get(key)
        .map((letter, place) => (isUpper(place) ? letter.toUpperCase() : letter))
        .join("");
    });
}

/** A CSV file with the words scrambled in the columns that `descriptions` were read from. */
export function scrambleCsv(bytes, descriptions, scramble) {
  const encoding = Buffer.from(bytes.toString("utf8")).equals(bytes) ? "utf8" : "latin1";
  const text = bytes.toString(encoding);
  const delimiter = text.split(";").length > text.split("\n").length ? ";" : ",";
  const lines = text.split("\n").map((line) => line.split(new RegExp(`${delimiter}(?=(?:[^"]*"[^"]*")*[^"]*$)`)));
  const width = Math.max(...lines.map(({ length }) => length));
  const rows = lines.filter(
    (cells) => cells.length > width - 3 && cells.some((cell) => /\d[-/. ]\w+[-/. ]\d/.test(cell)),
  );
  const wordsIn = (cell) => cell.match(/\p{L}+/gu)?.join(" ") ?? "";
  const read = descriptions.map(wordsIn).join("\n");
  for (let column = 0; column < width; column++) {
    const cells = rows.map((row) => wordsIn(row[column] ?? "")).filter((words) => words.length > 3);
    if (cells.length === 0 || cells.filter((words) => read.includes(words)).length < 0.8 * cells.length) continue;
    for (const row of rows) row[column] &&= scramble(row[column]);
  }
  return Buffer.from(lines.map((cells) => cells.join(delimiter)).join("\n"), encoding);
}
