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

/** Changes one setting in `config.toml`. Null puts it back at its default. `prepare` runs just before the write. */
export function writeSetting(
  home: Home,
  key: string,
  value: string | null,
  prepare?: (before: Config, after: Config) => Promise<void>,
): Promise<void> {
  return withLock(join(home.root, ".config.lock"), async () => {
    const text = readIfPresent(home.config) ?? "";
    const edited = value === null ? withoutSetting(text, key) : withSetting(text, key, value);
    const [before, after] = [text, edited].map(configIn);
    if (before && after) await prepare?.(before, after);
    writeAtomically(home.config, edited);
  });
}

// A file with a bad value must stay open to the command that mends it.
function configIn(text: string): Config | null {
  try {
    return parseConfig(text);
  } catch {
    return null;
  }
}
