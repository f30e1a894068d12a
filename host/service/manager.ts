/** What a service manager is to keep running. */
interface Program {
  /** Safe in a file name and in a command, as it is. */
  name: string;
  node: string;
  script: string;
  env: Record<string, string>;
  log: string;
}

export type Command = [program: string, ...args: string[]];

/** A program as one system's service manager takes it. */
export interface Definition {
  /** What that system calls it. */
  noun: string;
  /** The first is the one that the manager reads. */
  files: { path: string; text: string; encoding?: "utf16le" }[];
  /** Run before `start`, and allowed to fail: there may be nothing to stop. */
  stop: Command[];
  /** Set if `stop` returns before the program has ended, and `start` fails until `isEnabled` does. */
  stopsLater?: true;
  start: Command[];
  /** Succeeds if the manager knows it and will start it at login. */
  isEnabled: Command;
}

/** Where the user's own files are. */
interface User {
  folder: string;
  env: NodeJS.ProcessEnv;
  uid: number;
}

export type Manager = (program: Program, user: User) => Definition;

/** Text inside an XML element. */
export function xmlText(text: string): string {
  return text.replace(/[&<>\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
