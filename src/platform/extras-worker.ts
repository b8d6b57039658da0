// Runs inside the service worker. Extras, such as a language, are left out of the precache so that
// an install stays small. One that has been used here is kept, and comes along with each release.

/** The build fills in the paths, such as `assets/extra-fi-front-1a2b.js`. */
declare const EXTRA_FILES: readonly string[];

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

// Caches belong to the origin, where other copies of the app may be.
const CACHE = `fifty-extras-${location.pathname}`;

const files = EXTRA_FILES.map((path) => new URL(path, location.href).href);

function extraOf(url: string): string | undefined {
  return /extra-([a-z]+)-[^/]+$/.exec(url)?.[1];
}

async function keptFiles(): Promise<string[]> {
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}

async function keep(extras: readonly unknown[]): Promise<void> {
  const kept = await keptFiles();
  const wanted = files.filter((url) => extras.includes(extraOf(url)) && !kept.includes(url));
  await (await caches.open(CACHE)).addAll(wanted);
}

async function keepThoseInUse(): Promise<void> {
  await keep((await keptFiles()).map(extraOf));
}

async function dropEarlierReleases(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const url of await keptFiles())
    if (!files.includes(url)) await cache.delete(url, { ignoreVary: true });
}

async function answer(request: Request): Promise<Response> {
  const kept = (): Promise<Response | undefined> =>
    caches.match(request, { cacheName: CACHE, ignoreVary: true });
  const fetched = async (): Promise<Response | undefined> =>
    keep([extraOf(request.url)]).then(kept, () => undefined);
  return (await kept()) ?? (await fetched()) ?? fetch(request);
}

addEventListener('install', (event) => (event as LastingEvent).waitUntil(keepThoseInUse()));
addEventListener('activate', (event) => (event as LastingEvent).waitUntil(dropEarlierReleases()));
addEventListener('fetch', (event) => {
  const fetching = event as FetchEvent;
  if (files.includes(fetching.request.url)) fetching.respondWith(answer(fetching.request));
});
addEventListener('message', (event) => {
  if (event.data?.type !== 'KEEP_EXTRA') return;
  const kept = keep([event.data.extra]).then(
    () => true,
    () => false,
  );
  (event as Event as LastingEvent).waitUntil(
    kept.then((done) => event.ports[0]?.postMessage(done)),
  );
});

export {};
