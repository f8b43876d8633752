// This page's own connection to a game in the engine.
import type { Message, NewGame, Request } from "../../protocol/messages";
import type { Connect, Transport, TransportListener } from "../transport";
import { DeviceGame } from "./device-game";
import type { GameLog } from "./game-log";
import type { Python } from "./python";

export class DeviceTransport implements Transport {
  private peer: number | null = null;
  private readonly listening = new AbortController();

  constructor(
    private readonly game: DeviceGame,
    private readonly listener: TransportListener,
  ) {
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => this.tellIfHidden(), { signal });
    game.started.then(() => signal.aborted || this.connect());
  }

  send(request: Request): void {
    // Nobody else may be there to let the host back in at their own table.
    const isClaim = request.type === "join" && request.member !== undefined;
    const sent = isClaim ? { ...request, key: this.game.operatorKey } : request;
    if (this.peer !== null) this.game.receive(this.peer, JSON.stringify(sent));
  }

  reconnect(): void {
    if (this.listening.signal.aborted) return;
    if (this.peer !== null) this.game.close(this.peer);
    this.listener.lost();
    this.connect();
  }

  close(): void {
    this.listening.abort();
    if (this.peer !== null) this.game.close(this.peer);
  }

  private connect(): void {
    this.peer = this.game.open({
      received: (text) => this.receive(JSON.parse(text)),
      closed: () => this.reconnect(),
    });
    this.tellIfHidden();
    this.listener.opened();
  }

  private receive(message: Message): void {
    if (message.type === "ping") this.send({ type: "pong", id: message.id });
    this.listener.received(message);
  }

  private tellIfHidden(): void {
    if (this.peer !== null) this.game.setHidden(this.peer, document.hidden);
  }
}

/**
 * A game that nobody else can join: the ways in for its owner, and for a second person at this
 * device. It runs for as long as the owner's connection is open.
 */
export function connectAlone(python: Python, log: GameLog, fresh?: NewGame): [Connect, Connect] {
  let owner: TransportListener | undefined;
  const game = new DeviceGame(python, log, (code) => {
    owner?.lost();
    owner?.received({ type: "error", code, reason: code });
  });
  const connect = (listener: TransportListener, isOwner: boolean): Transport => {
    const transport = new DeviceTransport(game, {
      ...listener,
      received: (message) => {
        if (message.type === "welcome" && message.token) {
          // It stays with the game, and goes wherever that goes. A session would keep it as a seat.
          if (isOwner) game.keepToken(message.token);
          else game.keepSecondToken(message.token);
          message.token = null;
        }
        listener.received(message);
      },
    });
    return {
      send: (request) => {
        const token = isOwner ? log.token : log.secondToken;
        if (request.type === "join" && token) transport.send({ type: "join", token });
        else if (request.type !== "reach") transport.send(request);
      },
      reconnect: () => transport.reconnect(),
      close: () => {
        if (isOwner) game.stop();
        transport.close();
      },
    };
  };
  const connectOwner: Connect = (listener) => {
    owner = listener;
    game.start(fresh);
    return connect(listener, true);
  };
  return [connectOwner, (listener) => connect(listener, false)];
}
