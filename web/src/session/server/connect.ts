// A table on the server. After a lost connection, the table may be gone or the server upgraded.
import { load, save } from "../../device/storage";
import { isNotFound } from "../failures";
import type { Transport, TransportListener } from "../transport";
import { serverSource, tablePath } from "./api";
import type { Ways } from "./connection";
import { PolledConnection } from "./polling";
import { ServerTransport } from "./server-transport";
import { openSocket } from "./socket";

function waysTo(code: string): Ways {
  const path = tablePath(code);
  const url = `${location.origin.replace(/^http/, "ws")}${path}/socket`;
  return {
    socket: (listener) => openSocket(url, listener),
    polling: (listener) => new PolledConnection(path, listener),
  };
}

export function connectToServer(code: string, listener: TransportListener): Transport {
  let wasLost = false;
  const check = async () => {
    try {
      reloadFor((await serverSource(code).info()).build);
    } catch (error) {
      if (!isNotFound(error)) return;
      listener.received({ type: "error", code: "unknown_table", reason: "the table is gone" });
    }
  };
  return new ServerTransport(waysTo(code), {
    opened: () => listener.opened(),
    received: (message) => {
      if (wasLost && message.type === "view") {
        wasLost = false;
        check();
      }
      listener.received(message);
    },
    lost: (trouble) => {
      wasLost = true;
      listener.lost(trouble);
      check();
    },
  });
}

/** Once per build: in the middle of an upgrade, a reload may get the old page again. */
function reloadFor(build: string): void {
  if ([document.documentElement.dataset.build, load("build", "", "tab")].includes(build)) return;
  save("build", build, "tab");
  location.reload();
}
