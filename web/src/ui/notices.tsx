// Short messages: notices for the eye, and one quiet live region for screen readers.
import "./notices.css";
import { signal } from "@preact/signals";

const QUIET_MS = 1200;

class Notices {
  readonly shown = signal<string | null>(null);
  readonly announced = signal("");
  /** How many are open. They cover the page's notice, and have their own. */
  readonly dialogs = signal(0);
  private noticeTimer = 0;
  private quietTimer = 0;
  private queued: string | null = null;

  notify(text: string): void {
    this.shown.value = text;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => this.clear(), 1400 + 45 * text.length);
    this.announce(text);
  }

  clear(): void {
    this.withdraw(this.shown.peek());
    this.shown.value = null;
  }

  /** It is no longer true. */
  withdraw(text: string | null): void {
    if (this.announced.peek() === text) this.announced.value = "";
    if (this.queued === text) this.queued = null;
  }

  /** At most one announcement in a while; of those that came meanwhile, only the last. */
  announce(text: string): void {
    if (this.quietTimer) {
      this.queued = text;
      return;
    }
    this.announced.value = text;
    this.quietTimer = setTimeout(() => {
      const next = this.queued;
      this.quietTimer = 0;
      this.queued = null;
      if (next) this.announce(next);
    }, QUIET_MS);
  }
}

export const notices = new Notices();

export function Announcer() {
  return (
    <div class="unseen" role="status">
      {notices.announced.value}
    </div>
  );
}

export function Notice({ kind = "", isInDialog }: { kind?: string; isInDialog?: boolean }) {
  const { shown, dialogs } = notices;
  const text = dialogs.value && !isInDialog ? null : shown.value;
  // The announcer reads it out.
  return text ? (
    <p class={`notice ${kind}`} aria-hidden={!isInDialog}>
      {text}
    </p>
  ) : null;
}
