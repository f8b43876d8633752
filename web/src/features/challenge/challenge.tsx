// Where a challenge's link leads.
import { useMemo } from "preact/hooks";
import { changeSoloHistory } from "../../device/solo-history";
import { triesAt } from "../../device/tries";
import { signed } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { explainFailure } from "../../session/failures";
import type { Play } from "../../session/quick-start";
import { DeadEnd } from "../../ui/dead-end";
import { Page } from "../../ui/page";
import { PlayButton } from "../../ui/play-button";
import { HelpButtons } from "../../widgets/help-buttons";
import { OwnNameField } from "../../widgets/own-name-field";
import { decode } from "./link";
import { SideBySide } from "./side-by-side";
import { t } from "./words";

export function ChallengePage({ name: text, play }: { name: string; play: Play }) {
  const challenge = useMemo(() => decode(text), [text]);
  if (!challenge) return <DeadEnd text={t().broken} />;
  const { deal, hand, bots, rules, from, reply } = challenge;
  const accept = () => {
    // Last, since of two challenges on one deal the table shows the later.
    changeSoloHistory(({ challenges }) => ({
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
        <h1>{t().beatMyHand}</h1>
        <SideBySide one={from} other={reply} />
        <PlayButton action="new-deal" start={() => play().catch(explainFailure)}>
          {t().newDeal}
        </PlayButton>
      </Page>
    );
  }
  const tries = triesAt(challenge).length;
  return (
    <Page kind="narrow">
      <p class="eyebrow">{t().beatMyHand}</p>
      <h1>
        <bdi>{t().scored(from.name, signed(from.score))}</bdi>
      </h1>
      <p>{t().what}</p>
      <p class="aside">{t().botGame(bots, Object.keys(rules).length > 0)}</p>
      {tries > 0 && <p class="small">{t().triedBefore(tries + 1)}</p>}
      <OwnNameField />
      <PlayButton action="ready" start={accept}>
        {t().play}
      </PlayButton>
      <div class="row">
        <HelpButtons />
      </div>
    </Page>
  );
}
