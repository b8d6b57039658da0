export interface ServerConfig {
  /** The folder of the SQLite file. */
  data: string;
  /** A PostgreSQL URL, in place of that file. */
  database?: string;
  /** Where the app is, as its users reach it, with a slash at the end. Links in mails begin with it. */
  url: string;
  /** An SMTP URL, or `print`. */
  smtp: string;
  mailFrom?: string;
  /** Whether the last entry of X-Forwarded-For is the visitor's address. */
  trustProxy: boolean;
  /** The mail addresses that may create clubs, in small letters. Without it, anybody may. */
  clubCreators?: readonly string[];
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}
