// Serves one guest's data channels. The engine has the table's limits; these keep a flood from it.
import { LARGEST_BACKLOG, LARGEST_REQUEST } from "../../protocol/messages";
import type { DeviceGame } from "../engine/device-game";
import { EngineRefusal } from "../failures";
import { Budget } from "./budget";

const MOST_CHANNELS = 6;
const COST_OF_A_CHANNEL = 10;
// Every browser can take a message of this size.
const PIECE_BYTES = 16_000;
const STATUSES: Record<string, number> = { LockedTable: 403, NoSuchHand: 404 };

export class GuestChannels {
  heardAt = performance.now();
  /** Each has what to do when it closes. */
  private readonly open = new Map<RTCDataChannel, () => void>();
  private readonly budget = new Budget(100, 300);
  private answering: Promise<unknown> = Promise.resolve();
  private questions = 0;

  constructor(
    connection: RTCPeerConnection,
    private readonly game: DeviceGame,
    private readonly hangUp: () => void,
  ) {
    connection.ondatachannel = ({ channel }) => this.accept(channel);
  }

  /** Whether the guest is at the table, and so answers pings. */
  get isAtTable(): boolean {
    return [...this.open.keys()].some(({ label }) => label === "table");
  }

  close(): void {
    for (const channel of this.open.keys()) this.drop(channel);
  }

  private accept(channel: RTCDataChannel): void {
    if (this.open.size >= MOST_CHANNELS || !this.budget.spend(COST_OF_A_CHANNEL)) {
      this.hangUp();
      return;
    }
    this.heardAt = performance.now();
    const read = channel.label === "table" ? this.seat(channel) : this.listen(channel);
    channel.onclose = () => this.drop(channel);
    channel.onmessage = ({ data }) => {
      this.heardAt = performance.now();
      if (typeof data === "string" && data.length <= LARGEST_REQUEST && this.budget.spend())
        read(data);
      else this.hangUp();
    };
  }

  private seat(channel: RTCDataChannel): (text: string) => void {
    const peer = this.game.open({
      received: (text) => {
        if (channel.bufferedAmount > LARGEST_BACKLOG) this.hangUp();
        else if (channel.readyState === "open") channel.send(text);
      },
      closed: () => this.drop(channel),
    });
    this.open.set(channel, () => this.game.close(peer));
    return (text) => this.game.receive(peer, text);
  }

  private listen(channel: RTCDataChannel): (text: string) => void {
    const closing = new Promise<void>((done) => this.open.set(channel, done));
    return (text) => {
      if (++this.questions > MOST_CHANNELS) return this.hangUp();
      // Until the guest has read one answer, no other is held in memory for them.
      this.answering = this.answering
        .then(() => (this.open.has(channel) ? this.answer(channel, text) : undefined))
        .catch(() => this.drop(channel))
        .then(() => closing)
        .then(() => this.questions--);
    };
  }

  private async answer(channel: RTCDataChannel, text: string): Promise<void> {
    const { question, token } = JSON.parse(text);
    try {
      const answer = new Blob([await this.game.ask(question, token)]);
      const packing = answer.stream().pipeThrough(new CompressionStream("gzip"));
      const packed = await new Response(packing).arrayBuffer();
      for (let start = 0; start < packed.byteLength; start += PIECE_BYTES)
        channel.send(packed.slice(start, start + PIECE_BYTES));
      channel.send("200");
    } catch (error) {
      channel.send(`${(error instanceof EngineRefusal && STATUSES[error.kind]) || 500}`);
    }
  }

  private drop(channel: RTCDataChannel): void {
    channel.onclose = channel.onmessage = null;
    channel.close();
    this.open.get(channel)?.();
    this.open.delete(channel);
  }
}
