// "Invite friends" on a site with no server: a name, and then a table of one's own.
import { useEffect, useRef } from "preact/hooks";
import { storedGames } from "../../../device/games";
import { distinct } from "../../../device/merging";
import { settings } from "../../../device/settings";
import { listOf } from "../../../i18n";
import { makeTable } from "../../../session/phones/own-tables";
import { Button } from "../../../ui/button";
import { Page } from "../../../ui/page";
import { useRouting } from "../../../ui/routing";
import { useAnswer } from "../../../widgets/use-answer";
import { NewName } from "../name-form";
import { namesBrought } from "../new-table";
import { t } from "./words";

const EARLIER_SHOWN = 3;

export function NewPhoneTable() {
  const routing = useRouting();
  const isMaking = useRef(false);
  const games = useAnswer(storedGames, []);
  const hosted = (Array.isArray(games) ? games : []).filter(({ hosting }) => hosting);
  const earlier = distinct(hosted, ({ hosting }) => `${hosting?.code}`)
    .filter(({ summary }) => summary.players.length > 1)
    .slice(0, EARLIER_SHOWN);
  useEffect(() => {
    import("./host-visit").catch(() => {});
  }, []);
  const open = async (name: string) => {
    if (isMaking.current) return;
    isMaking.current = true;
    const code = await makeTable(name);
    namesBrought.set(code, name);
    routing.goTo(`/t/${code}`, { replaces: true });
  };
  return (
    <Page kind="narrow">
      <h1>{earlier.length ? t().newTable.again : t().newTable.title}</h1>
      {earlier.map(({ id, hosting, summary }) => (
        <Button key={id} action="own-table" onClick={() => routing.goTo(`/t/${hosting?.code}`)}>
          <bdi>{listOf(summary.players)}</bdi>
        </Button>
      ))}
      <NewName
        label={earlier.length ? t().newTable.orNew : t().yourName}
        suggested={settings.name.peek()}
        button={t().newTable.open}
        given={open}
      />
      <p class="small">{t().newTable.how}</p>
    </Page>
  );
}
