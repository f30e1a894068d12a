import { join } from "node:path";
import type { Config } from "../shared/config/config.ts";
import { parseConfig, withoutSetting, withSetting } from "../shared/config/config-file.ts";
import { readIfPresent, writeAtomically } from "./files.ts";
import type { Home } from "./home.ts";
import { withLock } from "./lock.ts";

/** The settings as `config.toml` has them now. */
export function readConfig(home: Home): Config {
  return parseConfig(readIfPresent(home.config) ?? "");
}

/** Changes one setting in `config.toml`. Null puts it back at its default. */
export function writeSetting(home: Home, key: string, value: string | null): Promise<void> {
  return withLock(join(home.root, ".config.lock"), () => {
    const text = readIfPresent(home.config) ?? "";
    writeAtomically(home.config, value === null ? withoutSetting(text, key) : withSetting(text, key, value));
  });
}
