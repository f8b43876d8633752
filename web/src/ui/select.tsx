import "./fields.css";

interface SelectProps {
  "aria-label"?: string;
  name?: string;
  translate?: boolean;
  options: string[];
  /** Its place among the options. */
  chosen: number;
  choose: (place: number) => void;
}

export function Select({ options, chosen, choose, ...rest }: SelectProps) {
  return (
    <select
      {...rest}
      value={chosen}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {options.map((text, n) => (
        <option key={n} value={n}>
          {text}
        </option>
      ))}
    </select>
  );
}
