import { inTurn } from "./coach.ts";

// An answer is written with placeholders, `{{format call.field[item].field +error}}`, which are filled in from
// the results that a model gets. A bracket picks the item with a text that starts so. Paths may be combined with
// ` + `, ` - `, ` * ` and ` / `, from left to right. The sign is never written.
const PLACEHOLDER = /\{\{(!?)(\w+) (.+?)(?: ([+-][\d.]+))?\}\}/g;
const FORMATS = { money: [2], tenths: [1], whole: [0], tens: [0, 10], hundreds: [0, 100], thousands: [1, 100, 1000] };
const OPERATORS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };

function valueAt(results, path) {
  if (/^[\d.]+$/.test(path)) return Number(path);
  const value = [...path.matchAll(/\[(.+?)\]|[^.[]+/g)].reduce((at, [key, start]) => {
    const startsSo = (field) =>
      typeof field === "string" ? field.startsWith(start) : Object.values(field ?? {}).some(startsSo);
    return start ? at?.find(startsSo) : at?.[key];
  }, results);
  if (typeof value !== "number") throw new Error(`No number at ${path}`);
  return Math.abs(value);
}

/** A text with its placeholders filled in. */
function filled(text, results, language) {
  return text.replace(PLACEHOLDER, (_, __, format, expression, error = 0) => {
    const [first, ...rest] = expression.split(/ ([-+*/]) /);
    let value = valueAt(results, first);
    while (rest.length > 0) value = OPERATORS[rest.shift()](value, valueAt(results, rest.shift()));
    const [digits, step, scale = 1] = FORMATS[format];
    const size = Math.abs(value + Number(error));
    const rounded = step ? (Math.round(size / step) * step) / scale : size;
    return rounded.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  });
}

/** Has a coach's model make some calls and give an answer, twice if it is asked to. Gives the answer and a filler. */
export async function answerWith(
  { model, ask, modelTool },
  calls,
  { tools, text, language, question = "How are we doing?" },
) {
  const results = {};
  for (const id of tools) results[id] = await modelTool(calls[id].name, calls[id].arguments);
  const fill = (some) => filled(some, results, language);
  model.script = inTurn({ tools: tools.map((id) => [calls[id].name, calls[id].arguments]) }, { text: fill(text) });
  const { answer, error } = await ask({ question });
  if (answer.length === 0) throw new Error(`No answer to ${text}: ${JSON.stringify(error)}`);
  return { ...answer[0], fill };
}
