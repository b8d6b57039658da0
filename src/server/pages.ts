import { createHash } from 'node:crypto';
import { escape as escapeHtml } from 'es-toolkit';
import { type MailDelivery, SERVER_META } from '../domain/core/api.ts';
import { lastSpaceScript } from './clubs/last-space.ts';

/** A built file as the server sends it. */
export interface SentFile {
  body: string;
  headers: Record<string, string>;
}

function policyFor(html: string): string {
  const scripts = [...html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)];
  const hashes = scripts.map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The app's page, saying that a server is there, so that the static build need never ask. */
export function serverPage(html: string, url: string, delivery: MailDelivery): SentFile {
  const body = html
    .replace('<title>', `<meta name="${SERVER_META}" content="${delivery}"><title>`)
    .replace('<title>', `${lastSpaceScript(new URL(url).pathname)}<title>`)
    // A chat needs a whole address for the picture.
    .replace(/(?<=og:image" content=")[^"]*(?=preview\.png)/, () => url);
  return {
    body,
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': policyFor(body),
      'Referrer-Policy': 'same-origin',
      'X-Content-Type-Options': 'nosniff',
    },
  };
}

export interface Preview {
  title: string;
  description: string;
}

/** The page with another title and description. Functions replace, since a name may hold a `$`. */
export function withPreview(html: string, { title, description }: Preview): string {
  return html
    .replace(/(?<=<title>)[^<]*/, () => escapeHtml(title))
    .replace(/(?<="og:title" content=")[^"]*/, () => escapeHtml(title))
    .replace(/(?<="(?:og:)?description" content=")[^"]*/g, () => escapeHtml(description));
}

/** With another revision of the page, or a phone that has the static one would keep that. */
export function serverWorker(script: string, delivery: MailDelivery): SentFile {
  return {
    body: script.replace(/(url:\s*["'`]index\.html["'`],\s*revision:\s*["'`])/, `$1${delivery}-`),
    headers: { 'Content-Type': 'text/javascript' },
  };
}
