// The yardstick for cold load: three routes on Fifty's stack, and nothing else.
import { get, set } from 'idb-keyval';
import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LocationProvider, Route, Router } from 'preact-iso';
import { createStore } from 'zustand/vanilla';
import './styles.css';

const store = createStore(() => ({ name: '' }));

function Lobby() {
  const [{ name }, setState] = useState(store.getState());
  useEffect(() => store.subscribe(setState), []);
  return (
    <main class="flex flex-col gap-3 p-4">
      <h1 class="font-bold text-2xl">New game</h1>
      <input
        aria-label="Player name"
        class="rounded border p-2"
        value={name}
        onInput={({ currentTarget }) => store.setState({ name: currentTarget.value })}
      />
      <a href="/game/1">Start game</a>
      <a href="/history">History</a>
    </main>
  );
}

render(
  <LocationProvider>
    <Router>
      <Route path="/" component={Lobby} />
      <Route path="/game/:id" component={() => <h1>Game</h1>} />
      <Route path="/history" component={() => <h1>History</h1>} />
    </Router>
  </LocationProvider>,
  document.body,
);

void get('state').then(async (saved) => {
  store.setState(saved ?? {});
  store.subscribe((state) => set('state', state));
  const { Workbox } = await import('workbox-window');
  await new Workbox('/sw.js').register();
});
