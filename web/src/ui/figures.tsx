import "./figures.css";

export function Figures({ figures }: { figures: string[][] }) {
  return (
    <ul class="figures">
      {figures.map(([value, label]) => (
        <li key={label}>
          <b>{value}</b> {label}
        </li>
      ))}
    </ul>
  );
}
