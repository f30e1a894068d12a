import { isMap, isScalar, isSeq, type ParsedNode, type Scalar } from "yaml";
import { z } from "zod";
import { exponentOf, isCurrency } from "../../base/money/currency.ts";
import type { Place } from "./paths.ts";
import { schemasAt } from "./schema-fields.ts";
import { money } from "./schemas/parts.ts";
import type { YamlText } from "./yaml-text.ts";

/** Well-formed YAML that probably does not say what its writer meant. */
export interface Slip {
  place: Place;
  message: string;
}

/** What a value is read against: where it is in a file of some schema, and the currency that applies there. */
export interface Context {
  schema: z.ZodType;
  place: Place;
  currency: unknown;
}

const DECIMAL = /^[-+]?((0|[1-9]\d{0,14})(\.\d*)?|\.\d+)$/;
const LIKE_THOUSANDS = /^[-+]?[1-9]\d{0,2}\.\d{3}$/;
const CURLY_QUOTED = /^[“”„‘’«]([^“”‘’»]*|.*[“”‘’»])$/su;
const HIDDEN_EDGE = /^[\s\p{Cf}]|[\s\u200b\u2060\ufeff]$/u;

/** The slips in a YAML text. */
export function slipsIn({ text, root }: YamlText, context: Context): Slip[] {
  const search = (node: ParsedNode | null, here: Context): Slip[] => {
    const under = (part: string | number, currency = here.currency) => ({
      ...here,
      place: [...here.place, part],
      currency,
    });
    if (isSeq(node)) return node.items.flatMap((item, index) => search(item, under(index)));
    if (isMap(node)) {
      const currency = node.get("currency") ?? here.currency;
      return node.items.flatMap(({ key, value }) => {
        const field = under(String(key), currency);
        const message = isScalar(key) ? typingSlip(key) : null;
        return message ? { place: field.place, message } : search(value, field);
      });
    }
    const message = isScalar(node) ? valueSlip(text, node as Scalar.Parsed, here) : null;
    return message ? [{ place: here.place, message }] : [];
  };
  return search(root, context);
}

function valueSlip(text: string, node: Scalar.Parsed, context: Context): string | null {
  if (typeof node.value === "number") return numberSlip(node.source, context);
  if (typeof node.value !== "string") return null;
  const [start, end] = node.range;
  const written = text.slice(start, end);
  if (written.includes("\uFFFD")) return "A letter was lost when the file was saved (�). Type it again";
  if (node.type !== "PLAIN") return null;
  const lines = written.split("\n");
  if (lines.slice(1).some((line) => /^(- |\w+:\S)/.test(line.trimStart()))) {
    return "The next line is indented so that it runs into this text. Line it up, or put the text in quotes";
  }
  if (/^ #\d/.test(text.slice(end, end + 3))) {
    return "From # on, the line is a comment. Put the whole text in quotes, or a space after the #";
  }
  return typingSlip(node);
}

function typingSlip({ type, value }: Scalar): string | null {
  if (type !== "PLAIN") return null;
  if (CURLY_QUOTED.test(String(value))) return 'Curly quotes would become part of the text. Use straight ones (")';
  return HIDDEN_EDGE.test(String(value)) ? "There is a non-breaking or invisible space here. Delete it" : null;
}

function numberSlip(source: string, { schema, place, currency }: Context): string | null {
  if (DECIMAL.test(source) && !LIKE_THOUSANDS.test(source)) return null;
  const numbers = schemasAt(schema, place).filter((choice) => choice instanceof z.ZodNumber);
  if (numbers.length === 0) return null;
  if (!DECIMAL.test(source)) return "Write this number in plain digits (at most 15), with no leading zero or letters";

  const hasThousandths = typeof currency === "string" && isCurrency(currency) && exponentOf(currency) >= 3;
  // Every amount's schema derives from `money`. Rates often have three decimals, and are left alone.
  const isDoubtful = ({ def, format }: z.ZodNumber) =>
    format === "safeint" || (def.error === money.def.error && !hasThousandths);
  if (!numbers.some(isDoubtful)) return null;
  const small = source.endsWith("0") ? source.slice(0, -1) : `${source}0`;
  return `${source} can be read in two ways. Write ${source.replace(".", "")} for thousands, or else ${small}`;
}
