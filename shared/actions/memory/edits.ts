import { z } from "zod";
import { keepingClosedMonths } from "../../analysis/plans/budgets/limits.ts";
import { userError } from "../../base/errors/user-error.ts";
import type { Operation } from "../../home/memory/change.ts";
import { freeId } from "../../home/memory/free-id.ts";
import { parseMemory } from "../../home/memory/memory.ts";
import { defineAction } from "../define-action.ts";
import { editFile } from "../edit-file.ts";
import { refuseOwner } from "../records/save.ts";
import { editTyped, newId, typingOf } from "./typed.ts";

const place = {
  file: z.string().describe("Such as assets.yaml"),
  path: z.string().describe("Such as assets[savings].balance"),
};
const text = (description: string) => z.string().optional().describe(description);
const list = (description: string) => z.array(z.string()).optional().describe(description);

const MEANINGS: Record<string, string> = {
  member: "The member's id",
  card_last4: "Only payments with the card that ends in these digits",
  merchant_key: "Only payments whose merchant fits this pattern",
  description: "Only payments whose bank text fits this pattern",
  direction: "Only money in, or only money out: in or out",
  amount_min: "Only payments of at least this",
  amount_max: "Only payments of at most this",
  period: "weekly or monthly",
  limit: "The most to spend in a period",
  title: "What the cost is called",
  method: "equal, income or custom",
  among: "The members who share it, as [id, id]; all adults by default",
  shares: "For the custom method, each member's percent, as {id: 60, id: 40}",
};

/** Edits whose values are typed at a terminal. The web app makes the same ones with forms, through `save_record`. */
export const editActions = {
  set_field: defineAction({
    terminalOnly: true,
    input: z.strictObject({
      ...place,
      value: z.string().describe("A number, true, false, null, [a, list], {some: fields}, or text"),
    }),
    async run({ file, path, value }, context) {
      const ops: Operation[] = [{ op: "set", path, value: (await typingOf(context, file))(path, value) }];
      if (file !== "budgets.yaml") return editFile(context, file, ops);
      return editFile(context, file, keepingClosedMonths(await context.services.view(), file, ops));
    },
  }),

  unset_field: defineAction({
    terminalOnly: true,
    input: z.strictObject(place),
    run: ({ file, path }, context) => editFile(context, file, [{ op: "unset", path }]),
  }),

  append_item: defineAction({
    terminalOnly: true,
    input: z.strictObject({
      file: place.file,
      text: z.string().describe("The paragraph, or the path of the list"),
      item: text("The list's new item"),
    }),
    async run({ file, text, item }, context) {
      if (file.endsWith(".md") !== (item === undefined)) throw userError("bad_arguments.memory_append");
      if (item === undefined) return editFile(context, file, [{ op: "append_text", value: text }]);
      return editTyped(context, file, (typed) => [{ op: "append", path: text, value: typed(`${text}[new]`, item) }]);
    },
  }),

  remove_item: defineAction({
    terminalOnly: true,
    input: z.strictObject(place),
    async run({ file, path }, context) {
      const member = file === "household.yaml" && /^members\[([^\]]+)\]$/.exec(path)?.[1];
      if (member) refuseOwner(await context.services.view(), member);
      return editFile(context, file, [{ op: "remove", path }]);
    },
  }),

  add_member: defineAction({
    terminalOnly: true,
    input: z.strictObject({
      id: newId,
      name: z.string().describe("The full name"),
      role: z.enum(["adult", "child"]).default("adult").describe("The member's role"),
      birth_year: text("Such as 2016"),
      aliases: list("Other spellings, as banks write them"),
    }),
    run: ({ id, name, role, birth_year, aliases }, context) =>
      editTyped(context, "household.yaml", (typed) => {
        const year = birth_year && typed(`members[${id}].birth_year`, birth_year);
        return [{ op: "append", path: "members", value: { id, name, role, birth_year: year, aliases } }];
      }),
  }),

  add_annotation: defineAction({
    terminalOnly: true,
    input: z.strictObject({
      id: text("Made from the match if left out"),
      merchant_key: text("Match the merchant's name with a pattern"),
      description: text("Match the bank's text with a pattern"),
      tx_keys: list("Match these transactions, such as 412,413"),
      date_from: text("Match from this day"),
      date_to: text("Match up to this day"),
      amount_min: text("Match from this amount; money out is negative"),
      amount_max: text("Match up to this amount"),
      category_in: list("Match what is now in these categories or groups"),
      weekdays: list("Match on these days, such as sat,sun"),
      category: text("Give them this category"),
      tags: list("Give them these tags"),
      event: text("Count them towards this event"),
      note: text("A note for yourself"),
    }),
    async run({ id, category, tags, event, note, ...given }, context) {
      const { annotations } = parseMemory((await context.services.sidecar.readHome()).memory);
      const subject = given.merchant_key ?? given.description ?? event ?? category ?? "";
      id ??= freeId(subject, "annotation", (taken) => annotations.some((other) => other.id === taken));
      return editTyped(context, "categorization.yaml", (typed) => {
        const number = (field: string, text?: string) => text && typed(`annotations[new].match.${field}`, text);
        const match = {
          ...given,
          tx_keys: given.tx_keys?.map((key) => number("tx_keys[0]", key)),
          amount_min: number("amount_min", given.amount_min),
          amount_max: number("amount_max", given.amount_max),
        };
        return [{ op: "append", path: "annotations", value: { id, match, category, tags, event, note } }];
      });
    },
  }),

  set_pocket_money: defineAction({
    terminalOnly: true,
    input: z.strictObject({
      member: z.string(),
      amount: z.string(),
      period: z.string().describe("Either weekly or monthly"),
    }),
    run({ member, amount, period }, context) {
      const path = `members[${member}].pocket_money`;
      return editTyped(context, "household.yaml", (typed) => [
        { op: "set", path, value: { amount: typed(`${path}.amount`, amount), period } },
      ]);
    },
  }),

  add_attribution: addingTo(
    "attribution",
    "member",
    "account card_last4 merchant_key description direction amount_min amount_max",
  ),
  add_kid_budget: addingTo("kid_budgets", "member period limit category group"),
  add_allocation: addingTo("allocations", "title method among shares", "category group tag merchant_key account"),
};

// The action that adds an item to a list of `household.yaml`. Each argument is one of its fields, or of its `match`.
function addingTo(path: string, own: string, conditions?: string) {
  const [fields, match] = [own.split(" "), conditions?.split(" ") ?? []];
  const shape = [...fields, ...match].map(
    (name) => [name, text(MEANINGS[name] ?? `Only payments with this ${name}`)] as const,
  );
  return defineAction({
    terminalOnly: true,
    input: z.strictObject({ id: z.string().describe("A short name for it"), ...Object.fromEntries(shape) }),
    run: (args: Record<string, string | undefined>, context) =>
      editTyped(context, "household.yaml", (typed) => {
        const read = (names: string[], parent = "") =>
          Object.fromEntries(
            names.map((name) => [name, args[name] && typed(`${path}[new].${parent}${name}`, args[name])]),
          );
        return [
          { op: "append", path, value: { id: args.id, ...read(fields), match: conditions && read(match, "match.") } },
        ];
      }),
  });
}
