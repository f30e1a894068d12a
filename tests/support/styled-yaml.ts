import fc from "fast-check";

/** Texts that YAML would take for something else, or that could break out of their place. */
const AWKWARD_TEXTS = [
  ...["no", "1e3", "0412", "null", "~", "true", "12.5", "0x1F", "2026-01-31", "", " padded ", "---", "...", "- item"],
  ...["Loan # 2", "#first", "key: value", "ends:", "*alias", "&anchor", "!tag", "? what", "| bar", "> more", "%YAML"],
  ...["a, b", "[x]", "{y}", "it's", 'say "hi"', "back\\slash", "two\nlines", "crlf\r\nend\n", "para\n\ngraph\n"],
  ...["tab\there", "no\u00a0break", "\ufeffmark", "line\u2028sep", "nul\0", "“curly”", "Zoë 🏠", "$& $1", "__proto__"],
  "a long note that goes on well past the width of a line, so that folded text has to wrap it somewhere on the way",
];

/** Seeded choices. */
export const choices = fc.infiniteStream(fc.noBias(fc.nat(9999))).map((stream) => {
  const below = (count) => stream.next().value % count;
  return { below, pick: (options) => options[below(options.length)], chance: (oneIn) => below(oneIn) === 0 };
});

/**
 * An `assets.yaml` as a person might lay it out, and its data. `spans` gives the first and last line of each path,
 * with the comments that describe it.
 */
export function styledAssets({ below, pick, chance }) {
  const lines = [];
  const spans = new Map();
  const step = pick([2, 4]);
  const dash = pick(["- ", "- ", "-   "]);
  const pad = pick(["", " "]);
  const listIndent = pick([0, step]);
  let comments = 0;
  const comment = () => `# remark ${comments++}: kept`;
  const trailing = () => (chance(4) ? pick([" ", "   "]) + comment() : pick(["", "", "", "  "]));
  const put = (column, text) => lines.push(" ".repeat(column) + text);

  const inline = (value) => {
    if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
    if (typeof value === "string") return pick([value, value, `"${value}"`, `'${value}'`]);
    if (value === null) return pick(["null", "~"]);
    return typeof value === "object" ? `{${pad}${partsOf(value, "").map(inlinePart).join(", ")}${pad}}` : String(value);
  };
  const inlinePart = ({ lead, value }) => (lead ? `${lead} ${inline(value)}` : inline(value));
  const partsOf = (value, path) =>
    Array.isArray(value)
      ? value.map((item, index) => ({ lead: "", value: item, path: `${path}[${item.id ?? index}]` }))
      : Object.entries(value).map(([key, field]) => ({ lead: `${key}:`, value: field, path: `${path}.${key}` }));

  const scalar = (column, lead, value) => {
    if (value === null && chance(2)) return put(column, lead.trimEnd() + trailing());
    if (typeof value !== "string" || !value.includes(" ") || chance(3))
      return put(column, lead + inline(value) + trailing());
    const style = pick([">-", "|-", "plain"]);
    put(column, style === "plain" ? lead.trimEnd() : lead + style + trailing());
    for (const part of style === "|-" ? [value] : value.split(" ")) put(column + step, part);
  };
  const brackets = (column, lead, value, path) => {
    const [open, close] = Array.isArray(value) ? "[]" : "{}";
    put(column, lead + open + trailing());
    const parts = partsOf(value, path);
    for (const part of parts) {
      put(column + step, inlinePart(part) + (part !== parts.at(-1) || chance(2) ? "," : "") + trailing());
    }
    put(column + step, close);
  };
  const block = (column, value, path) => {
    const spaced = chance(3);
    for (const [index, part] of partsOf(value, path).entries()) {
      if (spaced && index > 0) lines.push("");
      const first = lines.length;
      if (chance(6)) put(column, comment());
      entry(column, part);
      spans.set(part.path.slice(1), [first, lines.length - 1]);
    }
  };
  const entry = (column, { lead: key, value, path }) => {
    const lead = key ? `${key} ` : dash;
    if (value === null || typeof value !== "object") return scalar(column, lead, value);
    if (Object.keys(value).length === 0 || chance(5)) return put(column, lead + inline(value) + trailing());
    if (chance(8)) return brackets(column, lead, value, path);
    if (key) {
      put(column, key + trailing());
      return block(column + (Array.isArray(value) ? listIndent : step), value, path);
    }
    const first = lines.length;
    block(column + dash.length, value, path);
    lines[first] = " ".repeat(column) + dash + lines[first].trimStart();
  };

  const some = (fields) => Object.fromEntries(Object.entries(fields).filter(() => chance(2)));
  const assets = Array.from({ length: below(4) }, (_, index) => ({
    id: `item-${index}`,
    kind: "other",
    ...some({
      balance: below(9000) / 4,
      notes: "kept for a rainy day",
      provider: null,
      holders: ["robin", "sam"].slice(below(3)),
      market_rate: some({ rate_pct: 3.125, source: "the bank" }),
      vacancies: [{ start: "2026-01-01" }, { start: "2026-05-01", note: "new roof" }].slice(below(3)),
    }),
  }));
  if (chance(2)) lines.push(comment(), ...pick([[], [""], ["---"]]));
  block(0, { assets }, "");
  if (chance(3)) lines.push("", comment());

  const endings = pick([["\n"], ["\r\n"], ["\n", "\r\n"]]);
  const text = pick(["", "\uFEFF"]) + lines.map((line) => line + pick(endings)).join("");
  return { text: chance(4) ? text.replace(/\r?\n$/, "") : text, data: { assets }, spans };
}

/** A valid operation on such data, which is changed to match. */
export function randomOperation({ below, pick, chance }, data) {
  const text = () => pick(AWKWARD_TEXTS);
  const index = below(data.assets.length + 1);
  const asset = data.assets[index];
  if (!asset) {
    const value = { id: `new-${below(9999)}-${index}`, kind: "cash", notes: text(), market_rate: { source: text() } };
    data.assets.push(structuredClone(value));
    return { op: "append", path: "assets", value };
  }
  const item = `assets[${asset.id}]`;
  if (chance(8)) {
    data.assets.splice(index, 1);
    return { op: "remove", path: item };
  }

  const fresh = {
    balance: () => below(9000) / 4,
    notes: text,
    provider: text,
    holders: () => [text(), text()].slice(below(3)),
    market_rate: () => pick([{}, { source: text() }, { as_of: "2026-02-01", rate_pct: 2 }]),
    vacancies: () => [{ start: "2026-07-01", note: text() }],
  };
  const key = pick(Object.keys(fresh));
  const path = `${item}.${key}`;
  if (key in asset && chance(4)) {
    delete asset[key];
    return { op: "unset", path };
  }
  if (Array.isArray(asset[key]) && asset[key].length > 0 && chance(3)) {
    const position = below(asset[key].length);
    asset[key].splice(position, 1);
    return { op: "remove", path: `${path}[${position}]` };
  }
  if ((key === "holders" || key === "vacancies") && chance(2)) {
    const value = key === "holders" ? text() : fresh.vacancies()[0];
    asset[key] = [...(asset[key] ?? []), value];
    return { op: "append", path, value };
  }
  if (key === "market_rate" && chance(2)) {
    asset[key] = { ...asset[key], source: text() };
    return { op: "set", path: `${path}.source`, value: asset[key].source };
  }
  asset[key] = chance(6) ? null : fresh[key]();
  return { op: "set", path, value: structuredClone(asset[key]) };
}
