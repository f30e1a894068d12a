import type { z } from "zod";
import type { Worded } from "../base/messages/message.ts";
import { accessActions } from "./access.ts";
import { accountActions } from "./accounts.ts";
import { alertActions } from "./alerts.ts";
import { backupActions } from "./backups.ts";
import { bankActions } from "./banks.ts";
import { coachActions } from "./coach.ts";
import type { Action } from "./define-action.ts";
import { importActions } from "./imports/index.ts";
import { memoryActions } from "./memory/index.ts";
import { planActions } from "./plans.ts";
import { settingActions } from "./settings/index.ts";
import { subscriptionActions } from "./subscriptions.ts";
import { transactionActions } from "./transactions/index.ts";
import { wealthActions } from "./wealth.ts";

const CATALOGUE = {
  ...accessActions,
  ...accountActions,
  ...alertActions,
  ...backupActions,
  ...bankActions,
  ...coachActions,
  ...importActions,
  ...memoryActions,
  ...planActions,
  ...settingActions,
  ...subscriptionActions,
  ...transactionActions,
  ...wealthActions,
};

/** Every action, by name. */
export const ACTIONS: ReadonlyMap<string, Action> = new Map(Object.entries(CATALOGUE));

export type ActionName = keyof typeof CATALOGUE;
export type ActionArguments<Name extends ActionName> = z.input<(typeof CATALOGUE)[Name]["input"]>;
export type ActionResult<Name extends ActionName> = Worded<Awaited<ReturnType<(typeof CATALOGUE)[Name]["run"]>>>;
