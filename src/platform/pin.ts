import { createStore } from 'zustand/vanilla';
import { readPreference, writePreference } from './preferences.ts';
import { SPACE } from './space.ts';

const PIN = /^\d{4,12}$/;
const ROUNDS = 100_000;

/** Counts the changes, so that a screen can follow `hasPin`. */
export const pinStore = createStore<number>(() => 0);

function keep(hashed: string): void {
  writePreference(`${SPACE}pin`, hashed);
  pinStore.setState((changes) => changes + 1, true);
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function hash(pin: string, salt: string): Promise<string> {
  const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey('raw', bytesOf(pin), 'PBKDF2', false, ['deriveBits']);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt: bytesOf(salt), iterations: ROUNDS };
  return hex(new Uint8Array(await crypto.subtle.deriveBits(method, key, 256)));
}

export function isWellFormedPin(typed: string): boolean {
  return PIN.test(typed);
}

export function hasPin(): boolean {
  return Boolean(readPreference(`${SPACE}pin`));
}

/** False if it could not be kept: browsers hash on secure pages only, and storage can be off. */
export async function setPin(pin: string): Promise<boolean> {
  if (!crypto.subtle) return false;
  const salt = hex(crypto.getRandomValues(new Uint8Array(16)));
  const kept = `${salt}:${await hash(pin, salt)}`;
  keep(kept);
  return readPreference(`${SPACE}pin`) === kept;
}

export async function isPin(typed: string): Promise<boolean> {
  const [salt = '', kept] = (readPreference(`${SPACE}pin`) ?? '').split(':');
  return isWellFormedPin(typed) && (await hash(typed, salt)) === kept;
}

export function removePin(): void {
  keep('');
}
