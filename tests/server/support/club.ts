import { expectOutcome, loggedIn } from './visitor.ts';

/** A POST if there is something to send, and otherwise a GET. `path` follows `/api/`. */
export function api(visitor, path, body = undefined) {
  const json = body && { 'content-type': 'application/json' };
  return visitor.send(body ? 'POST' : 'GET', `/api/${path}`, JSON.stringify(body), json);
}

/** The body of an answer that has to be a success. */
export async function answerTo(visitor, path, body = undefined) {
  return (await expectOutcome(api(visitor, path, body), '200')).body;
}

let clubs = 0;

/** Resolves with the club as its owner is told of it. The owner gets `player` and `membership`. */
export async function newClub(owner, fields = {}) {
  const wanted = { name: 'Lahti Throwers', slug: `club-${++clubs}`, isPublic: false, ...fields };
  const club = await answerTo(owner, 'clubs', wanted);
  Object.assign(owner, { player: club.membership.player, membership: club.membership });
  return club;
}

/** Resolves with the token of a new invitation. */
export async function invite(organiser, { slug }) {
  return (await answerTo(organiser, `clubs/${slug}/invitations`, {})).token;
}

export function setRole(owner, { slug }, { player }, role) {
  return api(owner, `clubs/${slug}/members/${player}/role`, { role });
}

export function remove(organiser, { slug }, { player }) {
  return api(organiser, `clubs/${slug}/members/${player}/remove`, {});
}

/** Somebody new, unless given, who is logged in and has joined. They get `player` and `membership`. */
export async function joined(site, owner, club, role = 'member', visitor = undefined) {
  const member = visitor ?? (await loggedIn(site));
  const token = await invite(owner, club);
  const { membership } = await answerTo(member, 'invitations/join', { token });
  Object.assign(member, { player: membership.player, membership: { ...membership, role } });
  if (role !== 'member') await expectOutcome(setRole(owner, club, member, role), '200');
  return member;
}
