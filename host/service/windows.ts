import { join } from "node:path";
import { userError } from "../../shared/base/errors/user-error.ts";
import { type Manager, xmlText } from "./manager.ts";

const FOLDER = "household-coach-service";

/**
 * A task of the Windows Task Scheduler. A task cannot set variables, and has no way to escape a %, so every path but
 * Node's own goes into a script, which the task finds by a variable.
 */
export const windowsTask: Manager = ({ name, node, script, env }, user) => {
  if (/%.*%/.test(node)) throw userError("bad_service_path.percent", { node });
  const launcher = [
    `Object.assign(process.env, ${JSON.stringify(env, null, 2)});`,
    `process.argv = [process.execPath, ${JSON.stringify(script)}, "serve"];`,
    'import(require("node:url").pathToFileURL(process.argv[1]).href);',
    "",
  ];
  const account = xmlText([user.env.USERDOMAIN, user.env.USERNAME].filter(Boolean).join("\\"));
  const task = [
    '\uFEFF<?xml version="1.0" encoding="UTF-16"?>',
    '<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">',
    "  <RegistrationInfo><Description>Household Coach</Description></RegistrationInfo>",
    `  <Triggers><LogonTrigger><UserId>${account}</UserId></LogonTrigger></Triggers>`,
    `  <Principals><Principal id="Owner"><UserId>${account}</UserId><LogonType>InteractiveToken</LogonType></Principal></Principals>`,
    "  <Settings>",
    "    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>",
    "    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>",
    "    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>",
    "    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>",
    "    <RestartOnFailure><Interval>PT1M</Interval><Count>10</Count></RestartOnFailure>",
    "  </Settings>",
    '  <Actions Context="Owner">',
    "    <Exec>",
    // Started directly, Node would open a console window, and closing that would stop the server.
    "      <Command>%SystemRoot%\\System32\\conhost.exe</Command>",
    `      <Arguments>${xmlText(`--headless "${node}" "%LOCALAPPDATA%\\${FOLDER}\\${name}.cjs"`)}</Arguments>`,
    "    </Exec>",
    "  </Actions>",
    "</Task>",
    "",
  ];
  const base = join(user.env.LOCALAPPDATA || join(user.folder, "AppData", "Local"), FOLDER, name);
  return {
    noun: "Windows task",
    files: [
      { path: `${base}.xml`, text: task.join("\r\n"), encoding: "utf16le" },
      { path: `${base}.cjs`, text: launcher.join("\n") },
    ],
    stop: [
      ["schtasks", "/End", "/TN", name],
      ["schtasks", "/Delete", "/TN", name, "/F"],
    ],
    start: [
      ["schtasks", "/Create", "/TN", name, "/XML", `${base}.xml`, "/F"],
      ["schtasks", "/Run", "/TN", name],
    ],
    isEnabled: ["schtasks", "/Query", "/TN", name],
  };
};
