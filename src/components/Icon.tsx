import type { JSX } from 'preact';

const PATHS = {
  bell: 'M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 4h4',
  chart: 'M6 20v-8m6 8V4m6 16V9',
  check: 'm5 13 4 4L19 7',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3 2',
  close: 'M6 6l12 12M18 6 6 18',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm9-1h2v2h-2z',
  filter: 'M4 7h16M7 12h10m-7 5h4',
  first: 'M6 5v14M18 5l-7 7 7 7',
  flag: 'M5 21V4h13l-3 4.5L18 13H5',
  grip: 'M5 8h14M5 12h14M5 16h14',
  home: 'M4 11l8-7 8 7v9H4z',
  keys: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
  last: 'M18 5v14M6 5l7 7-7 7',
  leave: 'M10 4H5v16h5m5-12 4 4-4 4m4-4H9',
  link: 'M10 7H8a5 5 0 0 0 0 10h2m4-10h2a5 5 0 0 1 0 10h-2m-5-5h6',
  lock: 'M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3',
  more: 'M4 12h1v1H4zm7.5 0h1v1h-1zm7.5 0h1v1h-1z',
  next: 'm9 5 7 7-7 7',
  pause: 'M8 5v14m8-14v14',
  people:
    'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 6 0 0 1 13 0M16 5a3 3 0 0 1 0 6m2 4c2 .8 3.5 2.6 3.5 5',
  pencil: 'M4 20l1-4L16 5l3 3L8 19z',
  person: 'M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM5.5 20a6.5 6 0 0 1 13 0',
  pins: 'M4 6h1v1H4zm7.5 0h1v1h-1zM19 6h1v1h-1zM8 12h1v1H8zm7 0h1v1h-1zm-3.5 6h1v1h-1z',
  play: 'M7 4v16l13-8z',
  plus: 'M12 5v14M5 12h14',
  previous: 'm15 5-7 7 7 7',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h2',
  share: 'M12 15V3M8 7l4-4 4 4m-9 4H5v10h14V11h-2',
  sheet: 'M4 4h16v16H4zm0 5h16M10 4v16',
  shuffle: 'M3 7h4l9 10h5m-3-3 3 3-3 3M3 17h4l9-10h5m-3-3 3 3-3 3',
  sliders: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  sort: 'M4 6h6m-6 6h11M4 18h16',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H4c0 3 1 5 3 5m10-5h3c0 3-1 5-3 5m-5 4v5m-4 0h8',
  undo: 'M9 5l-5 5 5 5m-5-5h11a5 5 0 0 1 0 10h-2',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({
  name,
  class: size = 'size-5',
}: {
  name: IconName;
  class?: string;
}): JSX.Element {
  return (
    <svg
      viewBox="0 0 24 24"
      class={`shrink-0 fill-none stroke-2 stroke-current ${size}`}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
