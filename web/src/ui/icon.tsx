const ICONS = {
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9 9v1M15 9v1M8 14c2 3 6 3 8 0",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 13l5 5 9-11",
  play: "M7 4l13 8-13 8z",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5",
  pause: "M9 5v14M15 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  cap: "M2 9l10-5 10 5-10 5zM6 12v5c4 3 8 3 12 0v-5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  screen: "M3 5h18v12H3zM8 21h8",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-7 14-7 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  door: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  load: "M12 15V3M7 8l5-5 5 5M4 20h16",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  rise: "M3 18l6-6 4 3 8-9M16 6h5v5",
  undo: "M4 4v6h6M4 10c4-7 16-5 16 3 0 7-10 10-15 4",
  bot: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1",
  flag: "M5 21V4M5 5h13l-3 4 3 4H5",
  phone: "M7 3h10v18H7zM11 17h2",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
