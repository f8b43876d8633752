import "./names.css";

/** A name, with facts under it. Those that are false or empty are left out. */
export function Who({ name, facts }: { name: string; facts: unknown[] }) {
  return (
    <span class="who">
      <bdi>{name}</bdi>
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </span>
  );
}
