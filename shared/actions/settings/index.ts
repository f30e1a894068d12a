import { firstMemberActions } from "./members.ts";
import { modelActions } from "./model.ts";
import { regionActions } from "./region.ts";

export const settingActions = { ...firstMemberActions, ...modelActions, ...regionActions };
