/** Has the service worker keep an extra, such as a language, for offline use. False if it could not. */
export async function keepExtra(extra: string): Promise<boolean> {
  const registration = await navigator.serviceWorker?.ready;
  const { port1, port2 } = new MessageChannel();
  const tell = { type: 'KEEP_EXTRA', extra };
  // A release that is waiting has files of its own to fetch.
  registration?.waiting?.postMessage(tell);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<boolean>): void => resolve(data);
    if (registration?.active) registration.active.postMessage(tell, [port2]);
    else resolve(false);
  });
}
