// Short messages: notices for the eye, and one quiet live region for screen readers.
import { signal } from "@preact/signals";

const QUIET_MS = 1200;

export const notice = signal<string | null>(null);
const announcement = signal("");
let noticeTimer = 0;
let quietTimer = 0;
let queued: string | null = null;

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, 1400 + 45 * text.length);
  announce(text);
}

export function clearNotice(): void {
  notice.value = null;
}

/** At most one announcement in a while; of those that came meanwhile, only the last. */
export function announce(text: string): void {
  if (quietTimer) {
    queued = text;
    return;
  }
  announcement.value = text;
  quietTimer = setTimeout(() => {
    const next = queued;
    quietTimer = 0;
    queued = null;
    if (next) announce(next);
  }, QUIET_MS);
}

export function Announcer() {
  return (
    <div class="unseen" role="status">
      {announcement}
    </div>
  );
}

export function FloatingNotice() {
  return notice.value ? <p class="notice floating">{notice.value}</p> : null;
}
