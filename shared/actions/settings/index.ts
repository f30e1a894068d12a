import { modelActions } from "./model.ts";
import { regionActions } from "./region.ts";

export const settingActions = { ...modelActions, ...regionActions };
