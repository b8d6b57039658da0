export const LIMITS = {
  nameLength: 40,
  reasonLength: 120,
  minSides: 2,
  maxSides: 24,
  playersPerSide: 6,
  entries: 5_000,
  linkBytes: 1024 * 1024,
  backupBytes: 200 * 1024 * 1024,
} as const;
