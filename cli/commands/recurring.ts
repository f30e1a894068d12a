import type { Command } from "commander";
import { subscriptionActions as actions } from "../../shared/actions/subscriptions.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { defineChange } from "../change.ts";
import { print } from "../output.ts";
import { printSeries, recurring } from "../reports/recurring.ts";

const confirm = defineChange({
  command: "confirm <id>",
  summary: "Say that a series is right, or start one from a transaction",
  example: "412 --cadence yearly",
  action: actions.confirm_series,
  flags: { amount: false, next_date: false, ended: false },
  print: ({ series }) => printSeries(series),
  json: ({ series }) => series[0],
});

const correct = defineChange({
  command: "correct <id>",
  summary: "Say what the payments do not show yet",
  example: "rec_5d41402abc --amount 17.99",
  action: actions.confirm_series,
  args({ cadence, kind, amount, nextDate, ended }) {
    if ((cadence ?? kind ?? amount ?? nextDate ?? ended) !== undefined) return {};
    throw userError("bad_arguments.series_no_correction");
  },
  print: ({ series }) => printSeries(series),
  json: ({ series }) => series[0],
});

const dismiss = defineChange({
  command: "dismiss <id>",
  summary: "Say that a series is none, or hide a price change (chg_…)",
  example: "rec_5d41402abc",
  action: actions.dismiss_series,
  print: ({ id }) => print(`Dismissed ${id}. To undo: coach recurring restore ${id}`),
});

const restore = defineChange({
  command: "restore <id>",
  summary: "Take back all that you said of a series or a price change",
  example: "rec_5d41402abc",
  action: actions.restore_series,
  print: ({ id }) => print(`Nothing that you said of ${id} applies any more.`),
});

/** `coach recurring`: the report, and under it the user's decisions. */
export default function addRecurringCommands(program: Command): void {
  const parent = recurring(program);
  for (const add of [confirm, correct, dismiss, restore]) add(parent);
}
