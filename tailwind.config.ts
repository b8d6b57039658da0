import type { Config } from 'tailwindcss';

const tokens = [
  'page',
  'surface',
  'raised',
  'ink',
  'muted',
  'accent',
  'on-accent',
  'key',
  'on-key',
  'danger',
];

export default {
  content: ['./index.html', './src/**/*.tsx'],
  theme: {
    extend: {
      colors: Object.fromEntries(tokens.map((token) => [token, `var(--${token})`])),
    },
  },
} satisfies Config;
