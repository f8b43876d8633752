import { isOnAppleHomeScreen } from "../device/platform";
import { t } from "../i18n";
import { Icon } from "./icon";
import { useNotices } from "./notices";

interface DownloadProps {
  url: string;
  kind?: string;
  action: string;
  children: string;
}

/** On an iPhone's home screen it uses the share sheet, or else a window that has a Done button. */
export function DownloadLink({ url, kind = "", action, children }: DownloadProps) {
  const notices = useNotices();
  const share = (event: Event) => {
    if (!navigator.canShare?.({ files: [new File([], "a.txt", { type: "text/plain" })] })) return;
    event.preventDefault();
    shareFile(url).catch((error) => {
      if (error.name !== "AbortError") notices.notify(t().trouble.notSaved);
    });
  };
  const way = isOnAppleHomeScreen() ? { target: "_blank", onClick: share } : { download: true };
  return (
    <a class={`button ${kind}`} data-action={action} href={url} {...way}>
      <Icon name="save" />
      {children}
    </a>
  );
}

async function shareFile(url: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  const name = /filename="(.+?)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const content = await response.blob();
  await navigator.share({ files: [new File([content], name ?? "cheppalle", content)] });
}
