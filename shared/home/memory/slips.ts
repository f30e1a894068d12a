import { isMap, isScalar, isSeq, type ParsedNode, type Scalar } from "yaml";
import { z } from "zod";
import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import { exponentOf, isCurrency } from "../../base/money/currency.ts";
import type { Place } from "./paths.ts";
import { schemasAt } from "./schema-fields.ts";
import { money } from "./schemas/parts.ts";
import type { YamlText } from "./yaml-text.ts";

/** Well-formed YAML that probably does not say what its writer meant. */
export interface Slip {
  place: Place;
  message: Message;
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
        const slip = isScalar(key) ? typingSlip(key) : null;
        return slip ? { place: field.place, message: slip } : search(value, field);
      });
    }
    const slip = isScalar(node) ? valueSlip(text, node as Scalar.Parsed, here) : null;
    return slip ? [{ place: here.place, message: slip }] : [];
  };
  return search(root, context);
}

function valueSlip(text: string, node: Scalar.Parsed, context: Context): Message | null {
  if (typeof node.value === "number") return numberSlip(node.source, context);
  if (typeof node.value !== "string") return null;
  const [start, end] = node.range;
  const written = text.slice(start, end);
  if (written.includes("\uFFFD")) return message("slip.lost_letter");
  if (node.type !== "PLAIN") return null;
  const lines = written.split("\n");
  if (lines.slice(1).some((line) => /^(- |\w+:\S)/.test(line.trimStart()))) return message("slip.runs_on");
  if (/^ #\d/.test(text.slice(end, end + 3))) return message("slip.comment");
  return typingSlip(node);
}

function typingSlip({ type, value }: Scalar): Message | null {
  if (type !== "PLAIN") return null;
  if (CURLY_QUOTED.test(String(value))) return message("slip.curly_quotes");
  return HIDDEN_EDGE.test(String(value)) ? message("slip.hidden_space") : null;
}

function numberSlip(source: string, { schema, place, currency }: Context): Message | null {
  if (DECIMAL.test(source) && !LIKE_THOUSANDS.test(source)) return null;
  const numbers = schemasAt(schema, place).filter((choice) => choice instanceof z.ZodNumber);
  if (numbers.length === 0) return null;
  if (!DECIMAL.test(source)) return message("slip.odd_number");

  const hasThousandths = typeof currency === "string" && isCurrency(currency) && exponentOf(currency) >= 3;
  // "1.200" may mean 1200 in an amount or a count. Amounts are told by the error of `money`, from which their schemas
  // derive. Rates often have three decimals, and are left alone.
  const isDoubtful = ({ def, format }: z.ZodNumber) =>
    format === "safeint" || (def.error === money.def.error && !hasThousandths);
  if (!numbers.some(isDoubtful)) return null;
  const small = source.endsWith("0") ? source.slice(0, -1) : `${source}0`;
  return message("slip.thousands", { source, large: source.replace(".", ""), small });
}
