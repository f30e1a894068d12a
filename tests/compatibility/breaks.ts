import { isDeepStrictEqual } from "node:util";

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
// Whether one of these allows more than another cannot be told, so any change but dropping it counts.
const OPAQUE_RULES = ["pattern", "format", "multipleOf", "uniqueItems", "allOf", "not", "$ref"];

/** Each way in which a surface would fail somebody who relies on an older one. Additions are none. */
export function breaksBetween(older, newer) {
  return Object.entries(older).flatMap(([name, sides]) =>
    newer[name]
      ? Object.keys(sides).flatMap((side) => compare(sides[side], newer[name][side], side, `${name} ${side}`))
      : `${name}: removed`,
  );
}

function compare(was, now, side, place) {
  if (now === undefined || (now === false && was !== false)) return [`${place}: removed`];
  if (isDeepStrictEqual(was, now) || was === false) return [];
  const [olds, news] = [choicesOf(was), choicesOf(now)];
  const strangers = side === "gives" ? news.filter((one) => !olds.some((old) => holdsType(old, one))) : [];
  if (strangers.length > 0) return [`${place}: retyped, now also ${strangers[0].type ?? "anything"}`];

  return olds.flatMap((old) => {
    const heirs = news.filter((one) => holdsType(one, old) || (side === "gives" && holdsType(old, one)));
    // A reader loses nothing by never being given null.
    if (heirs.length === 0)
      return side === "gives" && old.type === "null" ? [] : `${place}: retyped, no longer ${old.type ?? "anything"}`;
    return heirs.map((heir) => compareChoice(old, heir, side, place)).sort((a, b) => a.length - b.length)[0];
  });
}

function compareChoice(was, now, side, place) {
  if ("const" in now)
    return was.const === now.const ? [] : [`${place}: narrowed, without ${was.const ?? "most values"}`];
  const inner = (key, label) =>
    was[key] === undefined && (now[key] === undefined || side === "gives")
      ? []
      : compare(was[key] ?? {}, now[key] ?? {}, side, `${place}${label}`);
  return [
    ...(side === "takes" ? tightenedRules(was, now) : droppedFormat(was, now)).map((fault) => `${place}: ${fault}`),
    ...compareFields(was, now, side, place),
    ...inner("items", "[]"),
    ...(was.prefixItems ?? []).flatMap((item, at) => compare(item, now.prefixItems?.[at], side, `${place}[${at}]`)),
    ...inner("propertyNames", " (keys)"),
    ...(side === "takes" || was.additionalProperties?.type ? inner("additionalProperties", ".*") : []),
  ];
}

function compareFields(was, now, side, place) {
  const [before, after] = [was.required ?? [], now.required ?? []];
  const moved =
    side === "takes"
      ? after.filter((key) => !before.includes(key)).map((key) => `${place}.${key}: newly required`)
      : before
          .filter((key) => now.properties?.[key] && !after.includes(key))
          .map((key) => `${place}.${key}: now optional`);
  const fields = Object.entries(was.properties ?? {});
  return [
    ...fields.flatMap(([key, field]) => compare(field, now.properties?.[key], side, `${place}.${key}`)),
    ...moved,
  ];
}

function tightenedRules(was, now) {
  return [
    ...LOWER_BOUNDS.filter((key) => now[key] > (was[key] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => now[key] < (was[key] ?? Infinity)),
    ...OPAQUE_RULES.filter((key) => key in now && !isDeepStrictEqual(was[key], now[key])),
  ].map((key) => `narrowed by ${key}`);
}

function droppedFormat(was, now) {
  return was.format && was.format !== now.format ? [`retyped, no longer a ${was.format}`] : [];
}

// A union, a list of types and an enum all become a list of schemas with one type each.
function choicesOf(schema) {
  const { anyOf, oneOf, enum: values, ...rest } = schema === true ? {} : schema;
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((choice) => choicesOf({ ...rest, ...choice }));
  if (values) return values.map((value) => ({ type: value === null ? "null" : typeof value, const: value }));
  return [rest.type].flat().map((type) => ({ ...rest, type }));
}

function holdsType(wide, narrow) {
  return wide.type === undefined || wide.type === narrow.type || (wide.type === "number" && narrow.type === "integer");
}
