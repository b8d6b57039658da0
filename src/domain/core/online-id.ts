// An online match is known by its id, so a page can tell one before its log has arrived.

/** `random` is sixteen hexadecimal digits. */
export const onlineId = (random: string): string => `online${random}`;

export const isOnlineId = (id: string): boolean => /^online[0-9a-f]{16}$/.test(id);
