export const LIMITS = {
  nameLength: 40,
  reasonLength: 120,
  minSides: 2,
  maxSides: 24,
  playersPerSide: 6,
  entries: 5_000,
  linkBytes: 1024 * 1024,
  backupBytes: 200 * 1024 * 1024,
  photoBytes: 30 * 1024 * 1024,
  sheetBytes: 20 * 1024 * 1024,
  /** Of XML, once unpacked. */
  workbookBytes: 200 * 1024 * 1024,
  /** Of all sheets, with the empty ones before each sheet's last row and last column. */
  workbookCells: 32_000_000,
  sheetRows: 100_000,
  /** Excel's own limit. */
  cellLength: 32_767,
} as const;
