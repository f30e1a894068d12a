import { join } from "node:path";
import type { Manager } from "./manager.ts";

/** A systemd user unit. */
export const systemd: Manager = ({ name, node, script, env }, user) => {
  const unit = `${name}.service`;
  // systemd refuses a program whose own path holds one of these, however it is quoted. A shell takes it as an argument.
  const launcher = /["'\\$\p{Cc}]/u.test(node) ? ["/bin/sh", "-c", 'exec "$0" "$@"'] : [];
  const command = [...launcher, node, script, "serve"].map((word) => quoted(word).replaceAll("$", () => "$$"));
  const lines = [
    "[Unit]",
    "Description=Household Coach",
    "",
    "[Service]",
    `ExecStart=${command.join(" ")}`,
    ...Object.entries(env).map(([key, value]) => `Environment=${quoted(`${key}=${value}`)}`),
    "# It prints a sign-in link, which does not belong in the journal.",
    "StandardOutput=null",
    "StandardError=journal",
    "KillMode=mixed",
    "Restart=on-failure",
    "RestartSec=60",
    "",
    "[Install]",
    "WantedBy=default.target",
    "",
  ];
  const folder = join(user.env.XDG_CONFIG_HOME || join(user.folder, ".config"), "systemd", "user");
  return {
    noun: "systemd user unit",
    files: [{ path: join(folder, unit), text: lines.join("\n") }],
    stop: [["systemctl", "--user", "disable", "--now", unit]],
    start: [
      ["systemctl", "--user", "daemon-reload"],
      ["systemctl", "--user", "enable", "--now", unit],
    ],
    isEnabled: ["systemctl", "--user", "is-enabled", unit],
  };
};

// Inside quotes, systemd still reads C escapes and % specifiers. It expands $ in a command only.
function quoted(word: string): string {
  const control = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${word
    .replace(/["\\]/g, "\\$&")
    .replace(/\p{Cc}/gu, control)
    .replaceAll("%", "%%")}"`;
}
