import { modelActions } from "./model.ts";
import { regionActions } from "./region.ts";
import { wordActions } from "./words.ts";

export const settingActions = { ...modelActions, ...regionActions, ...wordActions };
