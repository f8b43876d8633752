import type { ComponentChildren } from "preact";
import { Page } from "../../ui/page";
import * as css from "./score-page.module.css";

interface ScorePageProps {
  eyebrow: string;
  headline: ComponentChildren;
  /** The match is over. */
  isFinal: boolean;
  tools?: ComponentChildren;
  bar: ComponentChildren;
  children: ComponentChildren;
}

export function ScorePage({ eyebrow, headline, isFinal, tools, bar, children }: ScorePageProps) {
  return (
    <Page kind="wide on-cloth" tools={tools}>
      <div class={`stack ${css.scoring}`} data-scores={isFinal ? "final" : "hand"}>
        <header>
          <p class="eyebrow">{eyebrow}</p>
          <h1>
            <bdi>{headline}</bdi>
          </h1>
        </header>
        {children}
      </div>
      {bar}
    </Page>
  );
}
