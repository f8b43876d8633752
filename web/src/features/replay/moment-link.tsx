import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Place } from "../../rules/record/hand";
import { CopyableLink } from "../../ui/copyable-link";
import { pathToMoment } from "./links";
import type { Recording } from "./recording";

export function MomentLink({
  code,
  match,
  access,
  place,
}: NonNullable<Recording["table"]> & { place: Place }) {
  const origin = useSignal(location.origin);
  useEffect(() => {
    // The address that others can reach, which may not be this page's.
    access.info().then(
      (info) => {
        origin.value = new URL(info.link).origin;
      },
      () => {},
    );
  }, []);
  return <CopyableLink link={origin.value + pathToMoment(code, match, place)} />;
}
