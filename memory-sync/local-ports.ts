import type { Ports } from "../shared/home/ports/ports.ts";
import type { Connection } from "./database/connection.ts";
import type { Home } from "./home.ts";

/** The ports of a process that runs on the household's machine. */
export interface LocalPorts extends Ports {
  home: Home;
  connection: Connection;
}
