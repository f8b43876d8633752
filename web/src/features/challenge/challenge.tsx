// Where a challenge's link leads.
import { useMemo } from "preact/hooks";
import { changeJournal } from "../../device/journal";
import { more, signed, t } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { explainFailure } from "../../session/failures";
import type { Play } from "../../session/quick-start";
import { DeadEnd } from "../../ui/dead-end";
import { HelpButtons } from "../../ui/help-buttons";
import { OwnNameField } from "../../ui/own-name-field";
import { Page } from "../../ui/page";
import { PlayButton } from "../../ui/play-button";
import { decode } from "./link";
import { SideBySide } from "./side-by-side";
import { triesAt } from "./tries";

export function ChallengePage({ text, play }: { text: string; play: Play }) {
  const challenge = useMemo(() => decode(text), [text]);
  const words = more().challenge;
  if (!challenge) return <DeadEnd text={words.broken} />;
  const { deal, hand, bots, rules, from, reply } = challenge;
  const accept = () => {
    // Last, since of two challenges on one deal the table shows the later.
    changeJournal(({ challenges }) => ({
      challenges: [...challenges.filter((each) => each !== text), text],
    }));
    return play({
      deal,
      dealFrom: hand,
      bots,
      rules: { ...(rules as Partial<Rules>), hands: 1 },
    }).catch(explainFailure);
  };
  if (reply) {
    return (
      <Page kind="narrow">
        <h1>{words.title}</h1>
        <SideBySide one={from} other={reply} />
        <PlayButton action="new-deal" start={() => play().catch(explainFailure)}>
          {t().ready.newDeal}
        </PlayButton>
      </Page>
    );
  }
  const tries = triesAt(challenge).length;
  return (
    <Page kind="narrow">
      <p class="eyebrow">{words.title}</p>
      <h1>
        <bdi>{words.scored(from.name, signed(from.score))}</bdi>
      </h1>
      <p>{words.what}</p>
      <p class="goal">{t().botGame.summary(bots, Object.keys(rules).length > 0)}</p>
      {tries > 0 && <p class="small">{words.triedBefore(tries + 1)}</p>}
      <OwnNameField />
      <PlayButton action="ready" start={accept}>
        {t().botGame.play}
      </PlayButton>
      <div class="row">
        <HelpButtons />
      </div>
    </Page>
  );
}
