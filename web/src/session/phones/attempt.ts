// One try at connecting a guest and a host, from either side.
import { ICE_SERVERS } from "../../device/site";

/** A try that was answered is given up after so long. */
export const ROUTE_MS = 7000;
/** Most tries have connected by then. If a second has not, there is no route. */
export const SETTLED_MS = 2500;
// Addresses that are found within this time of each other go in one message.
const BATCH_MS = 120;

/** Each has all that its side has found so far, so that any can be lost or come twice. */
export interface Description {
  type: "offer" | "answer";
  /** It rises with each of a guest's tries. */
  attempt: number;
  sdp: string;
}

export const isDescription = (found: Partial<Description>, type: string): found is Description =>
  found.type === type && typeof found.attempt === "number" && typeof found.sdp === "string";

interface AttemptListener {
  describe(description: Description): void;
  opened(): void;
  /** Also before it has opened. Not after `close`. */
  ended(): void;
}

export class Attempt {
  readonly connection = new RTCPeerConnection({ iceServers: ICE_SERVERS });
  readonly beganAt = performance.now();
  /** Whether the other side has described itself. */
  isAnswered = false;
  private isClosed = false;
  private readonly candidates = new Set<string>();
  private steps: Promise<unknown> = Promise.resolve();
  private timer = 0;
  private described = "";

  constructor(
    readonly number: number,
    private readonly type: Description["type"],
    private readonly listener: AttemptListener,
  ) {
    const { connection } = this;
    // It carries nothing. It opens and closes with the connection, and does so in every browser.
    const sign = connection.createDataChannel("", { negotiated: true, id: 0 });
    sign.onopen = () => this.isClosed || listener.opened();
    sign.onclose = () => this.end();
    connection.onconnectionstatechange = () =>
      connection.connectionState === "failed" && this.end();
    connection.onicecandidate = ({ candidate }) => {
      if (!candidate) this.describe();
      else this.timer ||= setTimeout(() => this.describe(), BATCH_MS);
    };
    if (type === "offer") this.after(() => connection.setLocalDescription());
  }

  get age(): number {
    return performance.now() - this.beganAt;
  }

  hear({ type, sdp }: Description): void {
    const { connection, isAnswered } = this;
    this.isAnswered = true;
    const found = sdp.match(/^a=candidate:.*$/gm) ?? [];
    const added = found.filter((line) => !this.candidates.has(line));
    for (const line of added) this.candidates.add(line);
    if (!isAnswered) {
      this.after(() => connection.setRemoteDescription({ type, sdp }));
      if (type === "offer") this.after(() => connection.setLocalDescription());
    } else if (type === "offer" && !added.length) this.repeat();
    for (const line of isAnswered ? added : []) {
      const candidate = { candidate: line.slice(2), sdpMLineIndex: 0 };
      this.after(() => connection.addIceCandidate(candidate).catch(() => {}));
    }
  }

  /** The other side may have missed the last description. */
  repeat(): void {
    if (!this.described) return;
    this.described = "";
    this.describe();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.connection.close();
  }

  private describe(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    const { localDescription, connectionState } = this.connection;
    const sdp = localDescription?.sdp;
    if (this.isClosed || !sdp || sdp === this.described || connectionState === "connected") return;
    this.described = sdp;
    this.listener.describe({ type: this.type, attempt: this.number, sdp });
  }

  private after(step: () => Promise<unknown>): void {
    this.steps = this.steps.then(step).catch(() => this.end());
  }

  private end(): void {
    if (this.isClosed) return;
    this.close();
    this.listener.ended();
  }
}
