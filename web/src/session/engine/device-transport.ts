// The owner's own connection to a game in the engine.
import type { Message, NewGame, Request } from "../../protocol/messages";
import type { Transport, TransportListener } from "../transport";
import { DeviceGame } from "./device-game";
import type { GameLog } from "./game-log";
import type { Python } from "./python";

export class DeviceTransport implements Transport {
  private readonly game: DeviceGame;
  private peer: number | null = null;
  private readonly listening = new AbortController();

  constructor(
    python: Python,
    private readonly log: GameLog,
    private readonly listener: TransportListener,
    fresh?: NewGame,
  ) {
    this.game = new DeviceGame(python, log, (code) => {
      listener.lost();
      listener.received({ type: "error", code, reason: code });
    });
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => this.tellIfHidden(), { signal });
    this.game.start(fresh).then((hasStarted) => hasStarted && this.connect());
  }

  send(request: Request): void {
    // Nobody is there to see the player's hand.
    if (this.peer === null || request.type === "reach") return;
    const { token } = this.log;
    const sent = request.type === "join" && token ? { type: "join", token } : request;
    this.game.receive(this.peer, JSON.stringify(sent));
  }

  reconnect(): void {
    if (this.peer !== null) this.game.close(this.peer);
    this.listener.lost();
    this.connect();
  }

  close(): void {
    this.listening.abort();
    this.game.stop();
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
    if (message.type === "welcome" && message.token) {
      // It stays with the game, and goes wherever that goes. A session would keep it as a seat.
      this.game.keepToken(message.token);
      message.token = null;
    }
    this.listener.received(message);
  }

  private tellIfHidden(): void {
    if (this.peer !== null) this.game.setHidden(this.peer, document.hidden);
  }
}
