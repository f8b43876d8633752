// A guest's session with a table on a phone: one data channel, which is what a socket is to a server.
import type { Message, Request } from "../../protocol/messages";
import type { Transport, TransportListener } from "../transport";
import { SILENCE_MS } from "../transport";
import type { HostLine } from "./host-line";

const REOPEN_MS = 500;

export class GuestTransport implements Transport {
  private channel: RTCDataChannel | null = null;
  private isSilent = false;
  private timer = 0;
  private readonly stopWatching: () => void;

  constructor(
    private readonly line: HostLine,
    private readonly listener: TransportListener,
  ) {
    this.stopWatching = line.attempt.subscribe(() => this.reconnect(0));
  }

  send(request: Request): void {
    if (this.channel?.readyState === "open") this.channel.send(JSON.stringify(request));
  }

  isBusy(): boolean {
    return !!this.channel?.bufferedAmount;
  }

  reconnect(afterMs = REOPEN_MS): void {
    this.abandon();
    this.timer = setTimeout(() => this.open(), afterMs);
    this.listener.lost();
  }

  close(): void {
    this.stopWatching();
    this.abandon();
  }

  private open(): void {
    const channel = this.line.attempt.peek()?.connection.createDataChannel("table");
    if (!channel) return;
    [this.channel, this.isSilent] = [channel, false];
    channel.onopen = () => this.listener.opened();
    channel.onclose = () => this.reconnect();
    channel.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.expectMessage();
  }

  private receive(message: Message): void {
    this.line.noteLife();
    // What was sent meanwhile may be lost, and a new channel begins with a whole view.
    if (this.isSilent) {
      this.reconnect(0);
      return;
    }
    this.expectMessage();
    if (message.type === "ping") this.send({ type: "pong", id: message.id });
    this.listener.received(message);
  }

  private expectMessage(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isSilent = true;
      this.line.noteSilence();
      this.listener.lost();
    }, SILENCE_MS);
  }

  private abandon(): void {
    clearTimeout(this.timer);
    const { channel } = this;
    if (channel) channel.onopen = channel.onclose = channel.onmessage = null;
    channel?.close();
    this.channel = null;
  }
}
