import type { Connection, ConnectionListener } from "./connection";

export function openSocket(url: string, listener: ConnectionListener): Connection {
  let socket: WebSocket;
  try {
    socket = new WebSocket(url);
  } catch {
    // An extension or a policy has switched sockets off.
    const timer = setTimeout(() => listener.failed());
    return { send: () => {}, isIdle: () => false, close: () => clearTimeout(timer) };
  }
  socket.onopen = () => listener.opened();
  socket.onclose = () => listener.failed();
  socket.onmessage = ({ data }) => listener.received(JSON.parse(data));
  return {
    send: (request) => {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
    },
    isIdle: () => socket.bufferedAmount === 0,
    close: () => {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
