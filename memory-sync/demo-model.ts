import { isDeepStrictEqual } from "node:util";
import { userError } from "../shared/base/errors/user-error.ts";
import type { Config } from "../shared/home/config/config.ts";
import { configWith, type SettingChanges } from "../shared/home/config/config-file.ts";
import { addressOfKey, isKeyName, keyIsForElsewhere } from "../shared/home/config/key-addresses.ts";
import type { Sidecar } from "../shared/home/ports/ports.ts";
import { claudeRunner } from "./claude/runner.ts";
import { readConfig } from "./config-store.ts";
import type { LocalPorts } from "./local-ports.ts";
import { lentUsage } from "./usage-keeper.ts";

const BORROWED = /^(coach|llm|privacy)\./;

/**
 * The demo's sidecar. It starts from the household's model, keys and privacy settings. What a visitor changes of
 * those holds for the demo alone and is never written down, since the demo has no keychain for a key.
 * What its model costs is real, so it goes into the household's own count.
 */
export function withBorrowedModel(demo: LocalPorts, own: LocalPorts): Sidecar {
  let changes: SettingChanges = {};
  const keys = new Map<string, { key: string; address: string | null } | null>();
  const configNow = (): Config => ({ ...readConfig(demo.home), ...borrowed(readConfig(own.home), changes) });
  const writeSecret: Sidecar["writeSecret"] = async (name, key) => {
    if (isKeyName(name)) keys.set(name, key === null ? null : { key, address: addressOfKey(configNow(), name) });
  };
  const writeSettings: Sidecar["writeSettings"] = async (values, key) => {
    const part = (isBorrowed: boolean) =>
      Object.fromEntries(Object.entries(values).filter(([name]) => BORROWED.test(name) === isBorrowed));
    checkChanges(readConfig(own.home), part(true));
    if (Object.keys(part(false)).length > 0) await demo.sidecar.writeSettings(part(false));
    changes = { ...changes, ...part(true) };
    if (key) await writeSecret(key.name, key.value);
  };
  return {
    ...demo.sidecar,
    ...claudeRunner(own.home, configNow),
    ...lentUsage(own.sidecar, "demo"),
    readHome: async () => ({ ...(await demo.sidecar.readHome()), config: configNow() }),
    writeSettings,
    writeSecret,
    keyAddress: async (name) => (keys.has(name) ? (keys.get(name)?.address ?? null) : own.sidecar.keyAddress(name)),
    async readKey(name, address) {
      const typed = keys.get(name);
      if (typed === undefined) return own.sidecar.readKey(name, address);
      if (typed?.address && typed.address !== address) throw keyIsForElsewhere(name, typed.address, address);
      return typed?.key ?? null;
    },
  };
}

// The real home's model settings with the visitor's changes. Its `local_only` and its cost cap cannot be loosened.
function borrowed(own: Config, changes: SettingChanges): Pick<Config, "coach" | "llm" | "privacy"> {
  const { coach, llm, privacy } = configWith(own, changes);
  const local_only = privacy.local_only || own.privacy.local_only;
  return { coach: { ...coach, ...(hasCap(own) && spendingIn(own)) }, llm, privacy: { ...privacy, local_only } };
}

function checkChanges(own: Config, changes: SettingChanges): void {
  const wanted = configWith(own, changes);
  if (own.privacy.local_only && !wanted.privacy.local_only) throw userError("in_demo.local_only");
  if (hasCap(own) && !isDeepStrictEqual(spendingIn(own), spendingIn(wanted))) throw userError("in_demo.cost_cap");
}

const hasCap = ({ coach }: Config) => coach.monthly_cap_usd !== undefined;

const spendingIn = ({ coach: { monthly_cap_usd, prices } }: Config) => ({ monthly_cap_usd, prices });
