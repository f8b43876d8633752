import { Button } from "./button";
import { HomeLink } from "./link";
import { Page } from "./page";

export type Way = [label: string, act: () => void];

export function DeadEnd({ text, way }: { text: string; way?: Way }) {
  return (
    <Page kind="narrow">
      <h1 class="sentence">{text}</h1>
      {way && (
        <Button kind="primary large" action="again" onClick={way[1]}>
          {way[0]}
        </Button>
      )}
      <HomeLink />
    </Page>
  );
}
