import { showToast } from '../../../components/Toast.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import type { Member } from '../../../domain/club/club.ts';
import { labelOf } from '../../../domain/core/names.ts';
import { guestText } from '../../../i18n/guests.ts';
import { changeMembers } from '../../../store/club/members.ts';

/** Makes a guest a member, or a member a guest. They leave the list on screen, so a toast says so. */
export function switchMembership(member: Member, onDone?: () => void): void {
  const type = member.isGuest ? 'madeMember' : 'madeGuest';
  changeMembers([member], { type }, () => {
    onDone?.();
    shieldLastTap();
    showToast(guestText[type](labelOf(member)));
  });
}
