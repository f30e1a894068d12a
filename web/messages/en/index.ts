import { accounts } from "./accounts.ts";
import { alerts } from "./alerts.ts";
import { banks } from "./banks.ts";
import { coach } from "./coach.ts";
import { common } from "./common.ts";
import { entry } from "./entry.ts";
import { home } from "./home.ts";
import { household } from "./household.ts";
import { importing } from "./importing.ts";
import { models } from "./models.ts";
import { plan } from "./plan.ts";
import { settings } from "./settings.ts";
import { spending } from "./spending.ts";
import { subscriptions } from "./subscriptions.ts";
import { transactions } from "./transactions.ts";
import { wealth } from "./wealth.ts";
import { welcome } from "./welcome.ts";

/** The web app's own text, in English and in ICU's syntax. */
export const ENGLISH = { ...accounts, ...alerts, ...banks, ...coach, ...common, ...entry, ...home, ...household, ...importing, ...models, ...plan, ...settings, ...spending, ...subscriptions, ...transactions, ...wealth, ...welcome };
