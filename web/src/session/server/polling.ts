// The same messages over plain HTTP: long polls down, and POSTs up. Both are numbered, since
// requests overtake each other.
import type { Message, Request } from "../../protocol/messages";
import { HttpError } from "../failures";
import type { Connection, ConnectionListener } from "./connection";

const LARGEST_BATCH_BYTES = 3800;
const LAST_WORDS_MS = 500;

interface Answer {
  number: number;
  messages: Message[];
  closed: boolean;
}

/** With one poll, a message would often wait for the next. But all tabs share six connections. */
const pollsWanted = (): number => (document.hidden ? 1 : document.hasFocus() ? 3 : 2);

const sizeOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

export class PolledConnection implements Connection {
  private id = "";
  private polls = 0;
  private batchesSent = 0;
  private isReaching = false;
  private unsent: Request[] = [];
  private nextAnswer = 0;
  private readonly earlyAnswers = new Map<number, Answer>();
  private readonly closing = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: ConnectionListener,
  ) {
    // A socket closes with its page. This must say so, or its seat looks taken for a while.
    addEventListener("pagehide", () => this.sayGoodbye(), { signal: this.closing.signal });
    this.connect().catch(this.fail);
  }

  send(request: Request): void {
    if (!this.id) return;
    if (request.type === "reach") {
      this.sendAside(request);
      return;
    }
    if (sizeOf([...this.unsent, request]) > LARGEST_BATCH_BYTES) this.sendBatch();
    if (this.unsent.push(request) === 1) queueMicrotask(() => this.sendBatch());
  }

  isIdle(): boolean {
    return !this.isReaching;
  }

  close(): void {
    this.closing.abort();
    this.sayGoodbye();
  }

  private async connect(): Promise<void> {
    const { id } = await (await this.post("connect")).json();
    if (this.closing.signal.aborted) return;
    this.id = id;
    this.keepPolling();
    this.listener.opened();
  }

  private keepPolling(): void {
    for (; this.id && this.polls < pollsWanted(); this.polls++) this.poll().catch(this.fail);
  }

  private async poll(): Promise<void> {
    const answer: Answer = await (await this.post("poll")).json();
    this.polls--;
    if (!answer.closed) this.keepPolling();
    this.earlyAnswers.set(answer.number, answer);
    // Apart from the request, so that a fault in a listener is not taken for the network's.
    queueMicrotask(() => this.deliverInOrder());
  }

  private deliverInOrder(): void {
    const answer = this.earlyAnswers.get(this.nextAnswer);
    if (!answer) return;
    this.earlyAnswers.delete(this.nextAnswer++);
    for (const message of answer.messages) if (this.id) this.listener.received(message);
    if (answer.closed && this.id) this.listener.failed();
    this.deliverInOrder();
  }

  private sendBatch(): void {
    const messages = this.unsent.splice(0);
    if (!messages.length || !this.id) return;
    this.post("send", { number: this.batchesSent++, messages }).catch(this.fail);
  }

  /** With no number, so that no move waits for it. */
  private async sendAside(request: Request): Promise<void> {
    this.isReaching = true;
    await this.post("send", { aside: true, messages: [request] }).catch(() => {});
    this.isReaching = false;
  }

  private sayGoodbye(): void {
    if (!this.id) return;
    const body = JSON.stringify({ id: this.id, close: true });
    this.id = "";
    fetch(`${this.path}/send`, { method: "POST", body, keepalive: true }).catch(() => {});
  }

  private async post(route: string, fields?: object): Promise<Response> {
    const response = await fetch(`${this.path}/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ id: this.id, ...fields }),
      signal: this.closing.signal,
    });
    if (!response.ok) throw new HttpError(response.status);
    return response;
  }

  private readonly fail = (error: unknown): void => {
    const status = error instanceof HttpError ? error.status : undefined;
    // The server's last words may still be on their way, in another poll.
    const delay = status === 410 ? LAST_WORDS_MS : 0;
    setTimeout(() => this.closing.signal.aborted || this.listener.failed(status), delay);
  };
}
