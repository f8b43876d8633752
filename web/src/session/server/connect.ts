// A table on the server. After a lost connection, the table may be gone or the server upgraded.
import { BUILD } from "../../device/site";
import { load, save } from "../../device/storage";
import { isNotFound } from "../failures";
import type { Transport, TransportListener } from "../transport";
import { accessTo, tablePath } from "./api";
import type { Ways } from "./connection";
import { PolledConnection } from "./polling";
import { ServerTransport } from "./server-transport";
import { openSocket } from "./socket";

const FRESH_MS = 10_000;

function waysTo(code: string): Ways {
  const path = tablePath(code);
  const url = `${location.origin.replace(/^http/, "ws")}${path}/socket`;
  return {
    socket: (listener) => openSocket(url, listener),
    polling: (listener) => new PolledConnection(path, listener),
  };
}

export function connectToServer(code: string, listener: TransportListener): Transport {
  // A page that was kept, or has long been open, may be older than the server.
  let mayBeOld = !!navigator.serviceWorker?.controller || performance.now() > FRESH_MS;
  const check = async () => {
    try {
      reloadFor((await accessTo(code).info()).build);
    } catch (error) {
      if (!isNotFound(error)) return;
      listener.received({ type: "error", code: "unknown_table", reason: "the table is gone" });
    }
  };
  return new ServerTransport(waysTo(code), {
    opened: () => listener.opened(),
    received: (message) => {
      if (mayBeOld && message.type === "view") {
        mayBeOld = false;
        check();
      }
      listener.received(message);
    },
    lost: (trouble) => {
      mayBeOld = true;
      listener.lost(trouble);
      check();
    },
  });
}

/** Once per build: in the middle of an upgrade, a reload may get the old page again. */
function reloadFor(build: string): void {
  if ([BUILD, load("build", "", "tab")].includes(build)) return;
  save("build", build, "tab");
  location.reload();
}
