import type { ComponentType, JSX } from 'preact';
import { useRoute } from 'preact-iso';
import type { ACCOUNT_ROUTES } from '../../platform/routes.ts';
import { Clubs } from '../clubs/Clubs.tsx';
import { Join } from '../clubs/Join.tsx';
import { NewClub } from '../clubs/NewClub.tsx';
import { Unsubscribe } from '../notifications/Unsubscribe.tsx';
import { LazyWatch } from '../watch/load.ts';
import { Forgot } from './Forgot.tsx';
import { Login } from './Login.tsx';
import { OwnAccount } from './OwnAccount.tsx';
import { Register } from './Register.tsx';
import { Reset } from './Reset.tsx';

// In one chunk with the screens, since each chunk's name adds to the first load.
export { AccountMenu } from './AccountMenu.tsx';

type AccountRoute = (typeof ACCOUNT_ROUTES)[number];

const SCREENS: Record<AccountRoute, ComponentType> = {
  '/register': Register,
  '/login': Login,
  '/forgot': Forgot,
  '/reset': Reset,
  '/account': OwnAccount,
  '/clubs': Clubs,
  '/clubs/new': NewClub,
  '/join': Join,
  '/unsubscribe': Unsubscribe,
  '/watch': LazyWatch,
};

export default function AccountScreen(): JSX.Element {
  const { path } = useRoute();
  const [, Screen = Login] = Object.entries(SCREENS).find(([route]) => path?.endsWith(route)) ?? [];
  return <Screen />;
}
