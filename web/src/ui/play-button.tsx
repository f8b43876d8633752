import { useSignal } from "@preact/signals";
import { Alert } from "./alert";
import { Button } from "./button";

interface PlayButtonProps {
  action: string;
  kind?: string;
  /** Resolves to what went wrong, if anything. */
  start: () => Promise<unknown>;
  children: string;
}

/** Starts a game once, however often it is tapped. */
export function PlayButton({ action, kind = "primary large", start, children }: PlayButtonProps) {
  const [isBusy, problem] = [useSignal(false), useSignal<unknown>(null)];
  const onClick = async () => {
    if (isBusy.value) return;
    isBusy.value = true;
    problem.value = await start();
    isBusy.value = false;
  };
  return (
    <>
      <Button kind={kind} action={action} onClick={onClick}>
        {children}
      </Button>
      <Alert>{typeof problem.value === "string" && problem.value}</Alert>
    </>
  );
}
