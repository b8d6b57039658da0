/**
 * For the head of the page: the installed app starts in the space that was open last. As a script of
 * the server's it runs before the wrong space can show, and adds nothing to the static build.
 */
export function lastSpaceScript(base: string): string {
  return `<script>try {
  const route = location.pathname.slice(${base.length});
  const isKept = (slug) => localStorage.getItem('fifty:c/' + slug + '/database');
  const isInstalled = matchMedia('(display-mode: standalone)').matches || navigator.standalone;
  const isStart = !sessionStorage.getItem('fifty:started') && !route && !location.search;
  const last = localStorage.getItem('fifty:last-space');
  const slug = route.startsWith('c/') ? route.split('/')[1] : '';
  sessionStorage.setItem('fifty:started', 'yes');
  if (isInstalled && isStart && isKept(last)) location.replace('c/' + last + '/');
  else if (!slug || isKept(slug)) addEventListener('pageshow', () => {
    try { localStorage.setItem('fifty:last-space', slug); } catch {}
  });
} catch {}</script>`;
}
