import { alerts } from "./alerts.ts";
import { backups } from "./backups.ts";
import { banks } from "./banks.ts";
import { base } from "./base.ts";
import { coach } from "./coach.ts";
import { household } from "./household.ts";
import { importing } from "./importing.ts";
import { memory } from "./memory.ts";
import { plans } from "./plans.ts";
import { server } from "./server.ts";
import { spending } from "./spending.ts";
import { subscriptions } from "./subscriptions.ts";
import { tax } from "./tax.ts";
import { tools } from "./tools.ts";
import { transactions } from "./transactions.ts";
import { warnings } from "./warnings.ts";
import { wealth } from "./wealth.ts";

/** Every message of the domain code, in English and in ICU's syntax. */
export const ENGLISH = { ...alerts, ...backups, ...banks, ...base, ...coach, ...household, ...importing, ...memory, ...plans, ...server, ...spending, ...subscriptions, ...tax, ...tools, ...transactions, ...warnings, ...wealth };
