import { join } from "node:path";
import { type Manager, xmlText } from "./manager.ts";

const string = (text: string) => `<string>${xmlText(text)}</string>`;

/** A launchd agent. Its standard output, which holds a sign-in link, goes nowhere. */
export const launchd: Manager = ({ name, node, script, env, log }, user) => {
  const label = `local.${name}`;
  const path = join(user.folder, "Library", "LaunchAgents", `${label}.plist`);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
    '<plist version="1.0">',
    "<dict>",
    `  <key>Label</key>${string(label)}`,
    `  <key>ProgramArguments</key><array>${[node, script, "serve"].map(string).join("")}</array>`,
    "  <key>EnvironmentVariables</key>",
    "  <dict>",
    ...Object.entries(env).map(([key, value]) => `    <key>${key}</key>${string(value)}`),
    "  </dict>",
    `  <key>StandardErrorPath</key>${string(log)}`,
    "  <key>RunAtLoad</key><true/>",
    "  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>",
    "  <key>ThrottleInterval</key><integer>60</integer>",
    "</dict>",
    "</plist>",
    "",
  ];
  const domain = `gui/${user.uid}`;
  return {
    noun: "launchd agent",
    files: [{ path, text: lines.join("\n") }],
    stop: [["launchctl", "bootout", `${domain}/${label}`]],
    stopsLater: true,
    start: [["launchctl", "bootstrap", domain, path]],
    isEnabled: ["launchctl", "print", `${domain}/${label}`],
  };
};
