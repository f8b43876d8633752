// A guest's questions about a table's past. Answers are kept, to be read while the host is away.
import { keepAnswer, keptAnswer } from "../../device/answers";
import { anyToken } from "../../device/seats";
import type { Question } from "../../protocol/messages";
import { sourceOver } from "../asking";
import { HostAway, HttpError, LockedTable } from "../failures";
import type { Source } from "../source";
import type { HostLine } from "./host-line";
import { aliasOf } from "./invitation";

const ARRIVAL_MS = 6000;

/** A review that an earlier release kept has no account, so the host is asked again. */
const keyOf = (question: Question) =>
  JSON.stringify(question.type === "review" ? { ...question, version: 2 } : question);

export const hasKeptStandings = async (code: string): Promise<boolean> =>
  !!(await keptAnswer(code, keyOf({ type: "standings" })));

export function guestSource(line: HostLine): Source {
  const { code, hostName } = line.table;
  // The host answers one at a time, and allows few to wait.
  let latest: Promise<unknown> = Promise.resolve();
  const fetchAnswer = async (question: Question, key: string) => {
    const asking = latest.then(() => askHost(line, question));
    latest = asking.catch(() => {});
    const packed = await asking;
    keepAnswer(code, key, packed);
    return packed;
  };
  return sourceOver(aliasOf(line.table, "game"), async (question) => {
    const key = keyOf(question);
    const kept = line.absence.peek() ? await keptAnswer(code, key) : undefined;
    if (!kept && !(await hostArrives(line))) throw new HostAway(hostName);
    const packed = kept ?? (await fetchAnswer(question, key));
    const text = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(text).text();
  });
}

function hostArrives({ absence }: HostLine): Promise<boolean> {
  let stop = () => {};
  return new Promise<boolean>((done) => {
    stop = absence.subscribe((cause) => cause || done(true));
    setTimeout(done, ARRIVAL_MS, false);
  }).finally(() => stop());
}

/** On a channel of its own. The answer comes in pieces, and then a status as HTTP would give it. */
function askHost({ attempt, absence, table }: HostLine, question: Question): Promise<ArrayBuffer> {
  const channel = attempt.peek()?.connection.createDataChannel("question");
  let stop = () => {};
  return new Promise<ArrayBuffer>((done, fail) => {
    const giveUp = () => fail(new HostAway(table.hostName));
    stop = absence.subscribe((cause) => cause && giveUp());
    if (!channel) return giveUp();
    const pieces: ArrayBuffer[] = [];
    channel.binaryType = "arraybuffer";
    channel.onopen = () =>
      channel.send(JSON.stringify({ question, token: anyToken(table.code) ?? null }));
    channel.onclose = giveUp;
    channel.onmessage = ({ data }) => {
      if (typeof data !== "string") pieces.push(data);
      else if (data === "200") done(new Blob(pieces).arrayBuffer());
      else fail(data === "403" ? new LockedTable() : new HttpError(Number(data)));
    };
  }).finally(() => {
    stop();
    channel?.close();
  });
}
