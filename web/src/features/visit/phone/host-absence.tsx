// Whom a guest is waiting for, and what to try.
import { hasKeptStandings } from "../../../session/phones/guest-source";
import type { HostLine } from "../../../session/phones/host-line";
import { Button } from "../../../ui/button";
import { HomeLink } from "../../../ui/link";
import { useAnswer } from "../../../widgets/use-answer";
import * as outage from "../outage.module.css";
import type { Absence } from "../way";
import { t } from "./words";

export function HostAbsence({ line, place }: { line: HostLine; place: Parameters<Absence>[0] }) {
  const { code, hostName } = line.table;
  const cause = line.absence.value;
  const hasStandings = useAnswer(() => hasKeptStandings(code), []);
  if (!cause) return place === "form" ? null : <p class="late">{t().connecting}</p>;
  const { title, text } = t().absence[cause];
  if (place === "form") {
    return (
      <p class="callout" role="status" data-absence={cause}>
        <b translate={false}>{title(hostName)}</b> {text(hostName)}
      </p>
    );
  }
  const ways = (
    <div class="row">
      {hasStandings && (
        <Button icon="cup" opens="standings">
          {t().standings}
        </Button>
      )}
      <HomeLink />
    </div>
  );
  if (place === "table") {
    return (
      <div data-absence={cause}>
        <bdi>{title(hostName)}</bdi>
        <small>{text(hostName)}</small>
        <div class={outage.later}>{ways}</div>
      </div>
    );
  }
  return (
    <div class="stack late" data-absence={cause}>
      <h1 class="sentence">
        <bdi>{title(hostName)}</bdi>
      </h1>
      <p role="status">{text(hostName)}</p>
      {ways}
      {cause === "away" && <p class={`small ${outage.later}`}>{t().ifOwn(hostName)}</p>}
    </div>
  );
}
